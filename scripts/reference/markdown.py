"""The few pieces of Markdown that the pages are made of."""

import re
from collections.abc import Iterable, Sequence


def code(text: object) -> str:
    return f"`{text}`"


def prose(text: str | None) -> str:
    """A docstring or a comment, whose only markup is backticks, with a line for each paragraph."""
    paragraphs = (" ".join(part.split()) for part in re.split(r"\n\s*\n", text or ""))
    pieces = "\n\n".join(filter(None, paragraphs)).split("`")
    pieces[::2] = [re.sub(r"([<*\[])", r"\\\1", piece) for piece in pieces[::2]]
    return "`".join(pieces)


def link(name: str) -> str:
    """To the heading of that name on the same page."""
    return f"[{name}](#{name.lower().replace(' ', '-')})"


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Leaves out the columns that are empty, and is itself empty without rows."""
    body = list(rows)
    kept = [n for n in range(len(header)) if any(row[n] for row in body)]

    def line(row: Sequence[str]) -> str:
        cells = (" ".join(row[n].split()).replace("|", r"\|") for n in kept)
        return f"| {' | '.join(cells)} |"

    return "\n".join([line(header), "|---" * len(kept) + "|", *map(line, body)]) if body else ""
