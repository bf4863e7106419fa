"""What can be painted, in dp."""

from collections.abc import Hashable
from typing import NamedTuple

from phoneyard_world.render.text import Style


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def center(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, x: float, y: float) -> "Rect":
        return Rect(self.x + x, self.y + y, self.width - 2 * x, self.height - 2 * y)

    def moved(self, x: float, y: float) -> "Rect":
        return Rect(self.x + x, self.y + y, self.width, self.height)

    def within(self, other: "Rect") -> "Rect":
        """What they share. If that is nothing, a side is not positive."""
        (a, b, width, height), (c, d, across, down) = self, other
        x, y = max(a, c), max(b, d)
        return Rect(x, y, min(a + width, c + across) - x, min(b + height, d + down) - y)

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom


class Gradient(NamedTuple):
    start: int
    end: int
    across: bool = False


class Box(NamedTuple):
    rect: Rect
    color: int | Gradient
    radius: float = 0
    stroke: float = 0


class Label(NamedTuple):
    text: str
    x: float
    baseline: float
    style: Style
    color: int


class Sketch(NamedTuple):
    """A picture that follows from these alone."""

    kind: str
    key: str
    emoji: str


class Photo(NamedTuple):
    rect: Rect
    source: Sketch | bytes
    radius: float = 0


class Line(NamedTuple):
    """With no stroke, the area that the points enclose."""

    points: tuple[tuple[float, float], ...]
    color: int
    stroke: float = 0


class Layer(NamedTuple):
    """Shapes that are moved by `x` and `y`, and then cut to `clip`."""

    shapes: "list[Shape]"
    x: float
    y: float
    clip: Rect | None = None
    radius: float = 0
    key: Hashable = None
    """Set on one that is the same whenever its key is, and whose first shape is a box that hides
    the screen from its top down. Its pixels are kept."""


Shape = Box | Label | Photo | Line | Layer
