"""Says in words how a phone is doing, and what its owner can do about it. All of it is pure."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from phoneyard.agent import claims, health, identity
from phoneyard.agent.case import Case
from phoneyard.agent.claims import Standing
from phoneyard.agent.discovery import PASSING
from phoneyard.agent.scanner import ABSENT, USABLE, Sighting
from phoneyard.api import PhoneDevice
from phoneyard.host import PhoneStatus

_CUT_OFF = (*health.LINK_FAULTS, "Offline")


class Readiness(NamedTuple):
    state: str
    message: str = ""
    ready: bool = False
    cause: str = ""
    """The reason of the Ready condition, if it says more than the state."""

    @property
    def reason(self) -> str:
        return self.cause or self.state


def assess(case: Case, hosted: PhoneStatus | None, devices: Sequence[PhoneDevice]) -> Readiness:
    device, seen = case.device, case.seen
    if seen is None:
        return _detached(device)
    if case.standing is Standing.CONTESTED:
        return Readiness(
            "HeldElsewhere",
            f"The agent of node {device.status.node} may still be serving it. If that node is off"
            f" for good, run: {_admit(device)} --take-over",
        )
    # These go before what adb says now, which changes with every flap.
    if any(reason in case.quarantine for reason in health.LINK_FAULTS):
        return _quarantined(case.quarantine)
    if seen.facts is None:
        return _unread(device, seen)
    if case.standing is Standing.CHANGED:
        return Readiness(
            "Changed",
            "Another phone answers at its address, or it has had a factory reset. To admit the one"
            f" that is there now, run: {_admit(device)} --accept-phone",
        )
    if case.standing is Standing.DUPLICATE:
        return _duplicate(device, claims.owners_of(seen.facts.fingerprint, devices))
    return _own(case, hosted)


def blame_hubs(
    assessed: Mapping[str, Readiness], ports: Mapping[str, str | None]
) -> dict[str, Readiness]:
    """Say so where several phones of one USB hub are cut off, and they are most of its phones."""
    hubs = {name: _hub(port) for name in assessed if (port := ports.get(name))}
    failing = {name: hub for name, hub in hubs.items() if assessed[name].reason in _CUT_OFF}
    sizes, faults = Counter(hubs.values()), Counter(failing.values())
    blamed = dict(assessed)
    for name, hub in failing.items():
        if faults[hub] > max(1, sizes[hub] / 2):
            note = f"Most phones on USB hub {hub} are failing, so check the hub and its power."
            blamed[name] = assessed[name]._replace(message=f"{assessed[name].message} {note}")
    return blamed


def _own(case: Case, hosted: PhoneStatus | None) -> Readiness:
    device = case.device
    if device.metadata.deletion_timestamp:
        return Readiness("Deleting", "The PhoneDevice is being deleted.")
    if not device.spec.admitted:
        return Readiness("NotAdmitted", f"To let it be leased and scrubbed, run: {_admit(device)}")
    if case.quarantine:
        return _quarantined(case.quarantine)
    if device.spec.cordoned:
        command = f"phoneyard devices uncordon {device.metadata.name}"
        return Readiness("Cordoned", f"It gets no new holder until you run: {command}")
    if hosted and hosted.claim:
        return Readiness("Leased", ready=True)
    if hosted and hosted.state == "faulty":
        return Readiness("Preparing", f"The agent tries again, since {hosted.problem}.")
    if case.requested:
        return Readiness("Preparing", "The agent is carrying out a request.")
    if hosted is None or not case.settled:
        return Readiness("Preparing", "The agent is installing its apps and scrubbing it.")
    note = "" if case.merged.namespaces else "No one may lease it until namespaces is set."
    return Readiness(hosted.state.capitalize(), note, ready=True)


def _quarantined(quarantine: Mapping[str, str]) -> Readiness:
    reasons = sorted(quarantine, key=lambda reason: (reason not in health.SEVERE, reason))
    return Readiness("Quarantined", " ".join(quarantine[r] for r in reasons), cause=reasons[0])


def _detached(device: PhoneDevice) -> Readiness:
    if tcp := device.spec.tcp:
        return Readiness("Offline", f"Waiting for the agent of node {tcp.node_name}.")
    return Readiness("Offline", "It is no longer attached to its node. Check its cable.")


def _duplicate(device: PhoneDevice, owners: Sequence[PhoneDevice]) -> Readiness:
    first = owners[0].metadata.name if owners else "Another PhoneDevice"
    if identity.is_placeholder(device):
        return Readiness("Duplicate", f"{first} has the same fingerprint. Reset one of the phones.")
    return Readiness("Duplicate", f"{first} is the same phone. Delete one of them.")


def _unread(device: PhoneDevice, seen: Sighting) -> Readiness:
    if seen.state == "unauthorized":
        return Readiness(
            "Unauthorized",
            "Unlock the phone, and always allow USB debugging. If it does not ask, plug it in"
            " again, or give the agent a key that the phone trusts.",
        )
    if seen.state == "no permissions":
        return Readiness(
            "NoPermissions", "Add a udev rule that lets the agent's user open the USB device."
        )
    if seen.state == USABLE and seen.problem:
        return Readiness("Unreadable", f"It cannot be read: {seen.problem}. Wait, or restart it.")
    if seen.state == USABLE:
        return Readiness("Connecting", "Reading what phone this is.")
    if seen.state not in PASSING:
        return Readiness("Offline", f"adb reports {seen.state!r}. Start the phone into Android.")
    if tcp := device.spec.tcp:
        cause = seen.problem or f"not connected to {tcp.address}"
        return Readiness("Offline", f"{cause}. Check that the phone is on, with adb over TCP.")
    if seen.state == ABSENT:
        return _detached(device)
    return Readiness("Offline", "adb cannot talk to it. Check its cable, and its port's power.")


def _hub(port: str) -> str:
    """`1-2.3` is on the hub at `1-2`, and that is on the machine's own, `usb1`."""
    return port.rpartition(".")[0] or f"usb{port.partition('-')[0]}"


def _admit(device: PhoneDevice) -> str:
    return f"phoneyard devices admit {device.metadata.name}"
