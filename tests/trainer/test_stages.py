import asyncio
import itertools
import json
from collections import Counter
from unittest.mock import Mock

import pytest
from support.stages import cut_off, ends_well, reported, start, until
from support.trainer import CPU, tiny

from phoneyard.errors import PhoneLost, PhoneyardError
from phoneyard.store import EpisodeFolder, StoreFull
from phoneyard_trainer.learn.ranks import Ranks
from phoneyard_trainer.rollout import outbox, roster
from phoneyard_trainer.rollout import worker as worker_loop
from phoneyard_trainer.stages import checkpoints, pod, rl_learner, rl_worker, training, weights
from phoneyard_trainer.stages import sft as sft_stage
from phoneyard_trainer.stages.collect import collect
from phoneyard_trainer.stages.tasks import tasks_of


async def run_collect(lab, episodes, **options):
    stage = {"name": "demos", "collect": {"environments": ["mock"], "episodes": episodes}}
    context = await lab.context(stage, f"worker-{options.get('worker', 0)}", **options)
    await collect(context, context.plan.stage.collect)
    return context


async def run_sft(lab, start="initial", named_updates=(), **fields):
    stage = {"name": "sft", "sft": {"data": [{"stage": "demos"}], "learningRate": 1e-3, **fields}}
    context = await lab.context(stage, "learner", start=start, named_updates=named_updates)
    await sft_stage.sft(context, context.plan.stage.sft, Ranks(CPU))
    return context


async def rl_pods(lab, *, workers=1, start="initial", **fields):
    """The learner's context, and the coroutines of the learner and the workers."""
    stage = {"name": "rl", "rl": {"groupSize": 2, "learningRate": 1e-4, **fields}}
    learner = await lab.context(stage, "learner", start=start)
    contexts = [
        await lab.context(stage, f"worker-{n}", start=start, worker=n, workers=workers)
        for n in range(workers)
    ]
    spec = learner.plan.stage.rl
    pods = [rl_worker.play(context, spec) for context in contexts]
    return learner, [rl_learner.learn(learner, spec, Ranks(CPU)), *pods]


def weights_of(manifest):
    return next(file.sha256 for file in manifest.files if file.name == "model.safetensors")


async def test_collect_stores_solved_demonstrations_and_a_restart_plays_only_the_rest(lab):
    lab.pool("mock", 3)
    await run_collect(lab, 18, worker=1, workers=2)
    first = lab.run.stage("demos").outcomes()
    context = await run_collect(lab, 18)
    stored = context.folder.outcomes()
    assert len(first) == 9
    assert set(first) < set(stored)
    assert set(Counter(outcome.task for outcome in stored).values()) == {2}
    assert all(outcome.verdict.success for outcome in stored)
    progress = await lab.progress(context)
    assert (progress.done, progress.total) == (18, 18)


@pytest.mark.parametrize(("failures", "scored"), [(2, True), (3, False)])
async def test_a_failing_phone_is_replaced_and_never_counts_as_a_failure(lab, failures, scored):
    calls = itertools.count()

    def flaky(phone):
        verify = phone.verify

        def fail_at_first():
            if next(calls) < failures:
                raise PhoneLost("the cable fell out")
            return verify()

        phone.verify = fail_at_first
        return phone

    lab.pool("mock", 1, wrap=flaky)
    (outcome,) = (await run_collect(lab, 1)).folder.outcomes()
    assert outcome.verdict.scored == scored
    assert outcome.verdict.success if scored else "the cable fell out" in outcome.verdict.reason


async def test_large_episodes_are_stored_before_they_outgrow_a_shard(lab, monkeypatch):
    monkeypatch.setattr(outbox, "BYTES_PER_SHARD", 1)
    lab.pool("mock", 1)
    assert len((await run_collect(lab, 2)).folder.shards()) == 2


async def test_a_phone_that_never_comes_back_holds_up_no_episode(lab):
    def unplug_the_first(phone):
        def lose(*args, **options):
            phone.scrub = lose
            raise PhoneLost("unplugged")

        if phone.id == "mock-0":
            phone.reset = lose
        return phone

    lab.pool("mock", 2, wrap=unplug_the_first)
    stored = (await run_collect(lab, 4)).folder.outcomes()
    assert [(o.phone, o.verdict.success) for o in stored] == [("mock-1", True)] * 4


async def test_an_edit_that_would_mix_two_kinds_of_episode_fails_the_stage(lab):
    lab.pool("mock", 1)
    await run_collect(lab, 1)
    spec = {"environments": ["mock"], "episodes": 2, "grounding": True}
    context = await lab.context({"name": "demos", "collect": spec})
    assert not await pod.run(context, "rollout")
    problem = (await lab.progress(context)).problem
    assert problem.fatal
    assert "start again under a new name" in problem.message
    assert len(context.folder.outcomes()) == 1


async def test_a_broken_task_is_reported_until_it_is_mended(lab):
    lab.pool("mock", 1, {"configMap": lab.name})
    await lab.config_map(lab.name, {"t.yaml": "{id: t, goal: Nothing}"})
    context = await lab.context(
        {"name": "demos", "collect": {"environments": ["mock"], "episodes": 1, "grounding": True}}
    )
    stage = asyncio.create_task(pod.run(context, "rollout"))

    async def problem():
        return (await lab.progress(context)).problem

    found = await until(problem)
    assert (found.reason, found.fatal) == ("InvalidTasks", False)
    assert "t.yaml, task t: checks" in found.message
    await lab.config_map(lab.name, {"t.yaml": "{id: t, goal: Nothing, checks: [{answer: a}]}"})
    assert await stage
    assert await problem() is None
    assert len(context.folder.outcomes()) == 1


async def test_a_missing_model_is_reported_and_the_stage_goes_on_once_it_exists(lab, tmp_path):
    lab.model = {"name": str(tmp_path / "later" / "model"), "dialect": "compact"}
    lab.pool("mock", 2)
    spec = {"checkpoints": ["initial"], "environments": ["mock"], "maxEpisodes": 2}
    context = await lab.context({"name": "compare", "eval": spec})
    stage = asyncio.create_task(pod.run(context, "rollout"))

    async def problem():
        return (await lab.progress(context)).problem

    assert (await until(problem)).reason == "ModelNotFound"
    tiny(tmp_path / "new" / "model")
    (tmp_path / "new").rename(tmp_path / "later")
    assert await stage

    # Random weights write nonsense, which costs each step and nothing more.
    (score,) = (await lab.progress(context)).scores
    assert (score.checkpoint, score.episodes, score.success) == ("initial", 2, 0)
    for episode in context.folder.read_shard(*context.folder.shards()):
        assert len(episode.steps) >= 6
        assert all(step.action is None and step.error for step in episode.steps)


async def test_a_download_that_breaks_off_is_waited_out(lab, monkeypatch):
    class ReadTimeout(Exception):
        """As httpx's is: no OSError, and without a message."""

    monkeypatch.setattr(checkpoints, "snapshot_download", Mock(side_effect=ReadTimeout))
    lab.model = {"name": "lab/model", "dialect": "compact"}
    context = await lab.context({"name": "sft", "sft": {"data": [{"stage": "demos"}]}}, "learner")
    stage = asyncio.create_task(pod.run(context, "learn"))
    await reported(lab, context, "ModelNotFound", "(ReadTimeout)", key="learner")
    assert stage.cancel()


async def test_a_lora_worker_loads_nothing_before_the_learner_has_named_its_weights(lab):
    await lab.coin_pool("coin")
    fields = {"mix": {"coin": 1}, "updates": 1, "groupsPerUpdate": 1, "lora": {"rank": 2}}
    context, (learner, worker) = await rl_pods(lab, **fields)
    playing = asyncio.create_task(worker)
    await reported(lab, context, "AwaitingWeights")
    await asyncio.gather(learner, playing)
    assert context.folder.head().metrics["logprob_gap"] < 1e-3
    assert (await lab.progress(context)).problem is None


async def test_an_unknown_suite_is_reported_with_those_that_exist(lab):
    lab.pool("mock", 1, {"suite": "startr"})
    context = await lab.context(
        {"name": "demos", "collect": {"environments": ["mock"], "episodes": 1}}
    )
    stage = asyncio.create_task(pod.run(context, "rollout"))

    async def problem():
        return (await lab.progress(context)).problem

    _, _, offered = (await until(problem)).message.partition("suite startr. Name one of: ")
    assert "starter, world." in offered
    stage.cancel()
    await asyncio.wait([stage])
    assert lab.farm.client().leases() == []


async def test_interrupted_sft_resumes_to_the_same_weights(lab, store, monkeypatch):
    lab.pool("mock", 2)
    await run_collect(lab, 2)
    monkeypatch.setattr(training.Training, "is_due", lambda self: True)
    unbroken = (await run_sft(lab, batchSize=2)).folder.head()

    lab.name, lab.run = f"{lab.name}-again", store.run("default", "run", "another-uid")
    await run_collect(lab, 2)
    with monkeypatch.context() as broken:
        broken.setattr(sft_stage, "trapezoid", stop_at(3, sft_stage.trapezoid))
        with pytest.raises(InterruptedError):
            await run_sft(lab, batchSize=2)
    with pytest.raises(PhoneyardError, match=r"began from initial of .* no other"):
        await run_sft(lab, start="other", batchSize=2)
    context = await run_sft(lab, batchSize=2)

    resumed = context.folder.head()
    assert (resumed.final, resumed.update) == (True, unbroken.update)
    assert weights_of(resumed) == weights_of(unbroken)
    assert len({manifest.epoch for manifest in context.folder.manifests()}) == 2
    assert [row["update"] for row in context.folder.metrics()] == [1, 2, 3, 4]
    with pytest.raises(PhoneyardError, match=r"no checkpoint sft@9; .* sft@4"):
        await weights.load_model(context, "sft@9", CPU)


async def test_an_update_that_another_stage_names_is_committed_and_never_pruned(lab):
    lab.pool("mock", 2)
    await run_collect(lab, 2)
    context = await run_sft(lab, batchSize=1, named_updates=(1, 2, 3, 4))
    assert [manifest.update for manifest in context.folder.manifests()] == [1, 2, 3, 4, 8]
    await weights.load_model(context, "sft@1", CPU)


def stop_at(update, schedule):
    def schedule_or_stop(number, total):
        if number == update:
            raise InterruptedError
        return schedule(number, total)

    return schedule_or_stop


async def test_rl_trains_on_the_declared_mix_and_on_no_group_twice_across_a_restart(lab):
    await lab.coin_pool("slow")
    await lab.coin_pool("fast", count=2)
    fields = {"mix": {"slow": 1, "fast": 2}, "updates": 4, "groupsPerUpdate": 3, "maxRefills": 50}
    context, pods = await rl_pods(lab, workers=2, **fields)
    tasks = [asyncio.create_task(each) for each in pods]

    async def two_updates():
        return (head := context.folder.head()) and head.update >= 2

    await until(two_updates)
    for task in tasks:
        task.cancel()
    await asyncio.wait(tasks)
    await asyncio.gather(*(await rl_pods(lab, workers=2, **fields))[1])

    manifests = context.folder.manifests()
    trained = [manifest for manifest in manifests if manifest.used]
    assert [manifest.update for manifest in trained] == [1, 2, 3, 4]
    assert trained[-1].final
    assert len({weights_of(manifest) for manifest in trained}) == 4
    assert len({group for manifest in trained for group in manifest.used}) == 12
    for manifest in trained:
        episodes = [e for group in manifest.used for e in context.folder.read_shard(group)]
        assert Counter(episode.environment for episode in episodes) == {"slow": 2, "fast": 4}
        ages = {manifest.update - 1 - s.policy_version for e in episodes for s in e.steps}
        assert ages <= {0, 1, 2}


async def test_rl_leaves_out_the_tasks_for_which_its_dialect_has_no_actions(lab, caplog):
    plain = {"id": "plain", "goal": "Say a", "checks": [{"answer": "a"}]}
    asking = plain | {"id": "asking", "user": {}}

    async def played(name, *tasks):
        source = f"{lab.name}-{name}-tasks"
        await lab.config_map(source, {"tasks.json": json.dumps(tasks)})
        lab.environments["mock"] = {"pool": {"name": "mock"}, "tasks": {"configMap": source}}
        context = await lab.context({"name": name, "rl": {"mix": {"mock": 1}, "updates": 1}})
        return [task.id for task in await tasks_of(context, context.environments[0], None, "train")]

    assert await played("some", plain, asking) == ["plain"]
    assert "leaving out 1 of the tasks of mock" in caplog.text
    with pytest.raises(PhoneyardError, match="which the dialect compact lacks"):
        await played("none", asking)


async def test_rl_goes_on_when_one_of_its_workers_never_plays(lab, monkeypatch):
    monkeypatch.setattr(roster, "SILENCE_SECONDS", 0.5)
    monkeypatch.setattr(worker_loop, "HEARTBEAT_SECONDS", 0.1)
    await lab.coin_pool("mock", count=2)
    fields = {"mix": {"mock": 1}, "updates": 1, "groupsPerUpdate": 4}
    context, (learner, worker, absent) = await rl_pods(lab, workers=2, **fields)
    absent.close()
    await asyncio.gather(learner, worker)
    assert len(context.folder.head().used) == 4


async def test_episodes_are_not_played_again_while_the_store_is_full(lab, monkeypatch):
    """Each may have cost a phone's minutes, or a hosted model's fee."""
    write, offered = EpisodeFolder.write_shard, []

    def full_at_first(folder, name, episodes):
        offered.append(episodes[0])
        if len(offered) < 3:
            raise StoreFull("it is full")
        write(folder, name, episodes)

    monkeypatch.setattr(EpisodeFolder, "write_shard", full_at_first)
    lab.pool("mock", 1)
    await ends_well(lab, *await start(lab, episodes=1), episodes=1)
    assert len(offered) == 3 and all(episode is offered[0] for episode in offered)


async def test_a_learner_that_cannot_restart_alone_waits_for_the_store(lab, monkeypatch):
    context = await lab.context({"name": "rl", "rl": {"mix": {"a": 1}, "updates": 1}}, "learner")

    async def goes_on():
        return context.folder.head() and not (await lab.progress(context, "learner")).problem

    learner = asyncio.create_task(pod.run(context, "learn", alone=False))
    for _ in ("as it starts", "while it waits for groups"):
        with cut_off(monkeypatch):
            await reported(lab, context, "StoreUnreachable", key="learner")
        await until(goes_on)
    assert not learner.done()
    learner.cancel()


async def test_rl_says_so_and_leaves_its_weights_unchanged_when_every_group_is_flat(lab):
    await lab.config_map(lab.name, {"t": "{id: t, goal: No, maxSteps: 1, checks: [{answer: a}]}"})
    lab.pool("mock", 2, {"configMap": lab.name})
    fields = {"mix": {"mock": 1}, "updates": 2, "groupsPerUpdate": 2, "maxRefills": 1}
    context, pods = await rl_pods(lab, workers=2, maxStaleness=0, **fields)
    await asyncio.gather(*pods)
    assert (await lab.progress(context, "learner")).warning.reason == "AllGroupsFlat"
    assert len({weights_of(manifest) for manifest in context.folder.manifests()}) == 1
    assert [row["groups/mock/flat"] for row in context.folder.metrics()] == [4, 4]


@pytest.mark.slow
@pytest.mark.timeout(600)
async def test_a_model_from_the_hub_takes_an_sft_step_and_an_rl_step(lab):
    lab.model = {
        "name": "HuggingFaceTB/SmolVLM-256M-Instruct",
        "imageProcessor": {"do_image_splitting": False},
        "dialect": "compact",  # Its short prompts save minutes on a CPU.
        "maxReplyTokens": 8,
    }
    task = "{id: t, goal: Say yes, checks: [{answer: yes}], reference: [{answer: yes}]}"
    await lab.config_map(lab.name, {"t": task})
    lab.pool("mock", 1, {"configMap": lab.name})
    await run_collect(lab, 1)
    tuned = (await run_sft(lab, learningRate=1e-5)).folder.head()
    assert (tuned.update, tuned.dialect) == (1, "compact")
    assert tuned.metrics["loss"] > 0
    assert tuned.metrics["gradient_norm"] > 0

    lab.environments.clear()
    await lab.coin_pool("coin")
    fields = {"mix": {"coin": 1}, "updates": 1, "groupsPerUpdate": 1, "learningRate": 1e-6}
    context, pods = await rl_pods(lab, start="sft", **fields)
    await asyncio.gather(*pods)
    trained = context.folder.head()
    assert (trained.final, len(trained.used)) == (True, 1)
    assert trained.metrics["logprob_gap"] < 1e-3
    assert weights_of(trained) != weights_of(tuned)
