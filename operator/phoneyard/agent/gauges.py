"""The phones' readings, which change too often for a status."""

from collections.abc import Iterator, Sequence

from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from phoneyard.agent.case import Case

_MEANINGS = {
    "answering": "1 if it answered its last probe.",
    "recent_drops": "How often its connection dropped in the last five minutes.",
    "battery_percent": "Its battery's charge.",
    "battery_celsius": "Its battery's temperature.",
    "storage_free_bytes": "Free room on its data partition.",
}


class Gauges(Collector):
    def __init__(self) -> None:
        self.cases: Sequence[Case] = ()

    def collect(self) -> Iterator[GaugeMetricFamily]:
        gauges = {
            name: GaugeMetricFamily(f"phoneyard_device_{name}", meaning, labels=["device"])
            for name, meaning in _MEANINGS.items()
        }
        quarantined = GaugeMetricFamily(
            "phoneyard_device_quarantined", "1 for each reason.", labels=["device", "reason"]
        )
        for case in self.cases:
            device = case.device.metadata.name
            for name, value in _readings(case):
                gauges[name].add_metric([device], value)
            for reason in case.quarantine:
                quarantined.add_metric([device, reason], 1)
        yield from (*gauges.values(), quarantined)


def _readings(case: Case) -> Iterator[tuple[str, float]]:
    seen = case.seen
    vitals = seen.vitals if seen and seen.answering and case.facts else None
    yield "answering", vitals is not None
    yield "recent_drops", case.drops
    if vitals and vitals.battery:
        yield "battery_percent", vitals.battery.percent
        yield "battery_celsius", vitals.battery.celsius
    if vitals and vitals.free_bytes is not None:
        yield "storage_free_bytes", vitals.free_bytes
