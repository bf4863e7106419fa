"""What was seen of one app and done to it, whichever tool recorded it. Positions are pixels."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from PIL import Image

from phoneyard.errors import PhoneyardError
from phoneyard.phone import SCALE

PACKAGE = r"[A-Za-z]\w*(\.[A-Za-z]\w*)+"

Point = tuple[int, int]
Kind = Literal["launch", "tap", "long_press", "type", "scroll", "back", "enter"]
Direction = Literal["up", "down", "left", "right"]


class BadRecording(PhoneyardError):
    """The recording cannot be read, or holds nothing to build from."""


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def of(cls, edges: Iterable[float], size: tuple[int, int]) -> "Box":
        """From the coordinates of actions, 0 to 1000, on a screen of this size."""
        return cls(*(round(at * side / SCALE) for at, side in zip(edges, size * 2, strict=True)))

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def area(self) -> int:
        return self.width * self.height

    @property
    def center(self) -> Point:
        return (self.left + self.right) // 2, (self.top + self.bottom) // 2

    def contains(self, point: Point) -> bool:
        return self.left <= point[0] < self.right and self.top <= point[1] < self.bottom

    def clip(self, other: "Box") -> "Box | None":
        """The part that lies inside `other`, if any does."""
        left, top = max(self.left, other.left), max(self.top, other.top)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Box(left, top, right, bottom) if left < right and top < bottom else None


@dataclass(frozen=True, slots=True, kw_only=True)
class Element:
    bounds: Box
    """Never empty, and inside the screen."""
    text: str = ""
    description: str = ""
    id: str = ""
    """The resource id without its package, such as `search_button`."""
    class_name: str = ""
    """Such as `android.widget.Button`. Episodes do not record it."""
    parent: int | None = None
    """The index of the nearest visible ancestor."""
    clickable: bool = False
    long_clickable: bool = False
    editable: bool = False
    scrollable: bool = False
    focused: bool = False
    checked: bool | None = None
    """None for an element that cannot be checked."""
    selected: bool = False
    password: bool = False
    private: bool = False
    """Its words were replaced. The screenshot still has the real ones: cut no picture from here."""

    @property
    def label(self) -> str:
        return self.text or self.description


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Screen:
    """Compared by identity. A screen that was seen twice is usually one object."""

    id: str
    """Unique in its recording, and safe in a file name."""
    image: Callable[[], Image.Image] = field(repr=False)
    """Decodes the screenshot anew, as RGB of the recording's size."""
    elements: tuple[Element, ...] | None = field(repr=False)
    """The visible ones in drawing order, each after its parent. None: there was no UI tree.

    The tree of a dialog or menu often holds that window alone, and so covers part of the screen.
    """
    activity: str = ""
    """Android's name for the page, such as `.ui.SearchActivity`. Episodes do not record it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Step:
    """After a step that had to be skipped, `before` is not the `after` of the step before."""

    episode: int
    """Each start of the app begins another."""
    kind: Kind
    before: Screen | None
    """None only for `launch`."""
    after: Screen | None
    """None when the step left the app."""
    element: int | None = None
    """The index in `before.elements` of what was touched, typed into or scrolled, if known."""
    point: Point | None = None
    """Where the finger landed."""
    text: str = ""
    """What was typed."""
    direction: Direction | None = None
    """Where a scroll looks: `down` shows what is further down the page."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Recording:
    package: str
    name: str
    size: tuple[int, int]
    screens: tuple[Screen, ...]
    """At least one, in the order in which they were first seen."""
    steps: tuple[Step, ...]
    typed: tuple[str, ...] = ()
    """All that was typed, also by steps that were skipped: it may show on the screens that stay."""
    skipped: Mapping[str, int] = field(default_factory=dict)
    """How many screens and steps were left out, for each reason."""
