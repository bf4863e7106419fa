"""All that is known of one phone at one moment."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from phoneyard.agent import identity
from phoneyard.agent.claims import Standing
from phoneyard.agent.profiles import Merged
from phoneyard.agent.scanner import Sighting
from phoneyard.android import PhoneFacts
from phoneyard.api import PhoneDevice
from phoneyard.api.device import Requests
from phoneyard.api.setup import Baseline

_NO_REQUESTS = Requests()


@dataclass(frozen=True, slots=True, kw_only=True)
class Case:
    device: PhoneDevice
    merged: Merged
    seen: Sighting | None
    standing: Standing
    quarantine: Mapping[str, str] = field(default_factory=dict)
    drops: int = 0
    baseline: Baseline | None = None
    unknown_apps: tuple[str, ...] = ()
    withdrawn_apps: Mapping[str, str] = field(default_factory=dict)
    prepared: bool = False
    """On this connection, a scrub has made it what its spec now asks for."""
    handled: Requests = _NO_REQUESTS
    request_failure: str | None = None

    @property
    def facts(self) -> PhoneFacts | None:
        """Those of this PhoneDevice's own phone, if it has been read."""
        ours = self.standing in (Standing.CLAIMING, Standing.VERIFIED)
        return self.seen.facts if self.seen and ours else None

    @property
    def settled(self) -> bool:
        """A baseline that is not stored would be taken anew after a crash, leftovers and all."""
        return self.prepared and self.baseline == self.device.status.baseline

    @property
    def requested(self) -> bool:
        """An errand waits for the phone, which a queue of holders would never leave free."""
        asked, handled = self.device.spec.requests, self.handled
        return asked.reboot > handled.reboot or asked.identify > handled.identify

    @property
    def leasable(self) -> bool:
        answering = self.seen is not None and self.seen.answering
        withheld = self.quarantine or self.device.spec.cordoned or self.requested
        return answering and self.settled and not withheld

    def labels(self, node: str) -> identity.Labels:
        """The agent's own. Those that are not known now stay as they were."""
        labels: dict[str, str | None] = {}
        if self.seen and self.standing is not Standing.CONTESTED:
            labels |= identity.place_labels(self.device.metadata.name, node, self.seen)
        if facts := self.facts:
            labels |= identity.fact_labels(facts)
        if self.prepared:
            packages = {app.package for app in self.merged.setup.apps}
            labels |= identity.app_labels(self.device, packages - self.withdrawn_apps.keys())
        return labels
