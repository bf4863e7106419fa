"""Turns switches, tabs, toggling buttons and fields into state that a phone keeps."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from phoneyard_world.builder.drafts import Draft, Touch
from phoneyard_world.builder.links import Links
from phoneyard_world.builder.pieces import Piece
from phoneyard_world.builder.pixels import DP, as_hex, contrast
from phoneyard_world.builder.records import Records
from phoneyard_world.builder.tables import Table
from phoneyard_world.builder.toggles import groups, is_on, show_choice, show_switch
from phoneyard_world.builder.words import Names, drawable, literal, quoted, slug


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
    """The option that is on at the start, if any is."""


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
    for options in groups(page, fixed):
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
        if (change := changes.get(piece)) and piece.box.height < 64 * DP and len(piece.texts()) < 2:
            words = change.label, change.becomes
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
    piece.keys |= {"edit": key, "hint": literal(drawable(hint))}
    if is_value:
        piece.keys["color"] = as_hex(color)
    if piece.element.password:
        piece.keys["keyboard"] = "password"
    piece.keys["submit"] = [saving(key)]
    state.entries.append(Entry(page, piece, key))


def saving(key: str) -> dict[str, str]:
    return {"sql": f"insert or replace into entries values ({quoted(key)}, trim(:{key}))"}


def _choice(state: State, page: Draft, options: list[Piece]) -> None:
    key = state.keys.new(f"{page.name}_choice")
    first = next((piece.name for piece in options if is_on(piece)), "")
    show_choice(page, options)
    for piece in options:
        value, row = quoted(piece.name), f"where name = {quoted(key)}"
        piece.keys["checked"] = f"select value = {value} from choices {row}"
        piece.keys["do"] = [{"sql": f"update choices set value = {value} {row}"}]
    state.choices.append(Choice(page, options, key, first))


def _switch(
    state: State, page: Draft, piece: Piece, records: Records, words: tuple[str, str] | None
) -> None:
    on = is_on(piece) or bool(words and piece.name == words[1])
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
        piece.texts()[0].keys["text"] = [literal(drawable(text)) for text in words]
    else:
        show_switch(piece)
    state.switches.append(Switch(page, piece, key, on, table))
