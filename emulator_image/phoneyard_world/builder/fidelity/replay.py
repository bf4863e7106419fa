"""Plays each recorded step on the built app, by touches and keys as an agent would."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from phoneyard.errors import PhoneyardError
from phoneyard.phone import Finish, Scroll
from phoneyard.tasks import Move
from phoneyard.tasks.reference import Reference
from phoneyard_world import World
from phoneyard_world.builder.built import Built, Place, Replay
from phoneyard_world.builder.recording import Recording, Step
from phoneyard_world.engine.guide import Guide

WIDTH = 360

_MAX_ACTIONS = 60
_SWIPES = {
    "down": ((500, 700), (500, 300)),
    "up": ((500, 300), (500, 700)),
    "right": ((800, 500), (200, 500)),
    "left": ((200, 500), (800, 500)),
}


@dataclass(frozen=True, slots=True)
class Transition:
    source: str
    action: str
    target: str
    problem: str
    """Why it does not replay. Empty if it does."""

    @property
    def changes_page(self) -> bool:
        """Pages that were not built have no name, and count as different."""
        return self.source != self.target or not self.source


@dataclass(frozen=True, slots=True)
class Tally:
    """Only the page reached is judged, so a step that stays on its page passes easily."""

    transitions: int
    replayed: int
    page_changes: int
    page_changes_replayed: int

    @classmethod
    def of(cls, transitions: Counter[Transition]) -> "Tally":
        every = list(transitions.elements())
        changes = [transition for transition in every if transition.changes_page]
        return cls(
            transitions=len(every),
            replayed=sum(not transition.problem for transition in every),
            page_changes=len(changes),
            page_changes_replayed=sum(not transition.problem for transition in changes),
        )


class Player:
    def __init__(self, recording: Recording, built: Built, folder: Path) -> None:
        """`folder` has the app's files, so what is measured is what was written."""
        self._recording, self._built = recording, built
        aspect = min(max(recording.size[1] / recording.size[0], 1.5), 3)
        self._phone = World([folder]).phone(WIDTH, round(WIDTH * aspect))

    def transitions(self) -> Counter[Transition]:
        """Every recorded step that stayed in the app, whether or not its pages were built."""
        replays = {id(replay.step): replay for replay in self._built.replays}
        pages = {screen: place.page for screen, place in self._built.places.items()}
        found = Counter[Transition]()
        for step in self._recording.steps:
            if step.before and step.after:
                replay = replays.get(id(step))
                problem = self._problem(replay) if replay else "its page was not built"
                source, target = pages.get(step.before, ""), pages.get(step.after, "")
                found[Transition(source, _describe(step), target, problem)] += 1
        return found

    def draw(self, place: Place) -> bytes:
        """As a JPEG."""
        self._open([place])
        return self._phone.observe().image

    def _problem(self, replay: Replay) -> str:
        if replay.moves is None:
            return "the app lacks what was touched"
        try:
            self._open(replay.stack)
            if replay.step.direction and not replay.moves:
                self._phone.act(Scroll(points=_SWIPES[replay.step.direction]))
            self._play(replay.moves)
        except PhoneyardError as error:
            return str(error)
        device = self._phone.device
        if not device.app_in_front() or not device.front:
            return "it leaves the app"
        reached = device.front.stack[-1].name
        return "" if reached == replay.reaches else f"it leads to {reached}"

    def _open(self, stack: Iterable[Place]) -> None:
        self._phone.scrub()
        process = self._phone.device.bring_up(self._built.id)
        process.stack.clear()
        for place in stack:
            process.open(self._built.id, place.page, place.values)

    def _play(self, moves: Sequence[Move]) -> None:
        reference = Reference(moves, {}, Guide(self._phone.device))
        for _ in range(_MAX_ACTIONS):
            if isinstance(action := reference.next_action(), Finish):
                return
            reference.follow(action)
            if error := self._phone.act(action):
                raise PhoneyardError(error)
        raise PhoneyardError(f"it takes more than {_MAX_ACTIONS} actions")


def _describe(step: Step) -> str:
    words = step.direction or step.text
    if not words and step.element is not None and step.before and step.before.elements:
        element = step.before.elements[step.element]
        inside = (e.label for e in step.before.elements if element.bounds.contains(e.bounds.center))
        words = element.label or next(filter(None, inside), element.id)
    return f"{step.kind.replace('_', ' ')} {' '.join(words.split())[:60]}".strip()
