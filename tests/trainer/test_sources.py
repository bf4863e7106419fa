"""What a stage takes from outside: its tasks, and checkpoints that are not its run's."""

import asyncio

import pytest
from support.trainer import CPU, tiny

from phoneyard.errors import PhoneyardError
from phoneyard.store import Manifest
from phoneyard.store.bucket import Bucket
from phoneyard_trainer.stages import pod, policies, weights

TASK = "{id: t, goal: %s, maxSteps: 1, checks: [answer: yes], reference: [answer: yes]}"


@pytest.fixture(autouse=True)
def keys(store, monkeypatch):
    for name, value in store.storage.to_env().items():
        monkeypatch.setenv(name, value)


@pytest.mark.parametrize("forgetful", [False, True], ids=["ConfigMap kept", "ConfigMap deleted"])
async def test_an_edit_keeps_the_tasks_that_the_stage_started_with_and_a_retry_does_not(
    lab, forgetful
):
    lab.pool("mock", 1, {"configMap": lab.name})
    for episodes, (goal, attempt) in enumerate([("First", 1), ("Second", 1), ("Third", 2)], 1):
        await lab.config_map(lab.name, {"t": TASK % goal})
        spec = {"environments": ["mock"], "episodes": episodes}
        context = await lab.context({"name": "demos", "attempt": attempt, "collect": spec})
        if forgetful:
            await lab.replace_config_map(context)
        assert await pod.run(context, "rollout")
    stored = [each for id in context.folder.shards() for each in context.folder.read_shard(id)]
    assert [episode.goal for episode in stored] == ["First", "First", "Third"]


async def test_workers_that_start_together_agree_on_one_copy(lab):
    lab.environments["mock"] = {"pool": {"name": "mock"}, "tasks": {"suite": "starter"}}
    stage = {"name": "demos", "collect": {"environments": ["mock"], "episodes": 1}}
    both = asyncio.Barrier(2)

    async def start(copy):
        async def propose():
            await both.wait()
            return copy

        return await (await lab.context(stage)).reporter.agreed("tasks.mock", propose)

    assert await asyncio.gather(start("a"), start("b")) in (["a", "a"], ["b", "b"])


async def test_eval_loads_another_runs_checkpoint_and_a_plain_folder(lab, store, tmp_path):
    theirs = tiny(folder := tmp_path / "theirs", seed=1)
    other = store.run("default", "other", "uid").stage("sft")
    other.commit(Manifest(epoch=1, update=7, final=True, model="m", dialect="compact"), folder)
    for file in folder.iterdir():
        Bucket(store.storage, 15).upload(f"models/a b/{file.name}", file)
    await lab.config_map(lab.name, {"t": TASK % "Go"})
    lab.pool("mock", 1, {"configMap": lab.name})
    names = ["run:other/sft", f"{other.uri}@7", f"{store.uri}/models/a b/"]
    stage = {"name": "compare", "eval": {"checkpoints": names, "environments": ["mock"]}}
    sources = {"run:other/sft": other.uri}
    context = await lab.context(stage, sources=sources)

    assert await pod.run(context, "rollout")
    scores = (await lab.progress(context)).scores
    assert [(score.checkpoint, score.episodes) for score in scores] == [(n, 1) for n in names]
    for name in names:
        loaded, _ = await weights.load_model(context, name, CPU)
        assert loaded.network.lm_head.weight.equal(theirs.network.lm_head.weight)
    for name in (f"{store.uri}/models/nothing", f"{other.uri}@8"):
        with pytest.raises(PhoneyardError, match=f"there is no checkpoint {name}"):
            await weights.load_model(context, name, CPU)

    lab.model = {"name": "run:other/sft"}
    with pytest.raises(PhoneyardError, match=r"trained in the dialect compact.* set model.dialect"):
        policies.check_origin(await lab.context(stage, sources=sources), "initial")
