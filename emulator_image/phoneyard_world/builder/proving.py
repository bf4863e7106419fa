"""Runs a built app before it is handed over, as `phoneyard world check` will."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from phoneyard.tasks import Task
from phoneyard_world.builder.built import Place
from phoneyard_world.builder.drafts import Draft
from phoneyard_world.builder.tables import Table
from phoneyard_world.engine.proof import prove
from phoneyard_world.engine.report import trial_phones
from phoneyard_world.engine.world import World
from phoneyard_world.render.flaws import flaws

MENDINGS = 4
_MOST_SHRUNK = 2
_QUOTED = re.compile(r"""(['"])((?:\\.|(?!\1).)*)\1""")
_SEEDS = 5
_TIGHT_SEEDS = (1, 3, 5, 8)
"""The narrowest screen with the largest font, twice; the smallest font; the widest screen."""


@contextmanager
def installed(files: Mapping[str, bytes]) -> Iterator[World]:
    with TemporaryDirectory() as folder:
        for name, content in files.items():
            Path(folder, name).write_bytes(content)
        yield World([folder])


def flawed_pages(world: World, id: str, places: Sequence[Place]) -> dict[str, set[str]]:
    """What some seed clips or overlaps, for each page where one does."""
    phone, found = world.phone(), defaultdict[str, set[str]](set)
    looking = Task.model_validate({"id": "look", "goal": "Look", "checks": [{"answer": "none"}]})
    for seed in _TIGHT_SEEDS:
        phone.begin(looking, seed)
        process = phone.device.bring_up(id)
        for place in places:
            process.stack.clear()
            process.open(id, place.page, place.values)
            phone.device.invalidate()
            for flaw in flaws(phone.device.scene()):
                found[place.page].add(flaw)
    return found


def failures(world: World, id: str) -> dict[str, str]:
    """Why each template that fails its proof does so."""
    phones, found = trial_phones(world), {}
    for task in world.tasks(id):
        for seed in range(_SEEDS):
            play = prove(phones[seed % len(phones)], task, seed)
            flaw = next((f"page {page}: {flaw}" for page, flaw in play.flaws), "")
            if problem := play.problem or flaw:
                found[task.id] = problem
                break
    return found


def mend(page: Draft, found: Set[str], tables: Sequence[Table]) -> None:
    """Make the texts that flaws name smaller. One that stays flawed is left out."""
    named = {text.rstrip("…") for flaw in found for _, text in _QUOTED.findall(flaw)}
    for holder in list(page.tracing.walk()):
        for piece in [piece for piece in holder.children if piece.lettering]:
            slots = str(piece.keys.get("text", ""))
            shown = [piece.text] + [
                table.shown(name, column) or name
                for table in tables
                for column in table.slots
                if f"{{{column}}}" in slots
                for name in table.records
            ]
            if any(_names(text.casefold(), words.casefold()) for text in named for words in shown):
                piece.shrunk += 1
                if piece.shrunk > _MOST_SHRUNK and piece.kind == "text" and piece.control is None:
                    holder.children.remove(piece)


def _names(line: str, text: str) -> bool:
    return line == text or (len(line) > 3 and line in text) or (len(text) > 3 and text in line)
