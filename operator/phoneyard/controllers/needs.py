"""What must exist before a stage can start. No I/O."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from phoneyard.api import MockAppPool, RLRun
from phoneyard.api.plan import Plan, Problem
from phoneyard.controllers.roles import SecretKey, roles_of
from phoneyard.kube import Object
from phoneyard.store import Storage, StoreError


@dataclass(frozen=True, slots=True)
class Supplies:
    """Those of the objects that a stage names which exist."""

    secret: Object | None
    pools: Mapping[str, MockAppPool]
    task_maps: Collection[str]
    runs: Mapping[str, RLRun]
    secrets: Mapping[str, Object] = field(default_factory=dict)
    """Those of `secret_keys`."""


def unmet_need(plan: Plan, secret_name: str, supplies: Supplies) -> Problem | None:
    return (
        _storage(plan, secret_name, supplies.secret)
        or _pools(plan, supplies.pools)
        or _tasks(plan, supplies.task_maps)
        or _secrets(plan, supplies.secrets)
    )


def secret_keys(plan: Plan) -> list[SecretKey]:
    return [key for role in roles_of(plan) for key in role.secret_keys if not key.optional]


def _storage(plan: Plan, name: str, secret: Object | None) -> Problem | None:
    if secret is None:
        return Problem(
            reason="StorageNotFound",
            message=f"there is no Secret {name} in namespace {plan.namespace}. Create it, with "
            "the keys endpoint, bucket, accessKey and secretKey.",
        )
    try:
        Storage.from_secret(secret)
    except StoreError as error:
        return Problem(reason="InvalidStorage", message=f"{error}. Correct the Secret {name}.")
    return None


def _pools(plan: Plan, pools: Mapping[str, MockAppPool]) -> Problem | None:
    wanted: Counter[str] = Counter()
    for environment in plan.environments:
        if environment.pool:
            wanted[environment.pool.name] += environment.pool.count
    for name, count in wanted.items():
        if name not in pools:
            return Problem(
                reason="PoolNotFound",
                message=f"there is no MockAppPool {name} in namespace {plan.namespace}. "
                "Create it, or name another.",
            )
        if count > (capacity := pools[name].spec.capacity):
            return Problem(
                reason="PoolTooSmall",
                message=f"the stage needs {count} phones of MockAppPool {name}, which holds at "
                f"most {capacity}. Scale the pool, or lower the environment's count.",
            )
    return None


def _tasks(plan: Plan, task_maps: Collection[str]) -> Problem | None:
    for environment in plan.environments:
        if (name := environment.tasks.config_map) and name not in task_maps:
            return Problem(
                reason="TasksNotFound",
                message=f"there is no ConfigMap {name} in namespace {plan.namespace}. Create it, "
                f"with the task files of environment {environment.name}.",
            )
    return None


def _secrets(plan: Plan, secrets: Mapping[str, Object]) -> Problem | None:
    for _, name, key, _ in secret_keys(plan):
        if not secrets.get(name, {}).get("data", {}).get(key):
            return Problem(
                reason="SecretNotFound",
                message=f"there is no Secret {name} with the key {key} in namespace "
                f"{plan.namespace}. Create it, or name another.",
            )
    return None
