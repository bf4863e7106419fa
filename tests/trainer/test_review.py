"""An `eval` stage that people judge. The policy is a stand-in for a hosted model."""

import asyncio

from support.chat import stand_in_model
from support.stages import reported

from phoneyard.store import Label
from phoneyard_trainer.stages import pod, review


async def test_it_plays_a_task_that_nothing_else_can_judge_once_and_waits(lab, monkeypatch):
    monkeypatch.setattr(review, "POLL_SECONDS", 0.05)
    await lab.config_map(lab.name, {"t": "{id: t, goal: Go, maxSteps: 1, rubric: {}}"})
    lab.pool("mock", 1, {"configMap": lab.name})
    async with stand_in_model(lambda _: "OK") as model:
        endpoint = {"name": "hosted", "url": model.url, "model": "m"}
        spec = {"endpoints": [endpoint], "environments": ["mock"], "repeats": 2, "review": {}}
        context = await lab.context({"name": "compare", "eval": spec})
        assert await pod.run(context, "rollout")
    first, second = context.folder.outcomes()
    assert not (await lab.progress(context)).warning

    context.folder.write_label(Label.of(first, "someone", True))
    waiting = asyncio.create_task(pod.run(context, "review"))
    await reported(lab, context, "AwaitingReview", "decide 1 of", done=1)
    assert (await lab.progress(context)).scores == ()

    context.folder.write_label(Label.of(second, "someone", False))
    assert await waiting
    progress = await lab.progress(context)
    assert (progress.problem, progress.warning, progress.scores[0].success) == (None, None, 0.5)
