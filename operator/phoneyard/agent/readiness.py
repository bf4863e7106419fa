"""Says in words how a phone is doing, and what its owner can do about it."""

from typing import NamedTuple

from phoneyard.agent.scanner import ABSENT, USABLE, Sighting
from phoneyard.api import PhoneDevice
from phoneyard.host import PhoneStatus

_CONNECTING = (ABSENT, "offline", "connecting", "authorizing")
_ADMIT = """kubectl patch phonedevice {} --type merge -p '{{"spec": {{"admitted": true}}}}'"""


class Readiness(NamedTuple):
    state: str
    """Also the reason of the Ready condition."""
    message: str = ""
    ready: bool = False


def assess(device: PhoneDevice, seen: Sighting, hosted: PhoneStatus | None) -> Readiness:
    if seen.facts is None:
        return _unusable(device, seen)
    if device.metadata.deletion_timestamp:
        return Readiness("Deleting", "The PhoneDevice is being deleted.")
    if not device.spec.admitted:
        command = _ADMIT.format(device.metadata.name)
        return Readiness("NotAdmitted", f"To let it be leased and scrubbed, run: {command}")
    if hosted is None:
        return Readiness("Connecting", "Waiting for its last holder's call to end.")
    if hosted.problem:
        advice = "The agent keeps trying. Check the phone, and spec.scrub.clearPackages."
        return Readiness("Faulty", f"{hosted.problem}. {advice}")
    note = "" if device.spec.namespaces else "No one may lease it until spec.namespaces is set."
    return Readiness(hosted.state.capitalize(), note, ready=True)


def needs_its_owner(seen: Sighting) -> bool:
    """It will not become usable just by waiting."""
    return bool(seen.problem) or seen.state not in (USABLE, *_CONNECTING)


def _unusable(device: PhoneDevice, seen: Sighting) -> Readiness:
    if seen.state == "unauthorized":
        return Readiness("Unauthorized", "Unlock the phone, and always allow USB debugging.")
    if seen.state.startswith("no permissions"):
        return Readiness(
            "NoPermissions", "Add a udev rule that lets the agent's user open the USB device."
        )
    if seen.state == USABLE and seen.problem:
        return Readiness("Unreadable", f"{seen.problem}. If this lasts, restart the phone.")
    if seen.state == USABLE:
        return Readiness("Connecting", "Reading what phone this is.")
    if seen.state not in _CONNECTING:
        return Readiness("Offline", f"adb reports {seen.state!r}. Start the phone into Android.")
    if tcp := device.spec.tcp:
        cause = seen.problem or f"not connected to {tcp.address}"
        return Readiness("Offline", f"{cause}. Check that the phone is on, with adb over TCP.")
    return Readiness("Offline", "adb cannot talk to the phone. Unplug it, and plug it in again.")
