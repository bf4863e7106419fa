"""Carries an action out on a device."""

import re

from phoneyard.errors import StateError
from phoneyard.phone import (
    SCALE,
    Action,
    Button,
    ButtonPress,
    Click,
    CloseApp,
    DoubleClick,
    Drag,
    LongPress,
    OpenApp,
    Point,
    Scroll,
    Type,
)
from phoneyard_world.engine.device import Device
from phoneyard_world.render.scene import WIDTH, Element, Scene
from phoneyard_world.render.view import Focus, Intent, Launch, Press, Run, SwitchKeys, Write

LONG_PRESS_MILLISECONDS = 400
_EDGE = 12
"""A swipe that starts this near an edge is a navigation gesture."""
_SWIPE = 48
_NOT_ON_ONE_LINE = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff]")


def perform(device: Device, action: Action) -> None:
    """What goes wrong is left in `device.error`."""
    device.scene()
    device.toast = device.error = ""
    try:
        _perform(device, action)
    except StateError as error:
        device.error = str(error)
    device.invalidate()


def element_at(scene: Scene, point: Point) -> Element | None:
    return scene.at(*_in_dp(scene, point))


def _in_dp(scene: Scene, point: Point) -> tuple[float, float]:
    x, y = (min(coordinate, SCALE - 1) / SCALE for coordinate in point)
    return x * WIDTH, y * scene.height


def _perform(device: Device, action: Action) -> None:
    match action:
        case Click():
            _touch(device, action.points[0])
        case DoubleClick():
            _touch(device, action.points[0])
            _touch(device, action.points[0])
        case LongPress():
            _touch(device, action.points[0], held=action.duration >= LONG_PRESS_MILLISECONDS)
        case Scroll() | Drag():
            _swipe(device, *action.points)
        case Type():
            _obey(device, Write(_NOT_ON_ONE_LINE.sub(" ", action.text)))
        case ButtonPress():
            _press(device, action.type)
        case OpenApp():
            device.open_app(action.package)
        case CloseApp():
            device.close_app(action.package)


def _touch(device: Device, point: Point, held: bool = False) -> None:
    element = element_at(device.scene(), point)
    if element and (intent := (held and element.hold) or element.tap):
        _obey(device, intent)
        device.invalidate()


def _obey(device: Device, intent: Intent) -> None:
    process = device.front
    match intent:
        case Launch(package):
            device.open_app(package)
        case Press(button):
            _press(device, button)
        case Write(text, erase):
            if not process or not process.write(text, erase):
                raise StateError("no field has the focus")
        case Run(effects, values) if process:
            device.toast = process.run(effects, values)
        case Focus(field) if process:
            process.stack[-1].focus = field
            _reveal_focus(device)
        case SwitchKeys(layer) if process:
            process.stack[-1].keys = layer


def _press(device: Device, button: Button) -> None:
    if not (process := device.front):
        return
    if button == "home":
        process.stack[-1].focus = None
        device.front = None
    elif button == "back":
        process.back()
    elif button == "menu":
        process.menu()
    else:
        device.toast = process.enter()
        _reveal_focus(device)


def _swipe(device: Device, start: Point, end: Point) -> None:
    scene = device.scene()
    (x, y), (to_x, to_y) = _in_dp(scene, start), _in_dp(scene, end)
    if min(x, WIDTH - x) < _EDGE and abs(to_x - x) > max(_SWIPE, abs(to_y - y)):
        _press(device, "back")
    elif scene.height - y < _EDGE and y - to_y > _SWIPE:
        _press(device, "home")
    elif scene.viewport and scene.viewport.contains(x, y):
        device.scroll(y - to_y)


def _reveal_focus(device: Device) -> None:
    """Scroll the focused field out from under the keyboard."""
    device.invalidate()
    scene = device.scene()
    hidden = next((element for element in scene.beyond if element.focused), None)
    if hidden and scene.viewport:
        device.scroll(hidden.rect.bottom - scene.viewport.bottom)
