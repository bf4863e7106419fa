"""Which apps a phone has, and what they are allowed."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from phoneyard.android.upkeep.batch import Leftover, Results, unreadable
from phoneyard.api.setup import App, Baseline
from phoneyard.errors import StateError

# Without a user, `pm` tries them all, and fails on the one behind Samsung's Secure Folder.
USER = "--user 0"
READS = tuple(f"pm list packages {USER} {option}" for option in ("-f", "-s", "-3", "-d"))

_ENABLE = f"pm enable {USER} "
_NOT_THE_SHELLS = b"Shell cannot change component state"
# Since Android 8 the path has `=` in it too.
_LISTED = re.compile(r"package:(?:(?P<path>/.*)=)?(?P<name>[A-Za-z][\w.]*)", re.ASCII)
_PERMISSION = re.compile(r"^ +([\w.]+): granted=true(?!.*userId=)")


class Packages(NamedTuple):
    paths: Mapping[str, str]
    """Every package's base APK. Each install puts it in a folder with a new, random name."""
    third_party: frozenset[str]
    disabled: frozenset[str]


def parse_packages(results: Results) -> Packages:
    paths, system, third_party, disabled = (_listing(results, command) for command in READS)
    # A phone may have no third-party app, so only the other lists can show that one is cut short.
    # In a baseline, that would have the next scrub remove the owner's apps.
    if "android" not in system or paths.keys() != system.keys() | third_party.keys():
        raise StateError(
            f"`pm list packages` does not add up: it gives {len(paths)} packages, of which"
            f" {len(system)} came with Android and {len(third_party)} did not"
        )
    return Packages(paths, frozenset(third_party), frozenset(disabled))


def strangers(packages: Packages, baseline: Baseline, apps: Sequence[App]) -> list[str]:
    return sorted(packages.third_party - {*baseline.packages, *(app.package for app in apps)})


def leftovers(packages: Packages, baseline: Baseline, apps: Sequence[App]) -> Iterator[Leftover]:
    for name in (unknown := strangers(packages, baseline, apps)):
        yield Leftover(f"{name} is installed", (f"pm uninstall {USER} {name}",))
    for name in sorted(set(baseline.packages) - packages.paths.keys()):
        yield Leftover(
            f"{name} was removed: declare its url, or take a maintenance lease to install it"
            " or to do without it"
        )
    for name in sorted(packages.disabled - {*baseline.disabled_packages, *unknown}):
        yield Leftover(f"{name} is disabled", (f"{_ENABLE}{name}",))
    for name in sorted((packages.paths.keys() & baseline.disabled_packages) - packages.disabled):
        yield Leftover(f"{name} is enabled", (f"pm disable-user {USER} {name}",))


def allow_disabled_by_android(baseline: Baseline, cured: Results) -> Baseline:
    """Android disables some of its own packages as it runs, such as the SIM toolkit.

    It refuses a shell's `pm enable` just for those, so the refusal shows that no holder did it.
    """
    refused = [
        command.removeprefix(_ENABLE)
        for command, result in cured.items()
        if command.startswith(_ENABLE) and _NOT_THE_SHELLS in result.stderr + result.stdout
    ]
    disabled = (*baseline.disabled_packages, *refused)
    return baseline.model_copy(update={"disabled_packages": disabled})


def permission_reads(apps: Sequence[App]) -> list[str]:
    return [_dump(app) for app in apps if app.permissions]


def missing_permissions(
    results: Results, packages: Packages, apps: Sequence[App]
) -> Iterator[Leftover]:
    for app in apps:
        if app.package not in packages.paths:
            yield Leftover(f"{app.package} is not installed")
        elif app.permissions:
            granted = parse_granted(results.text(_dump(app)), app.package)
            for permission in app.permissions:
                if permission not in granted:
                    yield Leftover(f"{app.package} lacks {permission}", (_grant(app, permission),))


def grants(apps: Sequence[App], only: Sequence[str]) -> list[str]:
    return [_grant(app, each) for app in apps if app.package in only for each in app.permissions]


def parse_granted(dumpsys: str, package: str) -> set[str]:
    """The permissions that the first user's copy of an app has."""
    if f"Package [{package}]" not in dumpsys:
        raise unreadable(f"dumpsys package {package}", dumpsys)
    granted = set()
    section, user = "", "0"
    for line in dumpsys.splitlines():
        if line[:1].strip():
            section, user = line, "0"
        elif heading := re.match(r" +User (\d+):", line):
            user = heading[1]
        # An app that shares its user id has its permissions there. "Hidden system packages"
        # describes the version that an update replaced.
        elif section in ("Packages:", "Shared users:") and user == "0":
            granted.update(_PERMISSION.findall(line))
    return granted


def _grant(app: App, permission: str) -> str:
    return f"pm grant {USER} {app.package} {permission}"


def _dump(app: App) -> str:
    return f"dumpsys package {app.package}"


def _listing(results: Results, command: str) -> dict[str, str]:
    listing = {}
    for line in filter(None, results.text(command).splitlines()):
        if not (listed := _LISTED.fullmatch(line)):
            raise unreadable(command, line)
        listing[listed["name"]] = listed["path"] or ""
    return listing
