"""Closing a holder's apps, and going back to the home screen."""

import re
import shlex
from collections.abc import Iterator

from phoneyard.android import scripts
from phoneyard.android.system_ui import LAUNCHER_SCRIPT, SYSTEM_UI, parse_focus_owner
from phoneyard.android.upkeep import processes, settings
from phoneyard.android.upkeep.batch import Leftover, Results, unreadable
from phoneyard.android.upkeep.packages import USER, Packages
from phoneyard.android.windows import view_commands
from phoneyard.api.setup import Baseline

_RECENTS = "dumpsys activity recents"
OPEN_APPS_READS = (scripts.LIST_APPS, _RECENTS)
GO_HOME = ("input keyevent KEYCODE_WAKEUP", "wm dismiss-keyguard", scripts.HOME)


def parse_home(results: Results) -> str:
    """The activity that the Home key opens."""
    text = results.text(LAUNCHER_SCRIPT)
    if not (activity := re.search(r"^[\w.]+/[\w.$]+$", text, re.MULTILINE)):
        raise unreadable(LAUNCHER_SCRIPT, text)
    return activity[0]


def open_apps(results: Results, packages: Packages, baseline: Baseline) -> list[str]:
    """The apps that are running, or that would resume where a holder left them."""
    if not (launchable := scripts.parse_apps(listing := results.text(scripts.LIST_APPS))):
        raise unreadable(scripts.LIST_APPS, listing)
    if "RECENT TASKS" not in (recents := results.text(_RECENTS)):
        raise unreadable(_RECENTS, recents)
    # A task's format changes with each release, but it always has the package as a word.
    active = _words(f"{recents} {results.text(processes.LIST)}")
    # Android deselects a keyboard or an accessibility service that is force-stopped.
    services = (baseline.settings.get(name, "") for name in (settings.IME, settings.ACCESSIBILITY))
    spared = _words(" ".join((baseline.home or "", *services)))
    return sorted(((packages.third_party | set(launchable)) & active) - spared)


def leftovers(results: Results, baseline: Baseline, api_level: int) -> Iterator[Leftover]:
    launcher = _package(parse_home(results))
    if baseline.home and launcher != _package(baseline.home):
        yield Leftover(
            f"the launcher is {launcher}, not {_package(baseline.home)}",
            (f"cmd package set-home-activity {USER} {shlex.quote(baseline.home)}",),
        )
    front = parse_focus_owner("".join(map(results.text, view_commands(api_level))))
    if front == SYSTEM_UI:
        yield Leftover("the lock screen or the notification shade covers the home screen")
    elif front != launcher:
        yield Leftover(f"{front or 'no app'} is in front, not the home screen")


def _package(activity: str) -> str:
    return activity.partition("/")[0]


def _words(text: str) -> set[str]:
    return set(re.findall(r"[\w.]+", text))
