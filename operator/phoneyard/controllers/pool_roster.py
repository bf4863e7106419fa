"""Decides which of a pool's pods stay, which go, and how many are made. No I/O."""

from collections.abc import Mapping, Sequence, Sized
from dataclasses import dataclass
from datetime import datetime, timedelta

from phoneyard.controllers.children import REVISION, condition_of, is_deleted, label_of, name_of
from phoneyard.controllers.pods import has_ended, phase_of
from phoneyard.kube import Object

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
    new: int


def roster_of(
    pods: Sequence[Object],
    revision: str,
    size: int,
    surge: int,
    leased: Mapping[str, Sized],
    now: datetime,
) -> Roster:
    def is_updated(pod: Object) -> bool:
        return label_of(pod, REVISION) == revision

    def worth(pod: Object) -> tuple[int, bool, str]:
        return -len(leased.get(name_of(pod), ())), not is_ready(pod), name_of(pod)

    present = sorted((pod for pod in pods if not is_deleted(pod)), key=worth)
    updated = [pod for pod in present if is_updated(pod) and not _is_spent(pod, now)][:size]
    # With no pod to spare, one has to go before its replacement can come.
    serving = size if surge else size - 1
    lacking = max(serving - sum(map(is_ready, updated)), 0)
    outdated = [pod for pod in present if not is_updated(pod) and is_ready(pod)][:lacking]
    kept = set(map(name_of, (*updated, *outdated)))
    draining = [pod for pod in pods if name_of(pod) not in kept and not has_ended(pod)]

    # Only a rollout waits for pods to drain. One that is lost or evicted is replaced at once.
    room = size + surge - len(kept) - sum(not is_updated(pod) for pod in draining)
    new = min(size - len(updated), max(room, serving - len(kept), 0))
    unwanted = [pod for pod in present if name_of(pod) not in kept]
    return Roster(updated, outdated, unwanted, draining, new)


def is_ready(pod: Object) -> bool:
    return condition_of(pod, "Ready") is not None and not has_ended(pod)


def _is_spent(pod: Object, now: datetime) -> bool:
    if not has_ended(pod):
        return False
    since = pod["metadata"]["creationTimestamp"]
    if phase_of(pod) == "Failed":
        for container in pod["status"].get("containerStatuses", []):
            since = container.get("state", {}).get("terminated", {}).get("finishedAt") or since
    return now - datetime.fromisoformat(since) >= PAUSE
