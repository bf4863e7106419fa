"""Dialects at work: on mock phones, in rows to train on, and with a run's own prompt."""

import asyncio
import random

import pytest
from support.screens import SCREEN, step
from support.stages import reported
from support.trainer import episode

from phoneyard.errors import PhoneyardError
from phoneyard.phone import Click, DoubleClick, Finish, ImageSpec, Observation
from phoneyard_trainer.data.grounding import Grounding
from phoneyard_trainer.data.rows import demonstrations, experiences
from phoneyard_trainer.dialects import DIALECTS, Reply, get_dialect
from phoneyard_trainer.policy.policy import Sample
from phoneyard_trainer.rollout.agents import Explorer, ModelAgent, Turn
from phoneyard_trainer.stages.prompts import MAX_PROMPT_BYTES, with_prompt
from phoneyard_world import World

LARGE = [name for name in DIALECTS if name != "compact"]
STAGE = {"name": "demos", "collect": {"environments": ["mock"], "episodes": 1}}


class Solver:
    """A stand-in for a model that has learnt its dialect: it writes the reference solution."""

    def __init__(self, phone, dialect):
        self._phone, self._dialect = phone, dialect
        self.prompts = []

    async def sample(self, prompt):
        self.prompts.append(prompt)
        seen = self._phone.observe(image=ImageSpec(self._dialect.image_size), nodes=True)
        text = self._dialect.write(Reply(self._phone.reference(), "Next"), seen)
        return Sample(text=text, prompt_ids=(), sampled_ids=(), logprobs=(), version=0)


@pytest.mark.parametrize("name", LARGE)
async def test_a_task_is_solved_through_the_dialect_and_the_learner_sees_the_same_prompts(name):
    dialect, phone = get_dialect(name), World().phone(384, 768)
    policy = Solver(phone, dialect)
    agent = ModelAgent("m", policy, dialect)
    wanted = {"image": ImageSpec(dialect.image_size), "nodes": agent.reads_nodes}
    seen, steps = phone.reset("contacts.add", 3, **wanted), []
    while not (seen.done or seen.truncated):
        steps.append(await agent.decide(Turn(phone, seen, steps, 3)))
        seen = phone.step(steps[-1].action, **wanted)
    assert phone.verify().success
    rows = experiences(episode(steps, goal=seen.goal), dialect, 1)
    assert [row.prompt for row in rows] == policy.prompts


def test_a_step_that_the_dialect_cannot_write_is_left_out_and_still_remembered():
    steps = [step(DoubleClick(points=((1, 2),))), step(reply="?", error="no call"), step(Finish())]
    (row,) = demonstrations(episode(steps), get_dialect("qwen3-vl"))
    assert "terminate" in row.reply
    assert "Step 1: Double click; Step 2: No action" in row.prompt.parts[0]


def test_an_action_that_a_guard_blocked_is_not_imitated():
    steps = [step(Click(points=((1, 2),)), blocked=True, error="no paying"), step(Finish())]
    (row,) = demonstrations(episode(steps), get_dialect("phonebuddy"))
    assert '"finish"' in row.reply


async def test_a_step_records_that_its_screen_was_a_secure_one():
    seen = Observation(image=b"notice", width=1, height=1, package="bank", secure=True)
    assert (await Explorer().decide(Turn(None, seen, (), 0))).secure


def test_a_reply_about_marks_that_are_already_drawn_is_imitated_in_its_own_dialect_only():
    reply = "<STATE_ASSESSMENT>Home</STATE_ASSESSMENT><CALLED_FUNCTION>tap(9)</CALLED_FUNCTION>"
    imported = step(nodes=None, reply=reply)
    recorded = episode([imported, imported, step(nodes=None, reply=reply, error="no tree")])
    _, second = demonstrations(recorded, get_dialect("openphone"))
    assert (second.reply, second.prompt.parts[1]) == (reply, SCREEN.image)
    assert "['Home']" in second.prompt.parts[0]
    assert not demonstrations(recorded, get_dialect("androidlab"))


@pytest.mark.parametrize("name", LARGE)
def test_grounding_asks_a_large_model_for_one_ordinary_tap(name):
    dialect = get_dialect(name)
    screen = step(nodes=SCREEN.nodes[:5])
    for seed in range(4):
        (example,) = Grounding([screen], dialect).examples(random.Random(seed))
        assert example.prompt == dialect.prompt('Tap "Call"', [], screen)
        assert example.reply == dialect.write(Reply(Click(points=((900, 150),)), "Call"), screen)


async def test_a_stage_waits_for_its_prompt_and_then_keeps_one_copy(lab):
    lab.model = {"name": "m", "prompt": {"configMap": lab.name}, "maxReplyTokens": 99}
    await lab.config_map(lab.name, {"other": "text"})
    context = await lab.context(STAGE)
    waiting = asyncio.create_task(with_prompt(context))
    await reported(lab, context, "PromptNotFound", "its keys are: other")
    metadata = {"name": lab.name, "namespace": "default"}
    in_utf_16 = {"metadata": metadata, "binaryData": {"prompt": "//5hAA=="}}
    await lab.api.apply({"apiVersion": "v1", "kind": "ConfigMap", **in_utf_16})
    await reported(lab, context, "PromptNotFound", "in UTF-8")
    await lab.config_map(lab.name, {"prompt": "\ufeffFirst\r\nwords\r\n"})
    dialect = (await waiting).dialect
    assert (dialect.instructions, dialect.max_reply_tokens) == ("First\nwords", 99)
    assert (await lab.progress(context)).problem is None

    await lab.config_map(lab.name, {"prompt": "Edited"})
    another_pod = await with_prompt(await lab.context(STAGE, "worker-1"))
    assert another_pod.dialect.instructions == "First\nwords"
    await lab.replace_config_map(context)
    assert (await with_prompt(context)).dialect.instructions == "First\nwords"
    retried = await with_prompt(await lab.context(STAGE | {"attempt": 5}))
    assert retried.dialect.instructions == "Edited"

    await lab.config_map(lab.name, {"prompt": "x" * (MAX_PROMPT_BYTES + 1)})
    with pytest.raises(PhoneyardError, match="at most 65536 bytes"):
        await with_prompt(await lab.context(STAGE | {"attempt": 6}))
