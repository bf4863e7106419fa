"""The PhoneDevices as they were last read, and the writes to them."""

import asyncio
import logging
from collections.abc import Iterable, Sequence
from contextlib import suppress

from phoneyard.agent.plan import Create, Update
from phoneyard.api import API_VERSION, PhoneDevice
from phoneyard.kube import Conflict, Invalid, Kube, NotFound

_KIND = "PhoneDevice"

log = logging.getLogger(__name__)


class Records:
    def __init__(self, kube: Kube) -> None:
        self._kube = kube
        self.devices: Sequence[PhoneDevice] = ()
        self.known = asyncio.Event()

    async def read(self) -> None:
        """If this raises, `devices` stays as it was, so an outage withdraws no phone."""
        self.devices = [PhoneDevice.read(d) for d in await self._kube.list(API_VERSION, _KIND)]
        self.known.set()

    async def write(self, changes: Iterable[Create | Update]) -> None:
        """A change that the server refuses holds up no other, and is raised after them."""
        refused = None
        for change in changes:
            try:
                # Someone else wrote first, so the next read has something new to decide on.
                with suppress(Conflict, NotFound):
                    await (
                        self._create(change) if isinstance(change, Create) else self._update(change)
                    )
            except Invalid as error:
                refused = error
        if refused:
            raise refused

    async def _create(self, new: Create) -> None:
        metadata = {"name": new.name, "labels": new.labels}
        spec = {"admitted": False}
        await self._kube.create(
            {"apiVersion": API_VERSION, "kind": _KIND, "metadata": metadata, "spec": spec}
        )
        log.info("found %s, which is not admitted yet", new.name)

    async def _update(self, update: Update) -> None:
        name, version = update.device.metadata.name, update.device.metadata.resource_version
        if update.labels:
            labelled = await self._kube.patch(
                API_VERSION,
                _KIND,
                name,
                changes={"metadata": {"labels": update.labels}},
                resource_version=version,
            )
            version = labelled["metadata"]["resourceVersion"]
        if update.status != update.device.status:
            changes = update.status.as_patch()
            await self._kube.patch(
                API_VERSION, _KIND, name, changes=changes, resource_version=version, status=True
            )
            log.info("%s is %s", name, update.status.state)
