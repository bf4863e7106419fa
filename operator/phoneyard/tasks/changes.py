"""What a task lets the agent change. A mock phone fails an episode that changed anything else."""

from typing import Annotated

from pydantic import Field

from phoneyard.schema import Rule, Schema
from phoneyard.tasks.guards import AppName


class Change(Schema):
    exactly_one_of = ("add", "edit", "remove", "setting")
    rules = (
        Rule(
            "columns",
            "`edit` needs them, and nothing else takes them",
            "",
            lambda change: bool(change.edit) == bool(change.columns),
        ),
        Rule(
            "app",
            "name the app whose table it is, here or first in the task's `apps`",
            "",
            lambda change: bool(change.app or change.setting),
        ),
    )

    add: str | None = None
    """A table."""
    edit: str | None = None
    """A table, whose rows keep their primary keys."""
    remove: str | None = None
    """A table."""
    setting: str | None = None
    """The key of an Android setting. One that a `setting` check names needs no entry."""

    app: AppName | None = None
    """Whose table it is. Left out: the first of the task's `apps`."""
    columns: tuple[str, ...] = ()
    """Those that an `edit` may change."""
    where: str | None = None
    """An SQL condition on the row: as it is for `add`, and otherwise as it was at the start."""
    rows: Annotated[str, Field(pattern=r"^([0-9]{1,9}|any|\{\w+\})$")] = "1"
    """How many at most: a number, a parameter, or `any`."""

    @property
    def table(self) -> str | None:
        return self.add or self.edit or self.remove
