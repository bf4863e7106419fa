"""An environment's tasks and guards, and phones that lack an app."""

import asyncio
from collections import Counter

import pytest
from support.stages import ends_well, reported, start

from phoneyard.errors import AppUnavailable
from phoneyard.store.bucket import Bucket
from phoneyard_trainer.rollout import phones

TASKS = """
- &task {id: a, goal: g, apps: [contacts], checks: [answer: yes], reference: [answer: yes]}
- {<<: *task, id: b, apps: [settings]}
"""


class Refusing:
    """Wraps phones. Those in `waits` refuse the contacts app, with that `retry_after`."""

    def __init__(self, waits):
        self.waits = waits
        self.refused, self.scrubs = Counter(), Counter()

    def __call__(self, phone):
        reset, scrub = phone.reset, phone.scrub

        def refuse_or_reset(task, *args, **options):
            if "contacts" in task.apps and phone.id in self.waits:
                self.refused[phone.id] += 1
                raise AppUnavailable("it is logged out", "contacts", self.waits[phone.id])
            return reset(task, *args, **options)

        phone.reset = refuse_or_reset
        phone.scrub = lambda: (self.scrubs.update([phone.id]), scrub())
        return phone


@pytest.fixture
async def tasks(lab):
    await lab.config_map(lab.name, {"t": TASKS})
    return {"configMap": lab.name}


async def test_a_phone_without_an_app_is_asked_once_and_plays_the_other_tasks(lab, tasks):
    lab.pool("mock", 2, tasks, refusing := Refusing({"mock-0": None}))
    context, stage = await start(lab, 40)
    await ends_well(lab, context, stage, 40)
    played = {(outcome.task, outcome.phone) for outcome in context.folder.outcomes()}
    assert ("b", "mock-0") in played and ("a", "mock-0") not in played
    assert refusing.refused == {"mock-0": 1}


async def test_a_stage_waits_for_an_app_that_no_phone_has(lab, tasks, monkeypatch):
    lab.pool("mock", 1, tasks, refusing := Refusing({"mock-0": None}))
    context, stage = await start(lab, 6)
    await reported(lab, context, "AppUnavailable", "no phone can use contacts: it is logged out")
    assert (refusing.refused, refusing.scrubs) == ({"mock-0": 1}, {"mock-0": 1})
    await reported(lab, context, "AppUnavailable", done=3)
    refusing.waits.clear()
    monkeypatch.setattr(phones, "SWAP_SECONDS", 0)
    await ends_well(lab, context, stage, 6)


async def test_a_rate_limit_is_waited_out_on_the_same_lease(lab, tasks, monkeypatch):
    monkeypatch.setattr(phones, "SWAP_SECONDS", 0)
    lab.pool("mock", 1, tasks, refusing := Refusing({"mock-0": 1.0}))
    context, stage = await start(lab, 2)
    await reported(lab, context, "WaitingForApp", done=1)
    assert refusing.scrubs == {"mock-0": 1}
    refusing.waits.clear()
    await ends_well(lab, context, stage, 2)


async def test_an_environments_guards_hold_for_a_suite_and_are_stored_with_the_steps(lab):
    lab.pool("mock", 1)
    lab.environments["mock"]["guards"] = {"controls": [{"label": "Contacts"}]}
    context, stage = await start(lab, 6)
    assert await stage
    episodes = [each for id in context.folder.shards() for each in context.folder.read_shard(id)]
    assert {episode.verdict.success for episode in episodes} == {True, False}
    for episode in episodes:
        guarded = episode.task.startswith("contacts.")
        assert (episode.verdict.scored, episode.verdict.success) == (True, not guarded)
        assert {(step.blocked, "off limits" in step.error) for step in episode.steps} == {
            (guarded, guarded)
        }


async def test_tasks_come_from_a_bucket_once_they_are_there(lab, store, monkeypatch):
    for name, value in store.storage.to_env().items():
        monkeypatch.setenv(name, value)
    lab.pool("mock", 1, {"uri": f"{store.uri}/tasks"})
    context, stage = await start(lab, 2)
    await reported(lab, context, "TasksNotFound", f"{store.uri}/tasks")
    await asyncio.to_thread(Bucket(store.storage, 15).put, "tasks/t.yaml", TASKS.encode())
    await ends_well(lab, context, stage, 2)
