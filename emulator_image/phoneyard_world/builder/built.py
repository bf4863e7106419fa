"""What the builder makes of a recording."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, Protocol

from phoneyard.tasks.task import Move
from phoneyard_world.builder.recording import Screen, Step


class Namer(Protocol):
    """Better words than rules can find."""

    def name_page(self, screen: Screen, name: str) -> str:
        """A few words for the page that rules call `name`."""

    def word_goal(self, goal: str) -> str:
        """The same goal as a person would put it, with the same `{parameters}`."""


@dataclass(frozen=True, slots=True)
class Place:
    """A page of the built app, with the values that it takes."""

    page: str
    values: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True, kw_only=True)
class BuiltPage:
    name: str
    visits: int
    priority: Literal["P0", "P1", "P2"]
    screens: tuple[Screen, ...]
    """The first is the one that it was drawn from."""
    reachable: bool
    """Whether recorded steps lead here from the home page."""
    unused: tuple[str, ...]
    """The controls that the recording never used."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Replay:
    """A recorded step that stayed in the app, in the built app's terms."""

    step: Step
    stack: tuple[Place, ...]
    """The pages that were open before it, with the one in front last."""
    moves: tuple[Move, ...] | None
    """None if the app lacks what it touched. A scroll has no moves."""
    reaches: str
    """The page that it led to in the recording."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Built:
    """Outside an episode, the app's lists are as they were recorded."""

    id: str
    package: str
    """The recorded one, unless a built-in app has that."""
    files: Mapping[str, bytes]
    pages: tuple[BuiltPage, ...]
    """The most visited first."""
    places: Mapping[Screen, Place]
    """It lacks the screens of pages that were too rare to fit in an app."""
    graph: Mapping[tuple[str, str], int]
    """How many steps led from one page to another."""
    replays: tuple[Replay, ...]
    tasks: Mapping[str, str]
    """Each template's id, and its sort: `navigation`, `record`, `state` or `question`.

    References start on the app's home page. Those for `navigation` touch no row of a table.
    """
    dropped: Mapping[str, str]
    """The templates that failed their proof, each with the reason."""
