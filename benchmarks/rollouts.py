"""Do phones stay busy in RL? Runs the real workers and the learner's inbox on a real store.

16 stand-in phones play episodes of 2 to 30 steps, at 1 to 5 s a step, and an update takes 20 s.
The baseline collects a batch and then updates. It has the same phones, each of which takes the
batch's next episode as soon as it is free, and it pays nothing for a store or for polling.
All times are divided by --speed. The store's own delays are not, which favours the baseline.
"""

import argparse
import asyncio
import random
import tempfile
import time
from collections import Counter
from pathlib import Path
from statistics import fmean
from typing import Any, NoReturn

from harness.cluster import local_cluster
from harness.report import Ratio, Report, arguments, show, table
from harness.timed import STEPS, InstantPolicy, TimedPhone

from phoneyard.api.rl import Rl
from phoneyard.phone import ImageSpec
from phoneyard.store import Manifest, StageFolder, Storage, Store
from phoneyard.tasks import Task
from phoneyard_trainer.dialects import get_dialect
from phoneyard_trainer.learn import inbox, schedule
from phoneyard_trainer.learn.groups import GroupId
from phoneyard_trainer.reward import Checks
from phoneyard_trainer.rollout import worker
from phoneyard_trainer.rollout.agents import ModelAgent
from phoneyard_trainer.rollout.episode import Assignment
from phoneyard_trainer.rollout.leased import Leased
from phoneyard_trainer.rollout.phones import Phones

PHONES = 16
UPDATE_SECONDS = 20
POLL_SECONDS = 1
"""Four times as long as in a real stage, or polling would take a whole core at this speed."""
TASK = Task.model_validate(
    {"id": "t", "goal": "Wait", "maxSteps": STEPS[1], "checks": [{"answer": "done"}]}
)


def farm(count: int, rng: random.Random, speed: float) -> Phones:
    async def replace(phone: Any) -> NoReturn:
        raise AssertionError(f"{phone.id} cannot fail")

    phones: list[Any] = [TimedPhone(f"phone-{n}", rng, speed) for n in range(count)]
    return Phones(phones, replace, ImageSpec())


async def lockstep(rl: Rl, updates: int, speed: float, seed: int) -> dict[str, float]:
    phones = farm(PHONES, random.Random(seed), speed)
    agent = ModelAgent("rl", InstantPolicy(), get_dialect("compact"))
    assignment = Assignment(id="e", group="g", environment="real", task=TASK, seed=0)
    began, played = time.monotonic(), []
    for _ in range(updates):
        batch = range(rl.groups_per_update * rl.group_size)
        played += await asyncio.gather(*(phones.play(assignment, agent) for _ in batch))
        await asyncio.sleep(UPDATE_SECONDS / speed)
    return rates([e.verdict.reason for e in played], time.monotonic() - began, speed)


async def asynchronous(
    rl: Rl, folder: StageFolder, workers: int, speed: float, seed: int
) -> dict[str, float]:
    """From the first checkpoint to the last, so the idle time at both ends counts."""
    rng, shares = random.Random(seed), [PHONES // workers] * workers
    async with asyncio.TaskGroup() as tasks:
        for index, share in enumerate(shares):
            policy = InstantPolicy()
            each = worker.Worker(
                rl,
                folder,
                policy,
                ModelAgent("rl", policy, get_dialect("compact")),
                [Leased("real", farm(share, rng, speed), [TASK], Checks(), shares)],
                index=index,
                seed=str(seed),
                on_stored=lambda: asyncio.sleep(0),
            )
            tasks.create_task(each.run())
        began = time.monotonic()
        await learn(rl, folder, speed)
        seconds = time.monotonic() - began
    manifests = await asyncio.to_thread(folder.manifests)
    used = {id: manifest.update - 1 for manifest in manifests for id in manifest.used}
    trained = await asyncio.to_thread(folder.outcomes, used)
    ages = [version - GroupId.parse(id).version for id, version in used.items()]
    fates = Counter(why for manifest in manifests for why in manifest.dropped.values())
    groups = len(folder.shards())
    return rates([outcome.verdict.reason for outcome in trained], seconds, speed) | {
        "groups": groups,
        "stale_groups": fates["stale"],
        "surplus_groups": groups - len(used) - fates.total(),
        "mean_staleness": fmean(ages),
        "max_staleness": max(ages),
    }


async def learn(rl: Rl, folder: StageFolder, speed: float) -> None:
    """The learner's loop, with a pause in the place of the gradient."""

    def commit(update: int, batch: schedule.Batch) -> None:
        manifest = Manifest(
            epoch=1,
            update=update,
            final=update == rl.updates,
            model="none",
            dialect="compact",
            used=tuple(str(group.id) for group in batch.used),
            dropped={str(group.id): why for group, why in batch.dropped.items()},
            wanted=schedule.wanted(rl, update),
        )
        with tempfile.TemporaryDirectory() as empty:
            folder.commit(manifest, Path(empty))

    await asyncio.to_thread(commit, 0, schedule.Batch())
    groups = await asyncio.to_thread(inbox.Inbox, rl, folder)
    for version in range(rl.updates):
        batch = await groups.take(version)
        await asyncio.sleep(UPDATE_SECONDS / speed)
        await asyncio.to_thread(commit, version + 1, batch)


def rates(trained: list[str], seconds: float, speed: float) -> dict[str, float]:
    """`trained` has the length in seconds of each episode that was trained on."""
    return {
        "episodes_per_hour": 3600 * len(trained) / (seconds * speed),
        "phone_busy": sum(map(float, trained)) / (PHONES * seconds),
    }


async def measure(options: argparse.Namespace) -> dict[str, dict[str, float]]:
    speed, seed = options.speed, options.seed
    worker.POLL_SECONDS = inbox.POLL_SECONDS = POLL_SECONDS / speed
    staleness = {} if options.staleness is None else {"max_staleness": options.staleness}
    rl = Rl(
        mix={"real": 1},
        updates=options.episodes // (options.groups * 8),
        groups_per_update=options.groups,
        group_size=8,
        # So that both loops train on all that they play.
        drop_flat_groups=False,
        **staleness,
    )
    folder = Store(Storage.from_env()).run("default", "rollouts", str(time.time_ns())).stage("rl")
    # Both mostly sleep, so they run at once. With half the updates, the baseline ends as soon.
    ours, theirs = await asyncio.gather(
        asynchronous(rl, folder, options.workers, speed, seed),
        lockstep(rl, rl.updates // 2, speed, seed),
    )
    return {"async": ours, "lockstep": theirs}


def report(figures: dict[str, dict[str, float]]) -> Report:
    ours, theirs = figures["async"], figures["lockstep"]
    wasted = ours["stale_groups"] + ours["surplus_groups"]
    header = "", "Episodes an hour", "Busy", "Groups stale or surplus"
    rows = [
        (
            "Asynchronous",
            ours["episodes_per_hour"],
            ours["phone_busy"],
            f"{wasted} of {ours['groups']}",
        ),
        ("Lockstep", theirs["episodes_per_hour"], theirs["phone_busy"], ""),
    ]
    gain = ours["episodes_per_hour"] / theirs["episodes_per_hour"]
    ratios = [
        Ratio("async_vs_lockstep", gain, at_least=1.8),
        Ratio("real_phone_busy", ours["phone_busy"], at_least=0.9),
    ]
    return Report(ratios, figures, [table(header, rows)])


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--groups", type=int, default=2, help="groups of 8 in an update")
    parser.add_argument("--episodes", type=int, default=1024, help="how many are trained on")
    parser.add_argument("--workers", type=int, default=1, choices=[1, 2, 4, 8, 16])
    parser.add_argument("--staleness", type=int, help="rl.maxStaleness, if not its default")
    parser.add_argument("--speed", type=float, default=30)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with local_cluster():
        figures = asyncio.run(measure(options))
    show(report(figures), options)


if __name__ == "__main__":
    main()
