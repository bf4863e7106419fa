"""Does one agent keep a rack going through random faults? Exits with 1 if it does not.

A real `phoneyard host` holds stand-in phones, which another process serves. Half of them never
fail, and are leased in turn throughout. Each of the others goes through one seeded fault after
another: it must be withheld for the right reason, and come back once the fault ends. Memory and
file descriptors are read with the rack at rest, after a warm-up of the same kind and at the end.
"""

import asyncio
import itertools
import multiprocessing
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import aclosing, contextmanager, suppress
from multiprocessing.queues import Queue
from pathlib import Path

import psutil
from harness.cluster import command, local_cluster
from harness.faults import FAULTS, Order, faulty_rack
from harness.growth import DESCRIPTORS, MAX_GROWTH, MEMORY, Reading, footprint, grown, read
from harness.processes import child
from harness.report import Ratio, Report, arguments, show, table

from phoneyard import AsyncClient, Client, LeaseTimeout, PhoneyardError
from phoneyard.api import API_VERSION, PhoneDevice
from phoneyard.api.device import PhoneDeviceStatus
from phoneyard.kube import Kube

NODE = "soak"
PATIENCE = 180.0
"""How long the agent may take to notice a fault, or its end."""
LEASE_TIMEOUT = 30.0
REST_SECONDS = 40
WARM_UP = 0.2
"""Its length, as a share of the run's."""
PROFILE = {
    "selector": {},
    "namespaces": ["default"],
    "scrub": {"clearPackages": ["com.android.contacts"]},
    "health": {"stableSeconds": 10},
}


class Soak:
    def __init__(self, farm: AsyncClient, orders: "Queue[Order]", phones: int, seed: int) -> None:
        self.names = [f"phone-{number}" for number in range(phones)]
        self.healthy, self.faulty = self.names[::2], self.names[1::2]
        self.counts: Counter[str] = Counter()
        self.failures: list[str] = []
        self.slowest_lease = 0.0
        self._farm, self._orders = farm, orders
        self._random = {name: random.Random(f"{seed} {name}") for name in self.faulty}
        self._statuses: dict[str, PhoneDeviceStatus] = {}
        self._news = asyncio.Condition()

    async def follow(self, kube: Kube) -> None:
        async with aclosing(kube.follow(API_VERSION, "PhoneDevice")) as lists:
            versions: dict[str, str] = {}
            async for bodies in lists:
                for body in bodies:
                    name, version = body["metadata"]["name"], body["metadata"]["resourceVersion"]
                    if versions.get(name) != version:
                        versions[name] = version
                        self._see(name, PhoneDevice.read(body).status)
                async with self._news:
                    self._news.notify_all()

    async def run(self, seconds: float) -> None:
        """Faults start for this long. It returns once they have all run their course."""
        end = time.monotonic() + seconds
        troubles = asyncio.gather(*(self._trouble(name, end) for name in self.faulty))
        await asyncio.gather(troubles, self._use_healthy(troubles.done), self._use(troubles.done))

    async def rest(self) -> None:
        """Every phone must take a step, and then be free."""
        for name in self.names:
            if await self._until(name, "is not free", lambda status: status.state == "Free"):
                await self._must_step(name)
        for name in self.names:
            await self._until(name, "is not free", lambda status: status.state == "Free")

    def _see(self, name: str, status: PhoneDeviceStatus) -> None:
        before, self._statuses[name] = self._statuses.get(name), status
        self.counts["device_changes_seen"] += 1
        if name in self.healthy and before and before.ready and not status.ready:
            self.failures.append(f"{name} had no fault, and became {_reasons(status)}")

    async def _trouble(self, name: str, end: float) -> None:
        chance, number = self._random[name], self.names.index(name)
        while time.monotonic() + (pause := chance.uniform(0, 10)) < end:
            await asyncio.sleep(pause)
            fault = chance.choice(list(FAULTS))
            self._orders.put(Order(number, fault, True))
            await self._expect(name, fault)
            await asyncio.sleep(chance.uniform(0, 10))
            self._orders.put(Order(number, fault, False))
            if await self._until(name, f"is not back after {fault}", lambda status: status.ready):
                self.counts[f"recovered_from_{fault}"] += 1

    async def _expect(self, name: str, fault: str) -> None:
        # Enough faults of the connection in a row are flapping, which then hides the next one.
        expected = {FAULTS[fault], *(["Flapping"] if fault in ("drop", "unauthorized") else [])}
        if await self._until(name, f"hides {fault}", lambda it: bool(expected & _reasons(it))):
            with suppress(LeaseTimeout):
                async with self._farm.lease(selector=_named(name), timeout=1):
                    self.failures.append(f"{name} was leased during {fault}")

    async def _use_healthy(self, done: Callable[[], bool]) -> None:
        for name in itertools.takewhile(lambda _: not done(), itertools.cycle(self.healthy)):
            await self._must_step(name)
            await asyncio.sleep(0.2)

    async def _use(self, done: Callable[[], bool]) -> None:
        """Some faults strike a holder, and a scrub fails only after one."""
        for name in itertools.takewhile(lambda _: not done(), itertools.cycle(self.faulty)):
            with suppress(PhoneyardError, TimeoutError):
                if self._statuses[name].ready:
                    await asyncio.wait_for(self._step(name, timeout=1), 3)
            await asyncio.sleep(0.2)

    async def _must_step(self, name: str) -> None:
        started = time.monotonic()
        try:
            await self._step(name, LEASE_TIMEOUT)
        except PhoneyardError as error:
            self.failures.append(f"{name} has no fault, and cannot be used: {error}")
        self.slowest_lease = max(self.slowest_lease, time.monotonic() - started)

    async def _step(self, name: str, timeout: float) -> None:
        async with self._farm.lease(selector=_named(name), timeout=timeout) as lease:
            action = {"name": "open_app", "arguments": {"package": "com.android.settings"}}
            seen = await lease.phones[0].step(action)
        if seen.package != "com.android.settings":
            raise PhoneyardError(f"a step led to {seen.package!r}: {seen.error}")
        self.counts["leases"] += 1

    async def _until(
        self, name: str, complaint: str, holds: Callable[[PhoneDeviceStatus], bool]
    ) -> bool:
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE), self._news:
                return await self._news.wait_for(
                    lambda: name in self._statuses and holds(self._statuses[name])
                )
        self.failures.append(f"{name} {complaint}: {self._statuses[name].conditions}")
        return False


def _named(name: str) -> str:
    return f"phoneyard.dev/name={name}"


def _reasons(status: PhoneDeviceStatus) -> set[str]:
    return {each.reason for each in status.conditions} | {f.reason for f in status.quarantine}


async def readings(agent: psutil.Process) -> dict[str, list[Reading]]:
    [adb] = agent.children()
    found: dict[str, list[Reading]] = {"agent": [], "adb": []}
    for _ in range(REST_SECONDS):
        found["agent"].append(read(agent))
        found["adb"].append(read(adb))
        await asyncio.sleep(1)
    return found


async def open_every_connection(name: str) -> None:
    """The relay and the renewing thread each dial the agent once, when first needed, and stay."""

    def use(relay: bool) -> None:
        with Client.connect(relay=relay) as farm, farm.lease(selector=_named(name)) as lease:
            lease.phones[0].observe()

    for relay in (False, True):
        await asyncio.to_thread(use, relay)


async def declare(kube: Kube, names: list[str], addresses: list[str]) -> None:
    specs: dict[str, object] = {
        name: {"admitted": True, "tcp": {"address": address, "nodeName": NODE}}
        for name, address in zip(names, addresses, strict=True)
    }
    for kind, objects in (("PhoneProfile", {"soak": PROFILE}), ("PhoneDevice", specs)):
        for name, spec in objects.items():
            body = {"apiVersion": API_VERSION, "kind": kind, "metadata": {"name": name}}
            await kube.create(body | {"spec": spec})


@contextmanager
def agent_process(log: Path) -> Iterator[psutil.Process]:
    host = command("host", f"--node={NODE}", "--no-usb")
    with log.open("w") as file, subprocess.Popen(host, stdout=file, stderr=file) as process:
        try:
            yield psutil.Process(process.pid)
        finally:
            process.terminate()


async def measure(
    agent: psutil.Process, addresses: list[str], orders: "Queue[Order]", minutes: float, seed: int
) -> Report:
    async with Kube.connect() as kube, AsyncClient.connect() as farm:
        soak = Soak(farm, orders, len(addresses), seed)
        await declare(kube, soak.names, addresses)
        following = asyncio.create_task(soak.follow(kube))
        await soak.rest()
        await open_every_connection(soak.healthy[0])
        stretches = []
        for seconds in (60 * minutes * WARM_UP, 60 * minutes):
            await soak.run(seconds)
            await soak.rest()
            stretches.append(await readings(agent))
        following.cancel()
    return report(soak, *stretches)


def report(soak: Soak, warm: dict[str, list[Reading]], last: dict[str, list[Reading]]) -> Report:
    changes = {name: footprint(warm[name], last[name]) for name in warm}
    failures = soak.failures + [why for name in changes for why in grown(name, changes[name])]
    recovered = sum(n for key, n in soak.counts.items() if key.startswith("recovered"))
    if not recovered:
        failures.append("no fault ran its course: give more --minutes")
    keys = {MEMORY: "heap_mib", DESCRIPTORS: "descriptors"}
    named = {f"{name}_{keys[key]}": changes[name][key] for name in changes for key in keys}
    ratios = [
        Ratio(f"{name}_vs_warm", change.ratio, at_most=1 + MAX_GROWTH)
        for name, change in named.items()
    ]
    idle = (last["agent"][-1].cpu_seconds - last["agent"][0].cpu_seconds) / (REST_SECONDS - 1)
    figures = {name: change.last for name, change in named.items()}
    figures |= {"slowest_healthy_lease_s": soak.slowest_lease, "idle_agent_cores": idle}
    rows = ((name, *each.values()) for name, each in changes.items())
    text = [
        table(("Process", "Memory, MiB", "Descriptors"), rows),
        f"The {len(soak.faulty)} faulty stand-ins came back from {recovered:,} faults, and no "
        f"healthy one took over {soak.slowest_lease:.1f} s to lease and step.",
    ]
    return Report(ratios, figures | dict(sorted(soak.counts.items())), text, failures)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--minutes", type=float, default=10, help="of faults, after the warm-up")
    parser.add_argument("--phones", type=int, default=64, choices=range(2, 257), metavar="2..256")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()

    orders: Queue[Order] = multiprocessing.get_context("spawn").Queue()
    with local_cluster(), tempfile.TemporaryDirectory() as scratch:
        log = Path(scratch) / "agent.log"
        with child(faulty_rack, options.phones, orders) as addresses, agent_process(log) as agent:
            measuring = measure(agent, addresses, orders, options.minutes, options.seed)
            found = asyncio.run(measuring)
        if found.failures:
            lines = (line for line in log.read_text().splitlines() if " adb " not in line)
            print(*lines, sep="\n", file=sys.stderr)
    show(found, options)


if __name__ == "__main__":
    main()
