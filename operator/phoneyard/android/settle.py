"""Waits until the screen has stopped changing."""

import time
from collections.abc import Callable

from PIL import Image, ImageChops

from phoneyard.android.camera import Frame
from phoneyard.android.screencap import scale

QUIET = 0.3
"""How long a screen must look the same. An app can take a moment to react at all."""
PAUSE = 0.1
"""The least time between two captures, for the sake of a phone that is quick at them."""

_STATUS_BAR = 0.05
"""The share of the height whose clock and icons change by themselves."""
_CELLS = 270
"""Across the short side. Frames are compared at this size."""
_NOISE = 8
_TOLERANCE = 0.0008
"""The share of cells that may differ: a cursor or a clock's digit, but not a spinner."""


def settled(
    capture: Callable[[], Frame],
    limit: float,
    clock: Callable[[], float] = time.monotonic,
    sleep: Callable[[float], None] = time.sleep,
) -> Frame:
    """The first frame that ends a quiet spell or, as under a video, `limit` seconds."""
    started = since = taken = clock()
    # Each frame is held against the first of the spell, so that a slow fade adds up.
    first = frame = capture()
    while taken - since < QUIET and clock() - started < limit:
        sleep(max(taken + PAUSE - clock(), 0))
        taken, frame = clock(), capture()
        if not _alike(first, frame):
            since, first = taken, frame
    return frame


def _alike(one: Frame, other: Frame) -> bool:
    if (one.view, one.image.size) != (other.view, other.image.size):
        return False
    cells = ImageChops.difference(_coarse(one.image), _coarse(other.image)).histogram()
    return sum(cells[_NOISE:]) <= _TOLERANCE * sum(cells)


def _coarse(image: Image.Image) -> Image.Image:
    cell = max(min(image.size) // _CELLS, 1)
    small = scale(image, image.width // cell, image.height // cell).convert("L")
    return small.crop((0, round(small.height * _STATUS_BAR), small.width, small.height))
