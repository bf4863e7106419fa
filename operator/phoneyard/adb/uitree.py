"""Reads the XML that `uiautomator dump` writes."""

import re
from xml.etree import ElementTree

from phoneyard.errors import StateError
from phoneyard.phone import SCALE, Bounds, Node

_FILE = "/data/local/tmp/phoneyard-ui.xml"
# A failed dump exits with 0, and leaves in place a file from a call that was cut off.
DUMP_SCRIPT = f"rm -f {_FILE} && uiautomator dump {_FILE} >&2 && cat {_FILE} && rm {_FILE}"

_BOUNDS = re.compile(r"\[(-?\d{1,10}),(-?\d{1,10})\]" * 2)
_EDITABLE = ("EditText", "AutoCompleteTextView")


def parse_tree(xml: bytes, width: int, height: int) -> tuple[Node, ...]:
    """`width` and `height` are those of the screen as it is turned now."""
    try:
        root = ElementTree.fromstring(xml)
    except (ElementTree.ParseError, LookupError, ValueError) as error:  # Or its encoding is odd.
        raise StateError(f"the UI dump is not XML: {error}") from None
    nodes: list[Node] = []
    parents: dict[ElementTree.Element, int] = {}
    for element in root.iter("node"):
        parents.update(dict.fromkeys(element, len(nodes)))
        nodes.append(_node(element.attrib, parents.get(element), width, height))
    if not nodes:
        raise StateError("the UI dump has no nodes")
    return tuple(nodes)


def _node(attributes: dict[str, str], parent: int | None, width: int, height: int) -> Node:
    if not (corners := _BOUNDS.fullmatch(attributes.get("bounds", ""))):
        raise StateError("the UI dump has a node without bounds")
    edges = zip(corners.groups(), (width, height, width, height), strict=True)
    flags = {name for name, value in attributes.items() if value == "true"}
    return Node(
        bounds=Bounds(*(min(max(round(int(at) * SCALE / side), 0), SCALE) for at, side in edges)),
        text=attributes.get("text", ""),
        description=attributes.get("content-desc", ""),
        id=attributes.get("resource-id", ""),
        parent=parent,
        clickable="clickable" in flags,
        editable=attributes.get("class", "").endswith(_EDITABLE),
        scrollable="scrollable" in flags,
        focused="focused" in flags,
        checked="checked" in flags if "checkable" in flags else None,
    )
