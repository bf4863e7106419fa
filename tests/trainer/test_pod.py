"""How a pod ends, and what it has published by then."""

import asyncio

import pytest

from phoneyard.errors import PhoneyardError
from phoneyard.kube import KubeUnreachable
from phoneyard.store import StoreUnreachable
from phoneyard_trainer.stages import pod, reporter

SFT = {"name": "sft", "sft": {"data": [{"stage": "demos"}]}}


def failing(*errors):
    left = list(errors)

    async def work(context):
        if left:
            raise left.pop(0)

    return work


async def test_of_several_ranks_the_first_to_crash_gives_the_cause(lab, monkeypatch):
    async def lose_the_other_rank(context):
        monkeypatch.setitem(pod.ROLES, "learn", failing(MemoryError("CUDA is out of memory")))
        with pytest.raises(MemoryError):
            await pod.run(second, "learn", alone=False)
        raise RuntimeError("connection closed by peer")

    first, second = [await lab.context(SFT, "learner") for _ in range(2)]
    monkeypatch.setitem(pod.ROLES, "learn", lose_the_other_rank)
    with pytest.raises(RuntimeError):
        await pod.run(first, "learn", alone=False)
    problem = (await lab.progress(first, "learner")).problem
    assert (problem.reason, problem.fatal) == ("Crashed", False)
    assert "CUDA is out of memory" in problem.message


async def test_an_outage_in_a_task_group_is_waited_out_and_then_taken_back(lab, monkeypatch):
    outage = ExceptionGroup("", [ExceptionGroup("", [StoreUnreachable("it is away")])])
    monkeypatch.setitem(pod.ROLES, "learn", failing(outage, outage))
    context = await lab.context(SFT, "learner")
    assert await pod.run(context, "learn")
    assert (await lab.progress(context, "learner")).problem is None


async def test_a_crash_is_not_hidden_by_an_error_that_came_with_it(lab, monkeypatch):
    both = ExceptionGroup("", [PhoneyardError("foreseen"), KeyError("unforeseen")])
    monkeypatch.setitem(pod.ROLES, "learn", failing(both))
    context = await lab.context(SFT, "learner")
    with pytest.raises(ExceptionGroup):
        await pod.run(context, "learn")
    assert (await lab.progress(context, "learner")).problem.message == "KeyError('unforeseen')"


async def test_progress_is_published_soon_after_a_brief_outage_of_the_api_server(lab, monkeypatch):
    async def refuse(*_, **__):
        raise KubeUnreachable("connection refused")

    context = await lab.context(SFT, "learner")
    monkeypatch.setattr(reporter, "RETRY_SECONDS", 0)
    with monkeypatch.context() as outage:
        outage.setattr(lab.api, "patch", refuse)
        await context.reporter.update(done=1)
    async with asyncio.timeout(30):  # An outage in which calls hang is left alone for a minute.
        while not (await lab.progress(context, "learner")).done:
            await context.reporter.update(done=2)
