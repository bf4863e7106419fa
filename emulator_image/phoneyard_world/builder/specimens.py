"""Compares ink in a screenshot with text as the mock phone draws it."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from phoneyard_world.builder import pixels as px
from phoneyard_world.builder.pixels import Color, Pixels
from phoneyard_world.builder.recording import Box
from phoneyard_world.render.fonts import font
from phoneyard_world.render.library import load_skia, surface
from phoneyard_world.render.text import EMOJI, Style, measure, runs
from phoneyard_world.spec.styles import Face

Shade = NDArray[np.float32]
"""How much ink each pixel has, from 0 to 1."""

SIZE = 32
"""Of the text in a specimen."""
_BASELINE = 40
_LUMA = np.array([0.299, 0.587, 0.114])


def shade_of(pixels: Pixels, box: Box) -> tuple[Color, Shade]:
    """The colour of the ink in a box, and how much of it each pixel has."""
    inner = px.crop(pixels, box)
    behind = px.median(px.rim(px.crop(pixels, px.grown(box, 2))))
    # JPEG keeps brightness sharp, and smears colour.
    apart = np.abs((inner - np.array(behind)) @ _LUMA)
    if apart.max() < 30:
        apart = px.distance(inner, behind)
    full = np.sort(apart, None)[-1 - apart.size // 25]
    return px.median(inner[apart >= full]), np.minimum(apart / max(full, 1), 1).astype(np.float32)


def stroke(shade: Shade) -> float:
    """How thick the strokes are: the ink's area over half its outline."""
    padded = np.pad(shade, 1)
    outline = np.abs(np.diff(padded, axis=0)).sum() + np.abs(np.diff(padded, axis=1)).sum()
    return float(2 * shade.sum() / max(outline, 1))


def correlation(one: Shade, other: Shade, fine: bool) -> float:
    """Coarse from left to right, since the real typeface spaces its letters differently."""
    aspect = other.shape[1] / other.shape[0]
    size = min(round(5 + 3.2 * aspect), 48), 10 if aspect < 3 else 7
    if fine:
        # Ideographs are all alike from afar, and all as wide in any typeface.
        size = min(round(5 + 5 * aspect), 96), 10
    a, b = (
        np.asarray(Image.fromarray(each).resize(size, Image.Resampling.BILINEAR)).ravel()
        for each in (one, other)
    )
    a, b = a - a.mean(), b - b.mean()
    return float(a @ b / max(np.sqrt((a @ a) * (b @ b)), 1e-6))


@lru_cache(maxsize=512)
def specimen_of(text: str, face: Face) -> tuple[Shade, int]:
    """The ink of a text, and how much of it is above the baseline."""
    skia, style = load_skia(), Style(SIZE, face)
    drawn = np.zeros((56, int(measure(text, style)) + 8, 4), np.uint8)
    target, x = surface(drawn), 4.0
    for run, own in runs(text, style):
        if own.family == EMOJI:
            target.getCanvas().drawCircle(x + 20, _BASELINE - 11, 17, skia.Paint())
        else:
            target.getCanvas().drawString(run, x, _BASELINE, font(*own), skia.Paint())
        x += measure(run, own)
    box = px.extent(drawn[..., 3] > 60, Box(0, 0, 0, 0)) or Box(0, 0, 1, 1)
    shade = drawn[box.top : box.bottom, box.left : box.right, 3] / 255
    return shade.astype(np.float32), _BASELINE - box.top
