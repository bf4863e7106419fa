"""Arranges pieces as rows and columns, which hold at other widths and font scales."""

from collections.abc import Sequence

from phoneyard_world.builder.cells import (
    NEAR,
    Cell,
    cells_of,
    cut,
    has_text,
    hugs,
    is_group,
    is_natural,
    is_rigid,
)
from phoneyard_world.builder.images import Images
from phoneyard_world.builder.leaves import Block, dp, leaf, outline, paint, with_margin
from phoneyard_world.builder.pieces import Piece
from phoneyard_world.builder.pixels import DP, WIDTH, as_hex
from phoneyard_world.builder.recording import Box

_MOST_PULL = 8 * DP
"""A line has blank room above and below its ink, which its neighbours may take."""


class Layout:
    def __init__(self, images: Images, squeezed: bool) -> None:
        """Once `squeezed`, even the icons in a full row can shrink."""
        self._images = images
        self._squeezed = squeezed

    def column(self, pieces: Sequence[Piece], frame: Box) -> list[Block]:
        """Blocks that, one below the other, put the pieces in their places in a frame."""
        blocks, y = [], frame.top
        for band in cut(pieces, across=False):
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
        if piece.sideways and len(cells := cut(piece.children, across=True)) > 1:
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
        if hugs(piece):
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

    def _line(self, band: Cell, frame: Box) -> Block:
        if len(band.pieces) == 1:
            return self._alone(band.pieces[0], frame)
        cells = cells_of(band.pieces)
        if len(cells) > 1:
            return self._row(cells, frame._replace(top=band.box.top))
        return self._overlapping(band, frame._replace(top=band.box.top))

    def _overlapping(self, band: Cell, frame: Box) -> Block:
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
        if piece.kind != "stock" and not hugs(piece):
            block["width"] = dp(box.width)
        if min(before, after) <= NEAR and abs(before - after) > 3 * DP:
            if before < after:
                return with_margin(block | ({"at": "left"} if hugs(piece) else {}), left=before)
            return with_margin(block | {"at": "right"}, right=after)
        share = round(before / max(1, before + after), 2)
        return block | {"at": "top" if abs(before - after) <= 3 * DP else [share, 0]}

    def _words(self, piece: Piece, frame: Box, before: int, after: int) -> Block:
        assert piece.lettering
        lines = piece.lettering.lines
        if piece.kind == "field":
            return with_margin(self.block(piece), left=before, right=min(after, NEAR))
        ragged = max(line.left for line in lines) - piece.box.left > 3 * DP
        roomy = before > NEAR / 2 or (frame.width < WIDTH / 2 and before > DP)
        level = (
            max(line.center[0] for line in lines) - min(line.center[0] for line in lines) < 3 * DP
        )
        if (ragged and level) or (len(lines) == 1 and roomy and abs(before - after) <= 4 * DP):
            side = max(0, min(before, after) - 10 * DP) if len(lines) > 1 else 0
            block = self.block(piece, frame.width - 2 * side) | {"align": "center"}
            return with_margin(block, left=side, right=side)
        if (
            after <= NEAR
            and before > max(4 * after, NEAR)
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

    def _strip(self, piece: Piece, cells: list[Cell]) -> Block:
        blocks, x = [], cells[0].box.left
        for cell in cells:
            block = self._cell(cell, cell.box, WIDTH)
            if not is_natural(cell):
                block = {"width": dp(cell.box.width)} | block
            blocks.append(
                with_margin(block, top=cell.box.top - piece.box.top, left=cell.box.left - x)
            )
            x = cell.box.right
        side = dp(cells[0].box.left - piece.box.left)
        return {"height": dp(piece.box.height), "pad": [0, side], "align": "start", "strip": blocks}

    def _cell(self, cell: Cell, box: Box, room: int) -> Block:
        if not is_group(cell):
            return self.block(cell.pieces[0], room)
        inner = self.column(cell.pieces, box)
        return inner[0] if len(inner) == 1 else {"column": inner}

    def _row(self, cells: list[Cell], frame: Box) -> Block:
        """Icons and short texts keep their size. Panels, paragraphs and gaps share the rest."""
        edges = [frame.left, *(x for c in cells for x in (c.box.left, c.box.right)), frame.right]
        gaps = [max(0, edges[n + 1] - edges[n]) for n in range(0, len(edges), 2)]
        rigid = [cell.box.width for cell in cells if is_rigid(cell)]
        worded = [1.2 * cell.box.width for cell in cells if is_natural(cell)]
        fixed = sum(gap for gap in gaps if gap <= NEAR) + sum(rigid)
        room = frame.width * (0.6 if self._squeezed else 1)
        crowded = fixed > 0.8 * room or (bool(rigid) and fixed + sum(worded) > room)
        chips = [cell.box.width for cell in cells if hugs(cell.pieces[0])]
        packed = len(chips) > 1 and fixed + 1.15 * sum(chips) > frame.width
        blocks: list[Block] = []
        for place, cell in enumerate(cells):
            gap, box = gaps[place], cell.box
            if gap > NEAR or (crowded and gap > 4 * DP):
                blocks.append({"stack": [], "weight": dp(gap)})
                gap = 0
            around = box.width + gaps[place] + gaps[place + 1]
            if is_group(cell) and has_text(cell):
                # Text that is longer on other seeds needs the room beside it.
                spare = max(0, gaps[place + 1] - 4 * DP)
                gaps[place + 1] -= spare
                box = box._replace(right=box.right + spare)
            block = self._cell(cell, box, around)
            if is_rigid(cell) and not (crowded and (box.width > 32 * DP or self._squeezed)):
                block = (
                    block if cell.pieces[0].kind == "stock" else {"width": dp(box.width)} | block
                )
            elif packed and is_natural(cell) and "pad" in block:
                block = {"weight": dp(box.width)} | block | {"pad": [block["pad"][0], 0]}
            elif not is_natural(cell):
                block = {"weight": max(1, dp(box.width))} | _by_ratio(block, box)
            blocks.append(with_margin(block, top=box.top - frame.top, left=gap))
        row: Block = {"align": "start", "row": blocks}
        if not any("weight" in block for block in blocks):
            return row
        if gaps[-1] > NEAR or (crowded and gaps[-1] > 4 * DP):
            blocks.append({"stack": [], "weight": dp(gaps[-1])})
            return row
        return with_margin(row, right=gaps[-1])


def _by_ratio(block: Block, box: Box) -> Block:
    """A picture that stretches keeps its shape."""
    if "image" not in block or "height" not in block:
        return block
    rest = {key: value for key, value in block.items() if key != "height"}
    return rest | {"ratio": round(box.width / box.height, 2)}
