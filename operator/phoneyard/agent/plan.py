"""The agent's decisions: pure functions of the PhoneDevices and of what adb sees."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from phoneyard.agent import identity
from phoneyard.agent.readiness import Readiness, assess, needs_its_owner
from phoneyard.agent.scanner import Sighting
from phoneyard.agent.serving import Offer
from phoneyard.api import PhoneDevice, set_condition
from phoneyard.api.device import DeviceScreen, PhoneDeviceStatus
from phoneyard.host import PhoneStatus

Sightings = Mapping[str, Sighting]


@dataclass(frozen=True, slots=True)
class Create:
    name: str
    labels: Mapping[str, str]


@dataclass(frozen=True, slots=True)
class Update:
    device: PhoneDevice
    status: PhoneDeviceStatus
    labels: Mapping[str, str | None] = field(default_factory=dict)
    """Only those that differ. None removes one."""


def addresses(node: str, devices: Sequence[PhoneDevice]) -> set[str]:
    """The TCP phones that this node keeps connected."""
    return {tcp.address for d in devices if (tcp := d.spec.tcp) and tcp.node_name == node}


def offers(node: str, devices: Sequence[PhoneDevice], sightings: Sightings) -> dict[str, Offer]:
    """The phones to serve, by name."""
    found = {}
    for serial, (device, *_) in _claims(node, devices, sightings).items():
        facts = sightings[serial].facts
        if facts and device.spec.admitted and not device.metadata.deletion_timestamp:
            found[device.metadata.name] = Offer(
                serial=serial,
                transport_id=sightings[serial].transport_id,
                facts=facts,
                labels=_present({**device.metadata.labels, **identity.labels(facts)}),
                namespaces=device.spec.namespaces,
                clear_packages=device.spec.scrub.clear_packages,
            )
    return found


def changes(
    node: str,
    devices: Sequence[PhoneDevice],
    sightings: Sightings,
    hosted: Mapping[str, PhoneStatus],
    now: datetime,
) -> list[Create | Update]:
    """What to write so that the PhoneDevices tell the truth. Nothing, once they do."""
    claims = _claims(node, devices, sightings)
    updates = [
        update
        for serial, claimants in claims.items()
        for update in _attached(node, serial, sightings[serial], claimants, hosted, now)
    ]
    attached = {update.device.metadata.name for update in updates}
    gone = Readiness("Offline", f"It is no longer attached to node {node}. Check its cable.")
    updates += _left(node, [d for d in devices if d.metadata.name not in attached], gone, now)
    creations = [
        Create(
            identity.device_name(serial, seen.facts),
            _present(identity.labels(seen.facts)) if seen.facts else {},
        )
        for serial, seen in sightings.items()
        if serial not in claims and not seen.dialled and (seen.facts or needs_its_owner(seen))
    ]
    return [*creations, *(u for u in updates if u.labels or u.status != u.device.status)]


def farewells(node: str, devices: Sequence[PhoneDevice], now: datetime) -> list[Update]:
    """What to write when the agent stops."""
    stopped = Readiness("AgentStopped", f"The agent of node {node} has stopped. Start it again.")
    return _left(node, devices, stopped, now)


def _claims(
    node: str, devices: Sequence[PhoneDevice], sightings: Sightings
) -> dict[str, list[PhoneDevice]]:
    """The PhoneDevices that stand for each serial. Only the first is served."""
    serials = {identity.fingerprint(s): s for s, seen in sightings.items() if not seen.dialled}
    claims: dict[str, list[PhoneDevice]] = {}
    # One that is at work goes first, so that a copy made by mistake ends no lease.
    for device in sorted(devices, key=lambda d: (not d.status.ready, d.metadata.name)):
        if tcp := device.spec.tcp:
            serial = tcp.address if tcp.node_name == node else None
        else:
            serial = serials.get(identity.fingerprint_in(device.metadata.name))
        if serial is not None and serial in sightings:
            claims.setdefault(serial, []).append(device)
    return claims


def _attached(
    node: str,
    serial: str,
    seen: Sighting,
    claimants: Sequence[PhoneDevice],
    hosted: Mapping[str, PhoneStatus],
    now: datetime,
) -> Iterator[Update]:
    device, *copies = claimants
    known: dict[str, object] = {"node": node, "serial": serial}
    twice = Readiness("Duplicate", f"{device.metadata.name} is the same phone. Delete one of them.")
    for copy in copies:
        yield Update(copy, _status(copy, twice, now, **known))

    phone = hosted.get(device.metadata.name)
    labels = identity.labels(seen.facts) if seen.facts else {}
    if facts := seen.facts:
        known |= {
            "model": facts.model,
            "android_version": facts.android_version,
            "screen": DeviceScreen(width=facts.width, height=facts.height),
            "stand_in": facts.stand_in,
            "holder": phone.claim.holder if phone and phone.claim else None,
        }
    yield Update(
        device,
        _status(device, assess(device, seen, phone), now, **known),
        {key: value for key, value in labels.items() if device.metadata.labels.get(key) != value},
    )


def _left(node: str, devices: Sequence[PhoneDevice], why: Readiness, now: datetime) -> list[Update]:
    """Once another node has reported a phone, its status is that node's to write."""
    return [Update(d, _status(d, why, now)) for d in devices if d.status.node == node]


def _status(
    device: PhoneDevice, readiness: Readiness, now: datetime, **known: object
) -> PhoneDeviceStatus:
    """Facts that are not known now stay as they were last read."""
    generation = device.metadata.generation
    conditions = set_condition(
        device.status.conditions,
        "Ready",
        "True" if readiness.ready else "False",
        readiness.state,
        readiness.message,
        generation=generation,
        now=now,
    )
    fields = {"observed_generation": generation, "conditions": conditions, "holder": None}
    return device.status.model_copy(update={**fields, "state": readiness.state, **known})


def _present(labels: Mapping[str, str | None]) -> dict[str, str]:
    return {key: value for key, value in labels.items() if value is not None}
