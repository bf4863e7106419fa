"""Writes an action as AndroidWorld's `JSONAction`."""

import re
import unicodedata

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
)
from phoneyard.phone.actions import to_pixel

_TOUCHES = {"click": "click", "double_click": "double_tap", "long_press": "long_press"}
_BUTTONS = {"back": "navigate_back", "home": "navigate_home", "enter": "keyboard_enter"}
_APP_ALIASES = {"File Manager": "Files", "file_management": "Files"}
# The server hands an app's name to the emulator's root shell as it is, and an answer in double
# quotes. An agent could otherwise write the state that its task is scored on.
_APP_NAME = re.compile(r"\w[\w.:-]*( \w[\w.:-]*)*")
_QUOTING = str.maketrans({'"': "'", "`": "'", "\\": "/"})
_EXPANSION = re.compile(r"\$(?=[({])")


def json_action(action: Action, size: tuple[int, int], swipes: bool) -> dict[str, object]:
    """`size` is the screen's. Raises `StateError` for an action that the server cannot do."""

    def pixel(point: Point) -> tuple[int, int]:
        return to_pixel(point[0], size[0]), to_pixel(point[1], size[1])

    match action:
        case Click() | DoubleClick() | LongPress():
            x, y = pixel(action.points[0])
            return {"action_type": _TOUCHES[action.name], "x": x, "y": y}
        case Scroll() | Drag():
            (x, y), (x2, y2) = map(pixel, action.points)
            if not swipes:
                return {"action_type": "scroll", "direction": _revealed_side(x2 - x, y2 - y)}
            path = {"x": x, "y": y, "x2": x2, "y2": y2, "duration": action.duration}
            return {"action_type": "swipe", **path}
        case Type():
            # The server escapes the text for its root shell first, and only then folds it to ASCII,
            # which would turn a full-width semicolon into a live one.
            return {"action_type": "input_text", "text": unicodedata.normalize("NFKD", action.text)}
        case ButtonPress() if action.type in _BUTTONS:
            return {"action_type": _BUTTONS[action.type]}
        case ButtonPress():
            raise StateError(f"AndroidWorld has no {action.type} button")
        case OpenApp():
            if not _APP_NAME.fullmatch(name := _APP_ALIASES.get(action.package, action.package)):
                raise StateError(f"{name!r} is not the name of an app")
            return {"action_type": "open_app", "app_name": name}
        case CloseApp():
            return {"action_type": "navigate_home"}
        case Wait():
            return {"action_type": "wait"}
        case Output() | Finish():
            text = _EXPANSION.sub("$ ", action.text.translate(_QUOTING))
            return {"action_type": "answer", "text": text}
    raise StateError(f"AndroidWorld has no {action.name} action")


def _revealed_side(right: int, down: int) -> str:
    """`scroll` names the side opposite to the one that the finger moves to."""
    if not (right or down):
        raise StateError("a scroll needs two different points")
    if abs(down) >= abs(right):
        return "up" if down > 0 else "down"
    return "left" if right > 0 else "right"
