"""What a finger's path means."""

from collections.abc import Sequence

from phoneyard_world.builder.recording import Direction, Element, Kind, Point


def direction(start: Point, end: Point) -> Direction:
    """The content follows the finger, so a swipe upward looks down."""
    across, down = end[0] - start[0], end[1] - start[1]
    if abs(across) > abs(down):
        return "right" if across < 0 else "left"
    return "down" if down < 0 else "up"


def target(kind: Kind, point: Point, elements: Sequence[Element] | None) -> int | None:
    """The index of the topmost element that takes such a touch."""
    for index, element in reversed(list(enumerate(elements or ()))):
        pressable = element.clickable or element.long_clickable or element.editable
        if element.bounds.contains(point) and (
            element.scrollable if kind == "scroll" else pressable
        ):
            return index
    return None
