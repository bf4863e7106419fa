"""An admitted phone as its host sees it: provisioned, and scrubbed between holders."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Self

from phoneyard.agent.profiles import Setup
from phoneyard.android import AdbPhone, Device, PhoneFacts
from phoneyard.android.accounts import Accounts
from phoneyard.android.upkeep import ApkCache, Upkeep
from phoneyard.api.device import PhoneDeviceStatus
from phoneyard.api.setup import Baseline
from phoneyard.errors import PhoneLost, PhoneyardError, StateError

BRIEF_ABSENCE = 300.0
"""Nobody is taken to have made a phone their own in less time than this."""
STAMP_INTERVAL = 30.0
SCRUB_FAULTS = ("ScrubFailed", "UnknownApps")

_STAMP = "/data/local/tmp/.phoneyard-held"
_NAMED_APPS = 5


@dataclass(slots=True, kw_only=True)
class Memory:
    """What outlasts a connection. The status keeps it, so it outlasts the agent too."""

    baseline: Baseline | None = None
    accounts: Accounts = field(default_factory=Accounts)
    faults: dict[str, str] = field(default_factory=dict)
    """Why the last scrub failed, as a reason for quarantine and its message."""
    unknown_apps: tuple[str, ...] = ()

    @classmethod
    def recall(cls, status: PhoneDeviceStatus) -> Self:
        faults = {f.reason: f.message for f in status.quarantine if f.reason in SCRUB_FAULTS}
        memory = cls(baseline=status.baseline, faults=faults, unknown_apps=status.unknown_apps)
        memory.accounts.restore({app.package: app.reason for app in status.withdrawn_apps})
        return memory


class KeptPhone(AdbPhone):
    """Lasts for one connection. The event loop sets `setup`, and other threads do the rest."""

    def __init__(
        self,
        name: str,
        device: Device,
        facts: PhoneFacts,
        memory: Memory,
        setup: Setup,
        apks: ApkCache,
        changed: Callable[[], object],
        withhold: Callable[[str], object],
    ) -> None:
        super().__init__(device, id=name, facts=facts, accounts=memory.accounts)
        self.setup = setup
        self.attempted: Setup | None = None
        """What the last scrub went by."""
        self.achieved: Setup | None = None
        """What the last scrub that succeeded went by."""
        self._memory = memory
        self._upkeep = Upkeep(device, facts, apks)
        self._changed, self._withhold = changed, withhold
        self._vetted = False
        self._maintained = False
        self._missed = False

    def hand_over(self, maintenance: bool) -> None:
        self._maintained = maintenance
        if maintenance:
            self.achieved = None
            # The lease may be over before the next pass, and the phone still on offer.
            self._withhold(self.id)
            # If the connection breaks now, what the owner installed must not pass for leftovers.
            self.device.must(f"rm -f {_STAMP}")
        else:
            self._upkeep.mark_dirty()
            self.stamp()

    def stamp(self) -> None:
        """Note on the phone when a holder last had it, which even a killed agent can read back."""
        self.device.must(f"echo {time.time():.0f} > {_STAMP}")

    def scrub(self) -> None:
        self.forget_episode()
        self.attempted = setup = self.setup
        try:
            self._clean(setup)
            self.achieved, self._missed, self._memory.faults = setup, False, {}
        except PhoneyardError as error:
            # The first sign of a pulled cable is often a scrub that fails.
            if self._missed or not isinstance(error, PhoneLost):
                self._memory.faults = _fault(error, self._memory.unknown_apps)
            self._missed = True
            raise
        finally:
            self._changed()

    def _clean(self, setup: Setup) -> None:
        memory, upkeep = self._memory, self._upkeep
        if memory.baseline is None or self._maintained:
            memory.baseline = upkeep.survey()
        elif not self._vetted:
            memory.baseline = self._vet(memory.baseline, setup)
        self._vetted, self._maintained, memory.unknown_apps = True, False, ()
        if setup != self.achieved:
            if upkeep.is_dirty():
                # What a holder left may fill the room that the apps need. The next scrub decides.
                with suppress(StateError):
                    upkeep.scrub(memory.baseline, setup.scrub, setup.apps)
            memory.baseline = upkeep.provision(setup.apps, setup.preferences, memory.baseline)
        upkeep.scrub(memory.baseline, setup.scrub, setup.apps)
        if memory.accounts.withdrawn:
            memory.accounts.recheck(self.state)
            upkeep.scrub(memory.baseline, setup.scrub, setup.apps)

    def _vet(self, baseline: Baseline, setup: Setup) -> Baseline:
        """Refuse to clean a phone that someone may have used as their own while it was away."""
        found = set(self._upkeep.unknown_apps(baseline, setup.apps))
        if (unknown := found - set(setup.accepted_apps)) and not self._was_just_held():
            self._memory.unknown_apps = tuple(sorted(unknown))
            raise StateError("the phone came back with unknown apps")
        packages = sorted({*baseline.packages, *found - unknown})
        return baseline.model_copy(update={"packages": tuple(packages)})

    def _was_just_held(self) -> bool:
        stamp = self.device.run(f"cat {_STAMP}").text.strip()
        recent = stamp.isdecimal() and abs(time.time() - float(stamp)) < BRIEF_ABSENCE
        return recent and self._upkeep.is_dirty()


def _fault(error: PhoneyardError, unknown_apps: tuple[str, ...]) -> dict[str, str]:
    if not unknown_apps:
        advice = "The agent keeps trying. Correct apps or scrub, or take a maintenance lease."
        return {"ScrubFailed": f"Its scrub failed: {str(error)[:1000]}. {advice}"}
    names = ", ".join(unknown_apps[:_NAMED_APPS]) + (", ..." if unknown_apps[_NAMED_APPS:] else "")
    return {
        "UnknownApps": f"It came back with unknown apps, so it was not touched: {names}. Remove"
        " them, or keep them with `phoneyard devices admit --accept-apps`."
    }
