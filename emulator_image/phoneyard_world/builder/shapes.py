"""Takes a screenshot whose text has been erased apart into fills, rules and pictures."""

from collections.abc import Iterable, Iterator, Sequence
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
    mask: Mask = apart > 12
    for shift in range(7):
        mask[:, shift : shift + across.shape[1]] |= across
        mask[shift : shift + down.shape[0]] |= down
    # Beside a strong edge, a faint one is its ringing.
    nearby = apart.copy()
    for shift in (1, 2, 2):
        for lines in (nearby, nearby.T):
            lines[shift:] = np.maximum(lines[shift:], lines[:-shift])
            lines[:-shift] = np.maximum(lines[shift:], lines[:-shift])
    return mask & faint & ((apart > 24) | (7 * apart > nearby))


def _shape(pixels: Pixels, box: Box, behind: Color, mask: Mask, depth: int) -> Iterator[Piece]:
    """For what no blank row or column parts."""
    region = px.crop(pixels, box)
    thin, long = sorted((box.width, box.height))
    if thin <= _RULE and long > 12 * DP:
        if mask.mean() > 0.4 and not _is_seam(pixels, box, color := px.median(region[mask])):
            yield Piece("box", box, fill=color)
        return
    if thin < 2 * DP or (thin < 14 * DP and px.distance(region, behind).max() < 32):
        if long > 0.5 * px.WIDTH and thin > DP:
            yield Piece("box", box, fill=px.median(region))
        return
    if thin >= 10 * DP and long >= 16 * DP and depth < _DEEPEST:
        panel = _panel(region, box, behind, mask)
        lined = panel and _lining(region, panel.fill or behind) > 0.9
        parts = (
            [] if lined and (box.width < px.WIDTH or box.height < 64 * DP) else _parts(region, box)
        )
        if parts and long >= 28 * DP:
            for part in parts:
                yield from shapes(pixels, part, behind, depth + 1)
            return
        if panel and (long >= 28 * DP or _is_blank(region)):
            yield panel
            clear_edge(pixels, panel, fill := panel.fill or behind)
            yield from shapes(pixels, box, fill, depth + 1)
            return
    yield _picture(pixels, px.grown(box, 1) if thin < 64 * DP else box)


def _picture(pixels: Pixels, box: Box) -> Piece:
    box = box.clip(Box(0, 0, *pixels.shape[1::-1])) or box
    return Piece("picture", box, image=px.as_image(px.crop(pixels, box)))


def joined(pixels: Pixels, pieces: Iterable[Piece], apart: Sequence[Box]) -> list[Piece]:
    """Small pictures that all but touch, as five stars do, are one, unless `apart` parts them."""

    def holders(box: Box) -> list[bool]:
        return [area.contains(box.center) for area in apart]

    others: list[Piece] = []
    small: list[Box] = []
    for piece in pieces:
        if piece.kind != "picture" or min(piece.box.width, piece.box.height) > 40 * DP:
            others.append(piece)
            continue
        box, own = piece.box, holders(piece.box)
        while near := [b for b in small if b.clip(px.grown(box, 4 * DP)) and holders(b) == own]:
            small = [b for b in small if b not in near]
            box = px.union([box, *near])
        small.append(box)
    return [*others, *(_picture(pixels, box) for box in small)]


def _is_seam(pixels: Pixels, box: Box, color: Color) -> bool:
    """Whether a line is only the blend of the colours on its two sides."""
    across = px.crop(pixels, px.grown(box, 2))
    lines = across if box.width > box.height else across.transpose(1, 0, 2)
    sides = px.median(lines[0]), px.median(lines[-1])
    blends = np.linspace(*sides, 32).astype(np.int16)
    return bool(px.distance(blends, color).min() <= _FAINT + px.contrast(*sides) // 8)


def _is_blank(region: Pixels) -> bool:
    """As a tag is, once its text is erased."""
    inner = region[2:-2, 2:-2]
    return bool((px.distance(inner, px.ground(inner)) < 24).mean() > 0.95)


def _lining(region: Pixels, fill: Color) -> float:
    """How much of the ring just inside its edge has this colour, away from the corners."""
    inset = min(2 * _RULE, min(region.shape[:2]) // 5)
    corner = min(16 * DP, min(region.shape[:2]) // 3)
    sides = region[[inset, -1 - inset], corner:-corner], region[corner:-corner, [inset, -1 - inset]]
    ring = np.concatenate([side.reshape(-1, 3) for side in sides])
    return float((px.distance(ring, fill) <= _FAINT).mean())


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
    lining = _lining(region, fill)
    filled = px.contrast(fill, behind) > _FAINT
    sides = [m[:_RULE].any(0).mean() for m in (mask, mask[::-1], mask.T, mask.T[::-1])]
    pill = box.width > 1.4 * box.height and min(sides[:2]) > 0.45
    if same.mean() < 0.3 or (lining < 0.5 and same.mean() < 0.6 and not _is_blank(region)):
        return None
    if filled and not pill and min(sides) < 0.6 and same.mean() < 0.7:
        return None
    if not filled and not pill and sum(side > 0.6 for side in sides) < 2:
        return None
    corners = (mask, mask[::-1], mask[:, ::-1], mask[::-1, ::-1])
    radius = sorted(map(px.corner_radius, corners))[2]
    edge = region[:_RULE, box.width // 2]
    darkest = edge[px.distance(edge, fill).argmax()]
    border = px.median(darkest)
    outlined = min(px.contrast(border, fill), px.contrast(border, behind)) > _FAINT and (
        not filled or px.contrast(fill, behind) < min(40, px.contrast(border, fill))
    )
    return Piece(
        "box",
        box,
        fill=fill if filled else None,
        border=border if outlined and min(sides) > 0.2 and box.width < px.WIDTH else None,
        radius=radius,
    )


def clear_edge(pixels: Pixels, panel: Piece, fill: Color) -> None:
    """Paint over a panel's edge and corners, so that only what lies on it is left."""
    region = px.crop(pixels, panel.box)
    edge = _RULE if panel.box.width < px.WIDTH or panel.radius or not panel.fill else DP
    region[px.margin(region.shape, panel.radius, edge)] = fill
