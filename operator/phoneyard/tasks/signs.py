"""Evidence on a phone that the agent did something."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import Field

from phoneyard.errors import StateError
from phoneyard.schema import Rule, Schema
from phoneyard.tasks.queries import Query
from phoneyard.tasks.state import PhoneState
from phoneyard.tasks.text import Value, fill

_TYPED = (
    "select count(*) from typed where :field in (field, '*') and instr(lower(text), lower(:text))"
)
_GRANTED = "select count(*) from permissions where name = :name"


class Sign(Schema):
    exactly_one_of = ("sql", "typed", "granted")
    rules = (
        Rule("contains", "only `typed` takes it", "", lambda s: bool(s.typed or not s.contains)),
    )

    sql: Query | None = None
    """A count that is above 0."""
    typed: str | None = None
    """On a mock phone: a field that was typed in, even if it was never sent. `*` is any."""
    contains: str = ""
    """Text that the field held."""
    granted: str | None = None
    """On a mock phone: a permission that an app was given."""

    def shows(self, state: PhoneState, values: Mapping[str, Value]) -> bool:
        if self.sql:
            rows = self.sql.rows(state, values)
        elif self.typed:
            wanted = {"field": fill(self.typed, values), "text": fill(self.contains, values)}
            rows = state.sql("system", _TYPED, wanted)
        else:
            rows = state.sql("system", _GRANTED, {"name": fill(self.granted or "", values)})
        count = rows[0][0] if rows else None
        if not isinstance(count, int | float | None):
            raise StateError(f"a sign's query gives a count, not {count!r:.80}")
        return count is not None and count > 0


Signs = Annotated[tuple[Sign, ...], Field(max_length=32)]
