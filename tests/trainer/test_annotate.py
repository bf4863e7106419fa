"""The `annotate` stage. Its teacher is a stand-in."""

from collections import Counter

import pytest
from support.chat import refusal, stand_in_model
from support.screens import step
from support.trainer import episode

from phoneyard.phone import Click, Finish
from phoneyard_trainer.data.sources import Lessons
from phoneyard_trainer.dialects import get_dialect
from phoneyard_trainer.stages import annotate, pod

CALL = Click(points=((900, 150),))
STEPS = [step(CALL, reply="<STATE_ASSESSMENT>own</STATE_ASSESSMENT>"), step(None), step(Finish())]


def record(lab, count):
    """A shard for each episode, and one that failed."""
    for n in range(count):
        lab.run.stage("demos").write_shard(f"s{n}", [episode(STEPS, id=f"e{n}", goal=f"Ring {n}")])
    lab.run.stage("demos").write_shard("z", [episode(STEPS, id="failed", success=False)])


def teach(asked):
    seen = "a Call button" if "It touches: Call" in asked.text else "the end"
    return (
        f"<REASONING>I see {seen}.</REASONING><STATE_ASSESSMENT>At {seen}</STATE_ASSESSMENT>"
        "<CALLED_FUNCTION>home()</CALLED_FUNCTION>"
    )


async def run(lab, teacher, worker=0, workers=1, **fields):
    """Returns whether the worker succeeded, its progress, and all that is stored."""
    endpoint = {"url": teacher.url, "model": "wise", "concurrency": 1}
    spec = {
        "data": [{"stage": "demos"}],
        "teacher": endpoint | {"price": {"prompt": 0, "reply": 1e6}},
    }
    stage = {"name": "why", "annotate": spec | fields}
    context = await lab.context(stage, worker=worker, workers=workers)
    ended_well, folder = await pod.run(context, "rollout"), context.folder
    stored = [each for shard in folder.shards() for each in folder.read_shard(shard)]
    return ended_well, await lab.progress(context), stored


def goals(teacher):
    return Counter(a.parts[-1]["text"].splitlines()[0] for a in teacher.asked if a.images)


async def test_a_teacher_writes_the_reasoning_and_never_the_action(lab):
    record(lab, 3)
    async with stand_in_model(teach) as teacher:
        _, first, _ = await run(lab, teacher, worker=0, workers=2)
        ended_well, second, stored = await run(lab, teacher, worker=1, workers=2)
    assert ended_well
    assert [(each.done, each.total) for each in (first, second)] == [(2, 2), (1, 1)]
    assert goals(teacher) == {f"Goal: Ring {n}": 2 for n in range(3)}
    assert "1. At a Call button" in teacher.asked[-1].text
    for each in stored:
        assert [(s.action, s.annotated_by) for s in each.steps] == [
            (CALL, "wise"),
            (None, ""),
            (Finish(), "wise"),
        ]

    tap, end, _ = Lessons(get_dialect("openphone"))(stored[0])
    assert tap.reply == (
        "<REASONING>\nI see a Call button.\n</REASONING>\n"
        "<STATE_ASSESSMENT>\nAt a Call button\n</STATE_ASSESSMENT>\n"
        "<CALLED_FUNCTION>\ntap(3)\n</CALLED_FUNCTION>"
    )
    assert "['At a Call button', " in end.prompt.parts[0]
    assert Lessons(get_dialect("compact"))(stored[0])[0].reply == "tap Call 14,4"


@pytest.mark.parametrize(
    "bad",
    [
        "<REASONING>Only this.</REASONING>",
        f"<REASONING>{'so ' * 900}</REASONING><STATE_ASSESSMENT>b</STATE_ASSESSMENT>",
        "<REASONING><CALLED_FUNCTION>back()</REASONING><STATE_ASSESSMENT>b</STATE_ASSESSMENT>",
    ],
    ids=["no assessment", "too long", "a call inside"],
)
async def test_a_bad_reply_is_asked_for_again_and_then_its_episode_is_left_out(lab, bad):
    def stumble(asked):
        first_try = goals(teacher)["Goal: Ring 0"] == 1
        return bad if first_try or "Ring 1" in asked.text else teach(asked)

    record(lab, 2)
    async with stand_in_model(stumble) as teacher:
        ended_well, progress, stored = await run(lab, teacher)
    assert goals(teacher) == {"Goal: Ring 0": 3, "Goal: Ring 1": 3}
    assert (ended_well, [each.goal for each in stored]) == (True, ["Ring 0"])
    assert (progress.problem, progress.warning.reason) == (None, "EpisodesLeftOut")


async def test_a_teacher_that_is_lost_fails_the_stage_and_a_retry_does_the_rest(lab, monkeypatch):
    def tire(asked):
        return refusal(404, "no such model") if goals(teacher).total() > 2 else teach(asked)

    monkeypatch.setattr(annotate, "MAX_FAILURES_IN_A_ROW", 2)
    record(lab, 4)
    async with stand_in_model(tire) as teacher:
        ended_well, progress, stored = await run(lab, teacher)
    assert (ended_well, progress.problem.fatal, len(stored)) == (False, True, 1)
    assert "no such model" in progress.problem.message
    async with stand_in_model(teach) as teacher:
        ended_well, progress, stored = await run(lab, teacher)
    assert (ended_well, progress.done, len(stored)) == (True, 4, 4)
    assert "Goal: Ring 0" not in goals(teacher)


async def test_episodes_that_were_left_out_do_not_fail_a_restart_by_coming_in_a_row(
    lab, monkeypatch
):
    def squeamish(asked):
        refuses = "Ring 0" in asked.text or "Ring 2" in asked.text
        return refusal(400, "filtered") if refuses else teach(asked)

    monkeypatch.setattr(annotate, "MAX_FAILURES_IN_A_ROW", 2)
    record(lab, 4)
    async with stand_in_model(squeamish) as teacher:
        for _ in range(2):
            ended_well, progress, stored = await run(lab, teacher)
            assert (ended_well, len(stored)) == (True, 2)
            assert "2 of a worker's 4 episodes" in progress.warning.message


async def test_the_cost_limit_holds_across_restarts_until_it_is_raised(lab):
    record(lab, 3)
    async with stand_in_model(teach) as teacher:
        for _ in range(2):
            # A word costs 1: the greeting 6, and an episode 8 and 6.
            _, progress, stored = await run(lab, teacher, costLimit=20)
            assert (progress.problem.reason, len(stored)) == ("CostLimitReached", 1)
        assert len(teacher.asked) == 3
        ended_well, _, stored = await run(lab, teacher, costLimit=100)
    assert ended_well
    assert [each.totals.cost for each in stored] == [14] * 3


async def test_data_without_a_success_is_refused_before_any_call(lab):
    record(lab, 0)
    async with stand_in_model(teach) as teacher:
        ended_well, progress, _ = await run(lab, teacher)
    assert (ended_well, teacher.asked) == (False, [])
    assert "demos has nothing to annotate" in progress.problem.message
