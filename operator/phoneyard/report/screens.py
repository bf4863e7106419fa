"""Counts the actions that changed nothing, by AndroidLab's rule. Needs numpy and Pillow."""

import io
from dataclasses import replace
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from phoneyard.phone import Episode

ALIKE = 0.999
_WHITE = 255


def with_unchanged_screens(episode: Episode) -> Episode:
    """As in AndroidLab, the last screen is left out. A secure screen says nothing either way."""
    screens = (None if step.secure else _pixels(step.image) for step in episode.steps[:-1])
    return replace(episode, unchanged_screens=sum(_alike(*pair) for pair in pairwise(screens)))


def _pixels(image: bytes) -> NDArray[np.uint8] | None:
    try:
        with Image.open(io.BytesIO(image)) as opened:
            return np.asarray(opened.convert("RGB"))
    except (OSError, SyntaxError, Image.DecompressionBombError):  # A bad PNG is a SyntaxError.
        return None


def _alike(one: NDArray[np.uint8] | None, other: NDArray[np.uint8] | None) -> bool:
    if one is None or other is None or one.shape != other.shape:
        return False
    # White in both is left out, or a word typed on an empty page would count as no change.
    inked = np.count_nonzero(np.minimum(one, other) != _WHITE)
    changed = np.count_nonzero(one != other)
    return not changed or bool((inked - changed) / inked > ALIKE)
