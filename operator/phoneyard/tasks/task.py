"""The one task schema, for mock apps and real ones.

Text may name a parameter as `{name}`. SQL binds it as `:name`, and a command is a list of
arguments, so a parameter's value never becomes syntax.
"""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from phoneyard.phone import Button
from phoneyard.schema import Schema
from phoneyard.tasks.expectations import ScreenCheck, ShellCheck
from phoneyard.tasks.text import placeholders

Command = Annotated[tuple[str, ...], Field(min_length=1)]


class Sql(Schema):
    app: str
    """The app whose database it runs on."""
    query: str


class Parameter(Schema):
    """A value that the seed chooses."""

    exactly_one_of = ("choice", "digits", "sql")

    choice: Annotated[tuple[str, ...], Field(min_length=1)] | None = None
    digits: Annotated[int, Field(ge=1, le=64)] | None = None
    """A string of this many digits."""
    sql: Sql | None = None
    """One of the values in the query's first column. It can bind the parameters before it."""


class Setting(Schema):
    """An entry of Android's settings provider."""

    namespace: Literal["global", "secure", "system"]
    key: str
    value: str


class Setup(Schema):
    """One change made before the episode starts."""

    exactly_one_of = ("setting", "shell", "sql", "open_app")

    setting: Setting | None = None
    shell: Command | None = None
    sql: Sql | None = None
    open_app: str | None = None
    """A package."""


class SqlCheck(Sql):
    equals: str
    """What the first column of the first row must be, as text."""


class Check(Schema):
    exactly_one_of = ("setting", "shell", "sql", "screen", "answer")

    name: str = ""
    setting: Setting | None = None
    shell: ShellCheck | None = None
    sql: SqlCheck | None = None
    screen: ScreenCheck | None = None
    answer: str | None = None
    """The agent's whole answer, ignoring case, spacing and a final full stop."""


class Move(Schema):
    """One move of a reference solution. It names what to touch, so it holds for any layout."""

    exactly_one_of = ("tap", "long_press", "type", "press", "answer")

    tap: str | None = None
    """The label of a node. The solution scrolls until it shows."""
    long_press: str | None = None
    type: str | None = None
    press: Button | None = None
    answer: str | None = None


class Task(Schema):
    """A task template. With a seed it gives one goal and one start."""

    id: Annotated[str, Field(pattern=r"^[A-Za-z0-9][\w.-]*$", max_length=128)]
    goal: Annotated[str, Field(min_length=1)]
    apps: tuple[str, ...] = ()
    """The apps that a phone needs for it."""
    split: Literal["train", "test"] = "train"
    suites: tuple[str, ...] = ()
    max_steps: Annotated[int, Field(ge=1, le=1000)] = 30
    parameters: dict[str, Parameter] = Field(default_factory=dict)
    setup: tuple[Setup, ...] = ()
    checks: Annotated[tuple[Check, ...], Field(min_length=1)]
    reference: tuple[Move, ...] = ()

    @model_validator(mode="after")
    def _placeholders_are_parameters(self) -> Self:
        for text in _texts(self.model_dump(include={"goal", "setup", "checks", "reference"})):
            for name in placeholders(text):
                if name not in self.parameters:
                    raise ValueError(f"{text!r} uses {{{name}}}, which is not in parameters")
        return self


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)
