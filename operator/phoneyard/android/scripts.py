"""The shell scripts for gestures and apps."""

import re
from typing import NamedTuple

from phoneyard.errors import StateError

HOME = "input keyevent KEYCODE_HOME"
LIST_APPS = (
    "cmd package query-activities --brief"
    " -a android.intent.action.MAIN -c android.intent.category.LAUNCHER"
)

_PACKAGE = re.compile(r"[A-Za-z]\w*(\.\w+)*", re.ASCII)
_HOLD = 0.8
"""Seconds that make a press a long one, with room to spare."""
_MOVES = 8

Pixel = tuple[int, int]


class Script(NamedTuple):
    text: str
    seconds: float = 0.0
    """How long it is meant to take, which does not count against its deadline."""


def tap(at: Pixel) -> Script:
    return Script(f"input tap {_path(at)}")


def double_tap(at: Pixel, milliseconds: int) -> Script:
    # The taps overlap, because on older phones `input` starts too slowly for a double tap.
    one, pause = tap(at).text, milliseconds / 1000
    return Script(f"{one} & sleep {pause} && {one} && wait", pause)


def swipe(start: Pixel, end: Pixel, milliseconds: int) -> Script:
    return Script(f"input swipe {_path(start, end)} {milliseconds}", milliseconds / 1000)


def drag(start: Pixel, end: Pixel, milliseconds: int) -> Script:
    """Unlike a swipe, it holds the finger still first, which picks the thing up."""
    text = f"input draganddrop {_path(start, end)} {milliseconds}"
    return Script(text, _HOLD + milliseconds / 1000)


def drag_by_events(start: Pixel, end: Pixel, milliseconds: int) -> Script:
    steps = [f"input motionevent DOWN {_path(start)}", f"sleep {_HOLD}"]
    for move in range(1, _MOVES + 1):
        x, y = (a + (b - a) * move // _MOVES for a, b in zip(start, end, strict=True))
        steps += [f"input motionevent MOVE {x} {y}", f"sleep {milliseconds / _MOVES / 1000:.3f}"]
    # Not joined with `&&`: whatever fails on the way, the finger has to come up.
    text = "; ".join([*steps, f"input motionevent UP {_path(end)}"])
    return Script(text, _HOLD + milliseconds / 1000)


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


def _path(*pixels: Pixel) -> str:
    return " ".join(f"{x} {y}" for x, y in pixels)
