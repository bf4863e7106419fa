"""Physical Android phones, reached through an adb server."""

from phoneyard.adb import ShellResult
from phoneyard.android.device import Device
from phoneyard.android.facts import PhoneFacts
from phoneyard.android.listing import Attached
from phoneyard.android.phone import AdbPhone
from phoneyard.android.server import AdbServer, AdbServerError

__all__ = [
    "AdbPhone",
    "AdbServer",
    "AdbServerError",
    "Attached",
    "Device",
    "PhoneFacts",
    "ShellResult",
]
