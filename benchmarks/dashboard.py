"""Do the episode pages slow down as a run grows? Loads them with 10,000 and 100,000 episodes.

Both runs are written into a real MinIO as rollout workers write them: a group of 8 a shard, by
several processes at once. `phoneyard dashboard` then serves each page, to the two runs in turns. A
figure is the median time of the HTTP requests, so a browser's constant share flatters no ratio.
"""

import io
import random
import statistics
import subprocess
import sys
import threading
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import cache
from itertools import count
from multiprocessing import get_context

from harness.cluster import apply, command, local_cluster, uid_of
from harness.report import Ratio, Report, arguments, show, table
from harness.visitor import Visitor
from PIL import Image

from phoneyard.phone import Click, Episode, Step, Verdict
from phoneyard.store import StageFolder, Storage, Store

SIZES = {"10k": 10_000, "100k": 100_000}
GROUP_SIZE = 8
STEPS = 3
TASKS = 40
WRITERS = 4
ROUNDS = 7
NAMESPACE = "default"
FILTERS = "environment=real&task=task-8&outcome=success"
PAGES = {
    "first_list": "The list, from a dashboard that has read nothing of the run",
    "first_filtered_list": "The same with filters",
    "list": "The list again",
    "filtered_list": "The same with filters",
    "live_list": "The list, while a worker stores groups",
    "episode": "An episode that it has not read, with its screenshots",
    "group": "That episode's group",
}
Times = dict[tuple[str, str], list[float]]
"""Seconds, by page and size."""


def suspended_run(name: str) -> dict[str, object]:
    """The operator starts nothing for it."""
    environment = {"name": "mock", "pool": {"name": "world"}, "tasks": {"suite": "world"}}
    spec = {
        "suspend": True,
        "model": {"name": "builtin:tiny"},
        "environments": [environment],
        "stages": [{"name": "rl", "rl": {"mix": {"mock": 1}, "updates": 1}}],
    }
    body = {"apiVersion": "phoneyard.dev/v1alpha1", "kind": "RLRun", "metadata": {"name": name}}
    return body | {"spec": spec}


@cache
def stage_of(name: str, uid: str) -> StageFolder:
    return Store(Storage.from_env()).run(NAMESPACE, name, uid).stage("rl")


@cache
def screenshot() -> bytes:
    """Small, to keep the store under 1 GB. Their size plays no part in a page of the list."""
    sink = io.BytesIO()
    Image.linear_gradient("L").resize((54, 120)).save(sink, "JPEG")
    return sink.getvalue()


def write_group(name: str, uid: str, number: int) -> None:
    rng, group = random.Random(number), f"{number // 16:09}-w{number % WRITERS}-{number:06}"
    action = Click(points=((500, 500),))
    step = Step(image=screenshot(), width=54, height=120, package="app", action=action)
    episodes = [
        Episode(
            id=f"{group}.{member}",
            group=group,
            environment="mock" if number % 4 else "real",
            task=f"task-{number % TASKS}",
            seed=number,
            goal=f"Reach goal {number}.",
            phone=f"world-{member}",
            stand_in=False,
            policy=f"rl@{number // 64}",
            steps=(step,) * STEPS,
            verdict=Verdict(scored=True, success=rng.random() < 0.5),
        )
        for member in range(GROUP_SIZE)
    ]
    stage_of(name, uid).write_shard(group, episodes)


def fill(name: str, episodes: int) -> str:
    apply(suspended_run(name))
    uid, groups = uid_of(name), episodes // GROUP_SIZE
    with ProcessPoolExecutor(WRITERS, get_context("spawn")) as pool:
        list(pool.map(write_group, [name] * groups, [uid] * groups, range(groups), chunksize=4))
    if (indexed := len(stage_of(name, uid).index())) != episodes:
        sys.exit(f"the index of {name} has {indexed} of {episodes} episodes")
    return uid


def listed(served: Visitor, name: str, filters: str = "") -> Sequence[str]:
    if len(paths := served.episodes(f"run-{name}", filters)) != 50:
        sys.exit(f"a page of {name} has {len(paths)} episodes")
    return paths


@contextmanager
def dashboard() -> Iterator[Visitor]:
    """A new process. It has compiled its templates on another run, and read nothing of the two."""
    serve = command("dashboard", "--listen=127.0.0.1:0")
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            served = Visitor(process.stdout.readline().split()[-1])
            served.episode(path := listed(served, "other")[0])
            served.get(f"{path}/group")
            yield served
        finally:
            process.terminate()


@contextmanager
def timed(times: Times, page: str, size: str) -> Iterator[None]:
    start = time.perf_counter()
    yield
    times[page, size].append(time.perf_counter() - start)


@contextmanager
def writing(name: str, uid: str, numbers: Iterator[int]) -> Iterator[None]:
    """A worker stores groups as fast as it can. A fold's worth are new when the block begins."""
    stop = threading.Event()

    def keep_writing() -> None:
        while not stop.is_set():
            write_group(name, uid, next(numbers))

    for _ in range(16):
        write_group(name, uid, next(numbers))
    (worker := threading.Thread(target=keep_writing)).start()
    try:
        yield
    finally:
        stop.set()
        worker.join()


def load_pages(times: Times, sizes: Sequence[str], round: int) -> None:
    with dashboard() as served:
        for size in sizes:
            with timed(times, "first_filtered_list", size):
                listed(served, size, FILTERS)
    with dashboard() as served:
        for size in sizes:
            with timed(times, "first_list", size):
                path = listed(served, size)[round]
            with timed(times, "episode", size):
                served.episode(path)
            with timed(times, "group", size):
                served.get(f"{path}/group")
        for size in [*sizes] * 3:
            with timed(times, "list", size):
                listed(served, size)
            with timed(times, "filtered_list", size):
                listed(served, size, FILTERS)


def compare(uids: dict[str, str]) -> dict[str, float]:
    times: Times = defaultdict(list)
    turns = [list(SIZES)[:: (-1) ** round] for round in range(ROUNDS)]
    for round, sizes in enumerate(turns):
        load_pages(times, sizes, round)
    numbers = count(max(SIZES.values()))
    with dashboard() as served:
        for size in (size for sizes in turns * 3 for size in sizes):
            with writing(f"run-{size}", uids[size], numbers), timed(times, "live_list", size):
                listed(served, size)
    return {f"{page}_{size}_ms": 1000 * statistics.median(t) for (page, size), t in times.items()}


def report(figures: dict[str, float]) -> Report:
    times = {page: [figures[f"{page}_{size}_ms"] for size in SIZES] for page in PAGES}
    header = "Name", "Page", *(f"{episodes:,} episodes, ms" for episodes in SIZES.values())
    rows = ((f"`{page}`", what, *times[page]) for page, what in PAGES.items())
    ratios = [Ratio(f"{p}_100k_vs_10k", many / few, at_most=2) for p, (few, many) in times.items()]
    return Report(ratios, figures, [table(header, rows)])


def main() -> None:
    options = arguments(__doc__).parse_args()
    with local_cluster():
        fill("run-other", 64)
        figures = compare({size: fill(f"run-{size}", n) for size, n in SIZES.items()})
    show(report(figures), options)


if __name__ == "__main__":
    main()
