"""The state of the farm, read when Prometheus asks."""

from collections.abc import Iterator

from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from phoneyard.broker.farm import Farm
from phoneyard.broker.queue import Queue


class Gauges(Collector):
    def __init__(self, farm: Farm, queue: Queue) -> None:
        self._farm = farm
        self._queue = queue

    def collect(self) -> Iterator[GaugeMetricFamily]:
        index = self._farm.index
        phones = GaugeMetricFamily(
            "phoneyard_phones",
            "Phones on registered hosts. Devices have neither a namespace nor a pool.",
            labels=["namespace", "pool", "state"],
        )
        for namespace, pool, members in [("", "", index.devices), *index.pools()]:
            for state, present in index.states.items():
                phones.add_metric([namespace, pool, state], (members & present).bit_count())
        leased = GaugeMetricFamily(
            "phoneyard_leased_phones",
            "Phones that a namespace holds.",
            labels=["namespace", "kind"],
        )
        for namespace, held in self._farm.ledger.by_namespace.items():
            leased.add_metric([namespace, "device"], (held & index.devices).bit_count())
            leased.add_metric([namespace, "pool"], (held & ~index.devices).bit_count())
        waiting = GaugeMetricFamily(
            "phoneyard_waiting_requests", "Requests in the queue.", labels=["namespace"]
        )
        for namespace, count in self._queue.lengths.items():
            waiting.add_metric([namespace], count)
        hosts = GaugeMetricFamily("phoneyard_hosts", "Registered hosts.", len(self._farm.links))
        yield from (phones, leased, waiting, hosts)
