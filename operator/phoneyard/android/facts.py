"""What a phone is, read with commands that change nothing."""

import hashlib
import json
import re
from dataclasses import dataclass

from phoneyard.adb import STAND_IN_PROPERTY
from phoneyard.android.windows import SCREEN_SIZE
from phoneyard.errors import StateError

BOOT_ID_SCRIPT = "cat /proc/sys/kernel/random/boot_id"
FACT_SCRIPTS = (
    "getprop",
    "wm size",
    "settings get secure android_id",
    BOOT_ID_SCRIPT,
)
"""Their outputs are the arguments of `parse_facts`."""

# A value may have several lines, but ends before the next key.
_PROPERTY = re.compile(r"^\[([^\]\n]+)\]: \[((?:.|\n(?!\[))*?)\]\r?$", re.MULTILINE)
_SIZE = re.compile(f"(Physical|Override) size: {SCREEN_SIZE}")
_IDENTITY = ("ro.serialno", "ro.boot.serialno", "ro.product.manufacturer", "ro.product.device")


@dataclass(frozen=True, slots=True, kw_only=True)
class PhoneFacts:
    serial_number: str
    """The phone's own, which is the same over USB and TCP. Some phones leave it empty."""
    fingerprint: str
    """Tells this unit from any other, even of the same serial. Only a factory reset changes it."""
    model: str
    android_version: str
    api_level: int
    width: int
    """In the pixels that `input` takes, when the screen is not rotated."""
    height: int
    boot_id: str
    """New each time the kernel starts."""
    booted: bool
    stand_in: bool


def parse_facts(getprop: str, wm_size: str, android_id: str, boot_id: str) -> PhoneFacts:
    properties = dict(_PROPERTY.findall(getprop))
    api_level = properties.get("ro.build.version.sdk", "")
    if not re.fullmatch(r"\d{1,5}", api_level):
        raise StateError("getprop does not give the phone's API level")
    width, height = parse_size(wm_size)
    # A fingerprint made without it would be that of another phone.
    if not re.fullmatch(r"\w+", android_id := android_id.strip()):
        raise StateError(f"the phone may still be booting: its android_id reads {android_id!r}")
    if not re.fullmatch(r"[0-9a-f-]{36}", boot_id := boot_id.strip()):
        raise StateError(f"the phone's boot id reads {boot_id!r}")
    identity = json.dumps([*(properties.get(key, "") for key in _IDENTITY), android_id])
    return PhoneFacts(
        serial_number=properties.get("ro.serialno", ""),
        fingerprint=hashlib.sha256(identity.encode()).hexdigest()[:32],
        model=properties.get("ro.product.model", ""),
        android_version=properties.get("ro.build.version.release", ""),
        api_level=int(api_level),
        width=width,
        height=height,
        boot_id=boot_id,
        booted=properties.get("sys.boot_completed") == "1",
        stand_in=properties.get(STAND_IN_PROPERTY) == "1",
    )


def parse_size(wm_size: str) -> tuple[int, int]:
    sizes = {kind: (int(width), int(height)) for kind, width, height in _SIZE.findall(wm_size)}
    if not (size := sizes.get("Override") or sizes.get("Physical")):
        raise StateError(f"the phone may still be booting: wm size says {wm_size.strip()!r}")
    return size
