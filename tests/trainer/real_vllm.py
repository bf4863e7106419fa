"""Against the real `vllm` on the path. `make test-vllm` runs these, and `make test` does not."""

from collections import defaultdict

import pytest
import torch
from support.serving import episodes, gaps, run_rl, running, untie
from support.trainer import CPU, screenshot

from phoneyard.endpoint import Api, Chat, message
from phoneyard_trainer.data import rows
from phoneyard_trainer.dialects import Prompt
from phoneyard_trainer.stages.policies import open_policy
from phoneyard_trainer.stages.servers import open_judges
from phoneyard_trainer.stages.weights import load_model

pytestmark = pytest.mark.timeout(1800)

UPDATES = 3
TEMPERATURE = 0.8


def vllm(*flags):
    return {"gpusPerReplica": 0, "maxModelLen": 2048, "extraArgs": ["--enforce-eager", *flags]}


@pytest.fixture(autouse=True)
def _few_resources(monkeypatch):
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    monkeypatch.setenv("VLLM_CPU_KVCACHE_SPACE", "1")
    monkeypatch.setenv("VLLM_CPU_OMP_THREADS_BIND", "nobind")


@pytest.mark.parametrize("kind", ["whole", "lora"])
async def test_sampler_and_learner_agree_after_each_update(lab, tmp_path, capsys, kind):
    if kind == "whole":
        # With tied weights, a server on a CPU would start again instead of reloading.
        untie(tmp_path / "model")
    await lab.coin_pool("mock", 2)
    rl = {
        "mix": {"mock": 1},
        "updates": UPDATES,
        "groupSize": 4,
        "groupsPerUpdate": 2,
        "maxStaleness": 0,
        "temperature": TEMPERATURE,
        "learningRate": 1e-3,
        "keepCheckpoints": UPDATES + 1,
        "lora": {"rank": 8} if kind == "lora" else None,
    }
    stage, inference = {"name": "rl", "rl": rl}, {"vllm": vllm("--dtype=float32")}
    context = await lab.context(stage, "policy-0", inference=inference)
    async with running(context):
        await run_rl(lab, stage, inference=inference)

    played = defaultdict(list)
    for episode in episodes(context.folder):
        played[episode.steps[0].policy_version] += rows.experiences(episode, context.dialect, 0)
    models = [(await load_model(context, f"rl@{update}", CPU))[0] for update in range(UPDATES)]
    for update in range(1, UPDATES):
        now, before = (
            torch.cat([gaps(model, row.prompt, row, TEMPERATURE) for row in played[update]])
            for model in (models[update], models[update - 1])
        )
        with capsys.disabled():
            print(
                f"\n{kind}, update {update}: over {len(now)} tokens the gap is {now.mean():.1e}, "
                f"at most {now.max():.1e}; against the update before, {before.mean():.1e}"
            )
        assert now.max() < 1e-3 < before.mean() / 10


async def test_a_real_models_prompt_is_the_learners_token_for_token(lab, capsys):
    lab.model = {
        "name": "HuggingFaceTB/SmolVLM-256M-Instruct",
        "dialect": "compact",
        "imageProcessor": {"do_image_splitting": False},
    }
    stage = {"name": "compare", "eval": {"checkpoints": ["initial"], "environments": ["mock"]}}
    server, worker = [
        await lab.context(stage, key, inference={"vllm": vllm()})
        for key in ("policy-0", "worker-0")
    ]
    prompt = Prompt(("Describe this <image>.", screenshot(), "Be long."), system="You see phones.")
    async with running(server), open_policy(worker, "initial", TEMPERATURE) as policy:
        sample = await policy.sample(prompt)
    model, _ = await load_model(worker, "initial", CPU)
    gap = gaps(model, prompt, sample, TEMPERATURE)
    with capsys.disabled():
        print(f"\nSmolVLM in bf16: over {len(gap)} tokens the gap is {gap.mean():.1e}")
    assert list(sample.prompt_ids) == model.encoder.prompts([prompt])["input_ids"][0].tolist()
    assert gap.mean() < 0.2


async def test_a_judge_takes_many_screens(lab):
    stage = {"name": "compare", "eval": {"checkpoints": ["initial"], "environments": ["mock"]}}
    judge = {"model": lab.model["name"], "vllm": vllm()}
    server, worker = [await lab.context(stage, key, judge=judge) for key in ("judge-0", "worker-0")]
    async with running(server, role="judge"), open_judges(worker) as judges:
        (found,) = await judges()
        api = Api(found.url, judge["model"], found.key)
        async with Chat(api, timeout=300, concurrency=1) as chat:
            asked = [message("user", [*map(screenshot, range(12)), "Did it work?"])]
            assert (await chat.complete(asked, temperature=1, max_tokens=16, whole=False)).text
