"""What to write so that the PhoneDevices tell the truth. All of it is pure."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from phoneyard.agent import claims, identity
from phoneyard.agent.case import Case
from phoneyard.agent.claims import Standing
from phoneyard.agent.readiness import Readiness, assess, blame_hubs
from phoneyard.api import PhoneDevice, set_condition
from phoneyard.api.device import DeviceScreen, Finding, PhoneDeviceStatus, WithdrawnApp
from phoneyard.host import PhoneStatus

_BATTERY_STEP = 5
_Fields = dict[str, object]
_FORGOTTEN: _Fields = {"baseline": None, "quarantine": (), "unknown_apps": (), "withdrawn_apps": ()}


@dataclass(frozen=True, slots=True)
class Update:
    device: PhoneDevice
    status: PhoneDeviceStatus
    labels: identity.Labels = field(default_factory=dict)
    """Only those that differ."""
    spec: Mapping[str, object] = field(default_factory=dict)


def updates(
    node: str,
    cases: Sequence[Case],
    hosted: Mapping[str, PhoneStatus],
    devices: Sequence[PhoneDevice],
    now: datetime,
) -> list[Update]:
    """Nothing, once the devices are as they should be."""
    named = {c.device.metadata.name: c for c in cases if c.standing is not Standing.FOREIGN}
    assessed = blame_hubs(
        {name: assess(case, hosted.get(name), devices) for name, case in named.items()},
        {name: case.device.status.usb for name, case in named.items()},
    )
    found = [_update(node, c, assessed[name], hosted.get(name), now) for name, c in named.items()]
    return [each for each in found if each.labels or each.spec or each.status != each.device.status]


def farewells(node: str, devices: Sequence[PhoneDevice], now: datetime) -> list[Update]:
    """What to write when the agent stops."""
    stopped = Readiness("AgentStopped", f"The agent of node {node} has stopped. Start it again.")
    return [
        Update(device, _status(device, stopped, now, {"claimed": False, "holder": None}))
        for device in devices
        if device.status.node == node
    ]


def _update(
    node: str, case: Case, readiness: Readiness, hosted: PhoneStatus | None, now: datetime
) -> Update:
    device = case.device
    if case.standing is Standing.CONTESTED:
        return Update(device, _status(device, readiness, now, {}))
    labels = {k: v for k, v in case.labels(node).items() if device.metadata.labels.get(k) != v}
    claim = hosted.claim if hosted else None
    fields: _Fields = {
        "node": node,
        "claimed": case.seen is not None,
        "holder": claim.holder or claim.user if claim else None,
        "profiles": case.merged.profiles,
        "namespaces": case.merged.namespaces,
        "quarantine": tuple(
            Finding(reason=reason, message=message)
            for reason, message in sorted(case.quarantine.items())
        ),
        "unknown_apps": case.unknown_apps,
        "withdrawn_apps": tuple(
            WithdrawnApp(package=package, reason=reason)
            for package, reason in sorted(case.withdrawn_apps.items())
        ),
        "baseline": case.baseline,
        "handled": case.handled,
        "request_failure": case.request_failure,
    }
    # New labels can change which profiles apply.
    verified = case.standing is Standing.VERIFIED and not labels
    spec = claims.admission(device, case.merged.admit) if verified else {}
    return Update(device, _status(device, readiness, now, fields | _observed(case)), labels, spec)


def _observed(case: Case) -> _Fields:
    """What is not known now stays as it was last read, so that a flap changes nothing."""
    seen, status = case.seen, case.device.status
    if seen is None:
        return {}
    fields: _Fields = {"usb": seen.usb or None}
    if seen.facts or seen.dialled or not status.serial:
        fields["serial"] = seen.serial
    if case.standing is Standing.CHANGED and seen.facts:
        fields["other_fingerprint"] = seen.facts.fingerprint
    if case.standing is Standing.DUPLICATE:
        fields["fingerprint"] = None
    if facts := case.facts:
        fields |= _FORGOTTEN if facts.fingerprint != status.fingerprint else {}
        fields |= {
            "fingerprint": facts.fingerprint,
            "other_fingerprint": None,
            "boot_id": facts.boot_id,
            "model": facts.model,
            "android_version": facts.android_version,
            "screen": DeviceScreen(width=facts.width, height=facts.height),
            "stand_in": facts.stand_in,
        }
        if seen.vitals and (battery := seen.vitals.battery):
            shown = status.battery_percent
            if shown is None or abs(battery.percent - shown) >= _BATTERY_STEP:
                fields["battery_percent"] = battery.percent
    return fields


def _status(
    device: PhoneDevice, readiness: Readiness, now: datetime, fields: _Fields
) -> PhoneDeviceStatus:
    generation = device.metadata.generation
    conditions = set_condition(
        device.status.conditions,
        "Ready",
        "True" if readiness.ready else "False",
        readiness.reason,
        readiness.message,
        generation=generation,
        now=now,
    )
    always = {"observed_generation": generation, "conditions": conditions, "state": readiness.state}
    return device.status.model_copy(update=fields | always)
