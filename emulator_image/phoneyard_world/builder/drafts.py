"""Draws one page for each kind, and finds each recorded step's control on it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from phoneyard_world.builder.canvas import Canvas
from phoneyard_world.builder.kinds import Kind
from phoneyard_world.builder.pieces import Piece
from phoneyard_world.builder.recording import Screen, Step
from phoneyard_world.builder.tracing import Tracing, trace
from phoneyard_world.builder.tree import Tree
from phoneyard_world.builder.words import as_name

_MOST_SCROLLS = 8


@dataclass(eq=False, kw_only=True)
class Draft:
    kind: Kind
    screen: Screen
    """The one that it is drawn from."""
    tracing: Tracing
    name: str = ""
    title: str = ""
    """What goals call it. Empty if no words tell it from other pages."""
    opener: "Draft | None" = None
    """The page, and not the pop-up, from which it was first opened."""
    fields: dict[str, str] = field(default_factory=dict)

    @property
    def is_popup(self) -> bool:
        return self.tracing.is_popup

    def controls(self) -> list[Piece]:
        return [piece for piece in self.tracing.walk() if piece.control is not None]


@dataclass(eq=False, kw_only=True)
class Touch:
    """A recorded step, in terms of drafts."""

    step: Step
    page: Draft | None
    """None for a launch, and for a page that was too rare to be drawn."""
    target: Draft | None
    control: Piece | None = None
    label: str = ""
    """What the control said on the recorded screen."""
    becomes: str = ""
    """What the control in its place said on the next."""
    record: str = ""
    """The name of the row that it is in, once tables are known."""

    @property
    def leads_away(self) -> bool:
        return self.target is not None and self.target is not self.page


def draw(
    kinds: Sequence[Kind], steps: Sequence[Step], trees: Mapping[Screen, Tree]
) -> tuple[list[Draft], list[Touch]]:
    kind_of = {screen: kind for kind in kinds for screen in kind.screens}
    aimed = dict(enumerate(_aims(steps, trees)))
    own = defaultdict[Kind, dict[tuple[Screen, int], bool]](dict)
    for number, step in enumerate(steps):
        if step.before in kind_of and step.before and (index := aimed[number]) is not None:
            away = step.after is not None and kind_of.get(step.after) is not kind_of[step.before]
            touched = own[kind_of[step.before]]
            touched[step.before, index] = away or touched.get((step.before, index), False)

    scrolls = _Scrolls(steps, trees, kind_of)
    drafts: dict[Screen | None, Draft] = {}
    pieces: dict[tuple[Screen | None, int | None], Piece | None] = {}
    for kind in kinds:
        screen = max(kind.screens, key=lambda screen: scrolls.merit(screen))
        canvas = Canvas(screen, trees[screen])
        if not canvas.card:
            canvas.scroll(scrolls.after(screen), trees)
        for (seen, index), away in own[kind].items():
            if away and canvas.tree.counterpart(trees[seen], index) is None:
                canvas.graft(seen, trees[seen], index)
        found = {key: canvas.tree.counterpart(trees[key[0]], key[1]) for key in own[kind]}
        used = {index for index in found.values() if index is not None}
        draft = Draft(kind=kind, screen=screen, tracing=trace(canvas, used))
        controls = {piece.control: piece for piece in draft.controls()}
        for index, piece in controls.items():
            piece.name = _name(piece, canvas.tree, index or 0)
        drafts |= dict.fromkeys(kind.screens, draft)
        pieces |= {key: controls.get(index) for key, index in found.items()}

    touches = []
    for step, index in zip(steps, aimed.values(), strict=True):
        touch = Touch(step=step, page=drafts.get(step.before), target=drafts.get(step.after))
        if step.before and index is not None:
            touch.control, tree = pieces.get((step.before, index)), trees[step.before]
            touch.label = tree.label(index)
            if step.after and touch.target is touch.page:
                later = trees[step.after].label_at(tree.elements[index])
                # Another control may only have moved up.
                moved = any(key[1] == later for key in tree.controls.values())
                touch.becomes = "" if moved else later
        if touch.target and touch.page and touch.leads_away and step.kind != "back":
            beneath = touch.page.opener if touch.page.is_popup else touch.page
            touch.target.opener = touch.target.opener or beneath
        touches.append(touch)
    return list(dict.fromkeys(drafts.values())), touches


def _aims(steps: Sequence[Step], trees: Mapping[Screen, Tree]) -> Iterator[int | None]:
    for step in steps:
        if not step.before or step.kind in ("scroll", "back"):
            yield None
        elif step.kind in ("type", "enter"):
            tree = trees[step.before]
            fields = [index for index in tree.controls if tree.elements[index].editable]
            fields.sort(key=lambda i: (i != step.element, not tree.elements[i].focused))
            yield fields[0] if fields else None
        else:
            yield trees[step.before].control_at(step.element, step.point)


class _Scrolls:
    """Which screen shows more of which. Screens with the same words count as one."""

    def __init__(
        self, steps: Sequence[Step], trees: Mapping[Screen, Tree], kinds: Mapping[Screen, Kind]
    ) -> None:
        self._trees = trees
        self._words = {
            screen: hash(tuple((e.label, e.bounds.top) for e in tree.elements if e.label))
            for screen, tree in trees.items()
        }
        self._next: dict[int, Screen] = {}
        self._spoilt: set[int] = set()
        for step in steps:
            if not (step.before and step.after) or kinds.get(step.before) != kinds.get(step.after):
                continue
            old, new = self._words[step.before], self._words[step.after]
            if old != new and step.direction == "down":
                self._next.setdefault(old, step.after)
            if old != new and (step.direction in ("down", "right") or step.kind == "type"):
                self._spoilt.add(new)
            elif old != new and step.direction == "up":
                self._spoilt.add(old)

    def after(self, screen: Screen) -> list[Screen]:
        chain: list[Screen] = []
        while len(chain) < _MOST_SCROLLS and (later := self._next.get(self._words[screen])):
            chain.append(screen := later)
        return chain

    def merit(self, screen: Screen) -> tuple[bool, bool, bool, int]:
        """The top of the page, uncovered, with as much on it as possible."""
        tree = self._trees[screen]
        chain = [self._trees[each] for each in (screen, *self.after(screen))]
        words = Counter(t.elements[index].label for t in chain for index in t.shown)
        spoilt = any(e.id == "toast" or (e.editable and e.private) for e in tree.elements)
        return self._words[screen] not in self._spoilt, not tree.is_typing, not spoilt, len(words)


def _name(piece: Piece, tree: Tree, index: int) -> str:
    """What a reference would call it on the recorded app too."""
    element = tree.elements[index]
    drawn = " ".join(text.text for text in piece.texts())
    label = tree.label(index)
    if element.editable:
        label = element.description or ("" if element.private else element.text)
    elif not element.class_name and element.description[:8] not in drawn:
        # A description that is not on the screen was given as a name, unless it is a badge's count.
        label = label if element.description.isdigit() else element.description
    from_id = re.sub(r"_?(button|btn)_?", " ", element.id).replace("_", " ").strip().capitalize()
    return (
        as_name(label) or as_name(drawn) or from_id or ("Field" if element.editable else "Button")
    )
