"""A laid-out screen, in dp: shapes to paint, and elements to touch and to list as nodes."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from phoneyard.phone import SCALE, Bounds, Node
from phoneyard_world.render.text import Style, glyph, measure
from phoneyard_world.render.theme import Theme
from phoneyard_world.render.view import Intent

WIDTH = 384
CELL = 48
"""The grid on which bars, rows and icons sit."""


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

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom


class Box(NamedTuple):
    rect: Rect
    color: int
    radius: float = 0
    stroke: float = 0


class Label(NamedTuple):
    text: str
    x: float
    baseline: float
    style: Style
    color: int


class Layer(NamedTuple):
    """Shapes that are moved down by `shift`, and cut to `clip`."""

    shapes: "list[Shape]"
    shift: float
    clip: Rect


Shape = Box | Label | Layer


@dataclass(slots=True)
class Element:
    rect: Rect
    text: str = ""
    description: str = ""
    id: str = ""
    tap: Intent | None = None
    hold: Intent | None = None
    checked: bool | None = None
    editable: bool = False
    focused: bool = False
    scrollable: bool = False
    in_body: bool = False
    opaque: bool = False
    """Keeps touches from what lies under it, although it does nothing with them."""
    listed: bool = True
    """False for what Android leaves out of an app's UI tree, such as the keyboard."""


@dataclass(slots=True)
class Scene:
    theme: Theme
    height: float = 0
    shapes: list[Shape] = field(default_factory=list)
    elements: list[Element] = field(default_factory=list)
    """Later ones lie on top."""
    viewport: Rect | None = None
    """Where a finger scrolls the body."""
    reach: float = 0
    """How far the body can scroll."""
    beyond: list[Element] = field(default_factory=list)
    """The elements of the body that are scrolled wholly or partly out of sight."""

    def box(self, rect: Rect, color: int, radius: float = 0, stroke: float = 0) -> None:
        self.shapes.append(Box(rect, color, radius, stroke))

    def circle(self, x: float, y: float, radius: float, color: int, stroke: float = 0) -> None:
        self.box(Rect(x - radius, y - radius, 2 * radius, 2 * radius), color, radius, stroke)

    def text(
        self, text: str, x: float, y: float, style: Style, color: int, align: float = 0
    ) -> None:
        """Draw a line whose middle is at `y`. `align` is the share of it that is left of `x`."""
        left = x - align * measure(text, style)
        self.shapes.append(Label(text, left, y + 0.35 * style.size, style, color))

    def icon(self, name: str, x: float, y: float, color: int, size: float = 24) -> None:
        style = Style(size, "icons")
        self.shapes.append(Label(glyph(name), x - size / 2, y + 0.375 * size, style, color))

    def add(self, element: Element) -> None:
        self.elements.append(element)

    def place(self, part: "Scene", clip: Rect, shift: float) -> None:
        """Show a scene that was laid out on its own, from y = 0."""
        self.shapes.append(Layer(part.shapes, shift, clip))
        for element in part.elements:
            rect = element.rect = element.rect._replace(y=element.rect.y + shift)
            top, bottom = max(rect.y, clip.y), min(rect.bottom, clip.bottom)
            if bottom - top < rect.height - 1:
                self.beyond.append(element)
            if bottom - top >= 2:
                self.add(replace(element, rect=Rect(rect.x, top, rect.width, bottom - top)))

    def at(self, x: float, y: float) -> Element | None:
        """The element that takes a touch."""
        touchable = (e for e in reversed(self.elements) if e.tap or e.hold or e.opaque)
        return next((e for e in touchable if e.rect.contains(x, y)), None)

    def bounds(self, rect: Rect) -> Bounds:
        across, down = SCALE / WIDTH, SCALE / self.height
        edges = rect.x * across, rect.y * down, rect.right * across, rect.bottom * down
        return Bounds(*(min(max(round(edge), 0), SCALE) for edge in edges))

    def nodes(self) -> tuple[Node, ...]:
        nodes = [Node(bounds=Bounds(0, 0, SCALE, SCALE))]
        body = 0
        for element in self.elements:
            if element.id == "body":
                body = len(nodes)
            if element.listed:
                nodes.append(
                    Node(
                        bounds=self.bounds(element.rect),
                        text=element.text,
                        description=element.description,
                        id=element.id,
                        parent=body if element.in_body else 0,
                        clickable=element.tap is not None,
                        editable=element.editable,
                        scrollable=element.scrollable,
                        focused=element.focused,
                        checked=element.checked,
                    )
                )
        return tuple(nodes)
