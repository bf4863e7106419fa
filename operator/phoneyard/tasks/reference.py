"""Turns a task's reference moves into actions."""

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Protocol

from phoneyard.errors import Unsupported
from phoneyard.phone import (
    Action,
    ButtonPress,
    Click,
    Finish,
    LongPress,
    Node,
    Output,
    Point,
    Scroll,
    Type,
)
from phoneyard.tasks.state import Screen
from phoneyard.tasks.task import Move
from phoneyard.tasks.text import fill
from phoneyard.tasks.touches import handlers

_MAX_SCROLLS = 30


class Finder(Protocol):
    """Finds what a move names, on the screen as it is now."""

    def find(self, label: str) -> Point | Scroll:
        """Where to touch it, or how to bring it nearer. Raises `Unsupported` if it is not there."""

    def is_at(self, label: str, point: Point) -> bool: ...


class Reference:
    def __init__(self, moves: Iterable[Move], values: Mapping[str, str], finder: Finder) -> None:
        self._moves = deque(moves)
        self._values = values
        self._finder = finder

    def next_action(self) -> Action:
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
        if not self._moves:
            return
        move = self._moves[0]
        if (label := self._label(move)) is None:
            made = action == self._untargeted(move)
        elif isinstance(action, Click | LongPress):
            same_touch = isinstance(action, LongPress) == bool(move.long_press)
            made = same_touch and self._finder.is_at(label, action.points[0])
        else:
            made = False
        if made:
            self._moves.popleft()

    def _label(self, move: Move) -> str | None:
        label = move.tap or move.long_press
        return fill(label, self._values) if label else None

    def _untargeted(self, move: Move) -> Action:
        if move.press:
            return ButtonPress(type=move.press)
        if move.answer is not None:
            return Output(text=fill(move.answer, self._values))
        return Type(text=fill(move.type or "", self._values))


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
