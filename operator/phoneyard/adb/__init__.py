"""The ADB protocol, as a phone speaks it. Needs only the base install."""

from phoneyard.adb.adbd import Adbd
from phoneyard.adb.endpoint import serve_adb
from phoneyard.adb.services import check_service
from phoneyard.adb.shell import ShellResult

STAND_IN_PROPERTY = "ro.phoneyard.stand_in"
"""Set to 1 on a mock phone that answers adb."""

__all__ = ["STAND_IN_PROPERTY", "Adbd", "ShellResult", "check_service", "serve_adb"]
