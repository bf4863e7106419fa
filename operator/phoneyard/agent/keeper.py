"""Looks after one PhoneDevice: carries out what the pure functions decide, and remembers."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from phoneyard.agent import claims, errands, health, identity, recovery
from phoneyard.agent.case import Case
from phoneyard.agent.claims import Standing
from phoneyard.agent.kept import SCRUB_FAULTS, STAMP_INTERVAL, KeptPhone, Memory
from phoneyard.agent.pace import Pace
from phoneyard.agent.profiles import Merged
from phoneyard.agent.scanner import USABLE, Sighting
from phoneyard.agent.serving import Offer
from phoneyard.agent.threads import Threads
from phoneyard.android.upkeep import ApkCache
from phoneyard.api import PhoneDevice
from phoneyard.api.device import PhoneDeviceStatus, Requests
from phoneyard.errors import PhoneyardError
from phoneyard.host import Host, PhoneStatus

_SOMEONE_ELSES = (Standing.FOREIGN, Standing.CONTESTED, Standing.CHANGED, Standing.DUPLICATE)

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Tools:
    """What the keepers of a node share."""

    node: str
    host: Host
    apks: ApkCache
    threads: Threads
    pace: Pace
    changed: Callable[[], object]
    withhold: Callable[[str], object]
    """As `Serving.withhold`. Any thread can call these two."""


class Keeper:
    """No method waits for the phone."""

    def __init__(self, name: str, tools: Tools) -> None:
        self._name, self._tools = name, tools
        self._fingerprint: str | None = None
        self._claimed = False
        self._memory = Memory()
        self._chart = health.Chart()
        self._handled = Requests()
        self._request_failure: str | None = None
        self._recovery = recovery.Recovery()
        self._phone: KeptPhone | None = None
        self._connection: int | None = None
        self._excused: int | None = None
        self._errand: asyncio.Task[None] | None = None
        self._stamp_due = 0.0

    def has_verified(self, seen: Sighting | None) -> bool:
        return seen is not None and seen.connection == self._connection

    def tend(
        self,
        device: PhoneDevice,
        merged: Merged,
        seen: Sighting | None,
        standing: Standing,
        hosted: PhoneStatus | None,
        now: float,
    ) -> tuple[Case, Offer | None]:
        self._catch_up(device)
        self._memory.accounts.configure(merged.setup.apps)
        ours = None if standing in _SOMEONE_ELSES else seen
        self._chart = health.advance(self._chart, ours, merged.health, now, self._excused)
        self._keep_phone(device, merged, seen if standing is Standing.VERIFIED else None)
        revoked = self._revoke(device, hosted)
        if ours and not (self._errand and not self._errand.done()):
            self._run_errand(device, ours, hosted, now)
        if (phone := self._phone) and _is_idle(hosted) and phone.attempted != phone.setup:
            self._tools.host.rescrub(self._name)

        memory = self._memory
        case = Case(
            device=device,
            merged=merged,
            seen=seen,
            standing=standing,
            quarantine={**self._chart.quarantine, **memory.faults},
            drops=len(self._chart.drops),
            baseline=memory.baseline,
            unknown_apps=memory.unknown_apps,
            withdrawn_apps=memory.accounts.withdrawn,
            prepared=phone is not None and phone.achieved == merged.setup,
            handled=self._handled,
            request_failure=self._request_failure,
        )
        if phone is None or self._chart.severe or revoked:
            return case, None
        labels = identity.present({**device.metadata.labels, **case.labels(self._tools.node)})
        return case, Offer(phone, labels, merged.namespaces if case.leasable else ())

    def _recall(self, status: PhoneDeviceStatus) -> None:
        self._memory = Memory.recall(status)
        gates = {f.reason: f.message for f in status.quarantine if f.reason not in SCRUB_FAULTS}
        self._chart = health.Chart(quarantine=gates)
        self._handled, self._request_failure = status.handled, status.request_failure

    def _catch_up(self, device: PhoneDevice) -> None:
        """The status is the truth until this node has the claim, and the keeper from then on."""
        claimed = claims.is_claimed_by(self._tools.node, device)
        if not (claimed and self._claimed) or device.status.fingerprint != self._fingerprint:
            self._recall(device.status)
            self._phone = None
        self._claimed, self._fingerprint = claimed, device.status.fingerprint

    def _keep_phone(self, device: PhoneDevice, merged: Merged, verified: Sighting | None) -> None:
        if verified and not self.has_verified(verified):
            self._connection, self._phone = verified.connection, None
        if not (verified and verified.vitals and claims.is_admitted(device)):
            self._phone = None
        elif self._phone:
            self._phone.setup = merged.setup
        elif verified.device and verified.facts:
            tools = self._tools
            self._phone = KeptPhone(
                self._name,
                verified.device,
                verified.facts,
                self._memory,
                merged.setup,
                tools.apks,
                tools.changed,
                tools.withhold,
            )

    def _revoke(self, device: PhoneDevice, hosted: PhoneStatus | None) -> bool:
        """It is dealt with even if nobody holds the phone, or it would strike a later holder."""
        asked = device.spec.requests.revoke
        if asked <= self._handled.revoke:
            return False
        self._handled = self._handled.model_copy(update={"revoke": asked})
        return hosted is not None and hosted.claim is not None

    def _run_errand(
        self, device: PhoneDevice, seen: Sighting, hosted: PhoneStatus | None, now: float
    ) -> None:
        faulty = any(reason in self._chart.quarantine for reason in health.LINK_FAULTS)
        self._recovery, remedy = recovery.advance(
            self._recovery, seen, seen.answering and not faulty, self._tools.pace.patience, now
        )
        asked, phone = device.spec.requests, self._phone
        reboot = self._reboot(device, seen)
        # A request waits for the scrub, since after a reboot leftovers would be unknown apps.
        unheld = _is_idle(hosted) or (hosted is None and self._chart.severe)
        if remedy and seen.device:
            self._excused = seen.connection
            cure = reboot if remedy == "reboot" and reboot else seen.device.reconnect
            self._start(f"a {remedy}", self._tools.threads.run(cure))
        elif unheld and reboot and asked.reboot > self._handled.reboot:
            self._excused = seen.connection
            self._start("a reboot", self._grant(asked, "reboot", reboot, hosted))
        elif unheld and phone and asked.identify > self._handled.identify:
            identify = partial(errands.identify, phone.device, phone.facts)
            self._start("identifying", self._grant(asked, "identify", identify, hosted))
        elif phone and hosted and (claim := hosted.claim) and now >= self._stamp_due:
            self._stamp_due = now + STAMP_INTERVAL
            if not claim.maintenance:
                self._start("stamping", self._tools.threads.run(phone.stamp))

    def _reboot(self, device: PhoneDevice, seen: Sighting) -> Callable[[], None] | None:
        boot_id = seen.facts.boot_id if seen.facts else device.status.boot_id
        allowed = self._claimed and claims.is_admitted(device) and seen.state == USABLE
        if allowed and seen.device and boot_id:
            return partial(errands.reboot, seen.device, boot_id, seen.facts is not None)
        return None

    async def _grant(
        self, asked: Requests, kind: str, work: Callable[[], None], hosted: PhoneStatus | None
    ) -> None:
        self._request_failure = None
        try:
            if hosted is None:
                await self._tools.threads.run(work)
            elif not await self._tools.host.work_on(self._name, work):
                return
        except PhoneyardError as error:
            self._request_failure = f"The request to {kind} it failed: {error}."
        self._handled = self._handled.model_copy(update={kind: getattr(asked, kind)})

    def _start(self, what: str, work: Awaitable[None]) -> None:
        async def errand() -> None:
            try:
                await work
            except PhoneyardError as error:
                log.warning("%s of %s failed: %s", what, self._name, error)
            self._tools.changed()

        self._errand = asyncio.create_task(errand())


def _is_idle(hosted: PhoneStatus | None) -> bool:
    return hosted is not None and hosted.state in ("free", "faulty")
