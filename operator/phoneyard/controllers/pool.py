"""Decides what a MockAppPool needs. No I/O."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import count, islice

from phoneyard.api import MockAppPool, set_condition
from phoneyard.api.plan import Problem
from phoneyard.api.pool import MockAppPoolStatus
from phoneyard.controllers.children import (
    POOL,
    REVISION,
    Settings,
    condition_of,
    is_deleted,
    label_of,
    name_of,
)
from phoneyard.controllers.decision import (
    RESYNC_SECONDS,
    WAITING_SECONDS,
    Changes,
    Decision,
    Event,
    one_line,
)
from phoneyard.controllers.pods import has_ended, why_ended, why_stuck
from phoneyard.controllers.pool_objects import pool_account, pool_revision, world_pod
from phoneyard.kube import Object

MIN_POD_AGE = timedelta(seconds=10)
"""A pod that ends younger keeps its place, so a node that rejects pods causes no busy loop."""


def decide_pool(
    pool: MockAppPool,
    pods: Sequence[Object],
    settings: Settings,
    now: datetime,
    refusal: Problem | None = None,
) -> Decision[MockAppPoolStatus]:
    world, revision = pool.spec.world, pool_revision(pool, settings)
    present = [pod for pod in pods if not is_deleted(pod)]
    fit = [p for p in present if label_of(p, REVISION) == revision and not _is_spent(p, now)]
    kept = sorted(fit, key=lambda pod: (not _is_ready(pod), name_of(pod)))[: pool.spec.replicas]
    new: list[Object] = []
    if world:
        # A draining pod keeps its name, and its replacement does not wait for it.
        taken = {name_of(pod) for pod in pods}
        candidates = (world_pod(pool, world, index, settings) for index in count())
        unused = (pod for pod in candidates if name_of(pod) not in taken)
        new += islice(unused, pool.spec.replicas - len(kept))

    ready = sum(map(_is_ready, kept))
    problem = _problem(pool, kept, ready, refusal)
    reason = problem.reason if problem else "Ready"
    message = one_line(problem.message) if problem else f"{pool.spec.capacity} phones"
    status = MockAppPoolStatus(
        observed_generation=pool.metadata.generation,
        conditions=set_condition(
            pool.status.conditions,
            "Ready",
            "False" if problem else "True",
            reason,
            message,
            generation=pool.metadata.generation,
            now=now,
        ),
        replicas=len(kept),
        ready_replicas=ready,
        phones=ready * world.phones_per_replica if world else 0,
        selector=f"{POOL}={pool.metadata.name}",
    )
    before = pool.status.condition("Ready")
    event = Event(reason, message, warning=reason not in ("Ready", "Starting"))
    names = {name_of(pod) for pod in kept}
    unwanted = [pod for pod in present if name_of(pod) not in names]
    return Decision(
        status,
        Changes(delete=unwanted, apply=pool_account(pool) if new else (), create=new),
        events=[] if before and before.reason == reason else [event],
        look_again=WAITING_SECONDS if any(map(has_ended, kept)) else RESYNC_SECONDS,
    )


def _problem(
    pool: MockAppPool, kept: Sequence[Object], ready: int, refusal: Problem | None
) -> Problem | None:
    if not pool.spec.world:
        runtime = "emulator" if pool.spec.emulator is not None else "androidWorld"
        message = f"this version of Phoneyard cannot run {runtime} pools: use world"
        return Problem(reason="UnsupportedRuntime", message=message)
    if ready == pool.spec.replicas:
        return None
    if ended := next(filter(has_ended, kept), None):
        return Problem(reason="PodFailed", message=why_ended(ended))
    starting = f"{ready} of {pool.spec.replicas} pods are ready"
    return refusal or why_stuck(kept) or Problem(reason="Starting", message=starting)


def _is_ready(pod: Object) -> bool:
    return condition_of(pod, "Ready") is not None and not has_ended(pod)


def _is_spent(pod: Object, now: datetime) -> bool:
    created = datetime.fromisoformat(pod["metadata"]["creationTimestamp"])
    return has_ended(pod) and now - created >= MIN_POD_AGE
