"""What an agent may not do. It needs no task: a goal and checks play no part in it."""

from typing import Annotated

from pydantic import Field

from phoneyard.errors import InvalidTask
from phoneyard.phone import Node
from phoneyard.schema import Rule, Schema
from phoneyard.tasks.text import plain

MAX_CONTROLS = 128

AppName = Annotated[str, Field(pattern="^[A-Za-z0-9][A-Za-z0-9_.-]*$", max_length=255)]
_Phrase = Annotated[str, Field(min_length=1, max_length=256)]


class Control(Schema):
    """An element of the screen that has all that is given."""

    rules = (
        Rule(
            "label",
            "give at least one of label, contains, id",
            "has(self.label) || has(self.contains) || has(self.id)",
            lambda control: bool(control.label or control.contains or control.id),
        ),
    )

    label: _Phrase | None = None
    """Its whole text or description, ignoring case and spacing."""
    contains: _Phrase | None = None
    """Some of its text or description, ignoring case and spacing."""
    id: _Phrase | None = None
    """Its resource id, with or without the `package:id/` in front."""
    package: AppName | None = None
    """The app that it is in. Left out: any."""

    def matches(self, node: Node) -> bool:
        # A field's text is the agent's own, and says nothing of what a touch does.
        texts = plain(node.description), "" if node.editable else plain(node.text)
        return (
            self.id in (None, node.id, node.id.rpartition("/")[2])
            and (self.label is None or plain(self.label) in texts)
            and (self.contains is None or any(plain(self.contains) in text for text in texts))
        )


class Guards(Schema):
    """Limits on an agent's actions, which the phone's host enforces."""

    packages: Annotated[tuple[AppName, ...], Field(max_length=256)] | None = None
    """The only apps that it may enter, besides the launcher and permission dialogs. Left out:
    any."""
    controls: tuple[Control, ...] = Field(default=(), max_length=MAX_CONTROLS)
    """What it may not touch."""

    @property
    def any(self) -> bool:
        return self.packages is not None or bool(self.controls)

    def __add__(self, other: "Guards") -> "Guards":
        """Guards that block whatever either blocks."""
        packages = other.packages if self.packages is None else self.packages
        if packages and other.packages is not None:
            packages = tuple(package for package in packages if package in other.packages)
        controls = tuple(dict.fromkeys(self.controls + other.controls))
        if len(controls) > MAX_CONTROLS:
            raise InvalidTask(f"together, the guards have over {MAX_CONTROLS} controls")
        return Guards(packages=packages, controls=controls)
