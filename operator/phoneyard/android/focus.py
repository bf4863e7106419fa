"""Which app is in the foreground, read from `dumpsys window`."""

import re

_WINDOW = re.compile(r"mCurrentFocus=Window\{\w+ (?:u\d+ )?([\w.]+)/")
_ACTIVITY = re.compile(r"mFocusedApp=.*?ActivityRecord\{\w+ (?:u\d+ )?([\w.]+)/")


def focus_script(api_level: int) -> str:
    section = "displays" if api_level >= 29 else "windows"
    return f"dumpsys window {section} | grep -E 'mCurrentFocus|mFocusedApp'"


def parse_foreground(dumpsys: str) -> str:
    """The foreground package, or nothing when no app has the focus.

    A menu or the notification shade is a window without a package, and then the app under it
    counts.
    """
    match = _WINDOW.search(dumpsys) or _ACTIVITY.search(dumpsys)
    return match[1] if match else ""
