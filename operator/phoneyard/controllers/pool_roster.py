"""Decides which of a pool's pods stay, which go, and how many are made. No I/O."""

from collections.abc import Mapping, Sequence, Sized
from dataclasses import dataclass
from datetime import datetime, timedelta

from phoneyard.controllers.children import REVISION
from phoneyard.controllers.pods import has_ended, phase_of
from phoneyard.controllers.pool_objects import SIDECAR, STOP_SECONDS
from phoneyard.kube import Object
from phoneyard.kube.objects import condition_of, is_deleted, label_of, name_of

PAUSE = timedelta(seconds=10)
"""A pod that fails keeps its place this long, so that its error shows and causes no busy loop."""


@dataclass(frozen=True, slots=True)
class Roster:
    updated: Sequence[Object]
    outdated: Sequence[Object]
    """They serve until updated ones are ready."""
    unwanted: Sequence[Object]
    draining: Sequence[Object]
    """Deleted, now or earlier, and still running."""
    wedged: Sequence[Object]
    """Deleted, now or earlier, and kept only by an emulator whose host has exited."""
    spared: Sequence[Object]
    """Those of `updated` and `outdated` that stay only because their leases are unknown."""
    new: int


def roster_of(
    pods: Sequence[Object],
    revision: str,
    size: int,
    surge: int,
    leased: Mapping[str, Sized] | None,
    now: datetime,
) -> Roster:
    """Without `leased`, any pod that is ready may have a lease, so none of them goes."""

    def is_updated(pod: Object) -> bool:
        return label_of(pod, REVISION) == revision

    def worth(pod: Object) -> tuple[int, bool, str]:
        return -len((leased or {}).get(name_of(pod), ())), not is_ready(pod), name_of(pod)

    present = sorted((pod for pod in pods if not is_deleted(pod)), key=worth)
    updated = [pod for pod in present if is_updated(pod) and not _is_spent(pod, now)][:size]
    # With no pod to spare, one has to go before its replacement can come.
    serving = size if surge else size - 1
    lacking = max(serving - sum(map(is_ready, updated)), 0)
    outdated = [pod for pod in present if not is_updated(pod) and is_ready(pod)][:lacking]
    needed = set(map(name_of, (*updated, *outdated)))
    spared = [
        pod for pod in present if leased is None and is_ready(pod) and name_of(pod) not in needed
    ]
    for pod in spared:
        (updated if is_updated(pod) else outdated).append(pod)
    kept = needed | set(map(name_of, spared))
    going = [pod for pod in pods if name_of(pod) not in kept]
    draining = [pod for pod in going if not is_over(pod)]

    # Only a rollout waits for pods to drain. One that is lost or evicted is replaced at once.
    room = size + surge - len(kept) - sum(not is_updated(pod) for pod in draining)
    new = min(max(size - len(updated), 0), max(room, serving - len(kept), 0))
    unwanted = [pod for pod in present if name_of(pod) not in kept]
    return Roster(
        updated, outdated, unwanted, draining, list(filter(_is_wedged, going)), spared, new
    )


def is_ready(pod: Object) -> bool:
    return condition_of(pod, "Ready") is not None and not is_over(pod)


def is_over(pod: Object) -> bool:
    """It will serve no more. Its phase says so only once its emulator has stopped too."""
    return has_ended(pod) or _sidecar_end(pod) is not None


def _sidecar_end(pod: Object) -> Object | None:
    containers: list[Object] = pod.get("status", {}).get("containerStatuses", [])
    ends = (c.get("state", {}).get("terminated") for c in containers if c.get("name") == SIDECAR)
    return next(ends, None)


def _is_wedged(pod: Object) -> bool:
    grace = pod["metadata"].get("deletionGracePeriodSeconds")
    return is_over(pod) and not has_ended(pod) and (grace is None or grace > STOP_SECONDS)


def _is_spent(pod: Object, now: datetime) -> bool:
    if not is_over(pod):
        return False
    since = pod["metadata"]["creationTimestamp"]
    if phase_of(pod) == "Failed" or (_sidecar_end(pod) or {}).get("exitCode"):
        for container in pod["status"].get("containerStatuses", []):
            since = container.get("state", {}).get("terminated", {}).get("finishedAt") or since
    return now - datetime.fromisoformat(since) >= PAUSE
