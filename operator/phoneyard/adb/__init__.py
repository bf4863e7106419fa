"""The ADB protocol, as a phone speaks it. Needs only the base install."""

from phoneyard.adb.services import check_service

__all__ = ["check_service"]
