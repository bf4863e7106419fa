"""What a phone is, read from `getprop` and `wm size`."""

import re
from dataclasses import dataclass

from phoneyard.adb import STAND_IN_PROPERTY
from phoneyard.errors import StateError

_PROPERTY = re.compile(r"^\[([^\]\n]+)\]: \[(.*?)\]\r?$", re.MULTILINE | re.DOTALL)
_SIZE = re.compile(r"(Physical|Override) size: ([1-9]\d*)x([1-9]\d*)")


@dataclass(frozen=True, slots=True, kw_only=True)
class PhoneFacts:
    serial_number: str
    """The phone's own, which is the same over USB and TCP. Some phones leave it empty."""
    model: str
    android_version: str
    api_level: int
    width: int
    """In the pixels that `input` takes, when the screen is not rotated."""
    height: int
    stand_in: bool


def parse_facts(getprop: str, wm_size: str) -> PhoneFacts:
    properties = dict(_PROPERTY.findall(getprop))
    api_level = properties.get("ro.build.version.sdk", "")
    if not api_level.isdecimal():
        raise StateError("getprop does not give the phone's API level")
    sizes = {kind: (int(width), int(height)) for kind, width, height in _SIZE.findall(wm_size)}
    if not (size := sizes.get("Override") or sizes.get("Physical")):
        raise StateError(f"the phone may still be booting: wm size says {wm_size.strip()!r}")
    return PhoneFacts(
        serial_number=properties.get("ro.serialno", ""),
        model=properties.get("ro.product.model", ""),
        android_version=properties.get("ro.build.version.release", ""),
        api_level=int(api_level),
        width=size[0],
        height=size[1],
        stand_in=properties.get(STAND_IN_PROPERTY) == "1",
    )
