"""Turns DroidBot's views into elements, and its inputs into steps on those."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from phoneyard_world.builder.recording import Box, Direction, Element, Kind, Point, Step
from phoneyard_world.builder.sources import gestures
from phoneyard_world.builder.sources.droidbot_files import Input, View
from phoneyard_world.builder.sources.footage import Sighting, bare_step

_TOUCHES: dict[str, Kind] = {
    "touch": "tap",
    "select": "tap",
    "unselect": "tap",
    "long_touch": "long_press",
    "set_text": "type",
    "scroll": "scroll",
}
_KEYS: dict[str, Kind] = {"BACK": "back", "ENTER": "enter"}
_DIRECTIONS: dict[str, Direction] = {"UP": "up", "DOWN": "down", "LEFT": "left", "RIGHT": "right"}


@dataclass(frozen=True, slots=True)
class Seen:
    sighting: Sighting
    views: list[View] = field(default_factory=list)
    """Those that became its elements."""
    scale: float = 1


def visible(views: Sequence[View], scale: float, screen: Box) -> tuple[list[View], list[Element]]:
    kept: list[View] = []
    elements: list[Element] = []
    nearest: dict[int, int | None] = {}
    for number, view in enumerate(views):
        nearest[number] = parent = nearest.get(view.parent)
        if view.visible and (bounds := _box(view, scale).clip(screen)):
            nearest[number] = len(elements)
            kept.append(view)
            elements.append(_element(view, bounds, parent))
    return kept, elements


def _element(view: View, bounds: Box, parent: int | None) -> Element:
    return Element(
        bounds=bounds,
        text=view.text,
        description=view.content_description,
        id=view.resource_id.rpartition("/")[2],
        class_name=view.class_name,
        parent=parent,
        clickable=view.clickable,
        long_clickable=view.long_clickable,
        editable=view.editable or view.class_name.endswith("EditText"),
        scrollable=view.scrollable,
        focused=view.focused,
        checked=view.checked if view.checkable else None,
        selected=view.selected,
        password=view.is_password,
    )


def step_of(event: Input, seen: Seen) -> Step | str:
    elements = (seen.sighting.screen and seen.sighting.screen.elements) or ()
    key = event.name.upper().removeprefix("KEYCODE_")
    if event.intent.startswith("am start"):
        return bare_step(kind="launch")
    if event.event_type in ("intent", "kill_app", "exit") or key == "HOME":
        return ""
    if key in _KEYS:
        return bare_step(kind=_KEYS[key])
    if event.event_type == "swipe":
        start = _point(event.start_x, event.start_y, event.start_view, seen.scale)
        end = _point(event.end_x, event.end_y, event.end_view, seen.scale)
        if start and end:
            index = gestures.target("scroll", start, elements)
            way = gestures.direction(start, end)
            return bare_step(kind="scroll", point=start, element=index, direction=way)
    if not (kind := _TOUCHES.get(event.event_type)):
        return "steps that are no touch, typing, Back or Enter"
    point = _point(event.x, event.y, event.view, seen.scale)
    if event.view and elements:
        if (index := _find(event.view, seen.views)) is None:
            return "steps on an element that is not visible"
        point = elements[index].bounds.center
    else:
        index = gestures.target(kind, point, elements) if point else None
    if not point and kind != "scroll":
        return "steps that do not say what was touched"
    direction = _DIRECTIONS.get(event.direction.upper(), "down") if kind == "scroll" else None
    return bare_step(kind=kind, point=point, element=index, text=event.text, direction=direction)


def _find(wanted: View, views: Sequence[View]) -> int | None:
    """A state is saved once, and its views may have moved by a later visit."""

    def likeness(view: View) -> int:
        words = view.class_name, view.resource_id, view.text
        alike = words == (wanted.class_name, wanted.resource_id, wanted.text)
        same = bool(view.view_str) and view.view_str == wanted.view_str
        return 2 * same + 2 * (alike and view.bounds == wanted.bounds) + (alike and bool(view.text))

    scores = [likeness(view) for view in views]
    return scores.index(max(scores)) if any(scores) else None


def _point(x: float | None, y: float | None, view: View | None, scale: float) -> Point | None:
    if x is not None and y is not None:
        return round(x * scale), round(y * scale)
    return _box(view, scale).center if view else None


def _box(view: View, scale: float) -> Box:
    return Box(*(round(edge * scale) for corner in view.bounds for edge in corner))
