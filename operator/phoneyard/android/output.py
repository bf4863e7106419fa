"""Tells a command's answer from its complaint, which Android's tools print and then exit with 0."""

import re

from phoneyard.adb import ShellResult
from phoneyard.errors import StateError

_ON_STDERR = re.compile(rb"Exception|^Error|Can't find service|Permission denied", re.MULTILINE)
# `dumpsys` prints these in place of a service's state, or of the rest of it.
_ON_STDOUT = re.compile(
    r"^(Permission Denial: can't dump .*|\*\*\* SERVICE '.*' DUMP TIMEOUT .*)$", re.MULTILINE
)


def checked_output(program: str, result: ShellResult) -> str:
    """What a command printed. Raises `StateError` if that may not be the whole answer."""
    if _ON_STDERR.search(result.stderr) or (result.stderr.strip() and not result.stdout.strip()):
        raise StateError(f"`{program}` failed: {result.complaint}")
    if complaint := _ON_STDOUT.search(result.text):
        raise StateError(f"`{program}` failed: {complaint[0][:200]}")
    return result.text
