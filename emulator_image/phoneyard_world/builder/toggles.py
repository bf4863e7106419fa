"""Finds the tabs and radio buttons that belong together, and makes toggles show their state."""

import re
from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from PIL import Image

from phoneyard_world.builder.drafts import Draft
from phoneyard_world.builder.pieces import Piece
from phoneyard_world.builder.pixels import DP, WIDTH, as_hex, inside


def is_on(piece: Piece) -> bool:
    return bool(piece.element and (piece.element.checked or piece.element.selected))


def _is_radio(piece: Piece) -> bool:
    """Where the tree has no classes, a round mark tells it from a tick box."""
    assert piece.element
    mark = min(piece.children, key=lambda part: part.box.left, default=None)
    if piece.element.class_name or piece.element.checked is None or not (mark and mark.image):
        return "Radio" in piece.element.class_name
    small = np.asarray(mark.image.convert("L").resize((8, 8), Image.Resampling.BOX), np.int16)
    is_round = abs(small[0, 0] - small[0, 4]) > 3 * abs(small[0, 0] - small[0, 1])
    return bool(is_round) and piece.box.width > WIDTH / 2 and mark.box.width < 28 * DP


def groups(page: Draft, controls: Sequence[Piece]) -> list[list[Piece]]:
    """Tabs in a line, or radio buttons in a column, of which one is on at a time."""
    lines = defaultdict[object, list[Piece]](list)
    for piece in controls:
        if (element := piece.element) and piece.texts() and piece.box.height < 80 * DP:
            box, checkable = element.bounds, element.checked is not None
            in_column = checkable and (box.width > WIDTH / 2 or "Radio" in element.class_name)
            place = element.parent if in_column else (box.top, box.bottom)
            lines[element.class_name, checkable, place].append(piece)
    groups = [
        line
        for line in lines.values()
        if len(line) > 1 and (sum(map(is_on, line)) == 1 or _take_turns(page, line))
        if abs(line[0].box.center[1] - line[1].box.center[1]) < 8 * DP or any(map(_is_radio, line))
    ]
    # Chips run on to further lines.
    for line in lines.values():
        first = line[0]
        alike = [g for g in groups if abs(g[0].box.height - first.box.height) < 2 * DP]
        is_chip = first.element and first.element.checked is False and first.box.width < WIDTH / 2
        if alike and is_chip and not any(map(is_on, line)) and line not in groups:
            min(alike, key=lambda g: min(abs(p.box.top - first.box.top) for p in g)).extend(line)
    return groups


def _take_turns(page: Draft, line: Sequence[Piece]) -> bool:
    """For options that begin with none on: several were seen on, and never two at once."""
    labels = {piece.element.label for piece in line if piece.element}
    seen = {
        frozenset(e.label for e in screen.elements or () if e.checked and e.label in labels)
        for screen in page.kind.screens
    }
    return len(seen - {frozenset()}) > 1 and max(map(len, seen)) == 1


def _panel(piece: Piece) -> Piece | None:
    return next((part for part in piece.walk() if part.fill and part.texts()), None)


def show_choice(page: Draft, options: Sequence[Piece]) -> None:
    """Give each option the looks of both the one that was on and one that was off."""
    if not any(map(is_on, options)):
        for piece in options:
            show_switch(piece)
        return
    is_radio = any(map(_is_radio, options))
    pair = min(options, key=is_on), max(options, key=is_on)
    inks = [as_hex(text.lettering.color) for p in pair if (text := p.texts()[0]).lettering]
    panels = [_panel(piece) for piece in pair]
    fills = [as_hex(panel.fill) if panel and panel.fill else "clear" for panel in panels]
    for piece in options:
        if is_radio and _stock_indicator(piece, is_radio):
            continue
        for text in piece.texts():
            text.keys["color"] = inks if inks[0] != inks[1] else inks[0]
        if fills[0] != fills[1]:
            radius = (panels[1] or pair[1]).radius // DP
            (_panel(piece) or piece).keys |= {"fill": fills, "radius": radius}
        else:
            _underline(page, piece, inks[1])


def show_switch(piece: Piece) -> None:
    """Only one of its looks may have been recorded, so any other toggle gets a ring."""
    if not _stock_indicator(piece, _is_radio(piece)):
        piece.keys |= {"border": ["clear", "accent"], "borderWidth": 2, "radius": "full"}


def _underline(page: Draft, piece: Piece, color: str) -> None:
    """A line under the tab that is chosen, in place of the one in the screenshot."""
    bottom = piece.box.bottom
    area = piece.box._replace(top=bottom - 6 * DP, bottom=bottom + 2 * DP)
    for holder in page.tracing.walk():
        holder.children = [p for p in holder.children if p.keys or inside(p.box, area) < 0.7]
    line = Piece("box", piece.box._replace(top=bottom - 2 * DP), keys={"fill": ["clear", color]})
    piece.children.append(line)


def _stock_indicator(piece: Piece, is_radio: bool) -> bool:
    """Put a switch or a tick box that can change in place of the picture of one."""
    assert piece.element
    sort = piece.element.class_name
    small = [p for p in piece.children if not p.texts() and 12 <= p.box.height / DP <= 40]
    wide = [part for part in small if 1.35 < part.box.width / part.box.height < 2.4]
    square = [part for part in small if 0.8 < part.box.width / part.box.height < 1.25]
    if wide and (not sort or "Switch" in sort):
        part = wide[-1]
        part.keys = {"switch": None}
    elif square and (re.search("Check|Radio", sort) or (not sort and piece.box.width > 200 * DP)):
        icons = ["checkbox_blank_outline", "checkbox_marked"]
        if is_radio:
            icons = ["radiobox_blank", "radiobox_marked"]
        part = square[0]
        part.keys = {"icon": icons, "color": ["gray", "accent"]}
    else:
        return False
    part.kind, part.children = "stock", []
    return True
