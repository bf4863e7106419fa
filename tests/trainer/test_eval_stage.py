"""An `eval` stage with several kinds of policy. Hosted models and checkpoints are stand-ins."""

from contextlib import asynccontextmanager
from types import SimpleNamespace

import pytest
from support.chat import stand_in_model

from phoneyard_trainer.policy.policy import Sample
from phoneyard_trainer.stages import evaluate, pod

TASK = "{id: t, goal: Say yes, maxSteps: 1, checks: [{answer: 'yes'}]}"


@pytest.fixture
def journal(monkeypatch):
    """Checkpoints answer wrongly. A capital is one being loaded, and a small letter its reply."""
    entries = []

    async def opener(context, name, temperature):
        async def sample(prompt):
            entries.append(name)
            return Sample("answer no", (), (), ())

        @asynccontextmanager
        async def load():
            entries.append(name.upper())
            yield SimpleNamespace(sample=sample)

        return load

    monkeypatch.setattr(evaluate, "policy_opener", opener)
    return entries


async def run(lab, **spec):
    if not lab.environments:
        await lab.config_map(lab.name, {"t": TASK})
        lab.pool("mock", 1, {"configMap": lab.name})
    context = await lab.context({"name": "compare", "eval": {"environments": ["mock"]} | spec})
    await pod.run(context, "rollout")
    return await lab.progress(context)


async def test_checkpoints_that_cannot_be_open_together_play_there_and_back(lab, journal):
    def answer(asked):
        journal.extend("h" * len(asked.images))
        return "answer yes"

    async with stand_in_model(answer) as api:
        hosted = [{"name": "h", "url": api.url, "model": "m"}]
        await run(lab, checkpoints=["a", "b"], endpoints=hosted, repeats=6, interleave=False)
    sittings = "".join(journal).replace("A", " A").replace("B", " B").split()
    assert ["".join(sorted(each)) for each in sittings] == ["Aaaahh", "Bbbbbbbhh", "Aaaahh"]


async def test_a_stage_stops_at_its_cost_limit_and_goes_on_once_that_is_raised(lab, journal):
    async with stand_in_model(lambda _: "answer yes") as api:
        price = {"prompt": 0, "reply": 1e6}
        spec = {
            "checkpoints": ["a"],
            "endpoints": [{"name": "h", "url": api.url, "model": "m", "price": price}],
            "pairs": [{"name": "both", "device": "a", "cloud": "h"}],
            "repeats": 2,
        }
        # Each call costs 2: the greeting, h's episode, and the pair's plan and action.
        progress = await run(lab, **spec, costLimit=8)
        assert (progress.problem.reason, progress.problem.fatal) == ("CostLimitReached", True)
        assert [score.episodes for score in progress.scores] == [1, 1, 1]
        progress = await run(lab, **spec, costLimit=99)
    assert (progress.problem, progress.done, progress.total) == (None, 6, 6)
    scores = [(score.checkpoint, score.episodes, score.success) for score in progress.scores]
    assert scores == [("a", 2, 0), ("h", 2, 1), ("both", 2, 1)]


async def test_a_model_may_be_the_cloud_of_one_pair_and_the_device_of_another(lab, journal):
    async with stand_in_model(lambda _: "answer yes") as api:
        hosted = [{"name": name, "url": api.url, "model": name} for name in "sml"]
        pairs = [{"name": d + c, "device": d, "cloud": c} for d, c in ("sm", "ml")]
        spec = {"environments": ["mock"], "endpoints": hosted, "pairs": pairs}
        await run(lab, **spec)
    folder = (await lab.context({"name": "compare", "eval": spec})).folder
    calls = {each.policy: each.totals.cloud_calls for each in folder.outcomes()}
    assert calls == {"s": 0, "m": 1, "l": 1, "sm": 2, "ml": 2}
