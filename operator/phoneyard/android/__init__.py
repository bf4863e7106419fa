"""Physical Android phones, reached through an adb server."""

from phoneyard.android.facts import STAND_IN_PROPERTY, PhoneFacts
from phoneyard.android.phone import AdbPhone
from phoneyard.android.server import AdbServer, AdbServerError, Attached
from phoneyard.android.wire import ShellResult

__all__ = [
    "STAND_IN_PROPERTY",
    "AdbPhone",
    "AdbServer",
    "AdbServerError",
    "Attached",
    "PhoneFacts",
    "ShellResult",
]
