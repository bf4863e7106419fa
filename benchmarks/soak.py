"""Does anything grow in a long run? Exits with 1 if it does. See docs/benchmarks.md.

A mixed RL run, lease clients and a dashboard work on a local cluster, whose every process is read
every few seconds.
"""

import asyncio
import sys
import time
from collections import Counter
from typing import Any

from harness.census import census
from harness.cluster import apply, example, local_cluster, uid_of
from harness.growth import yardstick_ms
from harness.load import Load
from harness.report import arguments, show
from harness.verdict import Sample, judge
from harness.visitor import Visitor

from phoneyard import AsyncClient
from phoneyard.api import API_VERSION, RLRun
from phoneyard.kube import Kube
from phoneyard.local.dashboard import ensure_dashboard
from phoneyard.local.home import Home
from phoneyard.store import Manifest, Storage, Store
from phoneyard_trainer.learn.groups import GroupId

RUN, STAGE = "soak", "mixed-rl"
STAND_INS = 6
SAMPLE_SECONDS = 5
START_SECONDS = 900
EXPECTED = (
    *("operator", "broker", "agent", "world host", "dashboard", "node"),
    *("worker 0", "worker 1", "learner rank 0", "learner rank 1", "etcd", "API server", "MinIO"),
)


def experiment() -> list[dict[str, Any]]:
    """The demo's phones and tasks. SFT teaches the model to act, and RL hardly changes it."""
    pool, run = example("rlrun.yaml")
    pool["spec"]["world"]["phonesPerReplica"] = 32
    real, mock = run["spec"]["environments"]
    real["devices"]["count"], mock["pool"]["count"] = STAND_INS - 2, 24
    run["metadata"]["name"] = RUN
    sft = {"epochs": 14, "batchSize": 16, "optimizer": "Muon", "learningRate": 0.004}
    rl = {
        "mix": {"real": 1, "mock": 3},
        "updates": 1_000_000,
        "maxEmptyUpdates": 1_000_000,
        "groupsPerUpdate": 4,
        "groupSize": 2,
        "dropFlatGroups": False,
        "replay": {},
        "learningRate": 1e-8,
    }
    run["spec"]["stages"] = [
        {"name": "demos", "collect": {"environments": ["mock"], "episodes": 18}},
        {"name": "sft", "sft": {"data": [{"stage": "demos"}], **sft}},
        {
            "name": STAGE,
            "rl": rl,
            "trainer": {"processesPerNode": 2, "shard": True, "threads": 1},
            "rollout": {"workers": 2, "threads": 1},
        },
    ]
    return [*example("real-tasks.yaml"), pool, run]


class Ledger:
    """Counts the run's work from its checkpoints and its status."""

    def __init__(self, kube: Kube) -> None:
        self._kube = kube
        self._folder = Store(Storage.from_env()).run("default", RUN, uid_of(RUN)).stage(STAGE)
        self._head: Manifest | None = None
        self._work: Counter[str] = Counter()

    async def work(self) -> Counter[str]:
        run = RLRun.read(await self._kube.get(API_VERSION, "RLRun", RUN, "default"))
        if (outcome := run.status.condition("Succeeded")) and outcome.status != "Unknown":
            raise RuntimeError(f"the run has ended: {outcome.message}")
        self._work["update shown"] = sum(s.done for s in run.status.stages if s.name == STAGE)
        await asyncio.to_thread(self._catch_up)
        return self._work.copy()

    def _catch_up(self) -> None:
        for head in self._folder.manifests(self._head):
            self._head, self._work["update"] = head, head.update
            groups = [*head.used, *head.dropped]
            self._work.update(f"group of worker {GroupId.parse(id).worker}" for id in groups)
            for episode in self._folder.outcomes(groups):
                self._work["stand-in step" if episode.stand_in else "mock step"] += (
                    episode.step_count
                )


async def sample_for(seconds: float, ledger: Ledger, load: Load) -> list[Sample]:
    samples, began = list[Sample](), time.monotonic()
    for due in range(0, round(seconds) + 1, SAMPLE_SECONDS):
        await asyncio.sleep(began + due - time.monotonic())
        work = await ledger.work() + load.work
        work["second"] = round(time.monotonic() - began)
        readings, yardstick = await asyncio.to_thread(lambda: (census(), yardstick_ms()))
        samples.append(Sample(readings, work, load.take_waits(), yardstick))
        if not due % 60:
            print(f"{due // 60} min: {work['update']} updates", file=sys.stderr)
    return samples


async def soak(visitor: Visitor, warm_up: float, seconds: float) -> list[Sample]:
    async with Kube.connect() as kube, AsyncClient.connect() as farm, asyncio.TaskGroup() as tasks:
        ledger, load = Ledger(kube), Load()
        async with asyncio.timeout(START_SECONDS):
            while not (await ledger.work())["update"]:  # noqa: ASYNC110
                await asyncio.sleep(SAMPLE_SECONDS)
        loops = [
            tasks.create_task(load.lease_mock_phones(farm)),
            tasks.create_task(load.lease_stand_ins(farm)),
            tasks.create_task(load.come_and_go()),
            tasks.create_task(load.watch(visitor, RUN)),
        ]
        samples = await sample_for(warm_up + seconds, ledger, load)
        for loop in loops:
            loop.cancel()
    return samples[round(warm_up / SAMPLE_SECONDS) :]


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--minutes", type=float, default=30, help="after the warm-up")
    parser.add_argument("--warm-up", type=float, default=10, help="in minutes")
    options = parser.parse_args()
    if options.minutes < 1 or options.warm_up < 0:
        parser.error("a soak takes at least a minute, after a warm-up of 0 or more")
    with local_cluster(STAND_INS):
        apply(*experiment())
        visitor = Visitor(ensure_dashboard(Home.find()))
        samples = asyncio.run(soak(visitor, 60 * options.warm_up, 60 * options.minutes))
    show(judge(samples, EXPECTED), options)


if __name__ == "__main__":
    main()
