"""The records behind one list of a page, and how their columns are shown."""

from dataclasses import dataclass, field
from typing import Any

from phoneyard_world.builder.drafts import Draft
from phoneyard_world.builder.pieces import Piece
from phoneyard_world.builder.words import Names

Record = dict[str, str | int | None]


@dataclass(eq=False, kw_only=True)
class Table:
    name: str
    page: Draft
    row: Piece
    records: dict[str, Record]
    """By name, which is the key. Those with a `place` are listed."""
    columns: Names = field(default_factory=lambda: Names(["name", "place", "checked", "number"]))
    slots: dict[str, str] = field(default_factory=dict)
    """How each column of text is shown, such as `{reviews} Reviews`."""
    meanings: dict[str, str] = field(default_factory=dict)
    """Words for the columns whose meaning is known."""
    counts: list[str] = field(default_factory=list)
    """Columns of numbers, which seeds change."""
    pictures: dict[str, Piece] = field(default_factory=dict)
    switches: dict[str, str] = field(default_factory=dict)
    """The column that each toggle changes, by its name."""

    def add(self, values: dict[str, Any], *wishes: str) -> str:
        """A new column, with a value for each record's name."""
        column = self.columns.new(*wishes)
        for name, record in self.records.items():
            record[column] = values.get(name)
        return column

    def shown(self, name: str, column: str) -> str:
        value = self.records[name].get(column)
        if column not in self.counts:
            return str(value or "")
        return "" if value is None else self.slots[column].replace(f"{{{column}}}", str(value))
