"""Cuts a part of a screenshot into lines of ink, any of which may be text."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from phoneyard_world.builder import pixels as px
from phoneyard_world.builder.pixels import DP, Mask, Pixels
from phoneyard_world.builder.recording import Box

_EDGE = 20
"""The least step in colour at the edge of a letter."""
_ENDS = 4
"""A text starts within so many words of its line's start, or ends so near its end."""


class Line(NamedTuple):
    box: Box
    words: list[Box]

    def runs(self) -> Iterator[Box]:
        """The stretches that may be one text, without the icons or texts beside it."""
        count = len(self.words)
        for first in range(min(count, 2 * _ENDS)):
            for last in range(first, count):
                if first < 2 or last - first < _ENDS or last >= count - 2:
                    yield px.union(self.words[first : last + 1])


def runs_in(pixels: Pixels, bounds: Box) -> list[Line]:
    # Bounds may be as tight as the letters.
    bounds = px.grown(bounds, DP if bounds.height < 32 * DP else 0)
    region = px.crop(pixels, bounds)
    if min(region.shape[:2]) < 4:
        return []
    steps = (
        px.distance(region[1:], region[:-1]) > _EDGE,
        px.distance(region[:, 1:], region[:, :-1]) > _EDGE,
    )
    whole = Box(0, 0, region.shape[1], region.shape[0])
    edges = np.zeros(region.shape[:2], bool)
    edges[1:] = steps[0] & ~_rules(steps[0], 28 * DP)
    edges[:, 1:] |= steps[1] & ~_rules(steps[1].T, 22 * DP).T
    behind = px.distance(region, px.ground(region)) < 12
    if not behind[0, 0] and not behind[-1, -1] and behind.mean() > 0.5 and len(region) > 20 * DP:
        # The round ends of a button are not letters.
        edges[px.margin(edges.shape, px.corner_radius(behind), 2 * DP)] = False
    lines = list(_lines(region, edges, whole, 0))
    # On a photograph everything is an edge, but its caption is white.
    white = px.distance(region, (255, 255, 255)) < 24
    white[:DP] = white[-DP:] = white[:, :DP] = white[:, -DP:] = False
    if 0.002 < white.mean() < 0.3 and behind.mean() < 0.5:
        lines += _lines(region, white, whole, 0)
    x, y = max(0, bounds.left), max(0, bounds.top)
    return [Line(px.moved(box, x, y), [px.moved(w, x, y) for w in words]) for box, words in lines]


def _rules(mask: Mask, length: int) -> Mask:
    """The horizontal strokes that are too long for a letter: borders and underlines."""
    if mask.shape[1] <= length:
        return np.zeros_like(mask)
    sums = np.cumsum(np.pad(mask, ((0, 0), (1, 0))), 1, dtype=np.int16)
    starts = sums[:, length:] - sums[:, :-length] == length
    sums = np.cumsum(np.pad(starts, ((0, 0), (length, length - 1))), 1, dtype=np.int16)
    return np.asarray(sums[:, length:] > sums[:, :-length])


def _lines(region: Pixels, mask: Mask, box: Box, depth: int) -> Iterator[Line]:
    """Cut along blank rows and wide blank columns, for as long as there are any."""
    for top, bottom in px.spans(mask[box.top : box.bottom, box.left : box.right].any(1), 2):
        if bottom - top < 4 * DP:
            continue
        band = Box(box.left, box.top + top, box.right, box.top + bottom)
        filled = mask[band.top : band.bottom, band.left : band.right].any(0)
        columns = px.spans(filled, min(max(5 * DP, round(0.7 * band.height)), 8 * DP))
        if len(columns) == 1 and band.height > 24 * DP:
            columns = px.spans(filled, 2 * DP)
        parts = [band._replace(left=box.left + a, right=box.left + b) for a, b in columns]
        if depth < 5 and parts != [box]:
            for part in parts:
                yield from _lines(region, mask, part, depth + 1)
        if (len(parts) > 1 or parts == [box]) and band.height <= 64 * DP:
            yield from _line(region, mask, band)


def _line(region: Pixels, mask: Mask, band: Box) -> Iterator[Line]:
    filled = mask[band.top : band.bottom, band.left : band.right].any(0)
    words = []
    for left, right in px.spans(filled, max(3, min(band.height // 6, 5))):
        part = band._replace(left=band.left + left, right=band.left + right)
        rough = px.extent(mask[part.top : part.bottom, part.left : part.right], part) or part
        apart = px.distance(
            px.crop(region, rough), px.median(px.rim(px.crop(region, px.grown(rough, 1))))
        )
        words.append(px.extent(apart > 0.35 * apart.max(), rough) or rough)
    if len(words) <= 40:
        yield Line(px.union(words), words)
    for word in (word for word in words if word.height >= 11 * DP and word.width > word.height):
        # A tag is too small for its edges to count as rules.
        inner = px.grown(word, -DP)
        apart = px.distance(px.crop(region, inner), px.median(px.rim(px.crop(region, inner))))
        ink = px.extent(apart > max(_EDGE, 0.4 * apart.max()), inner)
        if ink and ink.left > inner.left and ink.right < inner.right and ink.top > inner.top:
            yield Line(ink, [ink])
