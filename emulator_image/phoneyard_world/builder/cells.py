"""Parts pieces into the cells of rows and columns, and tells how each may give way."""

from collections.abc import Sequence
from typing import NamedTuple

from phoneyard_world.builder.leaves import outline
from phoneyard_world.builder.pieces import Piece
from phoneyard_world.builder.pixels import DP, WIDTH, union
from phoneyard_world.builder.recording import Box

_OVERLAP = 2 * DP
"""Pieces that overlap by no more lie side by side."""
NEAR = 24 * DP
"""A gap up to this keeps its size. A larger one gives way."""


class Cell(NamedTuple):
    pieces: list[Piece]
    box: Box


def cells_of(pieces: Sequence[Piece]) -> list[Cell]:
    """The cells of a row. The end of one long line is not a cell beside the lines above it."""
    cells: list[Cell] = []
    for cell in cut(pieces, across=True):
        last = cells[-1] if cells else None
        if (
            last
            and len(cells) > 1
            and len(last.pieces) > 1
            and cell.box.left - last.box.right < NEAR / 2
        ):
            both = [*last.pieces, *cell.pieces]
            if len(cut(both, across=False)) > 1:
                cells[-1] = Cell(both, union([last.box, cell.box]))
                continue
        cells.append(cell)
    return cells


def cut(pieces: Sequence[Piece], across: bool) -> list[Cell]:
    """The groups that blank columns, or blank rows, part."""
    start, end = (0, 2) if across else (1, 3)
    groups: list[list[Piece]] = []
    reach = 0
    for piece in sorted(pieces, key=lambda piece: (piece.box[start], piece.box[end])):
        if not groups or piece.box[start] >= reach - _OVERLAP:
            groups.append([])
        groups[-1].append(piece)
        reach = max(reach, piece.box[end])
    return [Cell(group, union(map(outline, group))) for group in groups]


def has_text(cell: Cell) -> bool:
    return any(part.lettering for piece in cell.pieces for part in piece.walk())


def _is_paragraph(cell: Cell) -> bool:
    return any(piece.lettering and len(piece.lettering.lines) > 1 for piece in cell.pieces)


def hugs(piece: Piece) -> bool:
    """Whether it is a tag or a chip, which is as wide as its one text needs."""
    if piece.kind != "box" or piece.repeat or len(piece.children) != 1:
        return False
    (only,) = piece.children
    is_painted = bool(piece.fill or piece.border) or piece.box.width < only.box.width + 28 * DP
    narrow = piece.box.width < min(only.box.width + 36 * DP, WIDTH / 2)
    return only.kind == "text" and is_painted and narrow


def is_group(cell: Cell) -> bool:
    return len(cell.pieces) > 1 or cell.pieces[0].kind == "field" or _is_paragraph(cell)


def is_natural(cell: Cell) -> bool:
    """Whether it is as wide as its text."""
    first = cell.pieces[0]
    return not is_group(cell) and (first.kind == "text" or hugs(first))


def is_rigid(cell: Cell) -> bool:
    if has_text(cell) and (is_group(cell) or is_natural(cell)):
        return False
    return cell.box.width <= WIDTH / 3
