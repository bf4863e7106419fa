"""SQL in a task."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from pydantic import Field

from phoneyard.schema import Schema
from phoneyard.tasks.guards import AppName
from phoneyard.tasks.state import DatabaseFile, PhoneState
from phoneyard.tasks.text import Value


class Sql(Schema):
    app: AppName
    """The app whose database it runs on."""
    query: str
    """One statement, which binds a parameter as `:name`."""


class Query(Sql):
    """SQL that only reads, and so can also run on a copy of a real app's database."""

    file: Annotated[str, Field(pattern=r"^[^\x00-\x1f\\]+$", max_length=512)] | None = None
    """On a phone behind adb. A relative path is in the app's folder, and is read with `run-as`."""
    root: bool = False
    """Read the file with `su`."""

    def rows(self, state: PhoneState, values: Mapping[str, Value]) -> Sequence[Sequence[Any]]:
        if self.file is None:
            return state.sql(self.app, self.query, values)
        return state.query_file(DatabaseFile(self.app, self.file, self.root), self.query, values)
