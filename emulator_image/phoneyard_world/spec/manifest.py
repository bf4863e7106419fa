"""What the phone knows of an app that is not running."""

from typing import Annotated, Literal

from pydantic import Field

from phoneyard.schema import Schema
from phoneyard.tasks.task import Setting
from phoneyard_world.spec.effects import Icon, Name, Notice
from phoneyard_world.spec.languages import Language


class Manifest(Schema):
    format: Literal[1]
    """The version of this file's format."""
    id: Name
    """What tasks and other apps call it."""
    name: Annotated[str, Field(min_length=1)]
    """What the launcher shows."""
    package: Annotated[str, Field(pattern=r"^[A-Za-z]\w*(\.[A-Za-z]\w*)+$", max_length=255)]
    """Its Android package."""
    icon: Icon
    """One of the Material Design Icons."""
    color: Annotated[str, Field(pattern=r"^#[0-9A-Fa-f]{6}$")]
    """Its brand colour, which blocks know as `accent`."""
    domain: str = ""
    """What kind of app it is, such as `travel`."""
    language: Language = "en"
    """Of the phone's own words inside it, such as Allow and Paste."""
    settings: tuple[Setting, ...] = ()
    """Android settings that a fresh phone has."""
    split: Literal["train", "test"] = "train"
    """With `test`, so is every task that needs the app."""
    host: Name | None = None
    """Makes it a mini-app, which opens from this app and is not on the launcher."""
    receives: Name | None = None
    """The page that the share sheet opens. It takes `text`."""
    notifications: tuple[Notice, ...] = ()
    """Some seeds start with one of these in the shade."""
    scratch: tuple[Name, ...] = ()
    """State tables that any task may change, such as a search history."""
