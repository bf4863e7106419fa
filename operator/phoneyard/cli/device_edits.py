"""The changes that `phoneyard devices` makes to PhoneDevices. Their agents do the rest."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import aclosing, suppress
from dataclasses import dataclass
from typing import Any

from phoneyard.api import API_VERSION, PhoneDevice
from phoneyard.api.device import PLACEHOLDER_LABEL
from phoneyard.cli.cluster import list_kind
from phoneyard.errors import InvalidRequest, PhoneyardError
from phoneyard.kube import Conflict, Kube, NotFound

Change = Callable[[PhoneDevice], dict[str, Any]]
"""Returns a merge patch, or raises `InvalidRequest`."""

_DEVICES = API_VERSION, "PhoneDevice"
_TRIES = 8


@dataclass(frozen=True, slots=True)
class Admission:
    namespaces: Sequence[str] | None
    accept_phone: bool
    accept_apps: bool
    take_over: bool

    def __call__(self, device: PhoneDevice) -> dict[str, Any]:
        name, status = device.metadata.name, device.status
        if PLACEHOLDER_LABEL in device.metadata.labels:
            raise InvalidRequest(f"{name} only reports a phone that cannot be read yet")
        spec: dict[str, Any] = {"admitted": True}
        if fingerprint := device.spec.fingerprint or status.fingerprint:
            spec["fingerprint"] = fingerprint
        if status.other_fingerprint:
            _require(self.accept_phone, f"another phone is at {name}'s address", "--accept-phone")
            spec["fingerprint"] = status.other_fingerprint
        elif unknown := set(status.unknown_apps) - set(device.spec.accepted_apps):
            apps = ", ".join(sorted(unknown))
            _require(self.accept_apps, f"{name} has unknown apps: {apps!r}", "--accept-apps")
            spec["acceptedApps"] = sorted({*device.spec.accepted_apps, *unknown})
        if self.namespaces:
            spec["namespaces"] = list(dict.fromkeys(self.namespaces))
        if status.state == "HeldElsewhere" and status.claimed:
            _require(self.take_over, f"node {status.node} may be serving {name}", "--take-over")
            return {"spec": spec, "status": {"claimed": False}}
        return {"spec": spec}


def request(kind: str) -> Change:
    def change(device: PhoneDevice) -> dict[str, Any]:
        if not device.spec.admitted:
            raise InvalidRequest(f"{device.metadata.name} is not admitted, so it is left alone")
        return {"spec": {"requests": next_request(device, kind)}}

    return change


def next_request(device: PhoneDevice, kind: str) -> dict[str, int]:
    last = max(getattr(each, kind) for each in (device.spec.requests, device.status.handled))
    return {kind: last + 1}


async def edit(
    names: Sequence[str], selector: str, change: Change, done: Callable[[str], None]
) -> list[str]:
    """Return the devices' names. If the change does not suit one of them, none is changed."""
    async with Kube.connect() as kube:
        found = await list_kind(kube, "PhoneDevice", labels=selector)
        devices = {device.metadata.name: device for device in PhoneDevice.read_each(found)}
        if missing := [name for name in names if name not in devices]:
            raise NotFound(f"there is no PhoneDevice {missing[0]!r}")
        real = [name for name, d in devices.items() if PLACEHOLDER_LABEL not in d.metadata.labels]
        if not (chosen := list(dict.fromkeys(names)) or real):
            raise NotFound(f"no PhoneDevice matches {selector!r}")
        for name in chosen:
            change(devices[name])
        for name in chosen:
            await _patch(kube, devices[name], change)
            done(name)
    return chosen


async def wait_until_unheld(names: Sequence[str], timeout: float) -> None:
    waiting = list(names)
    with suppress(TimeoutError):
        async with (
            Kube.connect() as kube,
            asyncio.timeout(timeout),
            aclosing(kube.follow(*_DEVICES)) as lists,
        ):
            async for bodies in lists:
                devices = [PhoneDevice.read(b) for b in bodies if b["metadata"]["name"] in names]
                if not (waiting := [d.metadata.name for d in devices if _may_be_held(d)]):
                    return
    raise PhoneyardError(
        f"after {timeout:g} s, these have a holder or an agent that does not answer,"
        f" and stay cordoned: {', '.join(waiting)}"
    )


async def _patch(kube: Kube, device: PhoneDevice, change: Change) -> None:
    """The change is worked out again whenever the agent has written in between."""
    name = device.metadata.name
    for _ in range(_TRIES):
        version = device.metadata.resource_version
        with suppress(Conflict):
            for part, fields in change(device).items():
                patched = await kube.patch(
                    *_DEVICES,
                    name,
                    changes={part: fields},
                    resource_version=version,
                    status=part == "status",
                )
                version = patched["metadata"]["resourceVersion"]
            return
        device = PhoneDevice.read(await kube.get(*_DEVICES, name))
    raise Conflict(f"{name} keeps changing; try again")


def _may_be_held(device: PhoneDevice) -> bool:
    """Until its agent has seen the cordon, it may yet get a new holder."""
    status = device.status
    return status.claimed and bool(
        status.holder or status.observed_generation < device.metadata.generation
    )


def _require(given: bool, problem: str, option: str) -> None:
    if not given:
        raise InvalidRequest(f"{problem}; if that is as it should be, add {option}")
