"""Decides how many pods a pool should have. No I/O."""

import math
from collections.abc import Sequence
from datetime import datetime, timedelta

from phoneyard.api import MockAppPool
from phoneyard.api.pool import ScaleDown
from phoneyard.controllers.pool_usage import Usage
from phoneyard.kube import Object
from phoneyard.kube.objects import is_deleted, name_of


def size_of(
    pool: MockAppPool, pods: Sequence[Object], usage: Usage | None, now: datetime
) -> tuple[int, ScaleDown | None]:
    """The number for now, and the smaller one that is to come."""
    spec, planned = pool.spec, pool.status.scale_down
    if not spec.autoscale:
        return spec.replicas, None

    def bounded(count: int) -> int:
        return max(spec.replicas, min(count, spec.max_replicas))

    size = bounded(pool.status.desired_replicas)
    if usage is None:
        # Nobody saw that it was idle meanwhile, so its idle period starts again.
        return size, None
    # A draining pod serves its own leases to the end.
    busy = [n for p in pods if not is_deleted(p) and (n := len(usage.leased.get(name_of(p), ())))]
    by_phones = math.ceil((sum(busy) + usage.wanted) / spec.phones_per_replica)
    # A busy pod is never given up, but a rollout's extra one is no reason to grow.
    needed = bounded(max(by_phones, min(len(busy), size)))
    if needed >= size:
        return needed, None
    # The most that was needed in the whole period counts, and not a lull at its end.
    planned = ScaleDown(
        replicas=max(needed, planned.replicas) if planned else needed,
        since=planned.since if planned else now,
    )
    if now - planned.since >= timedelta(seconds=spec.autoscale.idle_seconds):
        return bounded(planned.replicas), None
    return size, planned
