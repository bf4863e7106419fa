"""What does a mock phone cost, beside a page in headless Chromium, and through a lease?

Every side plays the references of one template from each app, as 540x1200 JPEGs. Mock phones
first play them with other seeds, as a host that has been running would have. Only steps that
change the screen count. See docs/benchmarks.md.
"""

import asyncio
import random
import subprocess
import tempfile
import time
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import psutil
from harness.browser import chromium, find_chromium
from harness.cluster import command, local_cluster
from harness.pages import Site
from harness.report import Ratio, Report, arguments, number, show, table

from phoneyard import AsyncClient
from phoneyard.errors import PhoneyardError
from phoneyard.phone import Action, Finish, ImageSpec, Output
from phoneyard_world import MockPhone, World
from phoneyard_world.engine.garbage import collect_rarely

SIZE = 540, 1200
WARM_UPS = 3
IN_FLIGHT = 16
FEW, MANY = 400, 4096
DENSE, TABS = 200, 8
GB = 1e9

Figures = dict[str, float]


@dataclass(frozen=True)
class Played:
    task: str
    seed: int
    actions: Sequence[Action]
    changes: Sequence[bool]
    """Whether each action changed the screen."""


class Meter:
    """Mean milliseconds, on the clock and on the CPU."""

    def __init__(self, cpu: Callable[[], float] = time.process_time) -> None:
        self._cpu, self._spent = cpu, list[tuple[float, float]]()

    @contextmanager
    def timing(self) -> Iterator[None]:
        cpu, started = self._cpu(), time.perf_counter()
        yield
        self._spent.append((time.perf_counter() - started, self._cpu() - cpu))

    def discard_last(self) -> None:
        self._spent.pop()

    def figures(self, name: str, count: int | None = None) -> Figures:
        wall, cpu = (1000 * sum(s) / (count or len(s)) for s in zip(*self._spent, strict=True))
        return {f"{name}_ms": wall, f"{name}_cpu_ms": cpu}


def play(phone: MockPhone, task: str, seed: int, resets: Meter, steps: Meter) -> Played:
    with resets.timing():
        seen = phone.reset(task, seed)
    actions, changes = [], []
    while not isinstance(action := phone.reference(), Finish | Output):
        with steps.timing():
            before, seen = seen, phone.step(action)
        actions.append(action)
        changes.append(seen.image != before.image)
        if not changes[-1]:
            steps.discard_last()
    return Played(task, seed, actions, changes)


def in_process(world: World, tasks: Sequence[str]) -> tuple[list[list[Played]], Figures]:
    """The last round is the one that is timed."""
    phone, rounds, figures = world.phone(*SIZE), [], Figures()
    for round in range(WARM_UPS + 1):
        resets, steps = Meter(), Meter()
        first = round * len(tasks)
        rounds.append([play(phone, t, first + n, resets, steps) for n, t in enumerate(tasks)])
        figures = figures or steps.figures("cold_step")
    return rounds, figures | resets.figures("reset") | steps.figures("step")


def density(world: World, tasks: Sequence[str], count: int) -> Figures:
    """What more phones add, with whatever they add to the caches."""
    before = psutil.Process().memory_full_info().pss
    phones = [world.phone(*SIZE) for _ in range(count)]
    for seed, (phone, task) in enumerate(zip(phones, cycle(tasks)), start=10_000):
        episode = phone.begin(task, seed)
        while not isinstance(action := episode.reference(), Finish | Output):
            episode.step(action)
        phone.step(action)
        phone.verify()
    return {"phones_per_gb": count * GB / (psutil.Process().memory_full_info().pss - before)}


async def in_chromium(world: World, episodes: Sequence[Played], folder: Path) -> Figures:
    site, phone = Site(folder, SIZE[0]), world.phone(*SIZE)
    for episode in episodes:
        phone.begin(episode.task, episode.seed)
        scenes = [phone.device.scene()]
        for action, changed in zip(episode.actions, episode.changes, strict=True):
            phone.act(action)
            scenes += [phone.device.scene()] * changed
        site.add(episode.task, scenes)
    async with chromium(folder, SIZE) as browser:

        async def replay(tab: Any, episode: Played, resets: Meter, steps: Meter) -> None:
            with resets.timing():
                image = await tab.reset(episode.task)
            with steps.timing():
                images = [image, *[await tab.step() for _ in range(sum(episode.changes))]]
            if len(set(images)) < min(2, len(images)):
                raise AssertionError(f"the page of {episode.task} never changed")

        tab, some = await browser.tab(), episodes[:: max(1, len(episodes) // TABS)][:TABS]
        # The very same pages, so that every font and picture is in its cache.
        for episode in episodes:
            await replay(tab, episode, Meter(), Meter())
        resets, steps = Meter(browser.cpu_seconds), Meter(browser.cpu_seconds)
        for episode in episodes:
            await replay(tab, episode, resets, steps)
        before = browser.memory()
        for episode in some:
            await replay(await browser.tab(), episode, Meter(), Meter())
        figures = {"chromium_phones_per_gb": len(some) * GB / (browser.memory() - before)}
    count = sum(sum(episode.changes) for episode in episodes)
    return figures | resets.figures("chromium_reset") | steps.figures("chromium_step", count)


@contextmanager
def pod(phones: int) -> Iterator[psutil.Process]:
    """As a pool runs it, with all its phones in one process, which is the hardest case."""
    serve = command("world", "serve", f"--phones={phones}")
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as host:
        try:
            if not any("registered" in line for line in host.stdout or ()):
                raise RuntimeError("the host did not start")
            yield psutil.Process(host.pid)
        finally:
            host.kill()


async def served(farm: AsyncClient, rounds: Sequence[Sequence[Played]], cpu: Any) -> Figures:
    room = asyncio.Semaphore(IN_FLIGHT)

    async def act(phone: Any, episode: Played) -> None:
        for action in episode.actions:
            async with room:
                await phone.step(action)

    async with farm.lease(pool="world", count=len(rounds[0])) as lease:
        for episodes in rounds:
            pairs, steps = list(zip(lease.phones, episodes, strict=True)), Meter(cpu)
            await asyncio.gather(*(phone.reset(e.task, e.seed) for phone, e in pairs))
            with steps.timing():
                await asyncio.gather(*(act(*pair) for pair in pairs))
    # The host's time for steps that changed nothing is charged to those that did.
    return steps.figures("served_step", sum(sum(episode.changes) for episode in episodes))


async def crowd(
    farm: AsyncClient, name: str, tasks: Sequence[str], seeds: range, host: psutil.Process
) -> Figures:
    """Each phone takes the first step of its own seed, and all calls of a kind are made at once."""
    failed, steps = 0, Meter(lambda: sum(host.cpu_times()[:2]))

    async def at_once(calls: Iterable[Awaitable[Any]]) -> list[Any]:
        nonlocal failed
        results = await asyncio.gather(*calls, return_exceptions=True)
        failed += sum(isinstance(result, BaseException) for result in results)
        return results

    async def step(phone: Any, action: Action | PhoneyardError) -> None:
        if isinstance(action, BaseException):
            raise action
        await phone.step(action)

    async with farm.lease(pool="world", count=len(seeds), timeout=120) as lease:
        phones, small = lease.phones, ImageSpec(size=(54, 120))
        await at_once(p.reset(t, s, image=small) for p, t, s in zip(phones, cycle(tasks), seeds))
        actions = await at_once(phone.reference() for phone in phones)
        with steps.timing():
            await at_once(map(step, phones, actions))
        memory = host.memory_info().rss
    figures = {f"{name}_phones": len(seeds), f"{name}_failed_calls": failed}
    figures |= {f"{name}_host_mb": round(memory / 1e6)}
    return figures | steps.figures(f"{name}_step", len(seeds))


async def leased(rounds: Sequence[Sequence[Played]], few: int, many: int) -> Figures:
    tasks = [episode.task for episode in rounds[0]]
    with local_cluster(), pod(max(many, len(rounds[0]))) as host:
        async with AsyncClient.connect() as farm:
            figures = await served(farm, rounds, lambda: sum(host.cpu_times()[:2]))
            # The few come last, when the caches are at their warmest.
            figures |= await crowd(farm, "many", tasks, range(20_000, 20_000 + many), host)
            return figures | await crowd(farm, "few", tasks, range(30_000, 30_000 + few), host)


def report(figures: Figures) -> Report:
    ratios = [
        Ratio(name, figures[above] / figures[below], at_least)
        for name, above, below, at_least in [
            ("step_vs_chromium", "chromium_step_ms", "step_ms", 6),
            ("step_cpu_vs_chromium", "chromium_step_cpu_ms", "step_cpu_ms", None),
            ("reset_vs_chromium", "chromium_reset_ms", "reset_ms", 10),
            ("reset_cpu_vs_chromium", "chromium_reset_cpu_ms", "reset_cpu_ms", None),
            ("density_vs_chromium", "phones_per_gb", "chromium_phones_per_gb", 50),
            ("served_vs_inprocess", "step_cpu_ms", "served_step_cpu_ms", 0.5),
        ]
    ]
    crowded = figures["many_step_cpu_ms"] / figures["few_step_cpu_ms"]
    ratios.append(Ratio("step_4096_vs_400", crowded, at_most=1.3))
    lines = [
        (
            "A step, over {apps} apps and {steps} steps",
            "{step_ms} ms; cold, {cold_step_ms} ms",
            "Chromium: {chromium_step_ms} ms",
        ),
        ("A reset with its first frame", "{reset_ms} ms", "Chromium: {chromium_reset_ms} ms"),
        ("Phones a GB", "{phones_per_gb}", "Chromium: {chromium_phones_per_gb}"),
        ("A served step", "{served_step_cpu_ms} ms", "In process: {step_cpu_ms} ms"),
        (
            "A step of {many_phones} leased phones",
            "{many_step_cpu_ms} ms",
            "Of {few_phones}: {few_step_cpu_ms} ms",
        ),
        ("Their failed calls", "{many_failed_calls}", "Of {few_phones}: {few_failed_calls}"),
        ("Their host's memory", "{many_host_mb} MB", ""),
    ]
    numbers = {name: number(value) for name, value in figures.items()}
    rows = ([cell.format_map(numbers) for cell in line] for line in lines)
    return Report(ratios, figures, [table(("Measure", "Phoneyard", "Beside"), rows)])


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--small", action="store_true", help="a tenth of the apps and phones")
    options = parser.parse_args()
    share = 10 if options.small else 1
    find_chromium()

    world, rng = World(), random.Random(0)
    own = filter(None, (world.tasks(app.id) for app in world.apps()))
    tasks = [rng.choice(each).id for each in islice(own, 0, None, share)]
    collect_rarely()
    rounds, figures = in_process(world, tasks)
    figures |= {"apps": len(tasks), "steps": sum(sum(episode.changes) for episode in rounds[-1])}
    figures |= density(world, tasks, DENSE // share)
    with tempfile.TemporaryDirectory() as folder:
        figures |= asyncio.run(in_chromium(world, rounds[-1], Path(folder)))
    figures |= asyncio.run(leased(rounds, FEW // share, MANY // share))
    show(report(figures), options)


if __name__ == "__main__":
    main()
