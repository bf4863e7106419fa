"""Do the episode pages slow down as a run grows? Loads them with 10,000 and 100,000 episodes.

Both runs are written into a real MinIO as rollout workers write them: a group of 8 a shard, by
several processes at once. `phoneyard dashboard` then serves each page, to the two runs in turns. A
figure is the median time of the HTTP requests, so a browser's constant share flatters no ratio.
"""

import argparse
import io
import json
import random
import re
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
from html import unescape
from itertools import count
from multiprocessing import get_context

import urllib3
from harness.cluster import local_cluster, run
from PIL import Image
from rich.console import Console
from rich.table import Table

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
Times = dict[tuple[str, str], list[float]]
"""Seconds, by page and size."""


def create_run(name: str) -> str:
    """It is suspended, so the operator starts nothing. Returns its uid."""
    environment = {"name": "mock", "pool": {"name": "world"}, "tasks": {"suite": "world"}}
    spec = {
        "suspend": True,
        "model": {"name": "builtin:tiny"},
        "environments": [environment],
        "stages": [{"name": "rl", "rl": {"mix": {"mock": 1}, "updates": 1}}],
    }
    body = {"apiVersion": "phoneyard.dev/v1alpha1", "kind": "RLRun", "metadata": {"name": name}}
    create = "kubectl", "create", "-n", NAMESPACE, "-f", "-", "-o", "jsonpath={.metadata.uid}"
    return run(*create, stdin=json.dumps(body | {"spec": spec}))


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
    uid, groups = create_run(name), episodes // GROUP_SIZE
    with ProcessPoolExecutor(WRITERS, get_context("spawn")) as pool:
        list(pool.map(write_group, [name] * groups, [uid] * groups, range(groups), chunksize=4))
    if (indexed := len(stage_of(name, uid).index())) != episodes:
        sys.exit(f"the index of {name} has {indexed} of {episodes} episodes")
    return uid


class Dashboard:
    def __init__(self, address: str) -> None:
        self._origin, _, token = address.partition("/?token=")
        self._http = urllib3.PoolManager(headers={"Authorization": f"Bearer {token}"}, timeout=120)

    def get(self, path: str) -> str:
        response = self._http.request("GET", self._origin + path)
        if response.status != 200:
            sys.exit(f"{path} gave {response.status}: {response.data[:200]!r}")
        return response.data.decode(errors="replace")

    def list(self, name: str, filters: str = "") -> Sequence[str]:
        """The paths of the page's episodes."""
        page = self.get(f"/ns/{NAMESPACE}/episodes?run=run-{name}&{filters}")
        if len(paths := re.findall(r'class="row" href="([^"]+)"', page)) != 50:
            sys.exit(f"a page of {name} has {len(paths)} episodes")
        return paths

    def episode(self, path: str) -> None:
        """With all of its screenshots."""
        for screen in dict.fromkeys(re.findall(r'class="screen" src="([^"]+)"', self.get(path))):
            self.get(unescape(screen))


@contextmanager
def dashboard() -> Iterator[Dashboard]:
    """A new process. It has compiled its templates on another run, and read nothing of the two."""
    command = sys.executable, "-m", "phoneyard", "dashboard", "--listen", "127.0.0.1:0"
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            served = Dashboard(process.stdout.readline().split()[-1])
            served.episode(path := served.list("other")[0])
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
                served.list(size, FILTERS)
    with dashboard() as served:
        for size in sizes:
            with timed(times, "first_list", size):
                path = served.list(size)[round]
            with timed(times, "episode", size):
                served.episode(path)
            with timed(times, "group", size):
                served.get(f"{path}/group")
        for size in [*sizes] * 3:
            with timed(times, "list", size):
                served.list(size)
            with timed(times, "filtered_list", size):
                served.list(size, FILTERS)


def compare(uids: dict[str, str]) -> dict[str, dict[str, float]]:
    times: Times = defaultdict(list)
    turns = [list(SIZES)[:: (-1) ** round] for round in range(ROUNDS)]
    for round, sizes in enumerate(turns):
        load_pages(times, sizes, round)
    numbers = count(max(SIZES.values()))
    with dashboard() as served:
        for size in (size for sizes in turns * 3 for size in sizes):
            with writing(f"run-{size}", uids[size], numbers), timed(times, "live_list", size):
                served.list(size)

    figures = {
        f"{page}_{size}_ms": 1000 * statistics.median(t) for (page, size), t in times.items()
    }
    pages = dict.fromkeys(page for page, _ in times)
    ratios = {f"{p}_100k_vs_10k": figures[f"{p}_100k_ms"] / figures[f"{p}_10k_ms"] for p in pages}
    return {"ratios": ratios, "figures": figures}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    with local_cluster():
        fill("run-other", 64)
        results = compare({size: fill(f"run-{size}", n) for size, n in SIZES.items()})
    if options.json:
        print(json.dumps(results))
        return
    table = Table("page", "10,000 episodes, ms", "100,000 episodes, ms", "ratio")
    for name, ratio in results["ratios"].items():
        page = name.removesuffix("_100k_vs_10k")
        times = (f"{results['figures'][f'{page}_{size}_ms']:.0f}" for size in SIZES)
        table.add_row(page, *times, f"{ratio:.2f}")
    Console().print(table)


if __name__ == "__main__":
    main()
