"""The shell script that carries out each action."""

import re
import shlex
from typing import NamedTuple, assert_never

from phoneyard.errors import StateError
from phoneyard.phone import (
    Action,
    ButtonPress,
    Click,
    CloseApp,
    DoubleClick,
    Drag,
    Finish,
    LongPress,
    OpenApp,
    Output,
    Point,
    Scroll,
    Type,
    Wait,
    to_pixel,
)

HOME = "input keyevent KEYCODE_HOME"
LIST_APPS = (
    "cmd package query-activities --brief"
    " -a android.intent.action.MAIN -c android.intent.category.LAUNCHER"
)

_PACKAGE = re.compile(r"[A-Za-z]\w*(\.\w+)*", re.ASCII)
_UNTYPABLE = re.compile(r"[^ -~\t\n]")
_SECONDS_A_KEY = 0.1


class Script(NamedTuple):
    text: str
    seconds: float = 0.0
    """How long it is meant to take, which does not count against its deadline."""


def script_for(action: Action, width: int, height: int) -> Script | None:
    """None for an action that asks nothing of the phone. Raises `StateError` if none can do it."""

    def at(*points: Point) -> str:
        return " ".join(f"{to_pixel(x, width)} {to_pixel(y, height)}" for x, y in points)

    match action:
        case Click(points=[point]):
            return Script(f"input tap {at(point)}")
        case DoubleClick(points=[point], interval=interval):
            # The taps overlap, because on older phones `input` starts too slowly for a double tap.
            tap, pause = f"input tap {at(point)}", interval / 1000
            return Script(f"{tap} & sleep {pause} && {tap} && wait", pause)
        case LongPress(points=[point], duration=duration):
            return Script(f"input swipe {at(point, point)} {duration}", duration / 1000)
        case Scroll(points=points, duration=duration):
            return Script(f"input swipe {at(*points)} {duration}", duration / 1000)
        case Drag(points=points, duration=duration):
            return Script(f"input draganddrop {at(*points)} {duration}", duration / 1000)
        case Type(text=text):
            return Script(_typing(text), len(text) * _SECONDS_A_KEY) if text else None
        case ButtonPress(type=button):
            return Script(f"input keyevent KEYCODE_{button.upper()}")
        case OpenApp(package=package):
            return Script(open_app(package))
        case CloseApp(package=package):
            return Script(stop_app(package))
        case Wait() | Output() | Finish():
            return None
        case _:
            assert_never(action)


def open_app(package: str) -> str:
    # Without `--pct-syskeys 0`, monkey refuses to run on a device that has no physical keys.
    return f"monkey -p {_checked(package)} -c android.intent.category.LAUNCHER --pct-syskeys 0 1"


def stop_app(package: str) -> str:
    return f"am force-stop {_checked(package)}"


def clear_app(package: str) -> str:
    return f"pm clear {_checked(package)}"


def parse_apps(listing: str) -> list[str]:
    """The packages in the output of `LIST_APPS`."""
    return sorted(set(re.findall(r"^\s*([\w.]+)/\S+\s*$", listing, re.MULTILINE)))


def _checked(package: str) -> str:
    """Quoting alone would still let a name such as `--user` be read as an option."""
    if not _PACKAGE.fullmatch(package):
        raise StateError(f"{package!r} is not the name of a package")
    return package


def _typing(text: str) -> str:
    if untypable := _UNTYPABLE.search(text):
        raise StateError(
            f"nothing was typed: adb's `input text` cannot type {untypable[0]!r},"
            " only printable ASCII, tabs and newlines"
        )
    # `input text` reads %s as a space and has no escape for it, so a literal one goes in halves.
    pieces = re.split(r"(?<=%)(?=s)", text)
    return " && ".join(f"input text {shlex.quote(piece.replace(' ', '%s'))}" for piece in pieces)
