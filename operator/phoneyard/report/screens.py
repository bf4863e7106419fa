"""Counts the actions that changed nothing, by AndroidLab's rule. Needs Pillow."""

import io
from dataclasses import replace
from itertools import pairwise

from PIL import Image, ImageChops

from phoneyard.phone import Episode

ALIKE = 0.999
_WHITE = 255


def with_unchanged_screens(episode: Episode) -> Episode:
    """As in AndroidLab, the last screen is left out. A secure screen says nothing either way."""
    screens = (None if step.secure else _pixels(step.image) for step in episode.steps[:-1])
    return replace(episode, unchanged_screens=sum(_alike(*pair) for pair in pairwise(screens)))


def _pixels(image: bytes) -> Image.Image | None:
    try:
        with Image.open(io.BytesIO(image)) as opened:
            return opened.convert("RGB")
    except (OSError, SyntaxError, Image.DecompressionBombError):  # A bad PNG is a SyntaxError.
        return None


def _alike(one: Image.Image | None, other: Image.Image | None) -> bool:
    if one is None or other is None or one.size != other.size:
        return False
    # White in both is left out, or a word typed on an empty page would count as no change.
    inked = _count_other_than(_WHITE, ImageChops.darker(one, other))
    changed = _count_other_than(0, ImageChops.difference(one, other))
    return not changed or (inked - changed) / inked > ALIKE


def _count_other_than(value: int, image: Image.Image) -> int:
    counts = image.histogram()  # 256 for each channel.
    return sum(counts) - sum(counts[value::256])
