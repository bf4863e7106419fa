"""A report as an Excel workbook, in which no text is ever a formula, a link or a number."""

import io
import math
from collections.abc import Iterator
from functools import cache, partial
from typing import Any

import xlsxwriter

from phoneyard.errors import PhoneyardError
from phoneyard.report.report import Report
from phoneyard.report.sheets import INTERVAL, Column, Sheet, wide_sheets
from phoneyard.report.tables import printable

MAX_ROWS = 1_048_575
MAX_CELL_CHARACTERS = 16_000
"""Excel allows 32,767, and counts an emoji as two."""
_TEXT = "@"
"""With this format, a cell stays text even after someone has edited it."""


def workbook(report: Report) -> bytes:
    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True}) as book:
        for sheet in wide_sheets(report):
            _add(book, sheet)
    return content.getvalue()


def _add(book: Any, sheet: Sheet) -> None:
    if len(sheet.rows) > MAX_ROWS:
        raise PhoneyardError(f"Excel holds {MAX_ROWS} rows, and {sheet.title} has more: use JSON")
    page = book.add_worksheet(sheet.title)
    bold = book.add_format({"bold": True})
    style = cache(lambda format: book.add_format({"num_format": format}))
    for x, column in enumerate(_single_valued(sheet)):
        page.write_string(0, x, _text(column.heading), bold)
        number = _number_format(column)
        for y, value in enumerate(map(column.read, sheet.rows), start=1):
            if isinstance(value, str):
                page.write_string(y, x, _text(value), style(_TEXT))
            elif value is not None and math.isfinite(value):
                page.write_number(y, x, value, style(number))
    page.freeze_panes(1, 0)
    page.autofit()


def _single_valued(sheet: Sheet) -> Iterator[Column]:
    """An interval takes two columns."""
    for column in sheet.columns:
        if column.heading == INTERVAL:
            for end, name in enumerate(("low", "high")):
                yield Column(f"95% {name}", partial(_end, column, end), column.format)
        else:
            yield column


def _end(column: Column, end: int, row: object) -> float | None:
    interval: tuple[float, float] | None = column.read(row)
    return interval[end] if interval else None


def _number_format(column: Column) -> str:
    usual, least = format(0, column.format.lstrip("+")), column.least
    return usual if least is None else f'[<{least}]"<{least}";{usual}'


def _text(text: str) -> str:
    text = "\n".join(map(printable, text.split("\n")))
    if len(text) > MAX_CELL_CHARACTERS:
        return text[: MAX_CELL_CHARACTERS - 1] + "\N{HORIZONTAL ELLIPSIS}"
    # XlsxWriter takes `<r>...</r>` for its own markup, and would copy it into the file unescaped.
    return text + " " if text.startswith("<r>") else text
