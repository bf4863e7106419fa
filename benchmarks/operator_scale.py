"""One operator process with 1,000 PhoneDevices and 100 RLRuns, against one with a tenth of each.

The control plane is real. It has no node, so the benchmark marks pods as running and publishes
their progress. While the operator is down every run makes progress, and the operator has settled
when every run's status shows it.
"""

import asyncio
import os
import re
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Callable
from contextlib import aclosing, asynccontextmanager
from itertools import count
from pathlib import Path
from statistics import median

import psutil
from harness.cluster import command, run
from harness.report import Ratio, Report, arguments, show, table

from phoneyard.api import API_VERSION
from phoneyard.api.plan import WORKER_KEY, Progress
from phoneyard.controllers.children import RUN
from phoneyard.controllers.decision import RESYNC_SECONDS
from phoneyard.kube import Kube, Object
from phoneyard.kube.objects import name_of
from phoneyard.local.control_plane import PORTS, ControlPlane
from phoneyard.local.ports import reserve_ports
from phoneyard.local.tools import kubernetes_program

SIZES = (100, 1000)
"""In devices. There is a run for every ten."""
RESTARTS = 3
NAMESPACE = "default"
CRDS = str(Path(__file__).parents[1] / "crds")
STORAGE = {"endpoint": "http://127.0.0.1:1", "bucket": "runs", "accessKey": "a", "secretKey": "s"}
EXPERIMENT = {
    "model": {"name": "builtin:tiny"},
    "environments": [
        {"name": "real", "devices": {"count": 10}, "tasks": {"configMap": "tasks"}},
    ],
    "stages": [{"name": "test", "eval": {"checkpoints": ["initial"], "environments": ["real"]}}],
}
_COUNTER = re.compile(
    r'^apiserver_request_total\{.*resource="(\w*)",scope=.*verb="(\w+)".*\} (\S+)$', re.MULTILINE
)


class Lab:
    def __init__(self, kube: Kube, kubeconfig: Path) -> None:
        self._kube, self._kubeconfig = kube, str(kubeconfig)
        self._devices = 0
        self._marks = count(1)

    async def prepare(self) -> None:
        self._kubectl("apply", "--server-side", "-f", CRDS)
        self._kubectl("wait", "--for=condition=Established", "-f", CRDS)
        await self._create("v1", "Secret", "phoneyard-storage", stringData=STORAGE)
        await self._create("v1", "ConfigMap", "tasks")

    async def grow(self, devices: int) -> None:
        for number in range(self._devices, devices):
            device = {"apiVersion": API_VERSION, "kind": "PhoneDevice", "spec": {"admitted": True}}
            await self._kube.create(device | {"metadata": {"name": f"phone-{number}"}})
            if number % 10 == 0:
                await self._create(API_VERSION, "RLRun", f"run-{number}", spec=EXPERIMENT)
        self._devices = devices
        async with self.operator():
            await self._until("v1", "Pod", lambda pod: "conditions" in pod["status"])
            for pod in await self._kube.list("v1", "Pod", NAMESPACE):
                running = {"status": {"phase": "Running"}}
                await self._kube.patch(
                    "v1", "Pod", name_of(pod), NAMESPACE, changes=running, status=True
                )
            await self._until(
                API_VERSION, "RLRun", lambda each: _stage(each).get("state") == "Running"
            )

    async def make_progress(self) -> int:
        """Every run's worker reports one more episode. Returns their count."""
        done = next(self._marks)
        data = {WORKER_KEY.format(index=0): Progress(done=done, total=1000).model_dump_json()}
        for each in await self._kube.list("v1", "ConfigMap", NAMESPACE, labels=RUN):
            await self._kube.patch(
                "v1", "ConfigMap", name_of(each), NAMESPACE, changes={"data": data}
            )
        return done

    async def settled(self, done: int) -> None:
        await self._until(API_VERSION, "RLRun", lambda each: _stage(each).get("done") == done)

    def requests(self) -> tuple[int, int]:
        """Writes by anyone, but for the API server's own heartbeat, and reads of single runs."""
        writes = reads = 0
        for resource, verb, value in _COUNTER.findall(self._kubectl("get", "--raw", "/metrics")):
            if verb not in ("GET", "LIST", "WATCH") and resource != "leases":
                writes += int(float(value))
            if (resource, verb) == ("rlruns", "GET"):
                reads += int(float(value))
        return writes, reads

    @asynccontextmanager
    async def operator(self) -> AsyncIterator[psutil.Process]:
        """The block begins when the process has loaded and logged in, and has yet to watch."""
        process = await asyncio.create_subprocess_exec(
            *command("operator", "--world-image=world", "--trainer-image=trainer"),
            env=os.environ | {"KUBECONFIG": self._kubeconfig},
            stderr=asyncio.subprocess.PIPE,
        )
        assert process.stderr
        try:
            await asyncio.wait_for(process.stderr.readuntil(b"watching pools and runs\n"), 120)
            yield psutil.Process(process.pid)
        finally:
            process.terminate()
            sys.stderr.buffer.write((await process.communicate())[1])

    async def _until(self, version: str, kind: str, holds: Callable[[Object], bool]) -> None:
        """Wait until it holds for as many objects as there are runs."""
        following = aclosing(self._kube.follow(version, kind, NAMESPACE))
        async with asyncio.timeout(300), following as changes:
            async for objects in changes:
                if sum(map(holds, objects)) == self._devices // 10:
                    return

    async def _create(self, version: str, kind: str, name: str, **fields: object) -> None:
        metadata = {"name": name, "namespace": NAMESPACE}
        await self._kube.create(
            {"apiVersion": version, "kind": kind, "metadata": metadata} | fields
        )

    def _kubectl(self, *words: str) -> str:
        options = ("--kubeconfig", self._kubeconfig, "--cache-dir", f"{self._kubeconfig}.cache")
        return run(str(kubernetes_program("kubectl")), *options, *words)


def _stage(body: Object) -> Object:
    return dict(next(iter(body.get("status", {}).get("stages", [])), {}))


async def restart(lab: Lab) -> tuple[float, float]:
    """Seconds to settle, and MiB in use by then."""
    done = await lab.make_progress()
    async with lab.operator() as process:
        started = time.perf_counter()
        await lab.settled(done)
        return time.perf_counter() - started, process.memory_info().rss / 2**20


async def idle(lab: Lab) -> dict[str, float]:
    """Count writes while nothing changes, and then, to show that they count, while all runs do."""
    seconds, done = RESYNC_SECONDS + 10, await lab.make_progress()
    async with lab.operator() as process:
        await lab.settled(done)
        before, cpu = lab.requests(), sum(process.cpu_times()[:2])
        await asyncio.sleep(seconds)
        after, cpu = lab.requests(), sum(process.cpu_times()[:2]) - cpu
        await lab.settled(await lab.make_progress())
        runs = SIZES[-1] // 10
        return {
            "idle_seconds": seconds,
            "idle_writes": after[0] - before[0],
            "idle_reconciles": after[1] - before[1],
            "idle_cpu_share": cpu / seconds,
            # The benchmark's own writes, one for each run, are taken off.
            "control_writes": lab.requests()[0] - after[0] - runs,
        }


async def measure(kubeconfig: Path) -> dict[str, float]:
    figures: dict[str, float] = {}
    async with Kube.connect(kubeconfig, timeout=60) as kube:
        lab = Lab(kube, kubeconfig)
        await lab.prepare()
        for size in SIZES:
            await lab.grow(size)
            seconds, memory = zip(*[await restart(lab) for _ in range(RESTARTS)], strict=True)
            figures |= {f"converge_{size}_s": median(seconds), f"memory_{size}_mib": max(memory)}
        return figures | await idle(lab)


def report(figures: dict[str, float]) -> Report:
    seconds = [figures[f"converge_{size}_s"] for size in SIZES]
    memory = [figures[f"memory_{size}_mib"] for size in SIZES]
    header = "", *(f"{size:,} devices, {size // 10} runs" for size in SIZES)
    text = [
        table(header, [("Seconds to settle", *seconds), ("Memory, MiB", *memory)]),
        f"It made {figures['idle_writes']} writes while idle, "
        f"and {figures['control_writes']} for the progress.",
    ]
    ratios = [
        Ratio("converge_1000_vs_100", seconds[1] / seconds[0], at_most=12),
        Ratio("memory_1000_vs_100", memory[1] / memory[0]),
    ]
    failures = ["the operator wrote while idle"] if figures["idle_writes"] else []
    return Report(ratios, figures, text, failures)


def main() -> None:
    options = arguments(__doc__).parse_args()
    with tempfile.TemporaryDirectory() as folder:
        servers = ControlPlane(Path(folder), reserve_ports(PORTS), env={})
        with servers.running():
            figures = asyncio.run(measure(servers.kubeconfig))
    show(report(figures), options)


if __name__ == "__main__":
    main()
