"""PhoneProfile: the terms on which a set of phones is kept."""

from typing import Annotated

from pydantic import Field

from phoneyard.api.names import NamespaceOrAll, Unique
from phoneyard.api.selector import LabelSelector
from phoneyard.api.setup import App, Preferences, Scrub
from phoneyard.schema import Rule, Schema

_Percent = Annotated[int, Field(ge=0, le=100)]
_Celsius = Annotated[int, Field(ge=0, le=100)]
_MiB = Annotated[int, Field(ge=0, le=1 << 20)]


def _ordered(low: str, high: str) -> Rule:
    def holds(health: Schema) -> bool:
        values = health.model_dump()
        return bool(values[low] < values[high])

    return Rule(high, f"it must be more than {low}", f"self.{low} < self.{high}", holds)


class Health(Schema):
    """When a phone is quarantined. It returns at a second limit, so that it does not waver."""

    rules = (
        _ordered("minBatteryPercent", "resumeBatteryPercent"),
        _ordered("resumeCelsius", "maxCelsius"),
        _ordered("minFreeMebibytes", "resumeFreeMebibytes"),
        _ordered("chargeFromPercent", "chargeToPercent"),
    )

    min_battery_percent: _Percent = 15
    """Below this charge, it gets no new holder."""
    resume_battery_percent: _Percent = 30
    """It returns at this charge."""
    max_celsius: _Celsius = 45
    """Above this temperature of its battery, its holder loses it."""
    resume_celsius: _Celsius = 40
    """It returns at this temperature."""
    min_free_mebibytes: _MiB = 500
    """With less free storage, it gets no new holder."""
    resume_free_mebibytes: _MiB = 1000
    """It returns with this much."""
    max_drops: int = Field(default=4, ge=1, le=100)
    """A connection that drops more often than this in five minutes is flapping."""
    stable_seconds: int = Field(default=120, ge=1, le=86_400)
    """How long a phone that was flapping or unresponsive must work before it returns."""
    charge_from_percent: _Percent = 40
    """The agent's charge hook, if it has one, starts charging at this level."""
    charge_to_percent: _Percent = 80
    """The hook stops charging at this level."""


class Terms(Schema):
    """What both a device and a profile can set."""

    namespaces: Annotated[tuple[NamespaceOrAll, ...], Field(max_length=256), Unique()] | None = None
    """Who may lease it. "*" is everyone, and an empty list is no one."""
    apps: Annotated[tuple[App, ...], Unique("package")] = Field(default=(), max_length=64)
    """Apps that it must have."""
    scrub: Scrub | None = None
    preferences: Preferences | None = None
    health: Health | None = None


class PhoneProfileSpec(Terms):
    """A device's own spec wins over its profiles, and of those the first by name wins."""

    selector: LabelSelector
    """The PhoneDevices that it applies to."""
    admit: bool = False
    """Admit those that have never been admitted. They are then scrubbed, and can be leased."""
