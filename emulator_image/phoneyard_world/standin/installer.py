"""Installing stand-in APKs, with the sessions and the refusals of Android's package manager."""

import getopt
import itertools
from base64 import urlsafe_b64encode
from dataclasses import dataclass, field
from secrets import token_bytes

from phoneyard.adb import ShellResult
from phoneyard.errors import StateError
from phoneyard_world.standin.apk import Manifest, StandInApk, read_apk
from phoneyard_world.standin.files import CAPACITY, Files
from phoneyard_world.standin.packages import Installed, Packages, pm_arguments, thrown
from phoneyard_world.standin.sh import Process

MAX_SESSIONS = 16
_SMALLEST_FILE = 64 << 10
"""Of storage, which also bounds how many a holder can make a stand-in remember."""


class _Refused(Exception):
    """Android's code for why, and its explanation."""


@dataclass
class Session:
    options: dict[str, str]
    files: dict[str, StandInApk] = field(default_factory=dict)


class Installer:
    def __init__(self, packages: Packages, files: Files) -> None:
        self.capacity = CAPACITY
        """Bytes for apps, and for the sessions that are open."""
        self.sessions: dict[str, Session] = {}
        self._packages = packages
        self._files = files
        self._ids = itertools.count(1_373_719_752)

    async def answer(self, process: Process) -> ShellResult | None:
        verb, *arguments = pm_arguments(process) or [""]
        if not verb.startswith("install"):
            return None
        try:
            options, operands = getopt.getopt(arguments, "rtdgS:", ["pkg="])
            said = await self._run(verb, dict(options), operands, process)
        except getopt.GetoptError as error:
            return thrown(verb, f"java.lang.IllegalArgumentException: {error} on a stand-in")
        except _Refused as refusal:
            return ShellResult(f"Failure [{refusal}]\n".encode(), status=1)
        return ShellResult(f"{said}\n".encode()) if isinstance(said, str) else said

    async def _run(
        self, verb: str, options: dict[str, str], operands: list[str], process: Process
    ) -> ShellResult | str | None:
        match verb, *operands:
            case ("install",) | ("install", _):
                apk = await self._receive(process, options, *operands)
                self._commit(Session(options, {"base.apk": apk}))
            case ("install-create",):
                if len(self.sessions) == MAX_SESSIONS:
                    return thrown(verb, "java.lang.IllegalStateException: Too many active sessions")
                self.sessions[id := str(next(self._ids))] = Session(options)
                return f"Success: created install session [{id}]"
            case (_, id, *_) if id not in self.sessions:
                denied = f"java.lang.SecurityException: Caller has no access to session {id}"
                return thrown(verb, denied)
            case ("install-write", id, name, *source) if len(source) <= 1:
                session = self.sessions[id]
                session.files[name] = await self._receive(process, options, *source)
                return f"Success: streamed {session.files[name].size} bytes"
            case ("install-commit", id):
                self._commit(self.sessions.pop(id))
            case ("install-abandon", id):
                del self.sessions[id]
            case _:
                return None
        return "Success"

    async def _receive(
        self, process: Process, options: dict[str, str], source: str = "-"
    ) -> StandInApk:
        if source != "-":
            data = self._files.get(process.path(source)).data
            self._reserve(len(data))
            return read_apk(bytes(data))
        if not (size := options.get("-S", "")).isdecimal() or len(size) > 12:
            raise StateError("must specify a APK size")  # The grammar is Android's.
        self._reserve(int(size))
        data = bytearray()
        while len(data) < int(size) and (chunk := await process.stdio.stdin()):
            data += chunk
        return read_apk(bytes(data[: int(size)]))

    def _reserve(self, size: int) -> None:
        holders: list[Installed | Session] = [*self._packages.installed.values()]
        holders += self.sessions.values()
        sizes = (size, *(apk.size for each in holders for apk in each.files.values()))
        if sum(max(each, _SMALLEST_FILE) for each in sizes) > self.capacity:
            raise _Refused("INSTALL_FAILED_INSUFFICIENT_STORAGE")

    def _commit(self, session: Session) -> None:
        splits = _by_split(session)
        base = splits[""][0]
        if session.options.get("--pkg", base.package) != base.package:
            raise _Refused(
                f"INSTALL_FAILED_INVALID_APK: specified package {session.options['--pkg']}"
                f" inconsistent with {base.package}"
            )
        old = self._packages.installed.get(base.package)
        if old and base.version < old.manifest.version and not _may_downgrade(old, session):
            raise _Refused(
                "INSTALL_FAILED_VERSION_DOWNGRADE: Downgrade detected: Update version code"
                f" {base.version} is older than current {old.manifest.version}"
            )
        if self._packages.is_system(base.package) or (old and old.manifest.signer != base.signer):
            raise _Refused(
                f"INSTALL_FAILED_UPDATE_INCOMPATIBLE: Existing package {base.package} signatures"
                " do not match newer version; ignoring!"
            )
        folder = f"/data/app/~~{_random()}/{base.package}-{_random()}"
        files = {
            f"{folder}/split_{split}.apk" if split else f"{folder}/base.apk": splits[split][1]
            for split in sorted(splits)
        }
        granted = {*base.permissions} if "-g" in session.options else set()
        if old:
            granted |= old.granted & {*base.permissions}
        app = Installed(base, files, granted, old.data if old else {})
        self._packages.installed[base.package] = app


def _by_split(session: Session) -> dict[str, tuple[Manifest, StandInApk]]:
    splits = {}
    for name, apk in session.files.items():
        if not apk.manifest:
            raise _Refused(f"INSTALL_PARSE_FAILED_NOT_APK: {name} is not a stand-in APK")
        splits[apk.manifest.split] = apk.manifest, apk
    if "" not in splits:
        raise _Refused("INSTALL_FAILED_INVALID_APK: Full install must include a base package")
    apps = {(each.package, each.version, each.signer) for each, _ in splits.values()}
    if len(apps) > 1 or len(splits) < len(session.files):
        raise _Refused("INSTALL_FAILED_INVALID_APK: the splits are inconsistent")
    return splits


def _may_downgrade(old: Installed, session: Session) -> bool:
    return "-d" in session.options and old.manifest.debuggable


def _random() -> str:
    return urlsafe_b64encode(token_bytes(16)).decode()
