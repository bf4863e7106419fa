"""When a phone goes into quarantine, and when it comes out. All of it is pure."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from phoneyard.agent.scanner import USABLE, Sighting
from phoneyard.android.vitals import Vitals
from phoneyard.api.profile import Health

MISSES = 3
"""This many failed probes in a row make a phone unresponsive."""
DROP_WINDOW = 300.0

LINK_FAULTS = ("Flapping", "Unresponsive")
SEVERE = (*LINK_FAULTS, "BatteryFault", "Overheated")
"""These take the phone from its holder. With any other, the holder may finish."""

_RUINED = ("dead", "over-voltage", "failure")

_Gate = tuple[str, bool, bool, str]
"""A reason, whether the gate shuts, whether it opens, and the message for when it shuts."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Chart:
    quarantine: Mapping[str, str] = field(default_factory=dict)
    """A message for each reason. It tells of the moment of failure, so it is written once."""
    connection: int | None = None
    drops: tuple[float, ...] = ()
    steady_since: float | None = None
    """Since when it has answered every probe, on one connection."""

    @property
    def severe(self) -> bool:
        return any(reason in self.quarantine for reason in SEVERE)


def advance(
    chart: Chart, seen: Sighting | None, limits: Health, now: float, excused: int | None = None
) -> Chart:
    """The end of the connection `excused` is the agent's own doing, and counts as no drop."""
    connection = seen.connection if seen and seen.state == USABLE else None
    dropped = chart.connection not in (None, connection, excused)
    drops = tuple(at for at in chart.drops if now - at < DROP_WINDOW) + (now,) * dropped
    steady_since = None
    if seen and seen.answering:
        unbroken = chart.steady_since is not None and connection == chart.connection
        steady_since = chart.steady_since if unbroken else now
    stable = steady_since is not None and now - steady_since >= limits.stable_seconds
    if stable and "Flapping" in chart.quarantine:
        drops = ()

    back = f"It returns once it has worked for {limits.stable_seconds} s."
    flapping = (
        f"Its connection dropped more than {limits.max_drops} times in five minutes."
        f" Check its cable and power. {back}"
    )
    silent = (
        f"It fails its probes: {seen.problem if seen else ''}. The agent reconnects and reboots it."
        f" If this lasts, restart it by hand. {back}"
    )
    gates: list[_Gate] = [
        ("Flapping", dropped and len(drops) > limits.max_drops, stable, flapping),
        ("Unresponsive", seen is not None and seen.misses >= MISSES, stable, silent),
    ]
    if seen and seen.vitals:
        gates += _gates(seen.vitals, limits)
    quarantine = dict(chart.quarantine)
    for reason, shuts, opens, message in gates:
        if shuts:
            quarantine.setdefault(reason, message)
        elif opens:
            quarantine.pop(reason, None)
    return Chart(
        quarantine=quarantine, connection=connection, drops=drops, steady_since=steady_since
    )


def _gates(vitals: Vitals, limits: Health) -> Iterator[_Gate]:
    """A gate without a reading stays as it is."""
    if battery := vitals.battery:
        yield (
            "BatteryFault",
            battery.health in _RUINED,
            battery.health == "good",
            f"Android reports its battery's health as {battery.health!r}."
            " Unplug it, and look for swelling.",
        )
        yield (
            "Overheated",
            battery.celsius > limits.max_celsius or battery.health == "overheat",
            battery.celsius <= limits.resume_celsius,
            f"Its battery is too hot, at {battery.celsius:g} °C. Check its cooling."
            f" It returns at {limits.resume_celsius} °C.",
        )
        yield (
            "LowBattery",
            battery.percent < limits.min_battery_percent,
            battery.percent >= limits.resume_battery_percent,
            f"Its battery fell to {battery.percent}%. Check that its port gives enough power."
            f" It returns at {limits.resume_battery_percent}%.",
        )
    elif not vitals.frozen:
        for reason in ("BatteryFault", "Overheated", "LowBattery"):
            yield reason, False, True, ""
    if vitals.free_bytes is not None:
        free = vitals.free_bytes >> 20
        yield (
            "StorageFull",
            free < limits.min_free_mebibytes,
            free >= limits.resume_free_mebibytes,
            f"Its free storage fell to {free} MiB. Make room under a maintenance lease, or add to"
            f" scrub.clearFolders. It returns at {limits.resume_free_mebibytes} MiB.",
        )
