"""Decides what a MockAppPool needs. No I/O."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from itertools import count, islice

from phoneyard.api import MockAppPool, set_condition
from phoneyard.api.plan import Problem
from phoneyard.api.pool import MockAppPoolStatus, ScaleDown
from phoneyard.controllers.children import POOL, REVISION, Settings
from phoneyard.controllers.decision import (
    RESYNC_SECONDS,
    WAITING_SECONDS,
    Changes,
    Decision,
    Event,
    one_line,
)
from phoneyard.controllers.pods import why_ended, why_restarted, why_stuck
from phoneyard.controllers.pool_objects import (
    PHONES,
    STOP_SECONDS,
    pod_name,
    pool_account,
    pool_pod,
    pool_revision,
)
from phoneyard.controllers.pool_roster import Roster, is_over, is_ready, roster_of
from phoneyard.controllers.pool_size import size_of
from phoneyard.controllers.pool_usage import Usage
from phoneyard.kube import Object
from phoneyard.kube.objects import is_deleted, label_of, name_of

_ORDINARY = ("Ready", "Starting", "RollingOut")


def needs_usage(pool: MockAppPool, pods: Sequence[Object], settings: Settings) -> bool:
    """Whether leases have a say: it follows the queue, or has pods that are to go."""
    revision = pool_revision(pool, settings)
    return (
        pool.spec.autoscale is not None
        or len(pods) > pool.spec.replicas
        or any(is_deleted(pod) or label_of(pod, REVISION) != revision for pod in pods)
    )


def decide_pool(
    pool: MockAppPool,
    pods: Sequence[Object],
    settings: Settings,
    now: datetime,
    refusal: Problem | None = None,
    usage: Usage | None = None,
) -> Decision[MockAppPoolStatus]:
    revision = pool_revision(pool, settings)
    size, scale_down = size_of(pool, pods, usage, now)
    leased = usage.leased if usage else None
    surge = 0 if pool.spec.shares_a_server else pool.spec.max_surge
    roster = roster_of(pods, revision, size, surge, leased, now)
    if pool.spec.shares_a_server and roster.draining:
        roster = replace(roster, new=0)
    # A draining pod keeps its name.
    taken = set(map(name_of, pods))
    unused = (name for n in count() if (name := pod_name(pool, revision, n)) not in taken)
    new = [pool_pod(pool, name, settings) for name in islice(unused, roster.new)]

    ready = list(filter(is_ready, (*roster.updated, *roster.outdated)))
    phones = sum(int(label_of(pod, PHONES) or 0) for pod in ready)
    problem = _problem(roster, revision, size, refusal)
    reason = problem.reason if problem else "Ready"
    message = one_line(problem.message) if problem else f"{phones} phones"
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
        desired_replicas=size,
        replicas=len(roster.updated) + len(roster.outdated),
        updated_replicas=len(roster.updated),
        ready_replicas=len(ready),
        draining_replicas=len(roster.draining),
        phones=phones,
        scale_down=scale_down,
        waiting_for=_waiting_for(pool, roster, usage, scale_down),
        selector=f"{POOL}={pool.metadata.name}",
    )
    return Decision(
        status,
        Changes(
            delete=roster.unwanted,
            hasten=[(pod, STOP_SECONDS) for pod in roster.wedged],
            apply=pool_account(pool) if new else (),
            create=new,
        ),
        events=_events(pool, size, Event(reason, message, warning=reason not in _ORDINARY)),
        look_again=_look_again(pool, roster, scale_down, now),
        upkeep=pool_account(pool) if pods else (),
    )


def _problem(roster: Roster, revision: str, size: int, refusal: Problem | None) -> Problem | None:
    if (ready := sum(map(is_ready, roster.updated))) >= size:
        return None
    if ended := next(filter(is_over, roster.updated), None):
        return Problem(reason="PodFailed", message=why_ended(ended))
    if stuck := refusal or why_stuck(roster.updated) or why_restarted(roster.updated):
        return stuck
    if any(label_of(pod, REVISION) != revision for pod in (*roster.outdated, *roster.draining)):
        return Problem(reason="RollingOut", message=f"{ready} of {size} pods are new and ready")
    return Problem(reason="Starting", message=f"{ready} of {size} pods are ready")


def _waiting_for(
    pool: MockAppPool, roster: Roster, usage: Usage | None, scale_down: ScaleDown | None
) -> str | None:
    waits = []
    if pool.spec.autoscale and usage is None:
        waits.append("the broker to answer, before it scales")
    elif roster.spared:
        waits.append("the broker to answer, before it takes pods away")
    if scale_down:
        waits.append(f"its idle period to end, before it scales to {scale_down.replicas}")
    for name in sorted(map(name_of, roster.draining)):
        leases = ", ".join(sorted(set(usage.leased.get(name, ())))) if usage else ""
        waits.append(f"lease {leases} to end on pod {name}" if leases else f"pod {name} to stop")
    return one_line("; ".join(waits)) or None


def _events(pool: MockAppPool, size: int, state: Event) -> list[Event]:
    before, was = pool.status.condition("Ready"), pool.status.desired_replicas
    scaled = [Event("Scaled", f"from {was} to {size} pods")] if before and size != was else []
    return scaled if before and before.reason == state.reason else [*scaled, state]


def _look_again(
    pool: MockAppPool, roster: Roster, scale_down: ScaleDown | None, now: datetime
) -> float:
    if any(map(is_over, roster.updated)):
        return WAITING_SECONDS
    if scale_down and pool.spec.autoscale:
        idle = (now - scale_down.since).total_seconds()
        return min(pool.spec.autoscale.idle_seconds - idle, RESYNC_SECONDS)
    return RESYNC_SECONDS
