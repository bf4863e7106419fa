"""What a reconciler wants done, and the one helper that does it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from phoneyard.api import MockAppPool, RLRun
from phoneyard.api.meta import Status
from phoneyard.controllers.children import reference
from phoneyard.kube import Kube, Object
from phoneyard.kube.objects import event_body

S = TypeVar("S", bound=Status, covariant=True)
RESYNC_SECONDS = 60.0
WAITING_SECONDS = 2.0
"""How often to look for what no watch reports, such as a Secret, or a grace period's end."""
_MAX_MESSAGE = 1000
_OPERATOR = "phoneyard-operator"


@dataclass(frozen=True, slots=True)
class Event:
    reason: str
    message: str
    warning: bool = False


@dataclass(frozen=True, slots=True)
class Changes:
    """To children, in the order in which they are made."""

    delete: Sequence[Object] = ()
    hasten: Sequence[tuple[Object, int]] = ()
    """Pairs of a deleted pod and a shorter grace period for it, in seconds."""
    patch: Sequence[tuple[Object, Object]] = ()
    """Pairs of a child and a merge patch."""
    apply: Sequence[Object] = ()
    create: Sequence[Object] = ()


@dataclass(frozen=True, slots=True)
class Decision(Generic[S]):
    status: S
    changes: Changes
    events: Sequence[Event]
    """One for each transition from the old status to this one."""
    look_again: float
    """Seconds until the next look, if no event comes first."""
    upkeep: Sequence[Object] = ()
    """What running pods need, and no watch reports on. It is looked for now and then."""


def one_line(text: str) -> str:
    """Make a pod's or a user's text fit for a status, which terminals will show."""
    line = " ".join("".join(c if c.isprintable() else " " for c in text).split())
    return line if len(line) <= _MAX_MESSAGE else f"{line[: _MAX_MESSAGE - 3]}..."


async def carry_out(kube: Kube, owner: MockAppPool | RLRun, decision: Decision[Status]) -> None:
    # The status goes first, and only onto the version that was read. So nothing is done for a
    # spec that has since changed, and nothing is done that a restart would not know about.
    if decision.status != owner.status:
        await kube.patch(
            owner.api_version,
            owner.kind,
            owner.metadata.name,
            owner.metadata.namespace,
            changes=decision.status.as_patch(),
            resource_version=owner.metadata.resource_version,
            status=True,
        )
    for event in decision.events:
        await kube.create(_event(owner, event))
    changes = decision.changes
    for child in changes.delete:
        await kube.delete(*_address(child), uid=child["metadata"]["uid"])
    for child, seconds in changes.hasten:
        await kube.delete(*_address(child), uid=child["metadata"]["uid"], grace_seconds=seconds)
    for child, patch in changes.patch:
        await kube.patch(*_address(child), changes=patch)
    for child in changes.apply:
        await kube.apply(child, manager=_OPERATOR)
    for child in changes.create:
        await kube.create(child)


async def missing(kube: Kube, children: Sequence[Object]) -> list[Object]:
    return [child for child in children if await kube.find(*_address(child)) is None]


def _address(child: Object) -> tuple[str, str, str, str]:
    metadata = child["metadata"]
    return child["apiVersion"], child["kind"], metadata["name"], metadata["namespace"]


def _event(owner: MockAppPool | RLRun, event: Event) -> Object:
    about = reference(owner) | {"namespace": owner.metadata.namespace}
    return event_body(about, {"component": _OPERATOR}, event.reason, event.message, event.warning)
