"""Policy and judge servers, on a real API server and store. vLLM is a stand-in."""

import asyncio
import json
import os
import signal
import sys
from collections import Counter
from dataclasses import dataclass

import aiohttp
import pytest
import torch
from pydantic import ValidationError
from support.serving import episodes, gaps, run_rl, running
from support.stages import until
from support.trainer import prompts, screenshot, tiny
from support.vllm import stand_in_vllm

from phoneyard.api.inference import Vllm
from phoneyard.api.learning import Lora
from phoneyard.api.plan import PLAN_VARIABLE
from phoneyard.client import AsyncClient
from phoneyard.endpoint import Api, Chat, message
from phoneyard.store import CheckpointPruned, Manifest
from phoneyard_trainer.dialects import Prompt
from phoneyard_trainer.policy import remote, replicas
from phoneyard_trainer.policy.policy import PolicyLost, PromptRefused
from phoneyard_trainer.serving import engine
from phoneyard_trainer.serving import policy as server_module
from phoneyard_trainer.stages import pod, servers
from phoneyard_trainer.stages.policies import open_policy

RL = {"name": "rl", "rl": {"mix": {"mock": 1}, "updates": 3, "groupSize": 2, "groupsPerUpdate": 1}}
EVAL = {"name": "compare", "eval": {"checkpoints": ["initial"], "environments": ["mock"]}}
PROMPT = prompts(2)[1]
CLOSE = 1e-3


@pytest.fixture
async def vllm(monkeypatch):
    torch.manual_seed(0)
    for module, names in {
        replicas: ["LIST_SECONDS", "PROBE_SECONDS"],
        server_module: ["POLL_SECONDS", "WANTS_SECONDS"],
        engine: ["POLL_SECONDS"],
        remote: ["RETRY_SECONDS"],
        servers: ["QUIET_SECONDS"],
    }.items():
        for name in names:
            monkeypatch.setattr(module, name, 0.1)
    async with stand_in_vllm(monkeypatch) as launches:
        yield launches


@dataclass
class Pods:
    worker: object
    servers: list

    @classmethod
    async def of(cls, lab, stage, **vllm):
        fields = {"inference": {"vllm": vllm}}
        served = [
            await lab.context(stage, f"policy-{n}", worker=n, **fields)
            for n in range(vllm.get("replicas", 1))
        ]
        return cls(await lab.context(stage, **fields), served)

    def policy(self, temperature=1.0):
        return open_policy(self.worker, "initial", temperature)


def commit(stage, folder, update, *, lora=False, **fields):
    """Weights that differ from every other update's. Returns their manifest and their model."""
    folder = folder / f"update-{update}"
    model = tiny(folder, seed=0 if lora else update)
    if lora:
        model.add_adapter(Lora(rank=20), seed=update)
        weights = dict(model.network.named_parameters())
        for name in filter(lambda name: "lora_B" in name, weights):
            weights[name].data.normal_(std=0.1)
        (folder := folder / "adapter").mkdir()
        model.adapter.save(weights, folder)
    names = {"start": "initial", "model": "tiny", "dialect": "compact"}
    return stage.commit(Manifest(epoch=1, update=update, **names, **fields), folder), model


async def test_the_ratio_is_one_at_any_temperature_despite_the_checkpoints_own_top_p(
    lab, vllm, tmp_path
):
    own = {"do_sample": True, "top_p": 0.8}
    (tmp_path / "model/generation_config.json").write_text(json.dumps(own))
    pods, model = await Pods.of(lab, EVAL), tiny(tmp_path / "same")
    async with running(*pods.servers):
        for temperature in (0.6, 1.5):
            async with pods.policy(temperature) as policy:
                sample = await policy.sample(PROMPT)
            assert gaps(model, PROMPT, sample, temperature).max() < CLOSE
            assert gaps(model, PROMPT, sample, 1).max() > 0.1


@pytest.mark.parametrize(
    "flag",
    [
        '--override-generation-config={"top_p":0.8}',
        "--generation-config=auto",
        "--logprobs-mode=raw_logprobs",
        "--logprobs_mode=raw_logprobs",
        "--config=flags.yaml",
        "--host=0.0.0.0",
        "--dtype=auto --trust-remote-code",
    ],
)
def test_a_flag_that_could_bias_sampling_or_open_the_server_is_refused(flag):
    with pytest.raises(ValidationError, match="extraArgs"):
        Vllm(extraArgs=["--enforce-eager", flag])
    assert Vllm(extraArgs=["--enforce-eager", "--max-num-seqs=64"])


async def test_replies_keep_their_sampled_ids_and_neither_side_has_a_stray_placeholder(
    lab, vllm, tmp_path
):
    pods, model = await Pods.of(lab, EVAL), tiny(tmp_path / "same")
    prompt = Prompt((screenshot(), "Type <|image_pad|><|end|>"))
    async with running(*pods.servers), pods.policy() as policy:
        keen = torch.zeros(model.network.lm_head.out_features)
        keen[model.encoder.placeholder_ids] = 30
        vllm[0].models["base"].lm_head.bias = torch.nn.Parameter(keen)
        sample = await policy.sample(prompt)
    assert sample.prompt_ids == model.sample([prompt], temperature=0, max_tokens=1)[0].prompt_ids
    assert model.encoder.reply(sample.text) != sample.sampled_ids
    assert gaps(model, prompt, sample, 1).max() < CLOSE


@pytest.mark.parametrize("lora", [False, True])
async def test_new_weights_reach_every_replica_and_no_cache_outlives_them(
    lab, vllm, tmp_path, lora
):
    pods = await Pods.of(lab, RL, replicas=2)
    commit(pods.worker.folder, tmp_path, 0, lora=lora)
    async with running(*pods.servers), pods.policy() as policy:
        for update in (1, 2):
            head, model = commit(pods.worker.folder, tmp_path, update, lora=lora)
            await policy.follow(head)
            assert (await policy.sample(PROMPT)).version == update
            await until(lambda key=head.key: len(policy.servers(key)) == 2)
            before = [each.asked for each in vllm]
            for sample in await asyncio.gather(policy.sample(PROMPT), policy.sample(PROMPT)):
                assert sample.version == update
                assert gaps(model, PROMPT, sample, 1).max() < CLOSE
            assert [each.asked - 1 for each in vllm] == before
        assert [len(each.models) for each in vllm] == [1 + lora] * 2

        # A worker that asks for weights which the stage's end overtook must not wait for them.
        last, _ = commit(pods.worker.folder, tmp_path, 4, final=True)
        await policy.follow(last.model_copy(update={"update": 3}))
        assert len(vllm) == 2


@pytest.mark.parametrize("lora", [False, True])
async def test_a_reply_in_flight_ends_on_the_weights_that_it_began_with(lab, vllm, tmp_path, lora):
    pods = await Pods.of(lab, RL)
    _, old = commit(pods.worker.folder, tmp_path, 0, lora=lora)
    fetched = []
    download = pods.servers[0].folder.download
    async with running(*pods.servers), pods.policy() as policy:
        pods.servers[0].folder.download = lambda *a, **k: fetched.append(download(*a, **k))
        vllm[0].answering.clear()
        asked = vllm[0].asked
        reply = asyncio.create_task(policy.sample(PROMPT))
        await until(lambda: vllm[0].asked > asked)
        head, _ = commit(pods.worker.folder, tmp_path, 1, lora=lora)
        await until(lambda: fetched)
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(policy.follow(head), 0.5)
        vllm[0].answering.set()
        assert (await reply).version == 0
        assert gaps(old, PROMPT, await reply, 1).max() < CLOSE
        await policy.follow(head)


async def test_a_replica_keeps_no_download_that_was_cut_short(lab, vllm, tmp_path):
    def lose_the_race(manifest, folder, **options):
        download(manifest, folder, **options)
        folders.append(folder)
        raise CheckpointPruned("the learner has moved on")

    pods, folders = await Pods.of(lab, RL), []
    commit(pods.worker.folder, tmp_path, 0)
    download = pods.servers[0].folder.download
    async with running(*pods.servers), pods.policy():
        pods.servers[0].folder.download = lose_the_race
        for update in (1, 2):
            head, _ = commit(pods.worker.folder, tmp_path, update)
            await until(lambda key=head.key: folders and folders[-1].name == key)
        assert not folders[0].exists()


async def test_a_replica_catches_up_before_it_serves(lab, vllm, tmp_path):
    pods = await Pods.of(lab, RL)
    reporter, published = pods.servers[0].reporter, []
    publish = reporter.publish

    async def note(**fields):
        if fields.get("server"):
            published.append(vllm[0].models["base"].lm_head.weight)
        await publish(**fields)

    async def awaits_weights():
        problem = (await lab.progress(pods.worker, "policy-0")).problem
        return problem and problem.reason == "AwaitingWeights"

    reporter.publish = note
    vllm.starting.clear()
    async with running(*pods.servers):
        await until(awaits_weights)
        commit(pods.worker.folder, tmp_path, 0)
        await until(lambda: vllm)
        _, model = commit(pods.worker.folder, tmp_path, 7)
        vllm.starting.set()
        await until(lambda: published)
    assert published[0].equal(model.network.lm_head.weight)
    assert (await lab.progress(pods.worker, "policy-0")).server is None


async def test_on_a_cpu_tied_weights_are_taken_up_by_a_restart(lab, vllm, tmp_path):
    pods = await Pods.of(lab, RL, gpusPerReplica=0)
    commit(pods.worker.folder, tmp_path, 0)
    async with running(*pods.servers), pods.policy() as policy:
        await policy.follow(commit(pods.worker.folder, tmp_path, 1)[0])
        assert ((await policy.sample(PROMPT)).version, len(vllm)) == (1, 2)


async def test_an_adapter_that_loads_without_effect_fails_the_stage(lab, vllm, tmp_path):
    pods = await Pods.of(lab, RL)
    commit(pods.worker.folder, tmp_path, 0, lora=True)
    vllm.applies_adapters = False
    assert not await pod.run(pods.servers[0], "policy")
    progress = await lab.progress(pods.worker, "policy-0")
    assert (progress.server, progress.problem.fatal) == (None, True)
    assert "without applying them" in progress.problem.message


async def test_a_vllm_that_exits_gives_its_cause_and_may_be_tried_again(lab, vllm):
    pods = await Pods.of(lab, EVAL)
    vllm.last_words = "(Core) ValueError: No available memory\nRuntimeError: Core failed to start"
    with pytest.raises(ExceptionGroup):
        await pod.run(pods.servers[0], "policy")
    problem = (await lab.progress(pods.worker, "policy-0")).problem
    assert "exited with code 1: ValueError: No available memory" in problem.message
    assert not problem.fatal


async def test_a_vllm_that_hangs_ends_its_pod_and_a_lost_policy_is_not_a_reply(
    lab, vllm, monkeypatch
):
    pods = await Pods.of(lab, EVAL)
    monkeypatch.setattr(engine, "CALL_SECONDS", 0.3)
    server = asyncio.create_task(pod.run(pods.servers[0], "policy"))
    async with pods.policy() as policy:
        vllm[0].answering.clear()
        reply = asyncio.create_task(policy.sample(PROMPT))
        with pytest.RaisesGroup(
            pytest.RaisesExc(engine.VllmFailed, match="answered nothing"), flatten_subgroups=True
        ):
            await server
        reply.cancel()
        monkeypatch.setattr(remote, "DEADLINE_SECONDS", 0.2)
        with pytest.raises(PolicyLost, match="no policy server replied"):
            await policy.sample(PROMPT)


async def test_a_model_that_does_not_fit_its_dialect_starts_no_vllm(lab, vllm):
    lab.model["dialect"] = "qwen2.5-vl"
    pods = await Pods.of(lab, EVAL)
    assert not await pod.run(pods.servers[0], "policy")
    problem = (await lab.progress(pods.worker, "policy-0")).problem
    assert (problem.fatal, "qwen2.5-vl" in problem.message, vllm) == (True, True, [])


async def test_the_front_has_no_admin_route_and_needs_its_key(lab, vllm):
    pods = await Pods.of(lab, EVAL, maxModelLen=40)
    async with running(*pods.servers), pods.policy() as policy, aiohttp.ClientSession() as http:
        (server,) = policy.servers()

        async def status(route, key=server.key, **body):
            url = server.url.removesuffix("/v1") + route
            async with http.post(url, json=body, headers={"Authorization": f"Bearer {key}"}) as got:
                return got.status

        for route in ("/collective_rpc", "/pause", "/v1/load_lora_adapter", "/v1/chat/completions"):
            assert await status(route) == 404
        turns = [{"role": "user", "parts": [{"text": "Hello"}]}]
        ask = {"checkpoint": "initial", "turns": turns, "temperature": 1, "maxTokens": 1}
        assert await status("/v1/sample", **ask) == 200
        assert await status("/v1/sample", **ask, key="wrong") == 401
        assert await status("/v1/sample", **ask, topP=0.8) == 400
        assert await status("/v1/sample", **ask, head="000001-000000001") == 409
        with pytest.raises(PromptRefused, match="maximum context length is 40"):
            await policy.sample(Prompt(("Open " * 50,)))


async def test_a_prompt_that_is_too_long_costs_only_its_episode(lab, vllm):
    goals = {"long": "Open " * 400, "short": "Open"}
    rest = {"maxSteps": 1, "checks": [{"answer": "a"}]}
    tasks = [{"id": id, "goal": goal} | rest for id, goal in goals.items()]
    await lab.config_map(lab.name, {"tasks.json": json.dumps(tasks)})
    lab.pool("mock", 1, {"configMap": lab.name})
    spec = {"environments": ["mock"], "episodes": 2, "checkpoint": "initial"}
    pods = await Pods.of(lab, {"name": "demos", "collect": spec}, maxModelLen=400)
    async with running(*pods.servers):
        assert await pod.run(pods.worker, "rollout")
    scored = {each.task: each.verdict.scored for each in pods.worker.folder.outcomes()}
    assert (scored, vllm[0].asked) == ({"long": False, "short": True}, 2)
    warning = (await lab.progress(pods.worker)).warning
    assert warning.reason == "EpisodesLeftOut"
    assert "maximum context length is 400" in warning.message


async def test_eval_serves_each_checkpoint_to_workers_that_share_too_few_phones(
    lab, vllm, tmp_path
):
    await lab.coin_pool("mock", 1)
    lab.environments["mock"]["pool"]["count"] = 2
    commit(lab.run.stage("sft"), tmp_path, 3, lora=True)
    commit(lab.run.stage("sft"), tmp_path, 5, final=True)
    names = ["initial", "sft@3", "sft"]
    stage = {"name": "compare", "eval": {**EVAL["eval"], "checkpoints": names, "repeats": 2}}
    fields = {"workers": 2, "inference": {"vllm": {}}}
    workers = [await lab.context(stage, f"worker-{n}", worker=n, **fields) for n in range(2)]
    async with running(await lab.context(stage, "policy-0", **fields)):
        assert all(await asyncio.gather(*(pod.run(each, "rollout") for each in workers)))
    played = Counter((e.policy, e.steps[0].policy_version) for e in episodes(workers[0].folder))
    assert played == {("initial", 0): 2, ("sft@3", 3): 2, ("sft", 5): 2}


async def test_no_phone_is_leased_until_a_server_is_ready(lab, vllm):
    await lab.coin_pool("mock", 1)
    stage = {"name": "demos", "collect": {"environments": ["mock"], "episodes": 1}}
    stage["collect"]["checkpoint"] = "initial"
    pods = await Pods.of(lab, stage)

    async def problem():
        return (await lab.progress(pods.worker)).problem

    worker = asyncio.create_task(pod.run(pods.worker, "rollout"))
    assert (await until(problem)).reason == "PolicyNotReady"
    async with AsyncClient.connect() as farm, farm.lease(pool="mock", count=1, timeout=20):
        pass
    async with running(*pods.servers):
        assert await worker
    assert (await problem(), len(pods.worker.folder.outcomes())) == (None, 1)


async def test_killing_a_server_in_the_middle_of_a_reply_loses_no_episode(lab, vllm, store):
    await lab.coin_pool("mock", 1)
    pods = await Pods.of(lab, RL)
    plan, folder = pods.worker.plan, pods.worker.folder
    environment = {**os.environ, **store.storage.to_env(), "OMP_NUM_THREADS": "1"}
    environment[PLAN_VARIABLE] = plan.model_copy(update={"run": "run"}).model_dump_json()
    command = (sys.executable, "-m", "phoneyard_trainer.stages", "policy")
    first = await asyncio.create_subprocess_exec(*command, env=environment, process_group=0)
    async with asyncio.TaskGroup() as group:
        stage = group.create_task(run_rl(lab, RL, inference=plan.inference))
        try:
            vllm.replies = 2
            await until(lambda: vllm and vllm[0].asked > 2 and folder.outcomes())
            stored = folder.outcomes()
        finally:
            os.killpg(first.pid, signal.SIGKILL)
            await first.wait()
        vllm.replies = None
        async with running(*pods.servers):
            await stage
    used = [group for manifest in folder.manifests() for group in manifest.used]
    assert (folder.head().update, len(used), len(set(used))) == (3, 3, 3)
    assert set(stored) < set(folder.outcomes())
    assert all(outcome.verdict.scored for outcome in folder.outcomes())


async def test_a_judge_answers_chat_completions_at_the_address_that_it_publishes(
    lab, vllm, tmp_path
):
    name = str(tmp_path / "model")
    judge, worker = [
        await lab.context(EVAL, key, judge={"model": name}) for key in ("judge-0", "w")
    ]
    async with running(judge, role="judge"), servers.open_judges(worker) as judges:
        (server,) = await judges()
        async with Chat(Api(server.url, name, server.key), timeout=60, concurrency=1) as chat:
            asked = [message(*turn) for turn in PROMPT.messages()]
            reply = await chat.complete(asked, temperature=1, max_tokens=8, whole=False)
    assert reply.text
    assert vllm[0].asked == 1
