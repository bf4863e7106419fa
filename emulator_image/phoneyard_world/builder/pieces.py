"""The things that a page is seen to be made of, and which of them holds which."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from PIL import Image

from phoneyard_world.builder.lettering import Lettering
from phoneyard_world.builder.pixels import DP, Color, inside
from phoneyard_world.builder.recording import Box, Element


@dataclass(frozen=True, slots=True, kw_only=True)
class Repeat:
    """How the rows of a table are laid out."""

    columns: int
    sideways: bool
    gap: int
    rule: Color | None


@dataclass(eq=False)
class Piece:
    kind: Literal["box", "picture", "text", "field", "stock"]
    """A `stock` piece is one of the mock phone's own components, which its `keys` name."""
    box: Box
    fill: Color | None = None
    border: Color | None = None
    radius: int = 0
    image: Image.Image | None = None
    lettering: Lettering | None = None
    element: Element | None = None
    """What it was drawn for, if that is known."""
    control: int | None = None
    """Its index in the page's tree, if it takes touches."""
    shrunk: int = 0
    """How often its text was made smaller, because some seed clipped it."""
    name: str = ""
    """What references call a control."""
    sideways: bool = False
    """What it holds scrolls sideways."""
    repeat: Repeat | None = None
    """Its one child is the model row of a table."""
    children: list["Piece"] = field(default_factory=list)
    keys: dict[str, Any] = field(default_factory=dict)
    """Those of its block that do not follow from how it looks."""

    @property
    def text(self) -> str:
        return self.lettering.text if self.lettering else ""

    def walk(self) -> Iterator["Piece"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def texts(self) -> list["Piece"]:
        return [piece for piece in self.walk() if piece.kind == "text"]


def nest(root: Piece, pieces: Iterable[Piece]) -> Piece:
    """Put each piece in the smallest that holds it, in reading order."""
    for piece in sorted(pieces, key=lambda p: (p.kind == "text", -p.box.area, p.kind != "box")):
        parent = root
        while holder := _holder(parent, piece):
            parent = holder
        if piece.kind != "picture":
            piece.box = piece.box.clip(parent.box) or piece.box
        if parent is root or not _merge(parent, piece):
            parent.children.append(piece)
    for piece in root.walk():
        piece.children.sort(key=lambda child: (child.box.top // (6 * DP), child.box.left))
    return root


def _holder(parent: Piece, piece: Piece) -> Piece | None:
    holders = (
        child
        for child in reversed(parent.children)
        if child.kind in ("box", "picture") and inside(piece.box, child.box) > 0.7
    )
    return next(holders, None)


def _merge(outer: Piece, inner: Piece) -> bool:
    """A control and the panel that is painted for it are one piece."""
    if outer.kind != "box" or inner.kind != "box" or inner.box.area < 0.85 * outer.box.area:
        return False
    if (
        (outer.control is not None and inner.control is not None)
        or outer.sideways
        or inner.sideways
    ):
        return False
    if inner.fill or inner.border:
        outer.fill, outer.radius = inner.fill or outer.fill, inner.radius
        outer.border, outer.box = inner.border or outer.border, inner.box
    if outer.control is None and inner.element:
        outer.element, outer.control = inner.element, inner.control
    return True
