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
from phoneyard_world.engine import overlays
from phoneyard_world.engine.device import Device
from phoneyard_world.engine.effects import run
from phoneyard_world.engine.visit import Visit
from phoneyard_world.render.scene import Element, Scene
from phoneyard_world.render.view import Call, Focus, Intent, Launch, Press, Run, SwitchKeys, Write

LONG_PRESS_MILLISECONDS = 400
_EDGE = 12
"""A swipe that starts this near an edge is a navigation gesture."""
_SWIPE = 48
_STATUS_BAR = 36
_HOLD_MILLISECONDS = 1000
"""A swipe from the bottom that takes longer opens recents."""
_NOT_ON_ONE_LINE = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff]")


def perform(device: Device, action: Action) -> None:
    """What goes wrong is left in `device.error`."""
    device.scene()
    device.toast = device.error = ""
    loading = device.overlay if device.overlay and device.overlay.kind == "loading" else None
    try:
        _perform(device, action)
    except StateError as error:
        device.error = str(error)
    if device.overlay is loading:
        device.overlay = None
    device.invalidate()


def element_at(scene: Scene, point: Point) -> Element | None:
    return scene.at(*_in_dp(scene, point))


def _in_dp(scene: Scene, point: Point) -> tuple[float, float]:
    x, y = (min(coordinate, SCALE - 1) / SCALE for coordinate in point)
    return x * scene.width, y * scene.height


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
            _swipe(device, *action.points, action.duration)
        case Type():
            _obey(device, Write(action.text))
        case ButtonPress():
            _press(device, action.type)
        case OpenApp():
            device.open_app(action.package)
        case CloseApp():
            device.close_app(action.package)


def _touch(device: Device, point: Point, held: bool = False) -> None:
    element = element_at(device.scene(), point)
    if element and (intent := (held and element.hold) or element.tap):
        device.overlay = None
        _obey(device, intent)
        if held and isinstance(intent, Focus) and device.front:
            visit = device.front.stack[-1]
            language = device.catalog.manifests[visit.app].language
            menu = overlays.text_menu(device, visit.fields[intent.field], language)
            device.overlay = menu if menu.entries else None
        device.invalidate()


def _obey(device: Device, intent: Intent) -> None:
    process = device.front
    match intent:
        case Launch(package):
            device.open_app(package)
        case Call(function):
            function()
        case Press(button):
            _press(device, button)
        case Write(text, erase):
            line = _NOT_ON_ONE_LINE.sub(" ", text)
            if device.overlay or not process or not process.write(line, erase):
                raise StateError("no field has the focus")
            visit = process.stack[-1]
            assert visit.focus
            device.system.record_typing(visit.app, visit.focus, visit.fields[visit.focus])
        case Run(effects, values):
            run(device, effects, values)
            if any(effect.focus for effect in effects):
                _reveal_focus(device)
        case Focus(field) if process:
            process.stack[-1].focus = field
            _reveal_focus(device)
        case SwitchKeys(layer) if process:
            process.stack[-1].keys = layer


def _press(device: Device, button: Button) -> None:
    if button == "home":
        device.go_home()
    elif device.overlay:
        if button == "back":
            device.overlay = None
    elif not (process := device.front):
        if button == "back":
            device.go_home()
        elif button == "menu" and not device.variation.plain:
            device.overlay = overlays.recents(device)
    elif button == "back":
        process.back()
    elif button == "menu":
        process.menu()
    elif not process.stack[-1].popup:
        _enter(device, process.stack[-1])


def _enter(device: Device, visit: Visit) -> None:
    """Submit the focused field, or else move on to the next one."""
    fields = [e for e in device.scene().whole() if isinstance(e.tap, Focus)]
    place = next((n for n, field in enumerate(fields) if field.focused), len(fields))
    if place < len(fields) and (submit := fields[place].enter):
        _obey(device, submit)
    else:
        following = fields[place + 1].tap if place + 1 < len(fields) else None
        visit.focus = following.field if isinstance(following, Focus) else None
    _reveal_focus(device)


def _swipe(device: Device, start: Point, end: Point, milliseconds: int) -> None:
    scene, plain = device.scene(), device.variation.plain
    (x, y), (to_x, to_y) = _in_dp(scene, start), _in_dp(scene, end)
    up, down = y - to_y > _SWIPE, to_y - y > _SWIPE
    at_home = not (device.front or device.overlay or device.in_drawer)
    if min(x, scene.width - x) < _EDGE and abs(to_x - x) > max(_SWIPE, abs(to_y - y)):
        _press(device, "back")
    elif scene.height - y < _EDGE and up:
        device.go_home()
        if milliseconds > _HOLD_MILLISECONDS and not plain:
            device.overlay = overlays.recents(device)
    elif (
        down
        and (y < _STATUS_BAR or (at_home and not any(s.reach for s in scene.scrollers)))
        and not plain
    ):
        device.overlay = overlays.shade(device)
    elif up and at_home and not plain:
        device.go_home(drawer=True)
    elif up and device.overlay and device.overlay.kind == "shade":
        device.overlay = None
    elif (held := scene.at(x, y)) and held.id == "notch" and abs(to_x - x) > abs(to_y - y):
        notches = (e for e in scene.elements if e.id == "notch" and e.rect.y == held.rect.y)
        nearest = min(notches, key=lambda notch: abs(notch.rect.center[0] - to_x))
        _touch(device, scene.bounds(nearest.rect).center)
    else:
        device.scroll(scene.swipe(x, y, to_x - x, to_y - y))


def _reveal_focus(device: Device) -> None:
    """Scroll the focused field out from under the keyboard."""
    device.invalidate()
    device.scroll(device.scene().reveal_focus())
