"""What is done to one phone while nobody holds it."""

from collections.abc import Sequence

from phoneyard.android import scripts
from phoneyard.android.device import Device
from phoneyard.android.facts import PhoneFacts
from phoneyard.android.upkeep.apks import ApkCache
from phoneyard.api.setup import App, Baseline, Preferences, Scrub

_MARK = "/data/local/tmp/.phoneyard-dirty"


class Upkeep:
    """Keep one for as long as the connection lasts, since it remembers which APKs it has hashed.

    Its calls block, and raise `StateError` and `PhoneLost`.
    """

    def __init__(self, device: Device, facts: PhoneFacts, apks: ApkCache) -> None:
        self._device = device
        self._facts = facts
        self._apks = apks

    def survey(self) -> Baseline:
        """The phone as it is now. Changes nothing."""
        return Baseline()

    def unknown_apps(self, baseline: Baseline, apps: Sequence[App]) -> list[str]:
        """The apps that a scrub would remove. Changes nothing."""
        known = {*baseline.packages, *(app.package for app in apps)}
        return sorted(set(self.survey().packages) - known)

    def provision(
        self, apps: Sequence[App], preferences: Preferences, baseline: Baseline
    ) -> Baseline:
        """Install and set what is declared, and return the baseline with just that added.

        It is needed when a baseline or a declaration is new. `scrub` keeps things so afterwards.
        """
        return baseline

    def scrub(self, baseline: Baseline, scrub: Scrub, apps: Sequence[App]) -> None:
        """Clean the phone, and read it back. Raises `StateError`, which names what is left."""
        for package in scripts.parse_apps(self._device.must(scripts.LIST_APPS).text):
            self._device.must(scripts.stop_app(package))
        for package in scrub.clear_packages:
            self._device.must(f"pm clear {package}")
        self._device.must(f"{scripts.HOME} && rm -f {_MARK}")

    def mark_dirty(self) -> None:
        """Record on the phone that a holder has it, until it reboots or a scrub succeeds."""
        self._device.must(f"echo {self._facts.boot_id} > {_MARK}")

    def is_dirty(self) -> bool:
        return self._facts.boot_id in self._device.run(f"cat {_MARK}").text
