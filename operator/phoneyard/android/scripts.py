"""The shell scripts for gestures and apps."""

import re
import shlex
from typing import NamedTuple

from phoneyard.errors import StateError

HOME = "input keyevent KEYCODE_HOME"
_ICON = "-a android.intent.action.MAIN -c android.intent.category.LAUNCHER"
LIST_APPS = f"cmd package query-activities --brief {_ICON}"

_ACTIVITY = re.compile(r"^[ \t]*([\w.]+)/(\S+)[ \t\r]*$", re.MULTILINE)
_AS_A_LAUNCHER = "0x10200000"
"""NEW_TASK and RESET_TASK_IF_NEEDED, with which an open app resumes where it was."""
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


def open_app(package: str, listing: str) -> str:
    """`listing` is the output of `LIST_APPS`."""
    # `monkey` needs no activity, but it turns auto-rotate on as it exits.
    for owner, activity in _ACTIVITY.findall(listing):
        if owner == package:
            return f"am start {_ICON} -f {_AS_A_LAUNCHER} -n {shlex.quote(f'{owner}/{activity}')}"
    raise StateError(f"{_checked(package)} is not installed, or has no icon to open")


def stop_app(package: str) -> str:
    return f"am force-stop {_checked(package)}"


def clear_app(package: str) -> str:
    return f"pm clear {_checked(package)}"


def parse_apps(listing: str) -> list[str]:
    """The packages in the output of `LIST_APPS`."""
    return sorted({package for package, _ in _ACTIVITY.findall(listing)})


def _checked(package: str) -> str:
    """Quoting alone would still let a name such as `--user` be read as an option."""
    if not _PACKAGE.fullmatch(package):
        raise StateError(f"{package!r} is not the name of a package")
    return package


def _path(*pixels: Pixel) -> str:
    return " ".join(f"{x} {y}" for x, y in pixels)
