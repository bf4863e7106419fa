"""What `dumpsys` says of the screen: the app in front, the display's size, and secure windows."""

import re
from typing import NamedTuple

from phoneyard.errors import StateError

SECURE_SCRIPT = "dumpsys window windows | grep -E 'Window #|fl=|isVisible='"
DISPLAYS_SCRIPT = "dumpsys SurfaceFlinger --display-id"
VIEWPORTS_SCRIPT = "dumpsys display | grep mViewports="
SCREEN_SIZE = r"([1-9]\d{0,3})x([1-9]\d{0,3})\b"

_WANTED = "Display: mDisplayId=| cur=|mCurrentFocus|mFocusedApp"
_MAIN_DISPLAY = re.compile(r"Display: mDisplayId=0\b(.*?)(?=Display: mDisplayId=|\Z)", re.DOTALL)
_SIZE = re.compile(f" cur={SCREEN_SIZE}")
_WINDOW = re.compile(r"mCurrentFocus=Window\{\w+ (?:u\d+ )?([\w.]+)/")
_ACTIVITY = re.compile(r"mFocusedApp=.{0,200}?ActivityRecord\{\w+ (?:u\d+ )?([\w.]+)/")
_VIEWPORT = re.compile(r"DisplayViewport\{([^{}]*) displayId=0, uniqueId='local:(\d+)'")
_FLAG_SECURE = 0x2000


class View(NamedTuple):
    package: str
    """The app in the foreground, or nothing when no app has the focus."""
    size: tuple[int, int]
    """In the pixels of `input` and the UI tree, so after rotation and `wm size`."""


def view_commands(api_level: int) -> list[str]:
    """Together they print what `parse_view` reads. The focus changed sections in Android 10."""
    sections = ["displays"] if api_level >= 29 else ["displays", "windows"]
    return [f"dumpsys window {section} | grep -E '{_WANTED}'" for section in sections]


def parse_view(dumpsys: str) -> View:
    main = _MAIN_DISPLAY.search(dumpsys)
    if not (main and (size := _SIZE.search(main[1]))):
        raise StateError(f"the window manager gives no screen size: {dumpsys.strip()[:200]!r}")
    return View(_foreground(main[1]) or _foreground(dumpsys), (int(size[1]), int(size[2])))


def _foreground(dumpsys: str) -> str:
    # A menu or the notification shade is a window without a package, and the app under it counts.
    match = _WINDOW.search(dumpsys) or _ACTIVITY.search(dumpsys)
    return match[1] if match else ""


def shows_secure_window(dumpsys: str) -> bool:
    """Reads the output of `SECURE_SCRIPT`."""
    if "isVisible=" not in dumpsys:
        raise StateError("the screen may be a secure one, and the window manager does not say")
    windows = (window for window in dumpsys.split("Window #") if "isVisible=true" in window)
    return any(_is_secure(flags) for w in windows for flags in re.findall(r"\sfl=(.*)", w))


def _is_secure(flags: str) -> bool:
    # Some makers print the number in place of the names.
    if number := re.match(r"(?:#|0x)?([0-9a-f]+)\b", flags):
        return bool(int(number[1], 16) & _FLAG_SECURE)
    return "SECURE" in flags.split()


def count_displays(dumpsys: str) -> int:
    """Reads the output of `DISPLAYS_SCRIPT`."""
    return len(re.findall(r"^Display \d+ ", dumpsys, re.MULTILINE))


def parse_panel(dumpsys: str) -> str:
    """The id, for `screencap -d`, of the panel that `input` goes to. Empty if none is listed."""
    panels = (id for details, id in _VIEWPORT.findall(dumpsys) if "isActive=false" not in details)
    return next(panels, "")
