"""Colours and boxes in a screenshot that has been scaled to `WIDTH` pixels."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from phoneyard_world.builder.recording import Box

DP = 2
"""Pixels in a dp."""
WIDTH = 384 * DP

Pixels = NDArray[np.int16]
"""Height x width x RGB, signed so that differences do not wrap."""
Mask = NDArray[np.bool_]
Color = tuple[int, int, int]


def crop(pixels: Pixels, box: Box) -> Pixels:
    return pixels[max(0, box.top) : max(0, box.bottom), max(0, box.left) : max(0, box.right)]


def as_image(pixels: Pixels) -> Image.Image:
    return Image.fromarray(pixels.astype(np.uint8))


def ground(pixels: Pixels) -> Color:
    """The commonest colour."""
    flat = pixels.reshape(-1, 3)
    sample = flat[:: len(flat) // 2000 | 1]
    codes = (sample >> 2).astype(np.int32) @ np.array([4096, 64, 1])
    values, counts = np.unique(codes, return_counts=True)
    return median(sample[codes == values[counts.argmax()]])


def share_of_ground(pixels: Pixels) -> float:
    """Low for a photograph."""
    return float((distance(pixels, ground(pixels)) <= 8).mean()) if pixels.size else 1


def median(pixels: Pixels) -> Color:
    red, green, blue = np.median(pixels.reshape(-1, 3), axis=0)
    return int(red), int(green), int(blue)


def distance(pixels: Pixels, other: Pixels | Color) -> Pixels:
    """For each pixel, the largest difference in a channel."""
    apart = np.abs(pixels - np.asarray(other, np.int16))
    return np.asarray(np.maximum(np.maximum(apart[..., 0], apart[..., 1]), apart[..., 2]))


def contrast(one: Color, other: Color) -> int:
    return max(abs(a - b) for a, b in zip(one, other, strict=True))


def as_hex(color: Color) -> str:
    return "#{:02X}{:02X}{:02X}".format(*color)


def rim(pixels: Pixels) -> Pixels:
    return np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])


def spans(flags: Mask | np.bool_, gap: int = 1) -> list[tuple[int, int]]:
    """The stretches that are set, joined across holes narrower than `gap`."""
    places = np.flatnonzero(flags)
    if not len(places):
        return []
    breaks = np.flatnonzero(np.diff(places) > gap)
    starts, ends = [places[0], *places[breaks + 1]], [*places[breaks], places[-1]]
    return [(int(start), int(end) + 1) for start, end in zip(starts, ends, strict=True)]


def extent(mask: Mask, origin: Box) -> Box | None:
    """Around all that is set, for a mask whose corner is that of `origin`."""
    rows, columns = np.flatnonzero(mask.any(1)), np.flatnonzero(mask.any(0))
    if not len(rows):
        return None
    found = Box(int(columns[0]), int(rows[0]), int(columns[-1]) + 1, int(rows[-1]) + 1)
    return moved(found, origin.left, origin.top)


def moved(box: Box, across: int, down: int) -> Box:
    return Box(box.left + across, box.top + down, box.right + across, box.bottom + down)


def grown(box: Box, by: int) -> Box:
    return Box(box.left - by, box.top - by, box.right + by, box.bottom + by)


def union(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


def inside(box: Box, outer: Box) -> float:
    """The share of a box that lies in another."""
    shared = box.clip(outer)
    return shared.area / box.area if shared else 0


def is_near(one: Box, other: Box, slack: int = 4 * DP) -> bool:
    return all(abs(a - b) <= slack for a, b in zip(one, other, strict=True))


def corner_radius(filled: Mask) -> int:
    """Of the top left corner of a shape."""
    steps = next((n for n in range(min(filled.shape) // 2) if filled[n, n]), 0)
    return min(round((steps + 0.5) * 3.4), min(filled.shape) // 2) if steps else 0


def margin(shape: tuple[int, ...], radius: int, width: int) -> Mask:
    """All but the inside of a rounded rectangle, whose outline is this wide."""
    down, across = (np.minimum(np.arange(n), np.arange(n)[::-1]) for n in shape[:2])
    radius = max(radius + 2, width)
    reach = np.hypot(np.maximum(radius - down, 0)[:, None], np.maximum(radius - across, 0))
    return np.asarray(reach > radius - width)


def erase(pixels: Pixels, box: Box, ink: Color | None = None) -> None:
    """Paint over a box. On a photograph, only over what has the colour of `ink`, if given."""
    around = crop(pixels, grown(box, 3))
    if not around.size:
        return
    behind = ground(rim(around))
    if ink is None or (distance(rim(around), behind) < 10).mean() > 0.55:
        crop(pixels, grown(box, 2))[:] = behind
        return
    inked = distance(around, ink) < 0.6 * distance(around, ink).mean()
    mask = Image.fromarray(inked.astype(np.uint8) * 255).filter(ImageFilter.MaxFilter(5))
    kept = np.asarray(mask)[..., None] == 0
    blur = ImageFilter.GaussianBlur(4)
    weights = np.asarray(as_image(kept[..., 0] * np.int16(255)).filter(blur))[..., None] / 255
    sums = np.asarray(as_image(around * kept).filter(blur))
    mended = np.where(weights > 0.04, sums / np.maximum(weights, 0.04), behind).clip(0, 255)
    around[:] = np.where(kept, around, mended)


def look_alike(one: Image.Image, other: Image.Image) -> bool:
    """Whether two cuts show the same picture."""
    if max(abs(a - b) for a, b in zip(one.size, other.size, strict=True)) > 3:
        return False
    small = [np.asarray(i.resize((12, 12), Image.Resampling.BOX), np.int16) for i in (one, other)]
    apart = distance(small[0], small[1])
    return bool(apart.mean() < 9 and apart.max() < 56)
