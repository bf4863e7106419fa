"""What is done to one phone while nobody holds it."""

import time
from collections.abc import Iterable, Sequence

from phoneyard.android import scripts
from phoneyard.android.device import TIMEOUT, Device
from phoneyard.android.facts import PhoneFacts
from phoneyard.android.system_ui import LAUNCHER_SCRIPT, parse_launcher
from phoneyard.android.upkeep import folders, home, overrides, packages, processes, settings
from phoneyard.android.upkeep.apks import ApkCache
from phoneyard.android.upkeep.batch import Batches, Leftover, Results
from phoneyard.android.upkeep.forwards import remove_forwards
from phoneyard.android.upkeep.install import Installer
from phoneyard.android.windows import view_commands
from phoneyard.api.setup import App, Baseline, Preferences, Scrub
from phoneyard.errors import StateError

_PAUSES = (0, 1, 3)
"""Seconds between each round of cures and its reading back. Radios and windows take a while."""
_MOST_NAMED = 8
_BASELINE_READS = (*packages.READS, *settings.READS, *overrides.SCREEN_READS, LAUNCHER_SCRIPT)


class Upkeep:
    """Keep one for as long as the connection lasts, since it remembers which APKs it has hashed.

    Its calls block, and raise `StateError` and `PhoneLost`.
    """

    def __init__(
        self, device: Device, facts: PhoneFacts, apks: ApkCache, *, timeout: float = TIMEOUT
    ) -> None:
        """`timeout` is the deadline of one command. Batches and installs get a multiple of it."""
        self._device = device
        self._facts = facts
        self._timeout = timeout
        self._run = Batches(device, timeout).run
        self._installer = Installer(device, apks, timeout)

    def survey(self) -> Baseline:
        """The phone as it is now. Changes nothing."""
        results = self._run(_BASELINE_READS)
        parse_launcher(results.text(LAUNCHER_SCRIPT))
        installed, found = packages.parse_packages(results), settings.parse_settings(results)
        return Baseline(
            packages=tuple(sorted(installed.third_party)),
            disabled_packages=tuple(sorted(installed.disabled)),
            settings={name: found.get(name, settings.UNSET) for name in settings.GUARDED},
            size=overrides.parse_override(results, "size"),
            density=overrides.parse_override(results, "density"),
            home=home.parse_home(results),
        )

    def unknown_apps(self, baseline: Baseline, apps: Sequence[App]) -> list[str]:
        """The apps that a scrub would remove. Changes nothing."""
        installed = packages.parse_packages(self._run(packages.READS))
        return packages.strangers(installed, baseline, apps)

    def provision(
        self, apps: Sequence[App], preferences: Preferences, baseline: Baseline
    ) -> Baseline:
        """Install and set what is declared, and return the baseline with just that added.

        It is needed when a baseline or a declaration is new. `scrub` keeps things so afterwards.
        """
        _check(baseline)
        wanted = settings.preferred(preferences)
        if apps:
            self._installer.keep(apps, packages.parse_packages(self._run(packages.READS)))
        cured = Results()
        for last in (False, True):
            results = self._run(
                (*packages.READS, *settings.READS, *packages.permission_reads(apps))
            )
            installed = packages.parse_packages(results)
            left = [
                *settings.leftovers(settings.parse_settings(results), wanted),
                *packages.missing_permissions(results, installed, apps),
            ]
            if not left:
                break
            if last:
                raise StateError(f"the phone is not as declared: {_describe(left, cured)}")
            cured = self._run(_cures(left))
        # An app stays in the baseline when its declaration goes, since a scrub would remove it.
        declared = installed.third_party & {app.package for app in apps}
        return baseline.model_copy(
            update={
                "packages": tuple(sorted({*baseline.packages, *declared})),
                "settings": baseline.settings | wanted,
            }
        )

    def scrub(self, baseline: Baseline, scrub: Scrub, apps: Sequence[App]) -> None:
        """Clean the phone, and read it back. Raises `StateError`, which names what is left."""
        _check(baseline)
        with self._device.client(self._timeout) as client:
            remove_forwards(client, self._device.transport_id)
        reads = self._reads(scrub, apps)
        results = self._run((*reads, *home.OPEN_APPS_READS))
        installed = packages.parse_packages(results)
        # Nothing can be read back of these, so each is owed until the phone says that it is done.
        owed = _stops_and_clears(results, installed, baseline, scrub, apps)
        left = self._leftovers(results, baseline, scrub, apps)
        # A holder's process could undo the rest, and clearing an app takes its permissions away.
        kills = processes.leftovers(results, self._facts.boot_id)
        cures = _cures([*kills, *owed, *left]) + packages.grants(apps, scrub.clear_packages)
        for number, pause in enumerate(_PAUSES):
            cured = self._run((*cures, *home.GO_HOME))
            owed = [chore for chore in owed if not _done(chore, cured)]
            baseline = packages.allow_disabled_by_android(baseline, cured)
            if number == 0:
                self._installer.keep(apps, installed)
            time.sleep(0 if self._facts.stand_in else pause)
            left = self._leftovers(self._run(reads), baseline, scrub, apps)
            if not owed and not left:
                self._device.must(processes.UNMARK, self._timeout)
                return
            cures = _cures([*owed, *left])
        raise StateError(f"the phone is not clean: {_describe([*owed, *left], cured)}")

    def mark_dirty(self) -> None:
        """Record on the phone that a holder has it, until it reboots or a scrub succeeds."""
        self._device.must(processes.mark(self._facts.boot_id), self._timeout)

    def is_dirty(self) -> bool:
        return bool(processes.parse_mark(self._run([processes.READ_MARK]), self._facts.boot_id))

    def _reads(self, scrub: Scrub, apps: Sequence[App]) -> list[str]:
        return [
            *_BASELINE_READS,
            overrides.BATTERY,
            *processes.READS,
            *folders.reads(scrub),
            *packages.permission_reads(apps),
            *view_commands(self._facts.api_level),
        ]

    def _leftovers(
        self, results: Results, baseline: Baseline, scrub: Scrub, apps: Sequence[App]
    ) -> list[Leftover]:
        """In the order of their cures."""
        installed = packages.parse_packages(results)
        wanted = baseline.settings | {setting.name: setting.value for setting in scrub.settings}
        return [
            *processes.leftovers(results, self._facts.boot_id),
            *packages.leftovers(installed, baseline, apps),
            *packages.missing_permissions(results, installed, apps),
            *folders.leftovers(results, scrub),
            *settings.leftovers(settings.parse_settings(results), wanted),
            *overrides.leftovers(results, baseline),
            *home.leftovers(results, baseline, self._facts.api_level),
        ]


def _check(baseline: Baseline) -> None:
    if not baseline.settings:
        raise StateError("the baseline is empty, and a scrub to it would remove every app")


def _stops_and_clears(
    results: Results,
    installed: packages.Packages,
    baseline: Baseline,
    scrub: Scrub,
    apps: Sequence[App],
) -> list[Leftover]:
    stops = [
        Leftover(f"{name} was not stopped", (scripts.stop_app(name),))
        for name in home.open_apps(results, installed, baseline)
    ]
    # These are about to be installed, with no data.
    fresh = {app.package for app in apps} - installed.paths.keys()
    return stops + [
        Leftover(f"{name} was not cleared", (scripts.clear_app(name),))
        for name in scrub.clear_packages
        if name not in fresh
    ]


def _done(chore: Leftover, cured: Results) -> bool:
    (command,) = chore.cure
    if cured.failure(command):
        return False
    return not command.startswith("pm clear") or "Success" in cured[command].text


def _cures(left: Iterable[Leftover]) -> list[str]:
    return [command for leftover in left for command in leftover.cure]


def _describe(left: Sequence[Leftover], cured: Results) -> str:
    phrases = []
    for what, cure in left[:_MOST_NAMED]:
        failures = (cured.failure(command) for command in cure if command in cured)
        phrases.append(f"{what} ({why})" if (why := next(filter(None, failures), "")) else what)
    if len(left) > _MOST_NAMED:
        phrases.append(f"and {len(left) - _MOST_NAMED} more")
    return "; ".join(phrases)
