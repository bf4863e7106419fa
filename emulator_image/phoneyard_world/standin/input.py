"""Android's `input` command, turned into a mock phone's actions."""

import math
import re

from phoneyard.errors import StateError
from phoneyard.phone import (
    SCALE,
    Action,
    Button,
    ButtonPress,
    Click,
    Drag,
    LongPress,
    Point,
    Scroll,
    Type,
)
from phoneyard.phone.actions import MAX_MILLISECONDS, MAX_TEXT_LENGTH
from phoneyard_world.engine.phone import MockPhone
from phoneyard_world.standin.screen import Screen
from phoneyard_world.standin.sh import Process

_KEY_CODES: dict[Button, str] = {"home": "3", "back": "4", "enter": "66", "menu": "82"}
_KEYS = {
    key: button
    for button, code in _KEY_CODES.items()
    for key in (code, button.upper(), f"KEYCODE_{button.upper()}")
}


class Input:
    def __init__(self, phone: MockPhone, screen: Screen) -> None:
        self.missing: set[str] = set()
        """The verbs that this phone's `input` lacks, such as `draganddrop`."""
        self._phone = phone
        self._screen = screen
        self._finger: Point | None = None

    def answer(self, process: Process) -> str | None:
        match process.arguments:
            case ["input", verb, *_] if verb in self.missing:
                return f"Error: Unknown command: {verb}\n"  # It exits with 0, as on Android 10.
            case ["input", *arguments]:
                # Like Android, it does not say whether anything on the screen took the event.
                for action in self._actions(arguments):
                    self._phone.act(action)
                return ""
        return None

    def _actions(self, arguments: list[str]) -> list[Action]:
        match arguments:
            case ["tap", x, y]:
                return [Click(points=(self._point(x, y),))]
            case ["swipe" | "draganddrop" as verb, x, y, to_x, to_y, *rest] if len(rest) <= 1:
                path = self._point(x, y), self._point(to_x, to_y)
                duration = min(_number(rest[0]), MAX_MILLISECONDS) if rest else 300
                if path[0] == path[1]:
                    return [LongPress(points=path[:1], duration=duration)]
                return [(Scroll if verb == "swipe" else Drag)(points=path, duration=duration)]
            case ["motionevent", "DOWN" | "MOVE" | "UP" as kind, x, y]:
                return self._touch(kind, self._point(x, y))
            case ["keyevent", key] if key in _KEYS:
                return [ButtonPress(type=_KEYS[key])]
            case ["text", text]:
                if not text.isascii():
                    raise StateError(
                        "java.lang.NullPointerException: Attempt to get length of null array"
                    )
                runs = re.findall(rf"\n|.{{1,{MAX_TEXT_LENGTH}}}", text.replace("%s", " "))
                return [ButtonPress(type="enter") if r == "\n" else Type(text=r) for r in runs]
        raise StateError(f"a stand-in does not support {arguments}")

    def _touch(self, kind: str, point: Point) -> list[Action]:
        if kind == "DOWN":
            self._finger = point
        elif kind == "UP" and (start := self._finger):
            self._finger = None
            return [Click(points=(point,)) if start == point else Drag(points=(start, point))]
        return []

    def _point(self, x: str, y: str) -> Point:
        width, height = self._screen.size
        return _coordinate(x, width), _coordinate(y, height)


def _coordinate(pixel: str, size: int) -> int:
    """Rounds up, because `to_pixel` rounds down."""
    return min(math.ceil(_number(pixel) * SCALE / size), SCALE)


def _number(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text):
        raise StateError(f"{text!r} is not a whole number")
    return int(text)
