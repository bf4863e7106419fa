"""The PhoneDevices and PhoneProfiles as the watch shows them, and the writes to them."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import aclosing
from typing import Any, Generic, TypeVar

from phoneyard.agent.plan import Update
from phoneyard.api import API_VERSION, PhoneDevice
from phoneyard.api.device import PhoneDeviceStatus
from phoneyard.api.meta import InvalidResource, Resource
from phoneyard.kube import Conflict, Kube, KubeError, NotFound, Object

BURST = 12
"""How many writes to one device may come at once. Bringing a new phone up takes about half."""

_AT_ONCE = 8
_DEVICES = API_VERSION, "PhoneDevice"

R = TypeVar("R", bound=Resource)
log = logging.getLogger(__name__)


class Followed(Generic[R]):
    """The objects of one kind. An outage leaves them as they were, so it withdraws no phone."""

    def __init__(self, kube: Kube, kind: type[R], changed: Callable[[], None]) -> None:
        self.items: Sequence[R] = ()
        self.known = asyncio.Event()
        self._kube, self._kind, self._changed = kube, kind, changed
        self._read: dict[str, R | None] = {}

    async def run(self) -> None:
        async with aclosing(self._kube.follow(API_VERSION, self._kind.__name__)) as lists:
            async for bodies in lists:
                versions = {body["metadata"]["resourceVersion"]: body for body in bodies}
                self._read = {
                    version: self._read[version] if version in self._read else self._parse(body)
                    for version, body in versions.items()
                }
                self.items = [item for item in self._read.values() if item]
                self.known.set()
                self._changed()

    def _parse(self, body: Object) -> R | None:
        try:
            return self._kind.read(body)
        except InvalidResource as error:
            log.error("%s is ignored: %s", body["metadata"]["name"], error)
            return None


class Writer:
    """Has one write to a device in flight, and drops the others: each pass decides anew."""

    def __init__(self, kube: Kube, pause: float) -> None:
        """In the long run, writes to one device are `pause` seconds apart."""
        self._kube, self._pause = kube, pause
        self._turns = asyncio.Semaphore(_AT_ONCE)
        self._writing: dict[str, asyncio.Task[None]] = {}
        self._spent_until: dict[str, float] = {}
        self._outdated: dict[str, str] = {}
        """The version that each device had before a recent write, until the watch catches up."""
        self._failing = False

    def create(self, name: str, labels: Mapping[str, str]) -> None:
        metadata = {"name": name, "labels": labels}
        body = {"apiVersion": API_VERSION, "kind": "PhoneDevice", "metadata": metadata, "spec": {}}
        self._start(name, lambda: self._kube.create(body))

    def delete(self, device: PhoneDevice) -> None:
        name, uid = device.metadata.name, device.metadata.uid
        self._start(name, lambda: self._kube.delete(*_DEVICES, name, uid=uid))

    def update(self, update: Update) -> None:
        metadata = update.device.metadata

        async def write() -> None:
            await self.write(update)
            self._outdated[metadata.name] = metadata.resource_version

        self._outdated = {key: old for key, old in self._outdated.items() if self._is_recent(key)}
        if self._outdated.get(metadata.name) != metadata.resource_version:
            self._start(metadata.name, write)

    async def write(self, update: Update) -> None:
        """Raises `Conflict` if the device has changed since the update was decided on."""
        device = update.device
        name, version = device.metadata.name, device.metadata.resource_version
        if update.labels or update.spec:
            changes = {"metadata": {"labels": update.labels}, "spec": update.spec}
            # The status waits for the next pass, which knows the profiles of the new labels.
            await self._kube.patch(*_DEVICES, name, changes=changes, resource_version=version)
            return
        old, new = (each.model_dump(mode="json") for each in (device.status, update.status))
        changes = {"status": _merge_patch(old, new)}
        await self._kube.patch(
            *_DEVICES, name, changes=changes, resource_version=version, status=True
        )
        if (news := _headline(update.status)) != _headline(device.status):
            log.info("%s is %s", name, news)

    async def close(self) -> None:
        for task in self._writing.values():
            task.cancel()
        await asyncio.gather(*self._writing.values(), return_exceptions=True)

    def _is_recent(self, name: str) -> bool:
        return self._spent_until.get(name, 0) > time.monotonic()

    def _start(self, name: str, write: Callable[[], Awaitable[object]]) -> None:
        now = time.monotonic()
        self._spent_until = {key: at for key, at in self._spent_until.items() if at > now}
        spent_until = self._spent_until.get(name, now) + self._pause
        if name not in self._writing and spent_until <= now + BURST * self._pause:
            self._spent_until[name] = spent_until
            self._writing[name] = asyncio.create_task(self._attempt(name, write))

    async def _attempt(self, name: str, write: Callable[[], Awaitable[object]]) -> None:
        try:
            async with self._turns:
                await write()
            self._failing = False
        except (Conflict, NotFound):
            pass  # Someone else wrote first, so the watch has something new to decide on.
        except KubeError as error:
            if not self._failing:
                log.warning("cannot write %s; leases go on: %s", name, error)
            self._failing = True
        finally:
            del self._writing[name]


def _headline(status: PhoneDeviceStatus) -> str:
    """Leases come and go too often for the log."""
    ready = status.condition("Ready")
    return "ready" if status.ready else f"not ready: {ready.reason if ready else ''}"


def _merge_patch(old: Any, new: Any) -> Any:
    """A merge patch keeps the keys that it does not name, at any depth."""
    if not isinstance(new, dict):
        return new
    old = old if isinstance(old, dict) else {}
    return dict.fromkeys(old) | {key: _merge_patch(old.get(key), new[key]) for key in new}
