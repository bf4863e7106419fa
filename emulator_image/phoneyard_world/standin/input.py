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

_KEY_CODES: dict[Button, str] = {"home": "3", "back": "4", "enter": "66", "menu": "82"}
_KEYS = {
    key: button
    for button, code in _KEY_CODES.items()
    for key in (code, button.upper(), f"KEYCODE_{button.upper()}")
}


def send_input(phone: MockPhone, arguments: list[str]) -> None:
    # Like Android, it does not say whether anything on the screen took the event.
    for action in _actions(arguments, phone.width, phone.height):
        phone.act(action)


def _actions(arguments: list[str], width: int, height: int) -> list[Action]:
    def point(x: str, y: str) -> Point:
        return _coordinate(x, width), _coordinate(y, height)

    match arguments:
        case ["tap", x, y]:
            return [Click(points=(point(x, y),))]
        case ["swipe" | "draganddrop" as verb, x, y, to_x, to_y, *rest] if len(rest) <= 1:
            path = point(x, y), point(to_x, to_y)
            duration = min(_number(rest[0]), MAX_MILLISECONDS) if rest else 300
            if path[0] == path[1]:
                return [LongPress(points=path[:1], duration=duration)]
            return [(Scroll if verb == "swipe" else Drag)(points=path, duration=duration)]
        case ["keyevent", key] if key in _KEYS:
            return [ButtonPress(type=_KEYS[key])]
        case ["text", text]:
            if not text.isascii():
                raise StateError(
                    "java.lang.NullPointerException: Attempt to get length of null array"
                )
            runs = re.findall(rf"\n|.{{1,{MAX_TEXT_LENGTH}}}", text.replace("%s", " "))
            return [ButtonPress(type="enter") if run == "\n" else Type(text=run) for run in runs]
    raise StateError(f"a stand-in does not support {arguments}")


def _coordinate(pixel: str, size: int) -> int:
    """Rounds up, because `to_pixel` rounds down."""
    return min(math.ceil(_number(pixel) * SCALE / size), SCALE)


def _number(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text):
        raise StateError(f"{text!r} is not a whole number")
    return int(text)
