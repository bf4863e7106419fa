"""Carries out actions."""

import re
import time
from collections.abc import Callable
from typing import assert_never

from phoneyard.android import scripts
from phoneyard.android.device import Device
from phoneyard.android.keyboard import type_text
from phoneyard.android.scripts import Script
from phoneyard.errors import StateError
from phoneyard.phone import (
    Action,
    AskUser,
    ButtonPress,
    CallTool,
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
    Shell,
    Type,
    Wait,
    to_pixel,
)

# Depending on the release, `input`, `ime` and `am` print these and still exit with 0.
_COMPLAINT = re.compile(r"^(Error: |Unknown command|Exception occurred|java\.lang\.)", re.MULTILINE)


class Hands:
    def __init__(self, device: Device, size: Callable[[], tuple[int, int]], timeout: float) -> None:
        """`size` gives the screen's, in the pixels of `input`."""
        self._device = device
        self._size = size
        self._timeout = timeout

    def perform(self, action: Action) -> None:
        """Raises `StateError` when the action had no effect."""
        match action:
            case Click(points=[point]):
                self._run(scripts.tap(self._pixel(point)))
            case DoubleClick(points=[point], interval=interval):
                self._run(scripts.double_tap(self._pixel(point), interval))
            case LongPress(points=[point], duration=duration):
                self._run(scripts.swipe(self._pixel(point), self._pixel(point), duration))
            case Scroll(points=[start, end], duration=duration):
                self._run(scripts.swipe(self._pixel(start), self._pixel(end), duration))
            case Drag(points=[start, end], duration=duration):
                self._drag(self._pixel(start), self._pixel(end), duration)
            case Type(text=text):
                type_text(text, self._run)
            case ButtonPress(type=button):
                self._run(Script(f"input keyevent KEYCODE_{button.upper()}"))
            case OpenApp(package=package):
                self._run(Script(scripts.open_app(package, self._run(Script(scripts.LIST_APPS)))))
            case CloseApp(package=package):
                self._run(Script(scripts.stop_app(package)))
            case Wait(time=milliseconds):
                time.sleep(milliseconds / 1000)
            case Output() | Finish():
                pass
            case AskUser() | Shell() | CallTool():
                raise StateError(f"{action.name} needs a task that allows it")
            case _:
                assert_never(action)

    def _drag(self, start: scripts.Pixel, end: scripts.Pixel, duration: int) -> None:
        try:
            self._run(scripts.drag(start, end, duration))
        except StateError as error:
            if "Unknown command" not in str(error):
                raise
            self._run(scripts.drag_by_events(start, end, duration))

    def _pixel(self, point: Point) -> scripts.Pixel:
        width, height = self._size()
        return to_pixel(point[0], width), to_pixel(point[1], height)

    def _run(self, script: Script) -> str:
        result = self._device.run(script.text, self._timeout + script.seconds)
        said = f"{result.stderr.decode(errors='replace')}\n{result.text}"
        if result.status or _COMPLAINT.search(said):
            # Only the command's name, because its arguments may be a password.
            raise StateError(f"`{' '.join(script.text.split()[:2])}` failed: {result.complaint}")
        return result.text
