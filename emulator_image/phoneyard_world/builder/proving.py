"""Runs a built app before it is handed over, as `phoneyard world check` will."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from phoneyard.tasks import Task
from phoneyard_world.builder.built import Place
from phoneyard_world.engine.proof import prove
from phoneyard_world.engine.report import _phones
from phoneyard_world.engine.world import World
from phoneyard_world.render.flaws import flaws

_SEEDS = 5
_TIGHT_SEEDS = (1, 3, 5, 8)
"""The narrowest screen with the largest font, twice; the smallest font; the widest screen."""


@contextmanager
def installed(files: Mapping[str, bytes]) -> Iterator[World]:
    with TemporaryDirectory() as folder:
        for name, content in files.items():
            Path(folder, name).write_bytes(content)
        yield World([folder])


def flawed_pages(world: World, id: str, places: Iterable[Place]) -> set[str]:
    """Those on which some seed clips or overlaps text."""
    phone, found = world.phone(), set[str]()
    looking = Task.model_validate({"id": "look", "goal": "Look", "checks": [{"answer": "none"}]})
    for seed in _TIGHT_SEEDS:
        phone.begin(looking, seed)
        process = phone.device.bring_up(id)
        for place in (place for place in places if place.page not in found):
            process.stack.clear()
            process.open(id, place.page, place.values)
            phone.device.invalidate()
            if flaws(phone.device.scene()):
                found.add(place.page)
    return found


def failures(world: World, id: str) -> dict[str, str]:
    """Why each template that fails its proof does so."""
    phones, found = _phones(world), {}
    for task in world.tasks(id):
        for seed in range(_SEEDS):
            play = prove(phones[seed % len(phones)], task, seed)
            flaw = next((f"page {page}: {flaw}" for page, flaw in play.flaws), "")
            if problem := play.problem or flaw:
                found[task.id] = problem
                break
    return found
