"""What a touch does. Text names a value as `{name}`, and SQL binds it as `:name`."""

from typing import Annotated, Literal

from fonticon_mdi7 import MDI7
from pydantic import AfterValidator, Field

from phoneyard.schema import Schema
from phoneyard.tasks.task import Setting


def _known_icon(name: str) -> str:
    if name.startswith("_") or not isinstance(getattr(MDI7, name, None), str):
        raise ValueError(f"{name!r} is not one of the Material Design Icons")
    return name


Name = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]*$", max_length=64)]
Icon = Annotated[str, AfterValidator(_known_icon)]


class Conditional(Schema):
    when: str | None = None
    """An SQL expression. While it is false, this is left out."""


class Effect(Conditional):
    exactly_one_of = ("sql", "query", "setting", "set", "open", "back", "dialog", "toast")

    sql: str | None = None
    """One statement that changes the app's state."""
    query: str | None = None
    """The columns of its first row are values for the later effects. With no row they are null."""
    setting: Setting | None = None
    set: dict[Name, str] | None = None
    """New text for fields of this page."""
    open: Name | None = None
    """A page, which receives the values that it `takes`."""
    back: Literal[True] | None = None
    dialog: "Dialog | None" = None
    toast: str | None = None


class Control(Schema):
    """Something to tap: an icon, a button, or an entry of a menu."""

    label: str
    icon: Icon | None = None
    do: tuple[Effect, ...] = ()


class Command(Control, Conditional):
    """A control that is not part of a block, and so has a condition of its own."""


class Dialog(Schema):
    title: str
    text: str = ""
    buttons: Annotated[tuple[Command, ...], Field(min_length=1, max_length=3)]
    """Each closes the dialog before its effects run."""


Effect.model_rebuild()
Control.model_rebuild()
Command.model_rebuild()
