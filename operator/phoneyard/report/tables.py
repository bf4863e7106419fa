"""A report as text: tables in a terminal, or Markdown."""

import os
import re
from collections.abc import Collection, Iterable

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from phoneyard.report.breakdowns import By
from phoneyard.report.report import Report
from phoneyard.report.sheets import Sheet, narrow_sheets, notes

_MARKUP = re.compile(r"[\\`*_\[\]<>|&~$#]")


def table_console() -> Console:
    console = Console()
    if not (console.is_terminal or "COLUMNS" in os.environ):
        console.width = 10_000  # In a file or a pipe, a row stays on one line.
    return console


def print_report(report: Report, by: Collection[str] = ()) -> None:
    """`by` adds the tables of these breakdowns."""
    console = table_console()
    for sheet in narrow_sheets(report, by):
        console.print(_table(sheet))
        console.print()
    for note in notes(report):
        console.print(plain(note), soft_wrap=True)


def markdown(report: Report) -> str:
    blocks = ["# Evaluation", *map(_escaped, notes(report))]
    for sheet in narrow_sheets(report, list(By)):
        lines = [
            _line(_escaped(column.heading) for column in sheet.columns),
            _line("--:" if column.format else "---" for column in sheet.columns),
            *(_line(_escaped(c.text(row)) for c in sheet.columns) for row in sheet.rows),
        ]
        blocks += [f"## {sheet.title}", "\n".join(lines)]
    return "\n\n".join(blocks) + "\n"


def printable(text: str) -> str:
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)


def plain(text: str) -> Text:
    """Keep markup and a terminal's control codes from being obeyed."""
    return Text(printable(text))


def _table(sheet: Sheet) -> Table:
    table = Table(
        title=sheet.title,
        title_justify="left",
        box=box.SIMPLE_HEAD,
        collapse_padding=True,
        pad_edge=False,
        show_edge=False,
    )
    for column in sheet.columns:
        # A narrow terminal folds cells, since cutting them short could hide the stand-in label.
        table.add_column(
            plain(column.heading), justify="right" if column.format else "left", overflow="fold"
        )
    for row in sheet.rows:
        table.add_row(*(plain(column.text(row)) for column in sheet.columns))
    return table


def _line(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", printable(text))
