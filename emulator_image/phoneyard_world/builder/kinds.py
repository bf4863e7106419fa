"""Groups screens into kinds of page: the same structure, whatever its content."""

import re
from collections import defaultdict
from collections.abc import Mapping, Set
from dataclasses import dataclass, field

from phoneyard_world.builder.pixels import DP
from phoneyard_world.builder.recording import Element, Recording, Screen
from phoneyard_world.builder.tree import Tree

_EXAMPLES = 6
"""A screen is compared with so many of each kind, and with so many kinds, to keep time linear."""
_KINDS = 200


@dataclass(frozen=True, slots=True)
class Outline:
    """What tells kinds apart."""

    window: tuple[str, bool]
    """The activity, and whether it is a pop-up."""
    structure: frozenset[object]
    words: frozenset[str]
    title: frozenset[str]
    """The words in the top bar."""
    tab: frozenset[str]
    """What is selected in the bottom bar."""
    is_menu: bool
    """Whether its body is mostly controls with a line or two of text."""


@dataclass(eq=False)
class Kind:
    screens: list[Screen] = field(default_factory=list)
    visits: int = 0
    examples: list[Outline] = field(default_factory=list)


def group(recording: Recording, trees: Mapping[Screen, Tree]) -> list[Kind]:
    """The most visited first."""
    outlines = {screen: _outline(screen, trees[screen]) for screen in recording.screens}
    scrolled_from: dict[Screen, Screen] = {}
    opened_from = defaultdict[Screen, list[Screen]](list)
    for step in recording.steps:
        if step.before and step.after and step.before is not step.after:
            old, new = outlines[step.before], outlines[step.after]
            in_place = step.kind == "type" or step.direction in ("up", "down")
            if in_place and old.window == new.window:
                scrolled_from.setdefault(step.after, step.before)
            elif step.kind == "tap" and _is_elsewhere(old, new):
                opened_from[step.after].append(step.before)

    kinds: list[Kind] = []
    kind_of: dict[Screen | None, Kind] = {}
    known: dict[Outline, Kind] = {}
    for screen, outline in outlines.items():
        kind = known.get(outline) or kind_of.get(scrolled_from.get(screen))
        if not kind:
            barred = {kind_of.get(opener) for opener in opened_from[screen]}
            kind = _closest(outline, [kind for kind in kinds[-_KINDS:] if kind not in barred])
        if not kind:
            kinds.append(kind := Kind())
        if outline not in known and len(kind.examples) < _EXAMPLES:
            kind.examples.append(outline)
        known[outline] = kind_of[screen] = kind
        kind.screens.append(screen)

    last = None
    for step in recording.steps:
        if step.before and step.before is not last:
            kind_of[step.before].visits += 1
        if last := step.after:
            kind_of[last].visits += kind_of[last] is not kind_of.get(step.before)
    return sorted(kinds, key=lambda kind: -kind.visits)


def _closest(outline: Outline, kinds: list[Kind]) -> Kind | None:
    scores = [max(_likeness(outline, example) for example in kind.examples) for kind in kinds]
    return kinds[scores.index(max(scores))] if scores and max(scores) >= 0.5 else None


def _likeness(one: Outline, other: Outline) -> float:
    if one.window != other.window or (one.tab and other.tab and one.tab != other.tab):
        return 0
    structure, words = _overlap(one.structure, other.structure), _overlap(one.words, other.words)
    activity, popup = one.window
    if popup:
        return 0.4 * structure + 0.5 * words
    # Menus look alike, but share no entries.
    if one.title != other.title and one.is_menu and other.is_menu and words <= 0.25:
        return 0
    # Under one title, a page that is loading or empty has little else of the full one.
    same_bars = len(one.title) > 1 and (one.title, one.tab) == (other.title, other.tab)
    bonus = (0.3 if activity else 0.2) * same_bars + 0.15 * bool(one.tab and one.tab == other.tab)
    return (structure + words) / 2 + bonus


def _is_elsewhere(old: Outline, new: Outline) -> bool:
    """Whether a tap that led from one to the other surely opened another page."""
    return (
        old.title != new.title
        and _overlap(old.words, new.words) < 0.35
        and _overlap(old.structure, new.structure) < 0.85
    )


def _overlap(one: Set[object], other: Set[object]) -> float:
    return len(one & other) / len(one | other) if one or other else 1


def _outline(screen: Screen, tree: Tree) -> Outline:
    shown = [tree.elements[index] for index in tree.shown]
    worded = [element for element in shown if element.label and not element.editable]
    top, bottom = tree.frame.top + 56 * DP, tree.body.bottom
    inner = [i for i in tree.shown if tree.body.contains(tree.elements[i].bounds.center)]
    entries = [
        count
        for index in inner
        if index in tree.controls and tree.elements[index].bounds.height < 96 * DP
        if 0 < (count := sum(bool(tree.elements[i].label) for i in tree.below(index))) < 3
    ]
    return Outline(
        is_menu=len(entries) > 1
        and sum(entries) > 0.7 * sum(bool(tree.elements[i].label) for i in inner),
        window=(screen.activity, tree.popup is not None),
        structure=frozenset(map(_shape, shown)),
        words=frozenset(re.sub(r"\d+", "0", element.label) for element in worded),
        title=frozenset(element.label for element in worded if element.bounds.center[1] < top),
        tab=frozenset(
            element.label
            for element in worded
            if (element.selected or element.checked) and element.bounds.top >= bottom - DP
        ),
    )


def _shape(element: Element) -> object:
    """An element without its content. Where it has no id, its place and size must do."""
    if element.id:
        return element.class_name, element.id
    box, checkable = element.bounds, element.checked is not None
    size = (box.width // (24 * DP), box.height // (24 * DP)) if element.clickable else None
    return element.class_name, element.editable, checkable, box.left // (24 * DP), size
