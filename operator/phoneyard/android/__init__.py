"""Physical Android phones, reached through an adb server."""

from phoneyard.adb import ShellResult
from phoneyard.android.facts import PhoneFacts
from phoneyard.android.phone import AdbPhone
from phoneyard.android.server import AdbServer, AdbServerError, Attached

__all__ = [
    "AdbPhone",
    "AdbServer",
    "AdbServerError",
    "Attached",
    "PhoneFacts",
    "ShellResult",
]
