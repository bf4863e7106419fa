"""Checks apps and proves their templates, for `phoneyard world check`."""

import multiprocessing
import os
import sys
from collections import Counter, defaultdict
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from copy import copy
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cache, partial
from itertools import islice
from pathlib import Path

from phoneyard.errors import PhoneyardError
from phoneyard.tasks import Task
from phoneyard_world.engine.coherence import require_coherent
from phoneyard_world.engine.garbage import collect_rarely
from phoneyard_world.engine.monkey import wander
from phoneyard_world.engine.phone import MockPhone
from phoneyard_world.engine.proof import prove
from phoneyard_world.engine.templates import CATEGORIES
from phoneyard_world.engine.world import World

_MOST_REPEATS = 3
"""Failures for one page or walk. One mistake shows in every row, seed and template."""


@dataclass(frozen=True, slots=True)
class Failure:
    task: str
    """Or an app's id, for a mistake in its files."""
    seed: int | None
    problem: str


@dataclass(frozen=True, slots=True)
class Report:
    apps: int
    pages: int
    templates: int
    categories: dict[str, int]
    splits: dict[str, int]
    lengths: dict[str, int]
    """The steps of each template's reference on the first seed."""
    unvisited: list[str]
    """Pages that no reference opens, and whose layout is therefore unchecked."""
    failures: list[Failure]


@dataclass(slots=True)
class _Findings:
    """About one app and the templates in its folder."""

    pages: set[str] = field(default_factory=set)
    """Empty if the app cannot be read."""
    visited: set[str] = field(default_factory=set)
    """Pages of any app."""
    tasks: list[Task] = field(default_factory=list)
    lengths: dict[str, int] = field(default_factory=dict)
    failures: list[Failure] = field(default_factory=list)


def check(world: World, apps: Sequence[str] = (), seeds: int = 5, only: str = "*") -> Report:
    """Check these apps, or all, and prove their templates whose ids match `only`."""
    catalog = world.catalog
    ids = list(dict.fromkeys(apps or [*catalog.manifests, *catalog.unreadable]))
    if (workers := min(len(ids), _cores())) == 1:
        found = [_check_app(world, id, seeds, only) for id in ids]
    else:
        added = tuple(catalog.folders[id] for id in catalog.added)
        with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn")) as pool:
            found = list(pool.map(partial(_check_apart, added, seeds, only), ids))
    tasks = [task for each in found for task in each.tasks]
    failures = [failure for each in found for failure in each.failures]
    if only != "*" and not tasks and not failures:
        raise PhoneyardError(f"no template's id matches {only}")
    pages = {page for each in found for page in each.pages}
    return Report(
        apps=sum(bool(each.pages) for each in found),
        pages=len(pages),
        templates=len(tasks),
        categories={name: sum(name in task.suites for task in tasks) for name in CATEGORIES},
        splits=dict(Counter(task.split for task in tasks)),
        lengths={id: steps for each in found for id, steps in each.lengths.items()},
        unvisited=sorted(pages.difference(*(each.visited for each in found))),
        failures=failures,
    )


def refusal(error: PhoneyardError) -> Report:
    """For apps that cannot be loaded, so that a script finds their mistakes where others are."""
    return Report(0, 0, 0, {}, {}, {}, [], [Failure("", None, str(error))])


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


@cache
def _workers_world(added: tuple[Path, ...]) -> World:
    collect_rarely()
    return World(added)


def _check_apart(added: tuple[Path, ...], seeds: int, only: str, id: str) -> _Findings:
    return _check_app(_workers_world(added), id, seeds, only)


def _check_app(world: World, id: str, seeds: int, only: str) -> _Findings:
    phones = trial_phones(world)
    try:
        own = world.tasks(id)
        require_coherent(world.catalog, id)
        errors = list(islice(wander(phones[0], id), _MOST_REPEATS if only == "*" else 0))
    except PhoneyardError as error:
        return _Findings(failures=[Failure(id, None, str(error))])
    found = _Findings(
        pages={f"{id}/{name}" for name in world.catalog.installed(id).app.pages},
        tasks=[task for task in own if fnmatchcase(task.id, only)],
        failures=[Failure(id, None, f"a random walk: {error}") for error in errors],
    )
    told = defaultdict[str, set[str]](set)
    for task in found.tasks:
        for seed in range(seeds):
            play = prove(phones[seed % len(phones)], task, seed)
            found.visited |= play.pages
            found.lengths.setdefault(task.id, play.steps)
            for page, flaw in play.flaws:
                if flaw not in told[page] and len(told[page]) < _MOST_REPEATS:
                    told[page].add(flaw)
                    found.failures.append(Failure(task.id, seed, f"page {page}: {flaw}"))
            if play.problem:
                found.failures.append(Failure(task.id, seed, play.problem))
                break
    return found


def trial_phones(world: World) -> list[MockPhone]:
    """The seeds take turns on a tall screen, a short one, and one that is interrupted."""
    interrupted = copy(world)
    interrupted.interruptions = True
    return [world.phone(540, 1200), world.phone(384, 768), interrupted.phone(540, 1170)]
