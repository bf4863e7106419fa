"""A laid-out screen, in dp: shapes to paint, and elements to touch and to list as nodes."""

from collections.abc import Iterator
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import NamedTuple

from phoneyard.phone import SCALE, Bounds, Node
from phoneyard_world.render.shapes import Box, Gradient, Label, Layer, Rect, Shape
from phoneyard_world.render.text import Style, glyph, measure
from phoneyard_world.render.theme import Theme
from phoneyard_world.render.view import Intent

__all__ = ["CELL", "Element", "Part", "Rect", "Scene", "Scroller"]

CELL = 48
"""The grid on which bars, rows and icons sit."""
_SPILL = 24
"""How far a part may draw outside itself, as a shadow or a badge does."""


@dataclass(slots=True)
class Element:
    rect: Rect
    text: str = ""
    description: str = ""
    id: str = ""
    label: str = ""
    """What references call it, if that is not its text."""
    tap: Intent | None = None
    hold: Intent | None = None
    enter: Intent | None = None
    checked: bool | None = None
    editable: bool = False
    focused: bool = False
    scrollable: bool = False
    in_body: bool = False
    cut: bool = False
    """Whether some of it is out of sight."""
    opaque: bool = False
    """Keeps touches from what lies under it, although it does nothing with them."""
    listed: bool = True
    """False for what Android leaves out of an app's UI tree, such as the keyboard."""

    @property
    def name(self) -> str:
        # A field goes by its hint, so that text typed into it is never taken for a result.
        return self.label or (not self.editable and self.text) or self.description

    def showing(self, rect: Rect, cut: bool) -> "Element":
        """As `dataclasses.replace` would give it, five times as fast."""
        shown = Element(*_FIELDS(self))
        shown.rect, shown.cut = rect, cut
        return shown


_FIELDS = attrgetter(*(each.name for each in fields(Element)))


@dataclass(slots=True, eq=False, kw_only=True)
class Part:
    """Something laid out from its own corner. Once placed it never changes, so phones share it."""

    width: float = 0
    height: float = 0
    shapes: list[Shape] = field(default_factory=list)
    elements: list[Element] = field(default_factory=list)
    """Later ones lie on top."""
    parts: list[tuple["Part", float, float]] = field(default_factory=list)
    """These lie on its own shapes, each at an x and a y."""
    clip: Box | None = None
    """The outline to which its parts are cut."""
    reach: float = 0
    """How far its parts scroll sideways."""
    name: int = 0
    """Tells one that scrolls from others at the same height, as in the header and the body."""
    start: float = 0
    """How far they are scrolled when it first shows, so that the checked one is in sight."""
    square: bool = False
    """Whether it paints right into a corner, which a rounded parent must then cut."""
    flaws: list[str] = field(default_factory=list)

    def box(self, rect: Rect, color: int | Gradient, radius: float = 0, stroke: float = 0) -> None:
        self.shapes.append(Box(rect, color, radius, stroke))

    def circle(self, x: float, y: float, radius: float, color: int, stroke: float = 0) -> None:
        self.box(Rect(x - radius, y - radius, 2 * radius, 2 * radius), color, radius, stroke)

    def text(
        self, text: str, x: float, y: float, style: Style, color: int, align: float = 0
    ) -> None:
        """Draw a line whose middle is at `y`. `align` is the share of it that is left of `x`."""
        left = x - align * measure(text, style) if align else x
        self.shapes.append(Label(text, left, y + 0.35 * style.size, style, color))

    def icon(self, name: str, x: float, y: float, color: int, size: float = 24) -> None:
        style = Style(size, "icons")
        self.shapes.append(Label(glyph(name), x - size / 2, y + 0.375 * size, style, color))

    def add(self, element: Element) -> None:
        self.elements.append(element)

    def walk(self, x: float = 0, y: float = 0) -> Iterator[tuple["Part", float, float]]:
        """Itself and all that it holds, in the order of painting, as if nothing were scrolled."""
        yield self, x, y
        for part, left, top in self.parts:
            yield from part.walk(x + left, y + top)


class Scroller(NamedTuple):
    key: str
    viewport: Rect
    content: Part
    shift: float
    """How far the content is from its start."""
    reach: float
    sideways: bool = False
    from_end: bool = False
    """Whether the offset that is kept for it counts from its end."""

    def offset_after(self, distance: float) -> tuple[str, float]:
        shift = min(max(self.shift + round(distance), 0), self.reach)
        return self.key, self.reach - shift if self.from_end else shift

    def elements(self) -> Iterator[tuple[Element, Rect]]:
        """All that it holds, in or out of sight, each with its place on the screen."""
        x, y = (-self.shift, 0.0) if self.sideways else (0.0, -self.shift)
        for part, left, top in self.content.walk(self.viewport.x + x, self.viewport.y + y):
            yield from ((element, element.rect.moved(left, top)) for element in part.elements)


@dataclass(slots=True, eq=False)
class Scene(Part):
    theme: Theme
    offsets: dict[str, float] = field(default_factory=dict)
    """How far each scroller is scrolled."""
    page: str = ""
    """`app/page`, and then what lies over the page."""
    status_ink: int | None = None
    """The colour for the status bar, where the page has painted behind it."""
    scrollers: list[Scroller] = field(default_factory=list)
    placed: list[Part] = field(default_factory=list)

    def place(self, part: Part, x: float, y: float, clip: Rect | None = None) -> None:
        """Show what is in sight of a part."""
        self.placed.append(part)
        sight = clip or Rect(0, 0, self.width, self.height)
        self.shapes.append(Layer(self._show(part, x, y, sight, y), x, y, clip))

    def scroll(self, part: Part, viewport: Rect, key: str, from_end: bool = False) -> None:
        """Show a part that scrolls up and down."""
        reach = max(0, part.height - viewport.height)
        offset = min(self.offsets.get(key, 0), reach)
        shift = reach - offset if from_end else offset
        self.scrollers.append(Scroller(key, viewport, part, shift, reach, from_end=from_end))
        self.add(Element(viewport, id="body", scrollable=reach > 0))
        first = len(self.elements)
        self.place(part, viewport.x, viewport.y - shift, viewport)
        for element in self.elements[first:]:
            element.in_body = True

    def cover(self, tap: Intent | None) -> None:
        """Start a window, which takes every touch and, as on Android, replaces the UI tree."""
        self.elements = [Element(Rect(0, 0, self.width, self.height), tap=tap, listed=False)]
        self.scrollers, self.placed = [], []

    def whole(self) -> Iterator[Element]:
        """The elements of the parts in the top window, in or out of sight."""
        for root in self.placed:
            yield from (element for part, _, _ in root.walk() for element in part.elements)

    def swipe(self, x: float, y: float, dx: float, dy: float) -> tuple[str, float] | None:
        """The scroller that follows a finger, and its new offset."""
        for scroller in reversed(self.scrollers):
            if scroller.viewport.contains(x, y) and (not scroller.sideways or abs(dx) > abs(dy)):
                return scroller.offset_after(-dx if scroller.sideways else -dy)
        return None

    def reveal_focus(self) -> tuple[str, float] | None:
        """The scroller and offset that bring the focused field out from under the keyboard."""
        for scroller in (scroller for scroller in self.scrollers if not scroller.sideways):
            sight = scroller.viewport
            for element, rect in scroller.elements():
                if element.focused and rect.within(sight).height < rect.height - 1:
                    return scroller.offset_after(rect.bottom - sight.bottom)
        return None

    def at(self, x: float, y: float) -> Element | None:
        """The element that takes a touch."""
        touchable = (e for e in reversed(self.elements) if e.tap or e.hold or e.opaque)
        return next((e for e in touchable if e.rect.contains(x, y)), None)

    def bounds(self, rect: Rect) -> Bounds:
        across, down = SCALE / self.width, SCALE / self.height
        edges = rect.x * across, rect.y * down, rect.right * across, rect.bottom * down
        return Bounds(*(min(max(round(edge), 0), SCALE) for edge in edges))

    def nodes(self) -> tuple[Node, ...]:
        nodes = [Node(bounds=Bounds(0, 0, SCALE, SCALE))]
        body = 0
        for element in self.elements:
            if element.listed and (bounds := self.bounds(element.rect)).area > 0:
                if element.id == "body":
                    body = len(nodes)
                nodes.append(
                    Node(
                        bounds=bounds,
                        text=element.text,
                        description=element.description,
                        id=element.id,
                        parent=body if element.in_body and element.id != "body" else 0,
                        clickable=element.tap is not None,
                        editable=element.editable,
                        scrollable=element.scrollable,
                        focused=element.focused,
                        checked=element.checked,
                    )
                )
        return tuple(nodes)

    def _show(self, part: Part, x: float, y: float, sight: Rect, origin: float) -> list[Shape]:
        """The shapes of a part at this place on the screen, from its own corner."""
        for element in part.elements:
            rect = element.rect.moved(x, y).within(sight)
            if rect.width >= 2 and rect.height >= 2:
                cut = element.rect.width - rect.width + element.rect.height - rect.height > 1
                self.add(element.showing(rect, cut))
        if not part.parts:
            return part.shapes
        shift = 0.0
        if part.clip:
            sight = part.clip.rect.moved(x, y).within(sight)
        if part.reach and sight.height > 0:
            # Its place in the page tells a strip from others, however the page is scrolled.
            key = f"strip {part.name} at {y - origin:.0f}"
            shift = min(self.offsets.setdefault(key, part.start), part.reach)
            inner = Part(parts=[(p, a + x - sight.x, b + y - sight.y) for p, a, b in part.parts])
            self.scrollers.append(Scroller(key, sight, inner, shift, part.reach, sideways=True))
            self.add(Element(sight, scrollable=True))
        left, top, right, bottom = sight.x - x, sight.y - y, sight.right - x, sight.bottom - y
        layers: list[Shape] = [
            Layer(self._show(inner, x + a - shift, y + b, sight, origin), a - shift, b)
            for inner, a, b in part.parts
            if top - inner.height - _SPILL < b < bottom + _SPILL
            and left - inner.width - _SPILL < a - shift < right + _SPILL
        ]
        if part.clip:
            layers = [Layer(layers, 0, 0, part.clip.rect, part.clip.radius)]
        return part.shapes + layers
