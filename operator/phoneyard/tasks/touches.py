"""Which touches reach a node of the UI tree.

A tree does not say what lies on top, nor which node handles a touch. So these rules err toward
saying that a touch reaches it.
"""

from collections.abc import Sequence

from phoneyard.phone import SCALE, Bounds, Node, Point

_ROUNDING = 1
_REACH = 25
"""Android widens the target of a small control, by about this much, into space that is free."""


def handlers(node: Node, nodes: Sequence[Node]) -> list[Node]:
    """The clickable nodes that this one may be the label of: itself, or those around it."""
    if node.clickable:
        return [node]
    ancestor = node
    while not ancestor.clickable and ancestor.parent is not None:
        ancestor = nodes[ancestor.parent]
    # A label can also be a button's sibling, drawn over it.
    under = [n for n in nodes if n.clickable and n.bounds.contains(node.bounds.center)]
    nearest = sorted(under, key=lambda other: other.bounds.area)[:1]
    return nearest + [ancestor] * ancestor.clickable


def reaches(point: Point, node: Node, nodes: Sequence[Node]) -> bool:
    # The last coordinate names the last pixel, which bounds that end there do contain.
    point = min(point[0], SCALE - 1), min(point[1], SCALE - 1)
    if _grown(node.bounds, _ROUNDING).contains(point):
        return True
    rivals = [
        n.bounds for n in nodes if n.clickable and _grown(n.bounds, -_ROUNDING).contains(point)
    ]
    return any(
        _grown(handler.bounds, _REACH).contains(point)
        and not any(_takes(rival, handler.bounds, point) for rival in rivals)
        for handler in handlers(node, nodes)
    )


def _takes(rival: Bounds, handler: Bounds, point: Point) -> bool:
    """Whether another clickable under the finger gets the touch in the handler's place."""
    if _encloses(rival, handler):
        return False
    return _encloses(handler, rival) or not _grown(handler, _ROUNDING).contains(point)


def _encloses(outer: Bounds, inner: Bounds) -> bool:
    return (
        outer.left <= inner.left
        and outer.top <= inner.top
        and outer.right >= inner.right
        and outer.bottom >= inner.bottom
    )


def _grown(bounds: Bounds, by: int) -> Bounds:
    return Bounds(bounds.left - by, bounds.top - by, bounds.right + by, bounds.bottom + by)
