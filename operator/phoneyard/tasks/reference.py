"""Turns a task's reference moves into actions."""

import shlex
from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Protocol

from phoneyard.errors import StateError, Unsupported
from phoneyard.phone import (
    Action,
    AskUser,
    ButtonPress,
    CallTool,
    Click,
    Drag,
    Finish,
    LongPress,
    Node,
    Output,
    Point,
    Scroll,
    Shell,
    Type,
)
from phoneyard.tasks.state import Screen
from phoneyard.tasks.task import Move
from phoneyard.tasks.text import Value, fill
from phoneyard.tasks.touches import handlers
from phoneyard.tasks.trace import filled

_MAX_SCROLLS = 30
_SWIPES: dict[str, Action] = {
    "shade": Scroll(points=((500, 5), (500, 600))),
    "recents": Drag(points=((500, 998), (500, 800)), duration=1500),
}


class Finder(Protocol):
    """Finds what a move names, on the screen as it is now."""

    def find(self, label: str) -> Point | Scroll:
        """Where to touch it, or how to bring it nearer. Raises `Unsupported` if it is not there."""

    def is_at(self, label: str, point: Point) -> bool: ...

    def reveal(self, text: str) -> Scroll | None:
        """How to bring a node that contains the text nearer, unless one is in sight."""


class Reference:
    def __init__(self, moves: Iterable[Move], values: Mapping[str, Value], finder: Finder) -> None:
        self._moves = deque(move for move in moves for _ in range(_times(move, values)))
        self._values = values
        self._finder = finder
        self._asked = False

    def next_action(self) -> Action:
        self._asked = True
        if scroll := self._pass_what_shows():
            return scroll
        if not self._moves:
            return Finish()
        move = self._moves[0]
        if (label := self._label(move)) is None:
            return self._untargeted(move)
        if isinstance(found := self._finder.find(label), Scroll):
            return found
        return LongPress(points=(found,)) if move.long_press else Click(points=(found,))

    def follow(self, action: Action) -> None:
        """Move on if the action, which is about to happen, makes the next move."""
        # Only for an agent that does not ask, so that a real phone is not dumped twice a step.
        if not self._asked:
            with suppress(Unsupported, StateError):
                self._pass_what_shows()
        self._asked = False
        if not self._moves or self._moves[0].see is not None:
            return
        move = self._moves[0]
        if (label := self._label(move)) is None:
            made = _as_written(action) == self._untargeted(move)
        elif isinstance(action, Click | LongPress):
            same_touch = isinstance(action, LongPress) == bool(move.long_press)
            made = same_touch and self._finder.is_at(label, action.points[0])
        else:
            made = False
        if made:
            self._moves.popleft()

    def _pass_what_shows(self) -> Scroll | None:
        while self._moves and (text := self._moves[0].see) is not None:
            if scroll := self._finder.reveal(fill(text, self._values)):
                return scroll
            self._moves.popleft()
        return None

    def _label(self, move: Move) -> str | None:
        label = move.tap or move.long_press
        return fill(label, self._values) if label else None

    def _untargeted(self, move: Move) -> Action:
        if move.press:
            return ButtonPress(type=move.press)
        if move.swipe:
            return _SWIPES[move.swipe]
        if move.answer is not None:
            return Output(text=fill(move.answer, self._values))
        if move.ask:
            return AskUser(text=fill(move.ask, self._values))
        if move.shell:
            return Shell(command=shlex.join(fill(word, self._values) for word in move.shell))
        if call := move.call:
            return CallTool(tool=call.tool, arguments=filled(call.arguments, self._values))
        return Type(text=fill(move.type or "", self._values))


def _as_written(action: Action) -> Action:
    return action.model_copy(update={"report": None}) if isinstance(action, CallTool) else action


def _times(move: Move, values: Mapping[str, Value]) -> int:
    times = fill(move.times, values)
    if not (times.isdecimal() and len(times) <= 3):
        raise StateError(f"a move is made 0 to 999 times, not {times!r}")
    return int(times)


class TreeFinder:
    """A `Finder` with only the UI tree to go by, which does not hold what is out of sight.

    It scrolls down until the screen stops changing, and then up.
    """

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._found: tuple[str, Node] | None = None
        self._searched: list[Sequence[Node]] = []

    def find(self, label: str) -> Point | Scroll:
        nodes = self._screen.nodes()
        named = [n for n in nodes if label in (n.text, n.description) and handlers(n, nodes)]
        # An empty field shows its hint as its text, but text typed into one is not a result.
        if node := min((n for n in named if n.bounds.area), key=lambda n: n.editable, default=None):
            self._found, self._searched = (label, node), []
            return node.bounds.center
        return self._search(label, nodes)

    def reveal(self, text: str) -> Scroll | None:
        nodes = self._screen.nodes()
        if any(text in node.text or text in node.description for node in nodes):
            self._searched = []
            return None
        return self._search(text, nodes)

    def _search(self, label: str, nodes: Sequence[Node]) -> Scroll:
        self._searched.append(nodes)
        ends = sum(before == after for before, after in pairwise(self._searched))
        lists = [node.bounds for node in nodes if node.scrollable]
        if not lists or ends > 1 or len(self._searched) > _MAX_SCROLLS:
            raise Unsupported(f"the reference needs {label!r}, which is not on this page")
        body = max(lists, key=lambda bounds: bounds.area)
        margin = (body.bottom - body.top) // 5
        high, low = (body.center[0], body.top + margin), (body.center[0], body.bottom - margin)
        # Slowly, so that the list is not flung past what is sought.
        return Scroll(points=(high, low) if ends else (low, high), duration=1000)

    def is_at(self, label: str, point: Point) -> bool:
        # From memory: a dump at every step would slow down agents that never ask for a reference.
        found, self._found = self._found, None
        return found is not None and found[0] == label and found[1].bounds.contains(point)
