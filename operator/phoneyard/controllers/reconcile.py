"""Reads a resource and its children, has a decision made, and has it carried out.

Every reading is from the server. A cache could lag behind the operator's own last write, and a
stage might then run twice.
"""

import asyncio
import logging
import time
from dataclasses import dataclass, replace
from typing import NamedTuple, NoReturn

from phoneyard.api import API_VERSION, MockAppPool, RLRun
from phoneyard.api.meta import Status, current_time
from phoneyard.api.plan import Plan, Problem
from phoneyard.controllers.children import OWNER, STAGE, Settings
from phoneyard.controllers.decision import RESYNC_SECONDS, Decision, carry_out, missing
from phoneyard.controllers.needs import Supplies, secret_keys
from phoneyard.controllers.pool import decide_pool, needs_usage
from phoneyard.controllers.pool_usage import PoolName, Usages
from phoneyard.controllers.queue import KeyedQueue
from phoneyard.controllers.run import current_plan, decide_run
from phoneyard.controllers.sources import borrowed
from phoneyard.controllers.stage import Observed
from phoneyard.errors import PhoneyardError
from phoneyard.kube import Conflict, Forbidden, Invalid, Kube, Object
from phoneyard.kube.objects import is_deleted, label_of, name_of

log = logging.getLogger(__name__)

_FIRST_RETRY = 0.1
_LAST_RETRY = 15.0


class Key(NamedTuple):
    kind: str
    name: str
    namespace: str


@dataclass(frozen=True, slots=True)
class _Setback:
    retry: float
    refusal: Problem | None


class Reconciler:
    def __init__(
        self, kube: Kube, queue: KeyedQueue[Key], settings: Settings, usages: Usages
    ) -> None:
        self._kube = kube
        self._queue = queue
        self._settings = settings
        self._usages = usages
        self._setbacks: dict[Key, _Setback] = {}
        self._upkeep_due: dict[Key, float] = {}

    async def work(self) -> NoReturn:
        while True:
            async with self._queue.take() as key:
                await self._attempt(key)

    async def _attempt(self, key: Key) -> None:
        last = self._setbacks.pop(key, None)
        refusal = last.refusal if last else None
        try:
            look_again = await self._reconcile(key, refusal)
        except Exception as error:
            # Whatever is wrong with one object, the others must still be served.
            if not isinstance(error, Conflict):
                unexpected = not isinstance(error, PhoneyardError)
                log.warning("%s %s in %s: %s", *key, error, exc_info=unexpected)
            if isinstance(error, Forbidden | Invalid):
                refusal = Problem(reason="Refused", message=f"the API server says: {error}")
            look_again = min(2 * last.retry, _LAST_RETRY) if last else _FIRST_RETRY
            self._setbacks[key] = _Setback(look_again, refusal)
        else:
            if refusal:
                # The status that was just written still tells of the refusal.
                look_again = 0
        if look_again is not None:
            self._queue.add(key, look_again)

    async def _reconcile(self, key: Key, refusal: Problem | None) -> float | None:
        body = await self._kube.find(API_VERSION, *key)
        if body is None or is_deleted(body):
            self._upkeep_due.pop(key, None)
            if key.kind == MockAppPool.__name__:
                self._usages.forget(PoolName(key.name, key.namespace))
            return None
        if key.kind == MockAppPool.__name__:
            return await self._pool(MockAppPool.read(body), refusal)
        return await self._run(RLRun.read(body), refusal)

    async def _pool(self, pool: MockAppPool, refusal: Problem | None) -> float:
        pods = await self._children(pool, "v1", "Pod")
        name, usage = PoolName(pool.metadata.name, pool.metadata.namespace), None
        if needs_usage(pool, pods, self._settings):
            usage = await self._usages.follow(name)
        else:
            self._usages.forget(name)
        decision = decide_pool(pool, pods, self._settings, current_time(), refusal, usage)
        return await self._carry_out(pool, decision)

    async def _run(self, run: RLRun, refusal: Problem | None) -> float:
        jobs = await self._children(run, "batch/v1", "Job")
        pods = await self._children(run, "v1", "Pod")
        config_map, supplies = None, None
        if plan := current_plan(run):
            # After the pods, so that a pod that is seen to have ended has had its last word.
            config_map = await self._kube.find("v1", "ConfigMap", plan.config_map, plan.namespace)
            begun = any(label_of(job, STAGE) == plan.stage.name for job in jobs)
            if not (begun or run.spec.suspend):
                supplies = await self._supplies(plan, run.spec.storage.secret_name)
        seen = Observed(jobs, pods, config_map, supplies, refusal)
        decision = decide_run(run, seen, self._settings, current_time())
        return await self._carry_out(run, decision)

    async def _carry_out(self, owner: MockAppPool | RLRun, decision: Decision[Status]) -> float:
        key = Key(owner.kind, owner.metadata.name, owner.metadata.namespace)
        changes = decision.changes
        is_due = decision.upkeep and time.monotonic() >= self._upkeep_due.get(key, 0)
        if is_due and not changes.apply:
            changes = replace(changes, apply=await missing(self._kube, decision.upkeep))
        await carry_out(self._kube, owner, replace(decision, changes=changes))
        if is_due:
            self._upkeep_due[key] = time.monotonic() + RESYNC_SECONDS
        return decision.look_again

    async def _children(self, owner: MockAppPool | RLRun, version: str, kind: str) -> list[Object]:
        labels = f"{OWNER}={owner.metadata.uid}"
        return await self._kube.list(version, kind, owner.metadata.namespace, labels=labels)

    async def _supplies(self, plan: Plan, secret_name: str) -> Supplies:
        async def existing(version: str, kind: str, names: set[str | None]) -> list[Object]:
            calls = (self._kube.find(version, kind, n, plan.namespace) for n in names if n)
            return [body for body in await asyncio.gather(*calls) if body]

        wanted = plan.environments
        secret, pools, task_maps, runs, secrets = await asyncio.gather(
            self._kube.find("v1", "Secret", secret_name, plan.namespace),
            existing(API_VERSION, "MockAppPool", {e.pool.name for e in wanted if e.pool}),
            existing("v1", "ConfigMap", {e.tasks.config_map for e in wanted}),
            existing(API_VERSION, "RLRun", {each.run for each in borrowed(plan).values()}),
            existing("v1", "Secret", {each.secret for each in secret_keys(plan)}),
        )
        by_name = {name_of(pool): MockAppPool.read(pool) for pool in pools}
        others = {name_of(run): RLRun.read(run) for run in runs}
        keys = {name_of(each): each for each in secrets}
        return Supplies(secret, by_name, set(map(name_of, task_maps)), others, keys)
