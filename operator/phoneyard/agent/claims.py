"""Decides whether this node may touch a phone, so that none is served twice. All of it is pure.

A claim is written with compare-and-swap, and counts only once the watch has brought it back. The
watch keeps the order of writes, so by then any earlier claim to the same phone has come too.
"""

from collections.abc import Sequence
from enum import Enum, auto

from phoneyard.agent import identity
from phoneyard.agent.scanner import Sighting
from phoneyard.api import PhoneDevice


class Standing(Enum):
    FOREIGN = auto()
    """Its status is not this node's to write."""
    CONTESTED = auto()
    """It is pinned to this node, and the one before has not let go."""
    GONE = auto()
    """It was here, and any node may now claim it."""
    UNREAD = auto()
    """Nothing says yet which phone is there."""
    CHANGED = auto()
    """Another phone is in the place of the admitted one."""
    DUPLICATE = auto()
    """Another PhoneDevice has this phone."""
    CLAIMING = auto()
    VERIFIED = auto()
    """The phone on this connection is this PhoneDevice's, and this node's."""


def is_claimed_by(node: str, device: PhoneDevice) -> bool:
    return device.status.claimed and device.status.node == node


def standing(
    node: str,
    device: PhoneDevice,
    seen: Sighting | None,
    devices: Sequence[PhoneDevice],
    displaced: bool = False,
) -> Standing:
    """`displaced` says that another node has taken the claim while this connection lasted."""
    status = device.status
    if seen is None:
        return Standing.GONE if status.node == node else Standing.FOREIGN
    # A cable leads to one node, so the old one need not be asked, and may well be dead. Over TCP
    # it may only be cut off from the API server, with a holder still at work.
    moved = seen.facts and seen.usb and status.usb and not displaced
    if status.claimed and status.node != node and not moved:
        return Standing.CONTESTED if seen.dialled else Standing.FOREIGN
    if not seen.facts:
        return Standing.UNREAD
    if identity.is_placeholder(device):
        return Standing.DUPLICATE
    fingerprint = seen.facts.fingerprint
    if _expected(device) not in (None, fingerprint):
        return Standing.CHANGED
    owners = owners_of(fingerprint, devices)
    if owners and owners[0] is not device:
        return Standing.DUPLICATE
    # Of two that claimed it at once, the first waits until the second has seen that it lost.
    settled = len(owners) == 1 or (owners and status.baseline)
    return Standing.VERIFIED if settled and is_claimed_by(node, device) else Standing.CLAIMING


def owners_of(fingerprint: str, devices: Sequence[PhoneDevice]) -> list[PhoneDevice]:
    """Those that claim a phone. One that has served it goes first, so a copy ends no lease."""
    owners = [
        device
        for device in devices
        if device.status.fingerprint == fingerprint
        and device.spec.fingerprint in (None, fingerprint)
    ]
    return sorted(owners, key=lambda device: (not device.status.baseline, device.metadata.name))


def admission(device: PhoneDevice, by_profile: bool) -> dict[str, object]:
    """What to add to the spec of a verified phone. A pinned one has been admitted before."""
    spec, status = device.spec, device.status
    if spec.fingerprint is None and (spec.admitted or (by_profile and not status.baseline)):
        return {"admitted": True, "fingerprint": status.fingerprint}
    return {}


def is_admitted(device: PhoneDevice) -> bool:
    """The phone that its status is about may be changed."""
    spec = device.spec
    pinned = spec.fingerprint is not None and spec.fingerprint == device.status.fingerprint
    return spec.admitted and pinned and not device.metadata.deletion_timestamp


def _expected(device: PhoneDevice) -> str | None:
    """An owner who admits a phone without naming it means the one that the status shows."""
    committed = device.spec.admitted or device.status.baseline
    return device.spec.fingerprint or (device.status.fingerprint if committed else None)
