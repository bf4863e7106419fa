"""Decides which PhoneDevice stands for each phone that adb sees. All of it is pure."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from phoneyard.agent import identity
from phoneyard.agent.scanner import ABSENT, USABLE, Sighting
from phoneyard.api import PhoneDevice
from phoneyard.api.device import PLACEHOLDER_LABEL

PASSING = (ABSENT, "offline", "connecting", "authorizing")
"""adb's states that a working phone goes through as it is plugged in."""


@dataclass(slots=True)
class Found:
    sightings: dict[str, Sighting] = field(default_factory=dict)
    """By the name of a PhoneDevice."""
    new: dict[str, dict[str, str]] = field(default_factory=dict)
    """The labels of each PhoneDevice that is missing, by name."""
    stale: list[PhoneDevice] = field(default_factory=list)
    """Placeholders whose phone has been read, or has gone."""


def addresses(node: str, devices: Sequence[PhoneDevice]) -> set[str]:
    """The TCP phones that this node keeps connected."""
    return {tcp.address for d in devices if (tcp := d.spec.tcp) and tcp.node_name == node}


def discover(
    node: str, devices: Sequence[PhoneDevice], sightings: Sequence[Sighting], overdue: float
) -> Found:
    """A phone that has been unread since before `overdue` is reported as it is."""
    found = Found()
    real = [device for device in devices if not identity.is_placeholder(device)]
    dialled = {seen.serial: seen for seen in sightings if seen.dialled}
    for device in real:
        if (tcp := device.spec.tcp) and tcp.node_name == node and tcp.address in dialled:
            found.sightings[device.metadata.name] = dialled[tcp.address]
    unread = _match_fingerprints(node, real, sightings, found)
    strangers = [seen for seen in unread if not _match_place(node, real, seen, found)]

    placeholders = {d.metadata.name: d for d in devices if identity.is_placeholder(d)}
    for seen in strangers:
        name = identity.placeholder_name(node, seen)
        if placeholders.pop(name, None):
            found.sightings[name] = seen
        elif _needs_its_owner(seen, overdue):
            labels = identity.present(identity.place_labels(name, node, seen))
            found.new[name] = labels | {PLACEHOLDER_LABEL: "true"}
    found.stale = [each for each in placeholders.values() if identity.is_on(each, node)]
    return found


def _match_fingerprints(
    node: str, devices: Sequence[PhoneDevice], sightings: Sequence[Sighting], found: Found
) -> list[Sighting]:
    """Return the phones that are left: those not read, and clones of one that came earlier."""
    over_tcp = {seen.facts.fingerprint for seen in sightings if seen.dialled and seen.facts}
    taken, left = set(), []
    for seen in sorted((s for s in sightings if not s.dialled), key=lambda s: s.connection):
        if not (facts := seen.facts) or facts.fingerprint in taken:
            left.append(seen)
            continue
        taken.add(facts.fingerprint)
        known = [device for device in devices if identity.stands_for(device, facts.fingerprint)]
        found.sightings |= {device.metadata.name: seen for device in known if not device.spec.tcp}
        if not known and facts.fingerprint not in over_tcp:
            name = identity.device_name(facts)
            labels = {**identity.place_labels(name, node, seen), **identity.fact_labels(facts)}
            found.new[name] = identity.present(labels)
    return left


def _match_place(node: str, devices: Sequence[PhoneDevice], seen: Sighting, found: Found) -> bool:
    """A known phone that cannot be read now is reported as itself. That admits nothing."""
    junk = not seen.serial.strip("?") or seen.serial == "(no serial number)"
    for device in devices:
        status = device.status
        if (
            not (seen.facts or device.spec.tcp or device.metadata.name in found.sightings)
            and (status.node, status.usb or status.serial) == (node, seen.place)
            and (junk or status.serial == seen.serial)
        ):
            found.sightings[device.metadata.name] = seen
            return True
    return False


def _needs_its_owner(seen: Sighting, overdue: float) -> bool:
    if seen.state not in (USABLE, *PASSING):
        return True
    return seen.state != ABSENT and seen.unread_since < overdue
