"""The parts of the screen that belong to no app: the launcher and the notification shade."""

import re

from phoneyard.android.windows import parse_view
from phoneyard.errors import StateError

SYSTEM_UI = "com.android.systemui"
LAUNCHER_SCRIPT = (
    "cmd package resolve-activity --brief"
    " -a android.intent.action.MAIN -c android.intent.category.HOME"
)

# Until Android 11, the shade was part of the status bar's window.
_SHADE = re.compile(r"mCurrentFocus=Window\{\w+ (?:u\d+ )?(?:NotificationShade|StatusBar)\}")
_ACTIVITY = re.compile(r"^([\w.]+)/(\S+)", re.MULTILINE)


def parse_focus_owner(dumpsys: str) -> str:
    return SYSTEM_UI if _SHADE.search(dumpsys) else parse_view(dumpsys).package


def parse_launcher(resolved: str) -> str:
    match = _ACTIVITY.search(resolved)
    # Settings takes the launcher's place until the first unlock, and a chooser when there are two.
    if not match or match[2].endswith(("FallbackHome", "ResolverActivity")):
        raise StateError("the phone has no default launcher, or has not been unlocked")
    return match[1]
