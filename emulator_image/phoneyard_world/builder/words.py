"""Names for an app file, and recorded text that stays text in it."""

import re
import sqlite3
import unicodedata
from collections.abc import Iterable
from contextlib import closing

from phoneyard_world.render.text import clusters, family_for

LONGEST_TEXT = 1500
_RANK = re.compile(r"\d{1,3}\. (?=\S)")


def slug(words: str, most: int = 4) -> str:
    """Its first words as an identifier. Empty if it has no Latin letter."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", words.replace("'", ""))
    latin = unicodedata.normalize("NFKD", spaced).encode("ascii", "ignore").decode().lower()
    return "_".join(re.findall(r"[a-z][a-z0-9]*", latin)[:most])[:40]


def literal(text: str) -> str:
    """For a place where braces would open a slot."""
    return re.sub(r"[{}]", lambda brace: f"{{char({ord(brace[0])})}}", text)


def drawable(text: str) -> str:
    """On one line, and without what the mock phone has no font for."""
    words = " ".join(text[:LONGEST_TEXT].split())
    kept = (c for c in clusters(words) if c[0].isprintable() and family_for(c, "roboto"))
    return "".join(kept).strip()


def quoted(text: str) -> str:
    """As an SQL string."""
    return "'" + text.replace("'", "''") + "'"


def as_name(text: str) -> str:
    """What a control or a record is called. It has no braces, since tasks cannot escape them."""
    printable = "".join(c for c in " ".join(text.split()) if c.isprintable())
    return printable.replace("{", "(").replace("}", ")")[:120].strip()


def unranked(text: str) -> str:
    """Without the `3. ` of a place in a list."""
    return text[found.end() :] if (found := _RANK.match(text)) else text


class Names:
    """Hands out identifiers that differ from each other and from SQL's words."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._taken = set(taken)

    def new(self, *wishes: str) -> str:
        """The first wish that is free, or else the first with a number."""
        slugs = (slug(wish, 6).replace("sqlite_", "sqlite") for wish in wishes)
        stems = list(filter(None, slugs)) or ["item"]
        numbered = (f"{stems[0]}_{number}" for number in range(2, len(self._taken) + 3))
        name = next(
            name
            for names in (stems, numbered)
            for name in names
            if name not in self._taken and _is_free_in_sql(name)
        )
        self._taken.add(name)
        return name


def _is_free_in_sql(name: str) -> bool:
    with closing(sqlite3.connect(":memory:")) as database:
        try:
            query = f"select {name} from (select 'free' as {name}) as {name}"
            return bool(database.execute(query).fetchone() == ("free",))
        except sqlite3.OperationalError:
            return False
