"""What a touch lands on, by the screen's UI tree."""

from collections.abc import Iterable, Sequence

from phoneyard.phone.actions import Action, Point
from phoneyard.phone.observation import Node


def control_at(point: Point, nodes: Iterable[Node]) -> Node | None:
    under = [node for node in nodes if node.clickable and node.bounds.contains(point)]
    return min(under, key=lambda node: node.bounds.area, default=None)


def touched_label(action: Action, nodes: Iterable[Node]) -> str:
    """Empty unless the action touches one point, and a control with a label is there."""
    points: Sequence[Point] = getattr(action, "points", ())
    if len(points) != 1:
        return ""
    control = control_at(points[0], (node for node in nodes if node.label))
    return control.label if control else ""
