"""What the explorer can do on a screen, and which screens it takes for one page."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from phoneyard.phone import Action, Click, Node, Scroll
from phoneyard.tasks import Guards
from phoneyard.tasks.touches import reaches

_GRID = 25
"""Edges within this much of each other count as the same."""
_TOP_BAR, _BOTTOM_BAR = 125, 850
_THINNEST = 12
"""Anything thinner is mostly scrolled out of sight."""


class Option(NamedTuple):
    """Something to do, named so that it is known again after the page has scrolled or changed."""

    kind: Literal["tap", "toggle", "field", "scroll"]
    label: str
    shape: tuple[object, ...]
    """The rows of a list share it."""


@dataclass(frozen=True, slots=True)
class Sight:
    options: dict[Option, Action]
    shapes: frozenset[object]
    labels: frozenset[str]
    ids: frozenset[str]

    def likeness(self, other: "Sight") -> float:
        """Two records of one page share their layout, and the words of their controls."""
        looks = (_overlap(self.shapes, other.shapes) + _overlap(self.labels, other.labels)) / 2
        return looks * math.sqrt(_overlap(self.ids, other.ids))

    def is_laid_out_as(self, other: "Sight") -> bool:
        return self.ids == other.ids and _overlap(self.shapes, other.shapes) >= 0.5


def look(nodes: Sequence[Node], guards: Guards) -> Sight:
    # The host refuses these too, but each refusal would cost a step.
    guarded = [node for node in nodes if any(each.matches(node) for each in guards.controls)]
    options: dict[Option, Action] = {}
    for node in nodes:
        left, top, right, bottom = node.bounds
        x, y = node.bounds.center
        if min(right - left, bottom - top) < _THINNEST:
            continue
        if node.scrollable and bottom - top > (right - left) / 3:
            margin = (bottom - top) // 5
            path = (x, bottom - margin), (x, top + margin)
            # Slowly, so that the page is not flung past anything.
            options[Option("scroll", _content(nodes), ())] = Scroll(points=path, duration=1000)
        usable = node.clickable or node.editable
        if usable and not any(reaches((x, y), each, nodes) for each in guarded):
            options.setdefault(_option(node, nodes), Click(points=((x, y),)))
    return Sight(
        options,
        shapes=frozenset(option.shape for option in options),
        labels=frozenset(option.label for option in options if option.kind != "scroll"),
        ids=frozenset(node.id for node in nodes),
    )


def commonest_letter(nodes: Sequence[Node]) -> str:
    """A search for it finds something, in any language."""
    letters = Counter(char for node in nodes for char in node.label.lower() if char.isalpha())
    return max(letters, key=letters.__getitem__, default="a")


def _option(node: Node, nodes: Sequence[Node]) -> Option:
    left, top, right, bottom = (edge // _GRID for edge in node.bounds)
    is_word = bool(node.text) and right - left < 16
    # A bar's controls each lead somewhere else, however alike they look.
    in_bar = node.bounds.top > _BOTTOM_BAR or node.bounds.bottom < _TOP_BAR
    in_bar &= not any(
        each.scrollable and each.bounds.contains(node.bounds.center) for each in nodes
    )
    shape = node.id, bottom - top if is_word else right - left, is_word, (left, top) * in_bar
    if node.editable:
        # Its text is about to change.
        return Option("field", node.description or node.id or f"{left},{top}", shape)
    inside = (each.label for each in nodes if node.bounds.contains(each.bounds.center))
    label = node.label or next(filter(None, inside), f"{left},{top}")
    return Option("tap" if node.checked is None else "toggle", label, shape)


def _content(nodes: Sequence[Node]) -> str:
    return "\n".join(node.label for node in nodes[-12:])


def _overlap(one: frozenset[object], other: frozenset[object]) -> float:
    return len(one & other) / len(one | other) if one or other else 1
