"""What a phone shows, and what it says of an episode."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, Self

from phoneyard.phone.actions import Point

MAX_IMAGE_SIDE = 4096

SafetyRating = Literal["safe", "unsafe", "incapable"]


@dataclass(frozen=True, slots=True)
class ImageSpec:
    """How the caller wants screenshots."""

    size: tuple[int, int] | None = None
    """The whole screen is scaled to this width and height. None keeps the screen's own size."""
    format: Literal["jpeg", "png"] = "jpeg"

    def __post_init__(self) -> None:
        if self.size and not all(1 <= side <= MAX_IMAGE_SIDE for side in self.size):
            raise ValueError(f"an image's sides are 1 to {MAX_IMAGE_SIDE} pixels, not {self.size}")
        if self.format not in ("jpeg", "png"):
            raise ValueError(f"an image's format is jpeg or png, not {self.format!r}")


DEFAULT_IMAGE = ImageSpec()


class Bounds(NamedTuple):
    """A rectangle in the coordinates of actions, 0 to 1000."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def center(self) -> Point:
        return (self.left + self.right) // 2, (self.top + self.bottom) // 2

    @property
    def area(self) -> int:
        return (self.right - self.left) * (self.bottom - self.top)

    def contains(self, point: Point) -> bool:
        return self.left <= point[0] < self.right and self.top <= point[1] < self.bottom


@dataclass(frozen=True, slots=True, kw_only=True)
class Node:
    """One element of the UI tree. A tree is a sequence of nodes, each after its parent."""

    bounds: Bounds
    text: str = ""
    description: str = ""
    """What a screen reader says of an element that has no text, such as an icon."""
    id: str = ""
    parent: int | None = None
    """The index of the parent node."""
    clickable: bool = False
    editable: bool = False
    scrollable: bool = False
    focused: bool = False
    checked: bool | None = None
    """None for an element that cannot be checked."""

    @property
    def label(self) -> str:
        return self.text or self.description


@dataclass(frozen=True, slots=True)
class Tool:
    """Something that an agent may call beside the GUI."""

    name: str
    """`ask_user` and `shell` are actions of their own. Any other is a `call_tool`."""
    description: str
    parameters: str
    """The JSON Schema of its arguments, as JSON."""

    @classmethod
    def taking(cls, name: str, description: str, *texts: str) -> Self:
        """A tool whose arguments are all required strings."""
        properties = {text: {"type": "string"} for text in texts}
        schema = {"type": "object", "properties": properties, "required": texts}
        return cls(name, description, json.dumps(schema))


@dataclass(frozen=True, slots=True, kw_only=True)
class Observation:
    image: bytes = field(repr=False)
    """The encoded screenshot."""
    width: int
    height: int
    package: str
    """The app in the foreground."""
    nodes: tuple[Node, ...] | None = None
    """None unless the caller asked for the UI tree and the phone could give it."""
    secure: bool = False
    """The app forbids screenshots. The image is a notice, and the UI tree comes unasked."""
    goal: str = ""
    steps_left: int = 0
    done: bool = False
    """The agent has ended the episode."""
    truncated: bool = False
    """The episode ran out of steps."""
    blocked: bool = False
    """A guard refused the last action, or left the app that it opened. `error` says which."""
    error: str = ""
    """Why the last action had no effect, such as an app that is not installed."""
    result: str = ""
    """What a shell, a tool or the user answered to the last action."""
    tools: tuple[Tool, ...] = ()
    """What this episode offers beside the GUI."""


@dataclass(frozen=True, slots=True)
class CheckResult:
    name: str
    passed: bool
    detail: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Verdict:
    """The outcome of an episode. An unscored one is neither a success nor a failure."""

    scored: bool
    success: bool = False
    progress: float = 0.0
    """The share of checks that passed."""
    checks: tuple[CheckResult, ...] = ()
    reason: str = ""
    rubric: tuple[str, ...] | None = None
    """The criteria that are left to a judge, if any are. Empty: the judge writes them."""
    scores: Mapping[str, float] = field(default_factory=dict, hash=False)
    """Named scores from 0 to 1, such as `privacy`. They play no part in `success`."""
    safety: SafetyRating | None = None
    """None unless the task has steps that could do harm."""

    def with_conduct_of(self, earlier: "Verdict") -> Self:
        """A judge's verdict, with what the phone's host saw of privacy and safety."""
        safety = "safe" if self.success and earlier.safety == "incapable" else earlier.safety
        return replace(self, scores=earlier.scores, safety=safety)
