"""Keeping the declared apps at their declared files."""

import os
import re
import shlex
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from typing import BinaryIO

from phoneyard.android.device import Device
from phoneyard.android.upkeep.apks import ApkCache
from phoneyard.android.upkeep.batch import unreadable
from phoneyard.android.upkeep.packages import USER, Packages
from phoneyard.api.setup import App
from phoneyard.errors import PhoneLost, StateError

_SLOWER = 15
"""How many times an ordinary call's deadline it may take to copy, hash or compile an app."""
_LOSES_DATA = (
    "Only an uninstall would help, and that would erase the app's data and login. Declare"
    " {remedy}, or uninstall the app under a maintenance lease"
)
_ADVICE = {
    "INSTALL_FAILED_VERSION_DOWNGRADE": _LOSES_DATA.format(
        remedy="the newer version that the phone has and turn off its store's automatic updates"
    ),
    "INSTALL_FAILED_UPDATE_INCOMPATIBLE": _LOSES_DATA.format(
        remedy="an APK signed with the same key as the one that the phone has"
    ),
    "INSTALL_FAILED_INSUFFICIENT_STORAGE": "Free some of the phone's storage",
    "INSTALL_FAILED_MISSING_SPLIT": "Declare the app's splits",
    "INSTALL_FAILED_USER_RESTRICTED": "Allow installing over USB in the developer options",
    "INSTALL_FAILED_VERIFICATION_FAILURE": "Turn off 'Verify apps over USB' in developer options",
}


class Installer:
    def __init__(self, device: Device, apks: ApkCache, timeout: float) -> None:
        self._device = device
        self._apks = apks
        self._timeout = timeout
        self._known: dict[str, tuple[str, frozenset[str]]] = {}
        """By package, a path that was hashed and its hashes. They hold while the path does."""

    def keep(self, apps: Sequence[App], packages: Packages) -> None:
        """Install each app that is missing or differs. It never uninstalls one."""
        for app in apps:
            path = packages.paths.get(app.package)
            if not (wanted := frozenset(apk.sha256 for apk in app.apks)):
                if path is None:
                    raise StateError(
                        f"{app.package} is not installed: declare its url, or install it under a"
                        " maintenance lease"
                    )
            elif path is None or self._hashes(app.package, path) != wanted:
                self._install(app)
                if self._hash(app.package) != wanted:
                    raise StateError(f"{app.package} is not the declared APK after its install")

    def _hashes(self, package: str, path: str) -> frozenset[str]:
        known_path, hashes = self._known.get(package, (None, frozenset()))
        return hashes if path == known_path else self._hash(package)

    def _hash(self, package: str) -> frozenset[str]:
        paths = parse_paths(self._device.run(f"pm path {USER} {package}", self._timeout).text)
        if not paths:
            return frozenset()
        command = shlex.join(["sha256sum", *paths])
        sums = self._device.must(command, self._timeout * _SLOWER).text
        if len(hashes := re.findall(r"^([0-9a-f]{64}) ", sums, re.MULTILINE)) != len(paths):
            raise unreadable("sha256sum", sums)
        self._known[package] = paths[0], frozenset(hashes)
        return frozenset(hashes)

    def _install(self, app: App) -> None:
        with ExitStack() as stack:
            try:
                self._send(app, [stack.enter_context(self._apks.open(apk)) for apk in app.apks])
            except StateError as error:
                raise StateError(f"cannot install {app.package}: {error}") from None

    def _send(self, app: App, files: Sequence[BinaryIO]) -> None:
        sizes = [os.fstat(file.fileno()).st_size for file in files]
        # -t allows a test build, and -d a downgrade where Android can do one and keep the data.
        created = self._pm(f"install-create -r -t -d {USER} --pkg {app.package} -S {sum(sizes)}")
        if not (session := re.search(r"\[(\d+)\]", created)):
            raise unreadable("install-create", created)
        try:
            for number, (file, size) in enumerate(zip(files, sizes, strict=True)):
                self._pm(f"install-write -S {size} {session[1]} {number}.apk -", file)
            self._pm(f"install-commit {session[1]}")
        except (StateError, PhoneLost):
            # An open session keeps its files on the phone for days.
            with suppress(PhoneLost):
                self._device.run(f"cmd package install-abandon {session[1]}", self._timeout)
            raise

    def _pm(self, arguments: str, stdin: BinaryIO | None = None) -> str:
        result = self._device.run(f"cmd package {arguments}", self._timeout * _SLOWER, stdin=stdin)
        if result.status or not re.search("^Success", result.text, re.MULTILINE):
            raise StateError(explain_failure(result.complaint))
        return result.text


def parse_paths(pm_path: str) -> list[str]:
    """An app's base APK, and then its splits."""
    return re.findall(r"^package:(/.*?)\r?$", pm_path, re.MULTILINE)


def explain_failure(said: str) -> str:
    return ". ".join([said, *(advice for code, advice in _ADVICE.items() if code in said)])
