"""Arranges pieces as rows and columns, which hold at other widths and font scales."""

from collections.abc import Sequence
from typing import NamedTuple

from phoneyard_world.builder.images import Images
from phoneyard_world.builder.leaves import Block, dp, leaf, outline, paint, with_margin
from phoneyard_world.builder.pieces import Piece
from phoneyard_world.builder.pixels import DP, WIDTH, as_hex, union
from phoneyard_world.builder.recording import Box

_OVERLAP = 2 * DP
"""Pieces that overlap by no more lie side by side."""
_MOST_PULL = 8 * DP
"""A line has blank room above and below its ink, which its neighbours may take."""
_NEAR = 24 * DP
"""A gap up to this keeps its size. A larger one gives way."""


class _Cell(NamedTuple):
    pieces: list[Piece]
    box: Box


class Layout:
    def __init__(self, images: Images, squeezed: bool) -> None:
        """Once `squeezed`, even the icons in a full row can shrink."""
        self._images = images
        self._squeezed = squeezed

    def column(self, pieces: Sequence[Piece], frame: Box) -> list[Block]:
        """Blocks that, one below the other, put the pieces in their places in a frame."""
        blocks, y = [], frame.top
        for band in _cut(pieces, across=False):
            blocks.append(
                with_margin(self._line(band, frame), top=max(band.box.top - y, -_MOST_PULL))
            )
            y = band.box.bottom
        return blocks

    def block(self, piece: Piece, room: int = WIDTH) -> Block:
        """Of a piece and all in it, as wide as its parent lets it be."""
        if piece.repeat:
            return self._repeated(piece)
        if not piece.children:
            return leaf(piece, self._images, room)
        if piece.sideways and len(cells := _cut(piece.children, across=True)) > 1:
            return self._strip(piece, cells)
        inner, height = self.column(piece.children, piece.box), dp(piece.box.height)
        if piece.kind == "picture":
            keys = dict(piece.keys)
            image = {"image": keys.pop("image", None) or self._images.of(piece)}
            return {"height": height} | keys | {"stack": [image, {"column": inner}]}
        own = {"height": height} | paint(piece) | piece.keys
        only = piece.children[0]
        if (
            len(piece.children) > 1
            or not ("row" in inner[0] or only.kind == "text")
            or only.keys.keys() - {"text", "color", "lines"}
        ):
            return own | {"column": inner}
        # A lone row or text needs no column around it.
        merged = inner[0]
        top, right, _, left = merged.pop("margin", (0, 0, 0, 0))
        if "row" in merged and only.kind == "text":
            return own | {"column": [with_margin(merged, top=top * DP)]}
        if "row" in merged and only.children:
            return own | {"column": [merged | {"margin": [top, right, 0, left]}]}
        bottom = dp(piece.box.bottom - outline(only).bottom) if "text" in merged else 0
        if "text" in merged and abs(top - bottom) < 4:
            top = bottom = 0
        if _hugs(piece):
            left, right = dp(only.box.left - piece.box.left), dp(piece.box.right - only.box.right)
        pad = {"pad": [top, right, bottom, left]} if any((top, right, bottom, left)) else {}
        return merged | own | pad if "text" in merged else own | pad | merged

    def _repeated(self, piece: Piece) -> Block:
        repeat, (row,) = piece.repeat, piece.children
        assert repeat
        block, gap = self.block(row), {"gap": dp(repeat.gap)} if dp(repeat.gap) else {}
        if repeat.sideways:
            return gap | {"strip": [{"width": dp(row.box.width)} | block]}
        if repeat.columns > 1:
            return gap | {"columns": repeat.columns, "grid": [block]}
        if repeat.rule:
            rule = {"stack": [], "height": 1, "fill": as_hex(repeat.rule)}
            block = {"each": block.pop("each"), "column": [block, rule]}
        return gap | {"column": [block]}

    def _line(self, band: _Cell, frame: Box) -> Block:
        if len(band.pieces) == 1:
            return self._alone(band.pieces[0], frame)
        cells = _cells(band.pieces)
        if len(cells) > 1:
            return self._row(cells, frame._replace(top=band.box.top))
        return self._overlapping(band, frame._replace(top=band.box.top))

    def _overlapping(self, band: _Cell, frame: Box) -> Block:
        """The largest piece goes underneath, and one without text before any that has some."""
        under = max(band.pieces, key=lambda piece: (not piece.texts(), piece.box.area))
        rest = [piece for piece in band.pieces if piece is not under]
        if under.kind == "text":
            rest = [p for p in rest if p.kind != "text" or not p.box.clip(under.box)]
        layers = (self.column(layer, frame) for layer in ([under], rest) if layer)
        return {"stack": [{"column": layer} for layer in layers]}

    def _alone(self, piece: Piece, frame: Box) -> Block:
        box = piece.box
        before, after = max(0, box.left - frame.left), max(0, frame.right - box.right)
        if piece.kind in ("text", "field"):
            return self._words(piece, frame, before, after)
        block = self.block(piece)
        if box.width > 0.6 * frame.width and piece.kind != "stock" and box.width > 48 * DP:
            return with_margin(_by_ratio(block, box), left=before, right=after)
        if piece.kind != "stock" and not _hugs(piece):
            block["width"] = dp(box.width)
        if min(before, after) <= _NEAR and abs(before - after) > 3 * DP:
            if before < after:
                return with_margin(block | ({"at": "left"} if _hugs(piece) else {}), left=before)
            return with_margin(block | {"at": "right"}, right=after)
        share = round(before / max(1, before + after), 2)
        return block | {"at": "top" if abs(before - after) <= 3 * DP else [share, 0]}

    def _words(self, piece: Piece, frame: Box, before: int, after: int) -> Block:
        assert piece.lettering
        lines = piece.lettering.lines
        if piece.kind == "field":
            return with_margin(self.block(piece), left=before, right=min(after, _NEAR))
        ragged = max(line.left for line in lines) - piece.box.left > 3 * DP
        roomy = before > _NEAR / 2 or (frame.width < WIDTH / 2 and before > DP)
        level = (
            max(line.center[0] for line in lines) - min(line.center[0] for line in lines) < 3 * DP
        )
        if (ragged and level) or (len(lines) == 1 and roomy and abs(before - after) <= 4 * DP):
            side = max(0, min(before, after) - 10 * DP) if len(lines) > 1 else 0
            block = self.block(piece, frame.width - 2 * side) | {"align": "center"}
            return with_margin(block, left=side, right=side)
        if (
            after <= _NEAR
            and before > max(4 * after, _NEAR)
            and len(lines) == 1
            and before > piece.box.width / 2
        ):
            return with_margin(
                self.block(piece, frame.width - after) | {"align": "end"}, right=after
            )
        after = max(0, after - 10 * DP) if len(lines) > 1 else 0
        return with_margin(
            self.block(piece, frame.width - before - after), left=before, right=after
        )

    def _strip(self, piece: Piece, cells: list[_Cell]) -> Block:
        blocks, x = [], cells[0].box.left
        for cell in cells:
            block = self._cell(cell, cell.box, WIDTH)
            if not _is_natural(cell):
                block = {"width": dp(cell.box.width)} | block
            blocks.append(
                with_margin(block, top=cell.box.top - piece.box.top, left=cell.box.left - x)
            )
            x = cell.box.right
        side = dp(cells[0].box.left - piece.box.left)
        return {"height": dp(piece.box.height), "pad": [0, side], "align": "start", "strip": blocks}

    def _cell(self, cell: _Cell, box: Box, room: int) -> Block:
        if not _is_group(cell):
            return self.block(cell.pieces[0], room)
        inner = self.column(cell.pieces, box)
        return inner[0] if len(inner) == 1 else {"column": inner}

    def _row(self, cells: list[_Cell], frame: Box) -> Block:
        """Icons and short texts keep their size. Panels, paragraphs and gaps share the rest."""
        edges = [frame.left, *(x for c in cells for x in (c.box.left, c.box.right)), frame.right]
        gaps = [max(0, edges[n + 1] - edges[n]) for n in range(0, len(edges), 2)]
        rigid = [cell.box.width for cell in cells if _is_rigid(cell)]
        worded = [1.2 * cell.box.width for cell in cells if _is_natural(cell)]
        fixed = sum(gap for gap in gaps if gap <= _NEAR) + sum(rigid)
        room = frame.width * (0.6 if self._squeezed else 1)
        crowded = fixed > 0.8 * room or (bool(rigid) and fixed + sum(worded) > room)
        chips = [cell.box.width for cell in cells if _hugs(cell.pieces[0])]
        packed = len(chips) > 1 and fixed + 1.15 * sum(chips) > frame.width
        blocks: list[Block] = []
        for place, cell in enumerate(cells):
            gap, box = gaps[place], cell.box
            if gap > _NEAR or (crowded and gap > 4 * DP):
                blocks.append({"stack": [], "weight": dp(gap)})
                gap = 0
            around = box.width + gaps[place] + gaps[place + 1]
            if _is_group(cell) and _has_text(cell):
                # Text that is longer on other seeds needs the room beside it.
                spare = max(0, gaps[place + 1] - 4 * DP)
                gaps[place + 1] -= spare
                box = box._replace(right=box.right + spare)
            block = self._cell(cell, box, around)
            if _is_rigid(cell) and not (crowded and (box.width > 32 * DP or self._squeezed)):
                block = (
                    block if cell.pieces[0].kind == "stock" else {"width": dp(box.width)} | block
                )
            elif packed and _is_natural(cell) and "pad" in block:
                block = {"weight": dp(box.width)} | block | {"pad": [block["pad"][0], 0]}
            elif not _is_natural(cell):
                block = {"weight": max(1, dp(box.width))} | _by_ratio(block, box)
            blocks.append(with_margin(block, top=box.top - frame.top, left=gap))
        row: Block = {"align": "start", "row": blocks}
        if not any("weight" in block for block in blocks):
            return row
        if gaps[-1] > _NEAR or (crowded and gaps[-1] > 4 * DP):
            blocks.append({"stack": [], "weight": dp(gaps[-1])})
            return row
        return with_margin(row, right=gaps[-1])


def _by_ratio(block: Block, box: Box) -> Block:
    """A picture that stretches keeps its shape."""
    if "image" not in block or "height" not in block:
        return block
    rest = {key: value for key, value in block.items() if key != "height"}
    return rest | {"ratio": round(box.width / box.height, 2)}


def _cells(pieces: Sequence[Piece]) -> list[_Cell]:
    """The cells of a row. The end of one long line is not a cell beside the lines above it."""
    cells: list[_Cell] = []
    for cell in _cut(pieces, across=True):
        last = cells[-1] if cells else None
        if (
            last
            and len(cells) > 1
            and len(last.pieces) > 1
            and cell.box.left - last.box.right < _NEAR / 2
        ):
            both = [*last.pieces, *cell.pieces]
            if len(_cut(both, across=False)) > 1:
                cells[-1] = _Cell(both, union([last.box, cell.box]))
                continue
        cells.append(cell)
    return cells


def _cut(pieces: Sequence[Piece], across: bool) -> list[_Cell]:
    """The groups that blank columns, or blank rows, part."""
    start, end = (0, 2) if across else (1, 3)
    groups: list[list[Piece]] = []
    reach = 0
    for piece in sorted(pieces, key=lambda piece: (piece.box[start], piece.box[end])):
        if not groups or piece.box[start] >= reach - _OVERLAP:
            groups.append([])
        groups[-1].append(piece)
        reach = max(reach, piece.box[end])
    return [_Cell(group, union(map(outline, group))) for group in groups]


def _has_text(cell: _Cell) -> bool:
    return any(part.lettering for piece in cell.pieces for part in piece.walk())


def _is_paragraph(cell: _Cell) -> bool:
    return any(piece.lettering and len(piece.lettering.lines) > 1 for piece in cell.pieces)


def _hugs(piece: Piece) -> bool:
    """Whether it is a tag or a chip, which is as wide as its one text needs."""
    if piece.kind != "box" or piece.repeat or len(piece.children) != 1:
        return False
    (only,) = piece.children
    is_painted = bool(piece.fill or piece.border) or piece.box.width < only.box.width + 28 * DP
    narrow = piece.box.width < min(only.box.width + 36 * DP, WIDTH / 2)
    return only.kind == "text" and is_painted and narrow


def _is_group(cell: _Cell) -> bool:
    return len(cell.pieces) > 1 or cell.pieces[0].kind == "field" or _is_paragraph(cell)


def _is_natural(cell: _Cell) -> bool:
    """Whether it is as wide as its text."""
    first = cell.pieces[0]
    return not _is_group(cell) and (first.kind == "text" or _hugs(first))


def _is_rigid(cell: _Cell) -> bool:
    if _has_text(cell) and (_is_group(cell) or _is_natural(cell)):
        return False
    return cell.box.width <= WIDTH / 3
