"""Makes a release's stored run, with the stages' own code."""

import asyncio
import dataclasses
import itertools
import json

import torch
from compatibility.installation import files_in, installed
from support.farm import on_loop
from transformers import AutoConfig, AutoModelForImageTextToText

from phoneyard.phone import CallTool, ModelCall, Step, Tool, parse_action
from phoneyard.store import Label
from phoneyard.store.demonstrations import Demonstrations
from phoneyard_trainer.model.tiny import build_tiny
from phoneyard_trainer.stages import pod

_POINT, _LINE = {"points": [[0, 1000]]}, {"points": [[500, 800], [500, 200]]}
_ACTIONS = {
    **dict.fromkeys(("click", "double_click", "long_press"), _POINT),
    **dict.fromkeys(("scroll", "drag"), _LINE),
    **dict.fromkeys(("type", "output", "finish", "ask_user"), {"text": 'Zoë\n"名前"'}),  # noqa: RUF024
    **dict.fromkeys(("open_app", "close_app"), {"package": "org.example.notes"}),  # noqa: RUF024
    "button_press": {"type": "back"},
    "wait": {},
    "shell": {"command": "ls"},
}


def _lucky(phone):
    """Random weights solve nothing. On one phone every other failure counts as a success, so that
    RL has a group to learn from and replay, as well as one that is flat."""
    verify, luck = phone.verify, itertools.cycle([True, False])

    def verify_with_luck():
        verdict = verify()
        return dataclasses.replace(verdict, success=verdict.success or next(luck))

    if phone.id == "world-0":
        phone.verify = verify_with_luck
    return phone


def make(release, control_plane, storage, scratch):
    with installed(release, control_plane, storage, _lucky) as site:
        site.objects["model"].write(files_in(_mini_model(scratch / "model")))
        stages = [stage.name for stage in site.resource.spec.stages]
        for stage in stages:
            site.set_config_map(stage, {})
        on_loop(_run_stages(site), timeout=600)
        _add_what_people_add(site, scratch)
        release.record("config-maps", {stage: site.config_map(stage) for stage in stages})
        for name, objects in site.objects.items():
            for path, content in objects.read().items():
                file = release.folder / "store" / name / path
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(content)


def _mini_model(folder):
    """`builtin:tiny` with a width of 8, and a token for each byte and no word."""
    build_tiny(folder, seed=0)
    tokenizer = json.loads((folder / "tokenizer.json").read_text())
    size = 256 + len(tokenizer["added_tokens"])
    tokenizer["model"]["vocab"] = {t: n for t, n in tokenizer["model"]["vocab"].items() if n < size}
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer))
    config = AutoConfig.from_pretrained(folder)
    narrow = {"hidden_size": 8, "intermediate_size": 8}
    heads = {"num_attention_heads": 1, "num_key_value_heads": 1, "head_dim": 8}
    text = {"vocab_size": size, "num_hidden_layers": 1, "initializer_range": 0.5}
    config.text_config.update(narrow | heads | text)
    config.text_config.rope_parameters["mrope_section"] = [2, 1, 1]
    config.vision_config.update(narrow | {"out_hidden_size": 8, "num_position_embeddings": 16})
    torch.manual_seed(0)
    AutoModelForImageTextToText.from_config(config).save_pretrained(folder)
    return folder


async def _run_stages(site):
    for stage, key, role in [
        ("demos", "worker-0", "rollout"),
        ("sft", "learner", "learn"),
        ("compare", "worker-0", "rollout"),
    ]:
        assert await pod.run(site.context(stage, key), role), site.plan(stage)
    rl, spec = site.run.stage("rl"), site.plan("rl").stage.rl
    learner = asyncio.create_task(pod.run(site.context("rl", "learner"), "learn"))
    worker = asyncio.create_task(pod.run(site.context("rl", "worker-0"), "rollout"))
    # The groups of the second update are left waiting, for a later version's learner.
    await _stop(learner, once=lambda: (head := rl.head()) and head.update == 1)
    await _stop(worker, once=lambda: len(rl.shards(after="000000001")) >= spec.groups_per_update)
    rl.prune(keep=1)
    assert rl.head().update == 1
    assert all(any(rl.head().state[part].values()) for part in ("streaks", "successes"))


async def _stop(task, once):
    while not once():
        assert not task.done()
        await asyncio.sleep(0.01)
    task.cancel()
    await asyncio.wait([task])


def _add_what_people_add(site, scratch):
    compare, demos = site.run.stage("compare"), site.run.stage("demos")
    first, second, *_ = compare.outcomes()
    compare.write_label(Label.of(first, "one", True, "It is on the screen."))
    compare.write_label(Label.of(second, "one", True, blind=False))
    compare.write_label(Label.of(second, "one", None))
    compare.write_spent(0, 0.25)
    compare.propose_rubric("judge:model", first.goal, ["The note is saved."])

    site.phoneyard("export", "frozen", "--stage", "demos", "-o", scratch / "demos")
    site.phoneyard("import", "imported", scratch / "demos", "--format", "parquet")
    recorded = Demonstrations(site.run.datasets, "recorded")
    recorded.add(_with_everything(demos.episode(demos.outcomes()[0])))
    recorded.publish()


def _with_everything(episode):
    """Every action, and a value in each column that the run leaves empty."""
    bare = {"image": b"", "width": 0, "height": 0, "package": ""}
    actions = [parse_action({"name": name, "arguments": given}) for name, given in _ACTIONS.items()]
    full = dataclasses.replace(
        episode.steps[0],
        action=CallTool(tool="weather", arguments={"days": [1, 2]}, report={"result": "Rain"}),
        tools=(Tool("weather", "Tells it.", "{}"),),
        calls=(ModelCall(model="large", role="monitor", cloud=True, cost=0.5, reply="DEVICE"),),
        more_images=(episode.steps[1].image,),
        prompt="<image><image>",
        secure=True,
        blocked=True,
        annotated_by="teacher",
        result="Rain",
    )
    verdict = dataclasses.replace(episode.verdict, scores={"privacy": 0.75}, safety="safe")
    steps = (full, *(Step(action=action, **bare) for action in actions))
    more = {"system": "Be brief.", "human_steps": 4, "reward": 0.5, "stand_in": True}
    return dataclasses.replace(episode, id="all", steps=steps, verdict=verdict, **more)
