"""Takes a screenshot whose text has been erased apart into fills, rules and pictures."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from phoneyard_world.builder import pixels as px
from phoneyard_world.builder.pieces import Piece
from phoneyard_world.builder.pixels import DP, Color, Mask, Pixels
from phoneyard_world.builder.recording import Box

_FAINT = 5
"""Colours that differ by no more are one, after JPEG."""
_RULE = 3 * DP
"""The thickest line."""
_DEEPEST = 12


def shapes(pixels: Pixels, box: Box, behind: Color, depth: int = 0) -> Iterator[Piece]:
    """Outer ones first."""
    mask = _painted(px.crop(pixels, box), behind)
    for top, bottom in px.spans(mask.any(1), 2):
        for left, right in px.spans(mask[top:bottom].any(0), 4):
            part = px.moved(Box(left, top, right, bottom), box.left, box.top)
            if part != box and depth < _DEEPEST:
                yield from shapes(pixels, part, behind, depth + 1)
            else:
                yield from _shape(pixels, part, behind, mask[top:bottom, left:right], depth)


def _painted(region: Pixels, behind: Color) -> Mask:
    """What differs from the ground, without the specks that compression leaves."""
    apart = px.distance(region, behind)
    faint: Mask = apart > _FAINT
    if min(faint.shape) < 8:
        return faint
    across = faint[:, :-6] & faint[:, 2:-4] & faint[:, 4:-2] & faint[:, 6:] & faint[:, 3:-3]
    down = faint[:-6] & faint[2:-4] & faint[4:-2] & faint[6:] & faint[3:-3]
    mask: Mask = apart > 22
    for shift in range(7):
        mask[:, shift : shift + across.shape[1]] |= across
        mask[shift : shift + down.shape[0]] |= down
    return mask & faint


def _shape(pixels: Pixels, box: Box, behind: Color, mask: Mask, depth: int) -> Iterator[Piece]:
    """For what no blank row or column parts."""
    region = px.crop(pixels, box)
    thin, long = sorted((box.width, box.height))
    if thin <= _RULE and long > 12 * DP:
        if mask.mean() > 0.6:
            yield Piece("box", box, fill=px.median(region[mask]))
        return
    if long < 2 * DP or thin < DP or (long < 24 * DP and px.distance(region, behind).max() < 24):
        return
    if thin >= 14 * DP and long >= 28 * DP and depth < _DEEPEST:
        if parts := _parts(region, box):
            for part in parts:
                yield from shapes(pixels, part, behind, depth + 1)
            return
        if panel := _panel(region, box, behind, mask):
            yield panel
            yield from _contents(pixels, panel, behind, depth)
            return
    box = px.grown(box, 1).clip(Box(0, 0, *pixels.shape[1::-1])) or box
    yield Piece("picture", box, image=px.as_image(px.crop(pixels, box)))


def _parts(region: Pixels, box: Box) -> list[Box]:
    """Cut where a flat colour ends along the whole width, or else the whole height."""
    for turned in (False, True):
        lines = region.transpose(1, 0, 2) if turned else region
        sample = lines[:, :: max(1, lines.shape[1] // 128)]
        colors = np.median(sample, axis=1).astype(np.int16)
        flat = (px.distance(sample, colors[:, None]) <= _FAINT).mean(1) > 0.93
        changed = (px.distance(sample[1:], sample[:-1]) > 3).mean(1) > 0.88
        cuts = np.flatnonzero(changed & (flat[1:] | flat[:-1])) + 1
        # The two sides of a rule stay together, and a panel keeps its border.
        cuts = cuts[(cuts > _RULE) & (cuts < len(lines) - _RULE)]
        ends = {0, len(lines)}
        for first, last in px.spans(np.isin(np.arange(len(lines)), cuts), _RULE):
            ends |= {first, last - 1}
        if len(ends) > 2:
            return [
                box._replace(left=box.left + a, right=box.left + b)
                if turned
                else box._replace(top=box.top + a, bottom=box.top + b)
                for a, b in pairwise(sorted(ends))
            ]
    return []


def _panel(region: Pixels, box: Box, behind: Color, mask: Mask) -> Piece | None:
    """A rectangle, perhaps rounded or outlined, that is mostly of one colour."""
    fill = px.ground(region)
    same = px.distance(region, fill) <= _FAINT
    inner = same[_RULE:-_RULE, _RULE:-_RULE]
    lining = np.concatenate([inner[0], inner[-1], inner[:, 0], inner[:, -1]]).mean()
    filled = px.contrast(fill, behind) > _FAINT
    sides = [m[:_RULE].any(0).mean() for m in (mask, mask[::-1], mask.T, mask.T[::-1])]
    pill = box.width > 1.4 * box.height and min(sides[:2]) > 0.45
    if same.mean() < 0.3 or (lining < 0.5 and same.mean() < 0.6):
        return None
    if filled and not pill and min(sides) < 0.6 and same.mean() < 0.7:
        return None
    if not filled and not pill and sum(side > 0.6 for side in sides) < 2:
        return None
    corner = next((n for n in range(min(mask.shape) // 2) if mask[n, n]), 0)
    radius = min(round(corner * 3.6), min(mask.shape) // 2) if min(sides) > 0.2 else 0
    edge = region[:_RULE, box.width // 2]
    darkest = edge[px.distance(edge, fill).argmax()]
    border = px.median(darkest)
    outlined = min(px.contrast(border, fill), px.contrast(border, behind)) > 8 and (
        not filled or px.contrast(border, fill) > px.contrast(fill, behind)
    )
    return Piece(
        "box",
        box,
        fill=fill if filled else None,
        border=border if outlined and min(sides) > 0.2 else None,
        radius=radius,
    )


def _contents(pixels: Pixels, panel: Piece, behind: Color, depth: int) -> Iterator[Piece]:
    fill, box = panel.fill or behind, panel.box
    region = px.crop(pixels, box)
    # With its edge and its corners painted over, only what lies on it is left.
    edge = _RULE if panel.border or panel.radius or not panel.fill else DP
    down, across = (np.minimum(np.arange(n), np.arange(n)[::-1]) for n in region.shape[:2])
    radius = max(panel.radius + 2, edge)
    reach = np.hypot(np.maximum(radius - down, 0)[:, None], np.maximum(radius - across, 0))
    region[reach > max(radius - edge, 0)] = fill
    yield from shapes(pixels, box, fill, depth + 1)
