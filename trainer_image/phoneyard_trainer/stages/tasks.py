"""An environment's tasks. A stage reads them once, and from then on plays its own copy."""

import asyncio
import hashlib
import logging
from collections.abc import Sequence

from phoneyard.api.plan import TASKS_KEY_PREFIX
from phoneyard.api.rlrun import Environment
from phoneyard.errors import InvalidTask
from phoneyard.store import Storage, StoreError, StoreUnreachable, fetch_task_files
from phoneyard.tasks import Guards, Task, load_tasks
from phoneyard.tasks.files import config_map_files
from phoneyard_trainer.rollout.phones import Phones
from phoneyard_trainer.stages.context import Context
from phoneyard_trainer.stages.pins import pinned
from phoneyard_trainer.stages.problems import Blocked

log = logging.getLogger(__name__)


async def tasks_of(
    context: Context, environment: Environment, phones: Phones, split: str | None
) -> list[Task]:
    async def copy() -> str:
        tasks = await _read(context, environment, phones, split)
        return await asyncio.to_thread(context.folder.write_tasks, environment.name, tasks)

    # Only a retry, or naming other tasks, leads to another copy.
    source = repr(
        (context.plan.stage.attempt, environment.tasks.model_dump(exclude_none=True), split)
    )
    key = f"{TASKS_KEY_PREFIX}{environment.name}.{hashlib.sha256(source.encode()).hexdigest()[:16]}"
    name = await pinned(context, key, copy)
    tasks = await asyncio.to_thread(context.folder.read_tasks, name)
    stage = context.plan.stage
    if stage.rl and not context.dialect.tool_calls:
        tasks = _without_users(environment, tasks, context.dialect.name)
    explores = stage.collect and stage.collect.grounding
    if not (explores or environment.name in stage.reviewed_environments):
        _require_reward(environment, tasks)
    return [task.guarded(environment.guards or Guards()) for task in tasks]


def _without_users(environment: Environment, tasks: Sequence[Task], dialect: str) -> list[Task]:
    """No episode of the others could succeed but by a guess."""
    kept = [task for task in tasks if not task.involves_user]
    why = f"need ask_user or the profile's tools, which the dialect {dialect} lacks"
    if not kept:
        problem = f"all tasks of environment {environment.name} {why}"
        raise Blocked("TasksNotFound", f"{problem}. Choose other tasks, or another dialect.")
    if left_out := len(tasks) - len(kept):
        log.warning("leaving out %d of the tasks of %s: they %s", left_out, environment.name, why)
    return kept


def _require_reward(environment: Environment, tasks: Sequence[Task]) -> None:
    """Otherwise every episode of a task with a rubric would be played, and left unscored."""
    needy = next((task for task in tasks if task.rubric is not None), None)
    if needy and not environment.reward:
        raise Blocked(
            "InvalidTasks",
            f"task {needy.id} has a rubric, and environment {environment.name} has no judge. "
            "Set its reward.judge.",
        )


async def _read(
    context: Context, environment: Environment, phones: Phones, split: str | None
) -> list[Task]:
    if name := environment.tasks.config_map:
        source, tasks = f"ConfigMap {name}", await _read_tasks(context, name)
    elif uri := environment.tasks.uri:
        source, tasks = uri, await asyncio.to_thread(_fetch_tasks, uri)
    else:
        source = f"suite {environment.tasks.suite}"
        tasks = list(await phones.tasks(environment.tasks.suite))
        if not tasks:
            served = await phones.tasks()
            suites = ", ".join(sorted({suite for task in served for suite in task.suites}))
            advice = f"Name one of: {suites}." if suites else "Give tasks.configMap or uri."
            problem = f"the phones of environment {environment.name} have no {source}"
            raise Blocked("TasksNotFound", f"{problem}. {advice}")
    chosen = sorted((task for task in tasks if split in (None, task.split)), key=lambda t: t.id)
    if not chosen:
        kind = f"tasks in the split {split}" if tasks else "tasks"
        others = sorted({s for task in tasks for s in task.suites} - {environment.tasks.suite})
        hint = f", such as {', '.join(others)}" if environment.tasks.suite and others else ""
        raise Blocked("TasksNotFound", f"{source} has no {kind}. Add some, or choose others{hint}.")
    # Of any split, since those that this stage plays may all have checks.
    if environment.reward and environment.reward.judge and all(t.rubric is None for t in tasks):
        raise Blocked(
            "InvalidTasks",
            f"environment {environment.name} has a judge, and none of its tasks has a rubric, so "
            f"nothing would be judged. Add rubrics to {source}, or leave the reward out.",
        )
    return chosen


async def _read_tasks(context: Context, name: str) -> list[Task]:
    found = await context.api.find("v1", "ConfigMap", name, context.plan.namespace)
    if found is None:
        raise Blocked("TasksNotFound", f"there is no ConfigMap {name}. Create it.")
    try:
        return load_tasks(config_map_files(found))
    except InvalidTask as error:
        raise InvalidTask(f"ConfigMap {name}: {error}") from error


def _fetch_tasks(uri: str) -> list[Task]:
    try:
        return load_tasks(fetch_task_files(uri, Storage.from_env()))
    except StoreUnreachable:
        raise
    except StoreError as error:
        raise Blocked(
            "TasksNotFound", f"{error}. Upload the tasks, or correct tasks.uri."
        ) from error
