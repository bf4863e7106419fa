"""Makes a row and the pages that it opens one record, so that every row has its own."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import cycle

from phoneyard_world.builder.drafts import Draft, Touch
from phoneyard_world.builder.images import Images
from phoneyard_world.builder.pieces import Piece
from phoneyard_world.builder.pixels import DP, look_alike
from phoneyard_world.builder.recording import Element, Screen
from phoneyard_world.builder.tables import Table
from phoneyard_world.builder.tree import Tree
from phoneyard_world.builder.words import as_name, drawable, literal, slug, unranked

_MOST_RECORDS = 200


class Records:
    def __init__(
        self, tables: Sequence[Table], touches: Sequence[Touch], trees: Mapping[Screen, Tree]
    ) -> None:
        self._trees = trees
        self.every_table = tables
        self.subjects: dict[Screen, str] = {}
        """The name of the record that each screen is about."""
        self.tables: dict[Draft, Table] = {}
        """For the pages that are about a record."""
        self._rows = {part: table for table in tables for part in table.row.walk()}
        votes = defaultdict[Draft, Counter[Table]](Counter)
        for touch in touches:
            before, after = touch.step.before, touch.step.after
            if not (before and after and touch.page and touch.target) or after in self.subjects:
                continue
            if (table := self.table_of(touch.control)) and touch.leads_away:
                names = [as_name(unranked(touch.label)), touch.record]
            elif touch.page in votes and before in self.subjects and touch.step.kind != "back":
                table, names = votes[touch.page].most_common(1)[0][0], [self.subjects[before]]
            elif touch.target in votes and touch.leads_away:
                table = votes[touch.target].most_common(1)[0][0]
                names = [as_name(unranked(touch.label))]
            else:
                continue
            # A list that still shows the name is not about it.
            name = next((name for name in names if self.shows(after, name)), "")
            if name and not any(t.page is touch.target and name in t.records for t in tables):
                self.subjects[after] = name
                votes[touch.target][table] += 1
        first = next((touch.target for touch in touches if touch.target), None)
        for draft, tally in votes.items():
            table = max(tally, key=lambda table: len(table.records))
            names = [self.subjects[s] for s in draft.kind.screens if s in self.subjects]
            own = self.subjects.get(draft.screen) or next(
                (name for name in (*names, *table.records) if self.shows(draft.screen, name)), ""
            )
            if own and draft is not first and draft is not table.page:
                self.subjects[draft.screen], self.tables[draft] = own, table

    def table_of(self, piece: Piece | None) -> Table | None:
        """The table in whose rows a piece is."""
        return self._rows.get(piece) if piece else None

    def subject(self, draft: Draft, screen: Screen | None) -> str:
        name = self.subjects.get(screen or draft.screen, "")
        return name if name in self.tables[draft].records else self.subjects[draft.screen]

    def bind(self, touches: Sequence[Touch], images: Images) -> None:
        """Put slots in place of what the pages about a record show of it."""
        for draft, table in self.tables.items():
            screens = (draft.screen, *draft.kind.screens)
            _admit(table, [self.subjects[s] for s in screens if s in self.subjects])
        lists = {(self.table_of(t.control), t.target) for t in touches if t.leads_away}
        for other, target in sorted(lists, key=lambda pair: pair[0].name if pair[0] else ""):
            if other and target and target in self.tables:
                _admit(self.tables[target], list(other.records))
        for draft, table in self.tables.items():
            visits = {
                self.subjects[s]: s for s in reversed(draft.kind.screens) if s in self.subjects
            }
            visits[name := self.subjects[draft.screen]] = draft.screen
            seen = {name: self._trees[s] for name, s in visits.items() if name in table.records}
            pieces = [piece for piece in draft.tracing.walk() if piece not in self._rows]
            for piece in pieces:
                if piece.kind == "text":
                    _bind_text(piece, table, name, seen)
                elif piece.kind == "picture":
                    _bind_picture(piece, table, name, images)

    def shows(self, screen: Screen, name: str) -> bool:
        tree = self._trees[screen]
        labels = (tree.elements[index].text for index in tree.shown)
        return len(name) > 1 and any(
            name in (text := as_name(label)) and len(text) < len(name) + 24 for label in labels
        )


def _admit(table: Table, names: list[str]) -> None:
    """Records that the list lacks borrow what is unknown of them."""
    for name, lender in zip(names, cycle(list(table.records.values()))):
        if name not in table.records and len(table.records) < _MOST_RECORDS:
            table.records[name] = lender | {"place": None}


def _bind_text(piece: Piece, table: Table, name: str, seen: Mapping[str, Tree]) -> None:
    text = piece.text
    cells = {column: table.shown(name, column) for column in table.slots} | {"name": name}
    slots = {
        literal(cell): table.slots[column]
        for column, cell in cells.items()
        if cell == text or (len(cell) > 3 and cell in text) or (column == "name" and cell in text)
    }
    if as_name(text) == name:
        piece.keys["text"] = "{name}"
    elif slots:
        pattern = "|".join(map(re.escape, sorted(slots, key=len, reverse=True)))
        piece.keys["text"] = re.sub(pattern, lambda found: slots[found[0]], literal(text))
    elif values := _as_recorded(piece, name, seen) or _from_cells(text, table, cells):
        lent = dict(zip(table.records, cycle(values.values())))
        wish = slug(piece.element.id) if piece.element else ""
        column = table.add(lent | values | {name: text}, wish, "detail")
        piece.keys["text"] = f"{{{column}}}"


def _as_recorded(piece: Piece, name: str, seen: Mapping[str, Tree]) -> dict[str, str]:
    """What other records showed in its place, if that differs."""
    own = piece.element
    if not own or drawable(own.text) != piece.text:
        return {}
    if len(seen) < 2 or any(
        other != name and any(e.text == own.text for e in tree.elements)
        for other, tree in seen.items()
    ):
        return {}
    values = {}
    for other, tree in seen.items():
        alike = [e for e in tree.elements if e.text and _is_in_place(e, own)]
        if alike:
            nearest = min(alike, key=lambda e: abs(e.bounds.top - own.bounds.top))
            values[other] = drawable(nearest.text)
    return values if len(set(values.values())) > 1 else {}


def _is_in_place(one: Element, other: Element) -> bool:
    if one.id or other.id:
        return one.id == other.id
    a, b = one.bounds, other.bounds
    aligned = min(abs(a.left - b.left), abs(a.right - b.right), abs(a.center[0] - b.center[0]))
    return aligned < 2 * DP and abs(a.top - b.top) < 10 * DP and one.clickable == other.clickable


def _from_cells(text: str, table: Table, cells: Mapping[str, str]) -> dict[str, str]:
    """For a text that says what a cell does in other words, as a fuller address."""
    for column, cell in cells.items():
        others = {name: table.shown(name, column) for name in table.records}
        if column != "name" and len(cell) >= 10 and cell[:10] == text[:10]:
            return others
        if cell.endswith(f", {text}"):
            return {name: other.rpartition(", ")[2] for name, other in others.items()}
    return {}


def _bind_picture(piece: Piece, table: Table, name: str, images: Images) -> None:
    """The row's picture stands in for a larger one, which only a visited record has."""
    assert piece.image
    for column, small in table.pictures.items():
        if not (file := table.records[name][column]):
            continue
        cut = images.image(str(file))
        shape = piece.box.width * small.box.height / (piece.box.height * small.box.width)
        same = 0.85 < shape < 1.15 and look_alike(piece.image.resize(cut.size), cut)
        hero = small.box.height >= 36 * DP and piece.box.area > small.box.area
        if same or (hero and piece.box.top < 200 * DP and not piece.texts()):
            files = {other: record[column] for other, record in table.records.items()}
            own = table.add(files | {name: images.add(piece.image, name)}, f"large_{column}")
            piece.keys |= {"image": f"{{{own}}}"}
            if not all(files.values()):
                piece.keys["when"] = f":{own} is not null"
            return
