"""Turns switches, tabs, toggling buttons and fields into state that a phone keeps."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from PIL import Image

from phoneyard_world.builder.drafts import Draft, Touch
from phoneyard_world.builder.links import Links
from phoneyard_world.builder.pieces import Piece
from phoneyard_world.builder.pixels import DP, WIDTH, as_hex, contrast, inside
from phoneyard_world.builder.recording import Box
from phoneyard_world.builder.records import Records
from phoneyard_world.builder.tables import Table
from phoneyard_world.builder.words import Names, literal, quoted, slug


@dataclass(frozen=True, slots=True)
class Switch:
    page: Draft
    control: Piece
    key: str
    """Its row of `switches`, or its column of `table`."""
    on: bool
    table: Table | None = None


@dataclass(frozen=True, slots=True)
class Choice:
    page: Draft
    options: Sequence[Piece]
    key: str
    first: str


@dataclass(frozen=True, slots=True)
class Entry:
    page: Draft
    control: Piece
    key: str


@dataclass(frozen=True, slots=True)
class Removal:
    control: Piece
    table: Table


@dataclass
class State:
    removals: list[Removal] = field(default_factory=list)
    switches: list[Switch] = field(default_factory=list)
    choices: list[Choice] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    keys: Names = field(default_factory=Names)


def add_state(
    state: State, page: Draft, touches: Sequence[Touch], links: Links, records: Records
) -> None:
    free = [piece for piece in page.controls() if (piece, "tap") not in links]
    for piece in page.controls():
        if piece.kind == "field" and piece in free:
            _field(state, page, piece, records)
        elif piece.kind == "field":
            # It only looks like a field: a tap opens another page.
            piece.kind = "text"
    fixed = [piece for piece in page.controls() if not records.table_of(piece)]
    grouped: set[Piece] = set()
    for options in _groups(fixed):
        grouped |= set(options)
        if all(piece in free and piece not in page.tracing.footer.walk() for piece in options):
            _choice(state, page, options)
    tabs = [p for p in page.tracing.footer.walk() if p.control is not None and p.texts()]
    tabs = tabs if len(tabs) > 2 else []
    changes = {
        touch.control: touch
        for touch in touches
        if touch.step.kind == "tap" and touch.becomes and _differs(touch.label, touch.becomes)
    }
    for touch in touches:
        table = records.table_of(touch.control)
        if (
            table
            and touch.control in free
            and touch.control is not table.row
            and _removes(touch, records)
        ):
            free.remove(touch.control)
            touch.control.keys["do"] = [
                {"sql": f"update {table.name} set place = null where name = :name"}
            ]
            state.removals.append(Removal(touch.control, table))
    for piece in free:
        if piece in grouped or piece in tabs or piece.kind == "field" or not piece.element:
            continue
        words = None
        if (touch := changes.get(piece)) and piece.box.height < 64 * DP and len(piece.texts()) < 2:
            words = touch.label, touch.becomes
        if piece.element.checked is not None or words:
            _switch(state, page, piece, records, words)


def _removes(touch: Touch, records: Records) -> bool:
    before, after = touch.step.before, touch.step.after
    if not (before and after and touch.step.kind == "tap") or touch.leads_away:
        return False
    return records.shows(before, touch.record) and not records.shows(after, touch.record)


def _differs(one: str, other: str) -> bool:
    return re.sub(r"[\d\W]", "", one) != re.sub(r"[\d\W]", "", other)


def _field(state: State, page: Draft, piece: Piece, records: Records) -> None:
    assert piece.element and piece.lettering
    key = state.keys.new(f"{slug(piece.name, 3) or slug(piece.element.id) or page.name}_field")
    # The tree does not tell a hint from what was typed, but a hint is grey.
    color = piece.lettering.color
    grey = contrast(color, (150, 150, 150)) < 70
    is_value = bool(piece.element.text) and not (
        grey or piece.element.password or piece.element.private
    )
    hint = piece.element.description if is_value or piece.element.private else piece.text
    page.fields[key] = literal(piece.text) if is_value else ""
    piece.keys |= {"edit": key, "hint": literal(hint)}
    if is_value:
        piece.keys["color"] = as_hex(color)
    if piece.element.password:
        piece.keys["keyboard"] = "password"
    piece.keys["submit"] = [saving(key)]
    state.entries.append(Entry(page, piece, key))


def saving(key: str) -> dict[str, str]:
    return {"sql": f"insert or replace into entries values ({quoted(key)}, trim(:{key}))"}


def _is_on(piece: Piece) -> bool:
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


def _groups(controls: Sequence[Piece]) -> list[list[Piece]]:
    """Tabs in a line, or radio buttons in a column, of which one is on."""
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
        if len(line) > 1 and sum(map(_is_on, line)) == 1
        if abs(line[0].box.center[1] - line[1].box.center[1]) < 8 * DP or any(map(_is_radio, line))
    ]
    # Chips run on to further lines.
    for line in lines.values():
        first = line[0]
        alike = [g for g in groups if abs(g[0].box.height - first.box.height) < 2 * DP]
        checkable = first.element and first.element.checked is False and first.box.width < WIDTH / 2
        if alike and checkable and not any(map(_is_on, line)):
            min(alike, key=lambda g: min(abs(p.box.top - first.box.top) for p in g)).extend(line)
    return groups


def _choice(state: State, page: Draft, options: list[Piece]) -> None:
    key = state.keys.new(f"{page.name}_choice")
    is_radio = any(map(_is_radio, options))
    on, off = max(options, key=_is_on), min(options, key=_is_on)
    inks = [as_hex(text.lettering.color) for p in (off, on) if (text := p.texts()[0]).lettering]
    panels = [_panel(off), _panel(on)]
    fills = [as_hex(panel.fill) if panel and panel.fill else "clear" for panel in panels]
    for piece in options:
        value = quoted(piece.name)
        piece.keys["checked"] = f"select value = {value} from choices where name = {quoted(key)}"
        piece.keys["do"] = [
            {"sql": f"update choices set value = {value} where name = {quoted(key)}"}
        ]
        if is_radio and _stock_indicator(piece, is_radio):
            continue
        for text in piece.texts():
            text.keys["color"] = inks if inks[0] != inks[1] else inks[0]
        if fills[0] != fills[1]:
            (_panel(piece) or piece).keys |= {
                "fill": fills,
                "radius": (panels[1] or on).radius // DP,
            }
        else:
            _underline(piece, inks[1])
            _drop_rules(
                page,
                piece.box._replace(top=piece.box.bottom - 4 * DP, bottom=piece.box.bottom + 2 * DP),
            )
    state.choices.append(Choice(page, options, key, on.name))


def _panel(piece: Piece) -> Piece | None:
    return next((part for part in piece.walk() if part.fill and part.texts()), None)


def _drop_rules(page: Draft, area: Box) -> None:
    for holder in page.tracing.walk():
        holder.children = [p for p in holder.children if p.keys or inside(p.box, area) < 0.7]


def _underline(piece: Piece, color: str) -> None:
    """A line under the tab that is chosen, in place of the one in the screenshot."""
    piece.children = [part for part in piece.children if part.box.height > 6 * DP or part.text]
    line = Piece("box", piece.box._replace(top=piece.box.bottom - 2 * DP))
    line.keys["fill"] = ["clear", color]
    piece.children.append(line)


def _switch(
    state: State, page: Draft, piece: Piece, records: Records, words: tuple[str, str] | None
) -> None:
    on = _is_on(piece) or bool(words and piece.name == words[1])
    table = records.table_of(piece) or records.tables.get(page)
    if table:
        name = "" if piece is table.row else piece.name
        if name not in table.switches:
            states = dict.fromkeys(table.records, int(on))
            table.switches[name] = table.add(states, f"{slug(name) or 'is'}_on")
        key = table.switches[name]
        checked, flip = f":{key}", f"update {table.name} set {key} = not {key} where name = :name"
    else:
        key = state.keys.new(slug(piece.name), f"{page.name}_switch")
        checked = f"select is_on from switches where name = {quoted(key)}"
        flip = f"update switches set is_on = not is_on where name = {quoted(key)}"
    piece.keys |= {"checked": checked, "do": [{"sql": flip}]}
    if words and piece.texts():
        piece.texts()[0].keys["text"] = [literal(text) for text in words]
    elif not _stock_indicator(piece, _is_radio(piece)):
        piece.keys |= {"border": ["clear", "accent"], "borderWidth": 2, "radius": "full"}
    state.switches.append(Switch(page, piece, key, on, table))


def _stock_indicator(piece: Piece, is_radio: bool) -> bool:
    """Put a switch or a tick box that can change in place of the picture of one."""
    assert piece.element
    sort = piece.element.class_name
    small = [p for p in piece.children if not p.texts() and 12 <= p.box.height / DP <= 40]
    wide = [part for part in small if 1.35 < part.box.width / part.box.height < 2.4]
    square = [part for part in small if 0.8 < part.box.width / part.box.height < 1.25]
    if wide and (not sort or "Switch" in sort):
        part, keys = wide[-1], {"switch": None}
    elif square and (re.search("Check|Radio", sort) or (not sort and piece.box.width > 200 * DP)):
        icons = ["checkbox_blank_outline", "checkbox_marked"]
        if is_radio:
            icons = ["radiobox_blank", "radiobox_marked"]
        part, keys = square[0], {"icon": icons, "color": ["gray", "accent"]}
    else:
        return False
    part.kind, part.children, part.keys = "stock", [], dict(keys)
    return True
