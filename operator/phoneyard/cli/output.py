"""How verbs print tables and JSON."""

import json
from collections.abc import Iterable, Sequence
from datetime import datetime

import typer
from rich.table import Column, Table

from phoneyard.report.tables import plain, table_console


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """A narrow terminal folds cells, since cutting them short could hide a stand-in's label.

    The first column is a name to be copied, so it stays on one line.
    """
    columns = (Column(head, no_wrap=head == headings[0], overflow="fold") for head in headings)
    table = Table(*columns, box=None, pad_edge=False)
    for row in rows:
        table.add_row(*map(plain, row))
    table_console().print(table)


def print_json(value: object, indent: int | None = 2) -> None:
    typer.echo(json.dumps(value, indent=indent, default=datetime.isoformat))
