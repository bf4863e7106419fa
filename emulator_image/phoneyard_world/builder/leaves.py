"""The blocks for pieces that hold no others."""

from typing import Any

from phoneyard_world.builder.images import Images
from phoneyard_world.builder.lettering import Lettering
from phoneyard_world.builder.pieces import Piece
from phoneyard_world.builder.pixels import DP, as_hex
from phoneyard_world.builder.recording import Box
from phoneyard_world.builder.words import literal
from phoneyard_world.render.text import Style, measure

Block = dict[str, Any]

_TIGHTEST = 0.84
"""The room that text has on the narrowest screen with the largest font, against the usual."""


def dp(pixels: float) -> int:
    return round(pixels / DP)


def with_margin(block: Block, top: int = 0, right: int = 0, left: int = 0) -> Block:
    old = block.pop("margin", (0, 0, 0, 0))
    margin = [old[0] + dp(top), old[1] + dp(right), 0, old[3] + dp(left)]
    return {"margin": margin} | block if any(margin) else block


def outline(piece: Piece) -> Box:
    """The room that its block takes, which for text is more than its ink."""
    if not (lettering := piece.lettering):
        return piece.box
    leading = _leading(lettering)
    top = lettering.baseline - 0.35 * lettering.size - leading / 2
    if piece.kind == "field":
        top -= (_field_height(piece) - leading) / 2
        return piece.box._replace(top=round(top), bottom=round(top + _field_height(piece)))
    return piece.box._replace(top=round(top), bottom=round(top + leading * len(lettering.lines)))


def paint(piece: Piece) -> Block:
    given = {
        "fill": piece.fill and as_hex(piece.fill),
        "border": piece.border and as_hex(piece.border),
        "radius": dp(piece.radius),
    }
    return {key: value for key, value in given.items() if value}


def leaf(piece: Piece, images: Images, room: int) -> Block:
    height = {
        "height": max(0.5, piece.box.height / DP)
        if piece.box.height < 3 * DP
        else dp(piece.box.height)
    }
    if piece.kind == "stock":
        return dict(piece.keys)
    if piece.kind == "picture":
        file = piece.keys.get("image") or images.of(piece)
        return {"image": file} | height | paint(piece) | piece.keys
    if not (lettering := piece.lettering):
        return {"stack": []} | height | paint(piece) | piece.keys
    face = {} if lettering.face == "regular" else {"face": lettering.face}
    size = lettering.size / DP * 0.85**piece.shrunk
    if piece.kind == "field":
        return (
            {"edit": "", "size": _rounded(size), "height": dp(_field_height(piece))}
            | face
            | piece.keys
        )
    text = lettering.text.upper() if lettering.capitals else lettering.text
    words = [word for word in text.split() if len(word) <= 18 and word.isascii()] or ["i"]
    widest = max(measure(word, Style(size * DP, lettering.face)) for word in words)
    size *= min(1, max(0.7, _TIGHTEST * room / max(widest, 1)))
    block = {"text": literal(text), "size": _rounded(size), "color": as_hex(lettering.color)} | face
    if len(lettering.lines) > 1:
        block["leading"] = dp(_leading(lettering))
    if lettering.cut:
        block["lines"] = len(lettering.lines)
    return block | piece.keys


def _rounded(size: float) -> float:
    halves = max(12, min(round(2 * size), 256))
    return halves / 2 if halves % 2 else halves // 2


def _leading(lettering: Lettering) -> float:
    first, last, size = lettering.lines[0], lettering.lines[-1], lettering.size
    if len(lettering.lines) > 1:
        return max(
            1.1 * size, (last.center[1] - first.center[1]) / (len(lettering.lines) - 1), 8 * DP
        )
    # As the mock phone sets a line that names no leading.
    return min(size + 6 * DP, 1.43 * size) if size <= 30 * DP else 1.2 * size


def _field_height(piece: Piece) -> float:
    assert piece.element and piece.lettering
    bounds, middle = piece.element.bounds, piece.box.center[1]
    room = 2 * min(middle - bounds.top, bounds.bottom - middle)
    return max(_leading(piece.lettering), min(room, 48 * DP))
