"""A stand-in's package manager: what is installed, and all of `pm` but installing."""

from dataclasses import dataclass, field

from phoneyard.adb import ShellResult
from phoneyard_world.engine.phone import MockPhone
from phoneyard_world.standin import content
from phoneyard_world.standin.apk import Manifest, StandInApk
from phoneyard_world.standin.sh import Process


@dataclass
class Installed:
    """An app from a stand-in APK. It has no screen."""

    manifest: Manifest
    files: dict[str, StandInApk]
    """By path, with the base first."""
    granted: set[str] = field(default_factory=set)
    data: dict[str, str] = field(default_factory=dict)
    """It stands for a login. An update keeps it, and a clear or an uninstall does not."""


def pm_arguments(process: Process) -> list[str]:
    """What follows `pm` or `cmd package`, without `--user 0`. Empty for any other command."""
    match process.arguments:
        case ["pm", *rest] | ["cmd", "package", *rest]:
            at = next((i for i in range(len(rest)) if rest[i : i + 2] == ["--user", "0"]), None)
            return rest if at is None else rest[:at] + rest[at + 2 :]
    return []


class Packages:
    def __init__(self, phone: MockPhone) -> None:
        self.installed: dict[str, Installed] = {}
        self.disabled: set[str] = set()
        self._system = ("android", phone.state.launcher(), *phone.packages(), *content.PACKAGES)

    def answer(self, process: Process) -> ShellResult | str | None:
        match process.arguments:
            case ["dumpsys", "package", package]:
                return self._dump(package)
            case ["sha256sum", *paths] if paths and paths[0].startswith("/data/app/"):
                return self._hash(paths)
        match pm_arguments(process):
            case ["list", "packages", *flags] if set(flags) <= {"-f", "-s", "-3", "-d"}:
                return self._list(flags)
            case ["path", package]:
                lines = "".join(f"package:{path}\n" for path in self._paths(package))
                return lines or ShellResult(status=1)
            case ["uninstall", package]:
                if not self.installed.pop(package, None):
                    return ShellResult(b"Failure [DELETE_FAILED_INTERNAL_ERROR]\n", status=1)
                self.disabled.discard(package)
                return "Success\n"
            case ["clear", package] if app := self.installed.get(package):
                app.data.clear()
                app.granted.clear()
                return "Success\n"
            case ["enable", package] if self._paths(package):
                self.disabled.discard(package)
                return f"Package {package} new state: enabled\n"
            case ["disable-user", package] if self._paths(package):
                self.disabled.add(package)
                return f"Package {package} new state: disabled-user\n"
            case ["grant" | "revoke" as verb, package, permission]:
                return self._change_permission(verb, package, permission)
        return None

    def _paths(self, package: str) -> list[str]:
        if app := self.installed.get(package):
            return list(app.files)
        return [f"/system/app/{package}/{package}.apk"] if package in self._system else []

    def _list(self, flags: list[str]) -> str:
        system = () if "-3" in flags else self._system
        names = (*system, *(() if "-s" in flags else self.installed))
        return "".join(
            f"package:{self._paths(name)[0]}={name}\n" if "-f" in flags else f"package:{name}\n"
            for name in names
            if "-d" not in flags or name in self.disabled
        )

    def is_system(self, package: str) -> bool:
        return package in self._system

    def _hash(self, paths: list[str]) -> ShellResult | str:
        files = {path: apk for app in self.installed.values() for path, apk in app.files.items()}
        if missing := [path for path in paths if path not in files]:
            return ShellResult(
                b"", f"sha256sum: {missing[0]}: No such file or directory\n".encode(), 1
            )
        return "".join(f"{files[path].sha256}  {path}\n" for path in paths)

    def _change_permission(self, verb: str, package: str, permission: str) -> ShellResult | str:
        app = self.installed.get(package)
        if not app or permission not in app.manifest.permissions:
            return thrown(
                verb,
                f"java.lang.SecurityException: Package {package} has not requested permission"
                f" {permission}",
            )
        (app.granted.add if verb == "grant" else app.granted.discard)(permission)
        return ""

    def _dump(self, package: str) -> str:
        if not self._paths(package):
            return f"Dexopt state:\n  Unable to find package: {package}\n"
        app = self.installed.get(package)
        version, asked = (app.manifest.version, app.manifest.permissions) if app else (34, ())
        granted = app.granted if app else set()
        return (
            f"Packages:\n  Package [{package}] (5d1c0a7):\n"
            f"    versionCode={version} minSdk=28 targetSdk=34\n"
            "    User 0: ceDataInode=4021 installed=true hidden=false suspended=false\n"
            "      runtime permissions:\n"
        ) + "".join(
            f"        {name}: granted={str(name in granted).lower()}, flags=[ USER_SET]\n"
            for name in asked
        )


def thrown(verb: str, exception: str) -> ShellResult:
    said = f"\nException occurred while executing '{verb}':\n{exception}\n"
    return ShellResult(stderr=said.encode(), status=255)
