"""Stages that call a teacher or a judge. Both are stand-ins."""

import asyncio
import itertools
import json
from contextlib import asynccontextmanager
from types import SimpleNamespace

from support.chat import refusal, stand_in_model
from support.stages import reported

from phoneyard.api.endpoint import Endpoint
from phoneyard.phone import OpenApp
from phoneyard_trainer.policy.policy import Sample
from phoneyard_trainer.stages import evaluate, pod

TASK = """
id: open
goal: Open {app}
parameters: {app: {choice: [settings, contacts]}}
maxSteps: 2
rubric: {criteria: ["{app} is open"]}
"""


def teach(asked):
    if not asked.images:
        return "OK"
    assert all(part.get("text") != "" for part in asked.parts)
    call = OpenApp(package="com.android.settings").to_call()
    return f"Settings it is. <tool_call>{json.dumps(call)}</tool_call>"


def judge(asked):
    return json.dumps({"findings": [{"reason": "seen", "met": "settings is open" in asked.text}]})


async def collecting(lab, teacher, reward, episodes=6):
    await lab.config_map(f"{lab.name}-tasks", {"task.yaml": TASK})
    lab.pool("mock", 2, {"configMap": f"{lab.name}-tasks"})
    lab.environments["mock"]["reward"] = reward
    teacher = {"model": "lab/teacher", "dialect": "phonebuddy"} | teacher
    spec = {"environments": ["mock"], "episodes": episodes, "teacher": teacher}
    context = await lab.context({"name": "demos", "collect": spec})
    return context, asyncio.create_task(pod.run(context, "rollout"))


async def test_sft_imitates_only_what_the_judge_passed_of_a_teachers_episodes(lab):
    async with stand_in_model(teach) as teacher, stand_in_model(judge) as judged:
        reward = {"judge": {"endpoint": {"url": judged.url, "model": "j"}, "votes": 1}}
        context, stage = await collecting(lab, {"url": teacher.url}, reward)
        assert await stage
    outcomes = context.folder.outcomes()
    assert {(o.policy, o.judged_by) for o in outcomes} == {("teacher:lab/teacher", "judge:j")}
    assert {(o.goal, o.verdict.success) for o in outcomes} == {
        ("Open settings", True),
        ("Open contacts", False),
    }
    assert not any("Settings it is" in asked.text for asked in judged.asked)

    lab.model["dialect"] = "phonebuddy"
    sft = await lab.context({"name": "sft", "sft": {"data": [{"stage": "demos"}]}}, "learner")
    assert await pod.run(sft, "learn")
    assert sft.folder.head().rows == sum(o.step_count for o in outcomes if o.verdict.success)


async def test_a_judge_that_is_lost_gives_no_reward(lab):
    def lost(asked):
        return refusal(404, "no such model") if asked.images else "OK"

    async with stand_in_model(teach) as teacher, stand_in_model(lost) as judged:
        reward = {"judge": {"endpoint": {"url": judged.url, "model": "j"}}}
        context, stage = await collecting(lab, {"url": teacher.url}, reward, episodes=2)
        assert await stage
    verdicts = [outcome.verdict for outcome in context.folder.outcomes()]
    assert [(v.scored, "no such model" in v.reason) for v in verdicts] == [(False, True)] * 2
    warning = (await lab.progress(context)).warning
    assert (warning.reason, warning.fatal) == ("EnvironmentYieldsNothing", False)
    assert "no such model" in warning.message


async def test_every_checkpoint_of_an_eval_is_held_to_the_same_written_rubric(lab, monkeypatch):
    def improvise(asked):
        criteria = [f"draft {next(drafts)}"]
        return json.dumps({"criteria": criteria, "findings": [{"reason": "", "met": True}]})

    @asynccontextmanager
    async def open_idler(*_):
        yield SimpleNamespace(sample=lambda _: asyncio.sleep(0, Sample("wait", (), (), ())))

    drafts = itertools.count()
    monkeypatch.setattr(evaluate, "policy_opener", lambda *_: asyncio.sleep(0, open_idler))
    await lab.config_map(lab.name, {"t": "{id: t, goal: Go, maxSteps: 1, rubric: {}}"})
    lab.pool("mock", 1, {"configMap": lab.name})
    spec = {"checkpoints": ["initial", "sft"], "environments": ["mock"], "repeats": 1}
    async with stand_in_model(improvise) as judged:
        endpoint = {"url": judged.url, "model": "j"}
        lab.environments["mock"]["reward"] = {"judge": {"endpoint": endpoint, "votes": 1}}
        context = await lab.context({"name": "compare", "eval": spec})
        assert await pod.run(context, "rollout")
    first, second = context.folder.outcomes()
    assert first.verdict.checks[0].name == second.verdict.checks[0].name


def always_one(task, episode):
    return 1


async def test_a_wrong_key_is_reported_before_any_phone_is_leased(lab, monkeypatch):
    async with stand_in_model(teach, key="right") as teacher:
        endpoint = {"url": teacher.url, "model": "t", "secretName": "key"}
        variable = Endpoint(**endpoint).key_variable
        monkeypatch.setenv(variable, "wrong")
        context, stage = await collecting(
            lab, endpoint, {"importPath": f"{__name__}:always_one"}, 2
        )
        await reported(lab, context, "EndpointUnavailable", "Incorrect API key")
        with lab.farm.client() as client:
            assert client.leases() == []
        monkeypatch.setenv(variable, "right\n")
        assert await stage
    assert [outcome.reward for outcome in context.folder.outcomes()] == [1, 1]
