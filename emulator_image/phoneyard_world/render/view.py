"""What the engine wants shown, with every query answered, and what a touch on it asks for."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from phoneyard.phone import Button
from phoneyard_world.render.shapes import Rect
from phoneyard_world.spec import App, Block, Effect, Page
from phoneyard_world.spec.manifest import Manifest
from phoneyard_world.spec.styles import Face

MAX_TEXT_LENGTH = 4096
"""Of a field, and of any text on a page."""

Value = int | float | str | bytes | None


class Values(dict[str, Value]):
    """What templates and SQL can name. A value keeps its SQL type until text needs it."""


@dataclass(frozen=True, slots=True)
class Run:
    effects: Sequence[Effect]
    values: Values


@dataclass(frozen=True, slots=True)
class Focus:
    field: str


@dataclass(frozen=True, slots=True)
class Launch:
    package: str


@dataclass(frozen=True, slots=True)
class Press:
    button: Button


@dataclass(frozen=True, slots=True)
class Write:
    text: str
    erase: int = 0
    """How many characters to remove first."""


@dataclass(frozen=True, slots=True)
class SwitchKeys:
    layer: str


@dataclass(frozen=True, slots=True)
class Call:
    """What an entry of one of the system's own windows does."""

    function: Callable[[], object]


Intent = Run | Focus | Launch | Press | Write | SwitchKeys | Call


@dataclass(slots=True, eq=False)
class Item:
    """One showing of a block, with all that depends on values worked out."""

    block: Block
    children: Sequence["Item"] = ()
    text: str = ""
    """What it says, or its icon."""
    data: Any = None
    """A picture's source, a chart's data, or a field's icon and hint."""
    face: Face = "regular"
    color: str = ""
    fill: str = ""
    border: str = ""
    width: float | None = None
    height: float | None = None
    ratio: float = 0
    weight: float = 0
    at: tuple[float, float] | None = None
    focused: bool = False
    disabled: bool = False
    element: Mapping[str, Any] | None = None
    """The fields of its `Element`, if it is one."""
    says: Sequence[str] = ()
    """The texts in it that no element in it has claimed."""
    count: int = 1
    """Of the items in it."""
    laid: dict[Any, Any] = field(default_factory=dict)
    """Its latest layouts."""


class Datum(NamedTuple):
    label: str
    value: float
    color: str
    note: str


class Action(NamedTuple):
    """A command as it shows."""

    label: str
    icon: str | None
    tap: Intent


class TabView(NamedTuple):
    action: Action
    current: bool
    badge: str


class SheetView(NamedTuple):
    title: str
    body: Item
    footer: Item


@dataclass(frozen=True, slots=True)
class Popup:
    """A dialog, or a menu if it has no title."""

    actions: Sequence[Action]
    title: str | None = None
    text: str = ""
    anchor: Rect | None = None
    """What was touched to open a menu. Without it, the menu hangs from the app bar."""


@dataclass(frozen=True, slots=True, kw_only=True)
class PageView:
    app: App
    name: str
    page: Page
    title: str
    fill: str
    toolbar: Item
    actions: Sequence[Action]
    fab: Action | None
    header: Item
    body: Item
    footer: Item
    floating: Item
    tabs: Sequence[TabView]
    focus: str | None
    keys: str
    sheet: SheetView | None
    popup: Popup | None
    can_go_back: bool


@dataclass(frozen=True, slots=True)
class Launcher:
    apps: Sequence[Manifest]
    drawer: bool
    wallpaper: int | None
    """A hue."""


@dataclass(frozen=True, slots=True)
class Entry:
    label: str
    tap: Intent
    icon: str = ""
    app: Manifest | None = None
    text: str = ""
    on: bool | None = None


@dataclass(frozen=True, slots=True)
class Overlay:
    """A window of the system's, which takes every touch."""

    kind: Literal["shade", "recents", "share", "prompt", "text", "loading"]
    entries: Sequence[Entry] = ()
    buttons: Sequence[Entry] = ()
    tiles: Sequence[Entry] = ()
    icon: str = ""
    text: str = ""
    package: str = ""
    """Who has the focus meanwhile, if not the app below."""
    unasked: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    content: PageView | Launcher
    notices: Sequence[str]
    """The icons of the notifications."""
    overlay: Overlay | None
    offsets: dict[str, float]
    """How far each part that scrolls is scrolled."""
    settings: Mapping[tuple[str, str], str]
    toast: str
