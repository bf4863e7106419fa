"""What Android's tools print."""

import struct
from collections.abc import Iterator, Mapping, Sequence
from xml.etree import ElementTree

import numpy as np
from numpy.typing import NDArray

from phoneyard.phone import SCALE, Node

_RGBA_8888 = 1
_SRGB = 1
_STRIP_BYTES = 500_000


def getprop(properties: Mapping[str, str]) -> str:
    return "".join(f"[{key}]: [{value}]\n" for key, value in sorted(properties.items()))


def screencap(pixels: NDArray[np.uint8]) -> Iterator[bytes]:
    """In strips, because a second copy of a whole screen costs more than drawing it."""
    height, width, _ = pixels.shape
    yield struct.pack("<4I", width, height, _RGBA_8888, _SRGB)
    rows = _STRIP_BYTES // (width * 4)
    for top in range(0, height, rows):
        yield pixels[top : top + rows].tobytes()


def window_displays(physical: tuple[int, int], current: tuple[int, int]) -> str:
    return (
        "WINDOW MANAGER DISPLAY CONTENTS (dumpsys window displays)\n"
        "  Display: mDisplayId=0 (organized)\n"
        "    init={0}x{1} 420dpi cur={2}x{3} app={2}x{3}\n".format(*physical, *current)
    )


def focus(package: str) -> str:
    return (
        f"  mCurrentFocus=Window{{2785a60 u0 {package}/{package}.MainActivity}}\n"
        f"  mFocusedApp=ActivityRecord{{d9b8281 u0 {package}/.MainActivity}} t57}}\n"
    )


def windows(package: str, *, secure: bool) -> str:
    return (
        "WINDOW MANAGER WINDOWS (dumpsys window windows)\n"
        f"  Window #0 Window{{2785a60 u0 {package}/{package}.MainActivity}}:\n"
        "    mAttrs={(0,0)(fillxfill) ty=BASE_APPLICATION\n"
        f"      fl=LAYOUT_IN_SCREEN {'SECURE ' if secure else ''}HARDWARE_ACCELERATED}}\n"
        "    isOnScreen=true\n"
        "    isVisible=true\n"
    )


def panels(ids: Sequence[str]) -> str:
    return "".join(
        f'Display {id} (HWC display {port}): port={port} pnpId=GGL displayName="Stand-in"\n'
        for port, id in enumerate(ids)
    )


def viewports(panel: str, rotation: int, width: int, height: int) -> str:
    return (
        "DISPLAY MANAGER (dumpsys display)\n"
        "  mViewports=[DisplayViewport{type=INTERNAL, valid=true, isActive=true, displayId=0,"
        f" uniqueId='local:{panel}', orientation={rotation},"
        f" logicalFrame=Rect(0, 0 - {width}, {height})}}]\n"
    )


def activities(packages: Sequence[str]) -> str:
    return f"{len(packages)} activities found:\n" + "".join(
        f"  Activity #{number}:\n"
        "    priority=0 preferredOrder=0 match=0x108000 specificIndex=-1 isDefault=true\n"
        f"    {package}/.MainActivity\n"
        for number, package in enumerate(packages)
    )


def hierarchy(nodes: Sequence[Node], package: str, rotation: int, width: int, height: int) -> bytes:
    root = ElementTree.Element("hierarchy", rotation=str(rotation))
    elements: list[ElementTree.Element] = []
    for node in nodes:
        parent = root if node.parent is None else elements[node.parent]
        edges = zip(node.bounds, (width, height, width, height), strict=True)
        flags = {
            "checkable": node.checked is not None,
            "checked": node.checked,
            "clickable": node.clickable,
            "enabled": True,
            "focusable": node.clickable or node.editable,
            "focused": node.focused,
            "scrollable": node.scrollable,
        }
        attributes = {
            "index": str(len(parent)),
            "text": node.text,
            "resource-id": node.id and f"{package}:id/{node.id}",
            "class": _widget(node),
            "package": package,
            "content-desc": node.description,
            **{name: "true" if value else "false" for name, value in flags.items()},
            "bounds": "[{},{}][{},{}]".format(*(round(at * side / SCALE) for at, side in edges)),
        }
        elements.append(ElementTree.SubElement(parent, "node", attributes))
    declaration = "<?xml version='1.0' encoding='UTF-8' standalone='yes' ?>"
    return (declaration + ElementTree.tostring(root, "unicode")).encode()


def _widget(node: Node) -> str:
    if node.editable:
        return "android.widget.EditText"
    if node.checked is not None:
        return "android.widget.Switch"
    if node.scrollable:
        return "android.widget.ScrollView"
    return "android.widget.TextView" if node.text else "android.view.View"
