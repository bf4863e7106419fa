"""Colours, as 0xAARRGGBB."""

import zlib
from dataclasses import dataclass
from functools import cache

WHITE = 0xFFFFFFFF
SCRIM = 0x66000000
_AVATARS = (0xD93025, 0xE8710A, 0xB08800, 0x188038, 0x00838F, 0x1A73E8, 0x9334E6, 0xD01884)


@dataclass(frozen=True, slots=True)
class Theme:
    background: int
    surface: int
    """Slightly apart from the background: fields, bubbles, dialogs, the keyboard."""
    text: int
    muted: int
    accent: int
    tint: int
    """A pale accent, to put text on."""


def brand(color: str) -> int:
    return 0xFF000000 | int(color[1:], 16)


def avatar_color(name: str) -> int:
    return 0xFF000000 | _AVATARS[zlib.crc32(name.encode()) % len(_AVATARS)]


@cache
def theme_for(color: str, dark: bool) -> Theme:
    accent = brand(color)
    background, text, muted = (
        (0xFF131314, 0xFFE8EAED, 0xFFA8ACB0) if dark else (WHITE, 0xFF111214, 0xFF5F6368)
    )
    if dark:
        accent = _mix(accent, WHITE, 0.5)
    return Theme(
        background=background,
        surface=_mix(background, accent, 0.14 if dark else 0.09),
        text=text,
        muted=muted,
        accent=accent,
        tint=_mix(background, accent, 0.26),
    )


def _mix(base: int, other: int, share: float) -> int:
    pairs = zip(base.to_bytes(4), other.to_bytes(4), strict=True)
    return int.from_bytes(round(a + (b - a) * share) for a, b in pairs)
