"""Gives each control its name and its effects."""

import re
from collections.abc import Sequence
from typing import Any

from phoneyard_world.builder.drafts import Draft, Touch
from phoneyard_world.builder.links import Link, Links
from phoneyard_world.builder.pieces import Piece
from phoneyard_world.builder.records import Records
from phoneyard_world.builder.state import saving
from phoneyard_world.builder.tables import Table
from phoneyard_world.builder.words import literal

_SEARCH = re.compile(r"search|find|filter|query|搜", re.IGNORECASE)


def name_controls(page: Draft, records: Records, used: set[Piece | None]) -> None:
    """No two on a page have one name. Those that the recording used keep theirs."""
    taken: set[str] = set()
    for piece in sorted(page.controls(), key=lambda p: (p not in used, p.kind != "field")):
        name, number = piece.name, 1
        while piece.name in taken and not records.table_of(piece):
            piece.name = f"{name} ({(number := number + 1)})"
        taken.add(piece.name)


def label_of(piece: Piece, records: Records) -> str:
    """In a row it has the slot `{name}`."""
    if not (table := records.table_of(piece)):
        return piece.name
    if piece is table.row:
        return "{name}"
    own = max((name for name in table.records if name in piece.name), key=len, default="")
    if own == piece.name:
        return "Open {name}"
    return piece.name.replace(own, "{name}") if own else f"{piece.name}: {{name}}"


def wire(page: Draft, touches: Sequence[Touch], links: Links, records: Records) -> None:
    held = {touch.control for touch in touches if touch.step.kind == "long_press"}
    for piece in page.controls():
        piece.keys["label"] = label_of(piece, records)
        for gesture, key in (("tap", "do"), ("long_press", "hold"), ("enter", "submit")):
            if link := links.get((piece, gesture)):
                saved = [
                    saving(t.control.keys["edit"])
                    for t in link.typed
                    if t.control and "edit" in t.control.keys
                ]
                piece.keys[key] = [
                    *(piece.keys.get(key) or saved),
                    *[_effect(link, records)] * link.times,
                ]
        if piece.kind != "field":
            # It takes the touch, and does nothing. Without `hold`, a long press would be a tap.
            for key in ("do", "hold") if piece in held else ("do",):
                piece.keys.setdefault(key, [{"stop": True}])
        elif (piece, "enter") not in links:
            piece.keys["submit"].append({"close": True})
            _filter(page, piece, records.every_table)


def _effect(link: Link, records: Records) -> dict[str, Any]:
    if not link.target:
        return {"back": True}
    effect: dict[str, Any] = {link.verb: link.target.name}
    if name := fixed_record(link, records):
        effect["with"] = {"name": literal(name)}
    return effect


def fixed_record(link: Link, records: Records) -> str:
    """The record that it always opens, if it does."""
    if not link.target or link.target not in records.tables or passes_record(link, records):
        return ""
    return records.subject(link.target, link.seen.step.after if link.seen else None)


def passes_record(link: Link, records: Records) -> bool:
    """Whether the page that it opens is about the record at hand."""
    if not link.target or not (wanted := records.tables.get(link.target)):
        return False
    at_hand = records.table_of(link.control) or records.tables.get(link.page)
    return at_hand is not None and at_hand.records.keys() <= wanted.records.keys()


def _filter(page: Draft, field: Piece, tables: Sequence[Table]) -> None:
    """A search field narrows the lists below it."""
    key, id = field.keys["edit"], field.element.id if field.element else ""
    if page.fields[key] or not _SEARCH.search(f"{field.name} {id}"):
        return
    for row in (t.row for t in tables if t.page is page and t.row.box.top > field.box.top):
        narrowed = f"place > 0 and instr(lower(name), lower(trim(:{key})))"
        row.keys["each"] = row.keys["each"].replace("place > 0", narrowed)
