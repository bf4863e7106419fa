"""Finds the runs of like rows on a page, and which parts of two rows are the same column."""

from collections.abc import Iterator
from dataclasses import dataclass
from statistics import median

from phoneyard_world.builder.pieces import Piece
from phoneyard_world.builder.pixels import DP, moved
from phoneyard_world.builder.recording import Box


@dataclass(frozen=True, slots=True)
class Run:
    parent: Piece
    rows: list[Piece]

    @property
    def columns(self) -> int:
        """More than one in a grid."""
        return sum(abs(row.box.top - self.rows[0].box.top) < 8 * DP for row in self.rows)

    @property
    def whole(self) -> list[Piece]:
        """Without a last row that the edge of the screen cut off."""
        usual = median(row.box.area for row in self.rows[:-1])
        last = self.rows[-1 if self.columns == len(self.rows) else -self.columns :]
        cut = [row for row in last if row.box.area < 0.8 * usual]
        return [row for row in self.rows if row.texts() and row not in cut]


def runs(parent: Piece) -> Iterator[Run]:
    """Rows within the rows of a run are parts of those."""
    found: list[list[Piece]] = [[]]
    for child in parent.children:
        if not child.texts():
            if found[-1] and _is_stub(found[-1][-1], child, parent):
                found[-1].append(child)
            continue
        if found[-1] and not _is_like(found[-1][0], child):
            found.append([])
        if child.kind == "box" and (child.element or child.fill or child.border):
            found[-1].append(child)
    repeated = [
        run for rows in found if len(rows) > 1 and len((run := Run(parent, rows)).whole) > 1
    ]
    yield from repeated
    taken = {row for run in repeated for row in run.rows}
    for child in parent.children:
        if child not in taken:
            yield from runs(child)


def _is_stub(row: Piece, piece: Piece, parent: Piece) -> bool:
    """Whether it is the top of a row whose words are out of sight."""
    at_end = parent.box.bottom - piece.box.bottom < 3 * DP and piece.box.height > 8 * DP
    return at_end and abs(row.box.width - piece.box.width) < 4 * DP


def _is_like(one: Piece, other: Piece) -> bool:
    if other.kind != "box" or _source(one) != _source(other):
        return False
    beside = abs(one.box.top - other.box.top) < 8 * DP
    if abs(one.box.width - other.box.width) > 3 * DP and not (
        beside and other.box.right >= 380 * DP
    ):
        return False
    if other.box.height > 1.7 * one.box.height:
        return False
    words = min(len(one.texts()), len(other.texts()))
    return sum(part.kind == "text" for part in align(one, other)) >= 0.6 * words


def _source(piece: Piece) -> object:
    element = piece.element
    return element and (element.class_name, element.id, element.checked is None)


def align(model: Piece, row: Piece) -> dict[Piece, Piece]:
    """For the parts of a model row, their like in another."""
    pairs = [
        (cost, first, second, part, other)
        for first, part in enumerate(model.walk())
        for second, other in enumerate(row.walk())
        if first
        and second
        and (cost := _cost(part, _local(part, model), other, _local(other, row))) < 1
    ]
    found: dict[Piece, Piece] = {model: row}
    for *_, part, other in sorted(pairs, key=lambda pair: pair[:3]):
        if part not in found and other not in found.values():
            found[part] = other
    return found


def _local(piece: Piece, row: Piece) -> Box:
    return moved(piece.box, -row.box.left, -row.box.top)


def _cost(one: Piece, here: Box, other: Piece, there: Box) -> float:
    """Below 1 for parts that may be the same column."""
    if one.kind != other.kind or (one.control is None) != (other.control is None):
        return 1
    edges = here.left - there.left, here.right - there.right, here.center[0] - there.center[0]
    apart = min(map(abs, edges)) / (32 * DP) + abs(here.top - there.top) / (40 * DP)
    if one.lettering and other.lettering:
        ids = [
            piece.element.id if piece.element and piece.element.class_name else ""
            for piece in (one, other)
        ]
        if any(ids):
            return min(apart, 9) / 10 if ids[0] == ids[1] else 1
        sizes = one.lettering.size, other.lettering.size
        return apart + 3 * (max(sizes) / min(sizes) - 1)
    stretch = max(abs(here.width - there.width), abs(here.height - there.height))
    return apart + stretch / max(6 * DP, 0.25 * min(here.width, here.height))
