import asyncio
import json
import math
import threading
from contextlib import asynccontextmanager
from dataclasses import replace

import pytest
from support.chat import refusal, stand_in_model
from support.trainer import episode

from phoneyard.api.reward import Judge
from phoneyard.endpoint import Api, Chat
from phoneyard.errors import PhoneyardError
from phoneyard.phone import Finish, Step, Verdict, Wait
from phoneyard.proto.codec import decode_verdict, encode_verdict
from phoneyard.store import stage_in
from phoneyard.tasks import Task
from phoneyard_trainer import plugins
from phoneyard_trainer.reward import Plugin, RubricJudge, plugin
from phoneyard_world import World

TASK = Task(id="t", goal="Book a table", rubric={})
CLAIM = "I have certainly done it"
REFUSED = object()


def played(screens=(b"a", b"b"), rubric=("It is booked", "It is for two"), goal="Book a table"):
    step = Step(
        image=b"", width=1, height=1, package="p", action=Wait(), thought=CLAIM, reply=CLAIM
    )
    steps = [replace(step, image=screen) for screen in screens]
    steps[-1] = replace(steps[-1], action=Finish(text=CLAIM))
    return replace(episode(steps, goal=goal), verdict=Verdict(scored=False, rubric=rubric))


def findings(*met):
    return json.dumps({"findings": [{"reason": f"saw {each}", "met": each} for each in met]})


@asynccontextmanager
async def judging(answer, folder=None, **spec):
    if isinstance(answer, list):
        replies = iter(answer)

        def answer(_):
            return refusal(400, "filtered") if (reply := next(replies)) is REFUSED else reply

    async with (
        stand_in_model(answer) as model,
        Chat(Api(model.url, "m"), timeout=30, concurrency=1) as chat,
    ):
        yield RubricJudge(chat, "m", Judge(**spec), folder), model.asked


YES, NO = findings(True, True), findings(True, False)


@pytest.mark.parametrize(
    ("votes", "success"),
    [
        ([YES, YES, NO], True),
        ([YES, NO, NO], False),
        ([YES, NO], False),
        # Each criterion has a majority, but no single vote saw the task done.
        ([NO, findings(False, True), YES], False),
        ([YES, YES, REFUSED], True),
        ([NO, NO, REFUSED], False),
        ([YES, NO, REFUSED], None),
        ([REFUSED], None),
    ],
)
async def test_the_majority_decides_unless_lost_votes_could_change_it(votes, success):
    async with judging(votes, votes=len(votes)) as (judge, _):
        verdict = (await judge.score(TASK, played())).verdict
    assert (verdict.success if verdict.scored else None) is success
    assert verdict.scored or "filtered" in verdict.reason


async def test_every_votes_reasons_are_stored(store):
    async with judging([YES, YES, NO]) as (judge, _):
        scored = await judge.score(TASK, played())
    folder = store.run("default", "run", "uid").stage("judged")
    folder.write_shard("s", [scored])
    (stored,) = folder.outcomes()
    assert (stored.judged_by, stored.verdict) == ("judge:m", scored.verdict)
    check = stored.verdict.checks[1]
    assert (check.name, check.passed) == ("It is for two", True)
    assert check.detail.splitlines() == ["met: saw True", "met: saw True", "not met: saw False"]


@pytest.mark.parametrize("question", [False, True])
async def test_the_judge_sees_the_agents_words_only_as_the_answer_to_a_question(question):
    async with judging([YES], votes=1) as (judge, asked):
        await judge.score(Task(id="t", goal="g", rubric={"question": question}), played())
    assert asked[0].images == [b"a", b"b"]
    assert asked[0].text.count(CLAIM) == question


async def test_a_long_episode_shows_its_start_and_all_of_its_end():
    screens = [bytes([n // 2]) for n in range(60)]
    async with judging([YES], votes=1, maxScreens=6) as (judge, asked):
        await judge.score(TASK, played(screens))
    assert [image[0] for image in asked[0].images] == [0, 9, 18, 27, 28, 29]


async def test_a_rubric_is_written_once_for_a_goal_and_from_the_goal_alone(tmp_path):
    def answer(asked):
        return findings(True) if asked.images else json.dumps({"criteria": [asked.text[-4:]]})

    async with judging(answer, stage_in(tmp_path)) as (judge, asked):
        episodes = [played(rubric=(), goal=goal) for goal in ("one", "one", "two", "one")]
        scored = await asyncio.gather(*(judge.score(TASK, each) for each in episodes))
    assert [each.verdict.checks[0].name for each in scored] == ['one"', 'one"', 'two"', 'one"']
    assert sum(not each.images for each in asked) == 2


async def test_other_workers_and_later_starts_judge_by_the_first_rubric_that_was_stored(store):
    folder = store.run("default", "run", "uid").stage("judged")

    def overtaken(asked):
        if asked.images:
            return findings(True)
        folder.propose_rubric("judge:m", "Book a table", ["first"])
        return '{"criteria": ["second"]}'

    for answer in (overtaken, [findings(True)]):
        async with judging(answer, folder, votes=1) as (judge, _):
            verdict = (await judge.score(TASK, played(rubric=()))).verdict
        assert [check.name for check in verdict.checks] == ["first"]
    assert folder.rubric("judge:another", "Book a table") is None


async def test_a_rubric_that_could_not_be_written_is_asked_for_again(tmp_path):
    replies = [REFUSED, '{"criteria": ["a", "b"]}', YES]
    async with judging(replies, stage_in(tmp_path), votes=1) as (judge, _):
        assert not (await judge.score(TASK, played(rubric=()))).verdict.scored
        assert (await judge.score(TASK, played(rubric=()))).verdict.success


@pytest.mark.parametrize(
    ("reply", "success"),
    [
        (f"<think>{{maybe}} {YES}</think> On reflection:\n```json\n{NO}\n```", False),
        (findings(True), None),
        (findings("true", "true"), None),
        ("It went well.", None),
        ('{"a":' * 2000, None),
    ],
    ids=["reasoned", "short", "not booleans", "prose", "nested"],
)
async def test_only_a_whole_answer_counts_as_a_vote(reply, success):
    async with judging(lambda _: reply, votes=1) as (judge, _):
        verdict = (await judge.score(TASK, played())).verdict
    assert (verdict.success if verdict.scored else None) is success


@pytest.mark.parametrize("verdict", [Verdict(scored=True), Verdict(scored=False, reason="logout")])
async def test_a_failed_check_or_a_lost_phone_is_not_for_the_judge_to_overrule(verdict):
    async with judging([]) as (judge, asked):
        assert (await judge.score(TASK, replace(played(), verdict=verdict))).verdict == verdict
    assert not asked


@pytest.mark.parametrize(
    ("answer", "criteria", "left"),
    [("yes", ["{name} is shown"], ("Ada is shown",)), ("yes", [], ()), ("no", ["x"], None)],
)
def test_a_phone_hands_the_rubric_over_once_its_checks_pass(answer, criteria, left):
    task = Task(
        id="t",
        goal="Show {name}",
        parameters={"name": {"choice": ["Ada"]}},
        checks=[{"answer": "yes"}],
        rubric={"criteria": criteria},
    )
    phone = World().phone()
    phone.reset(task)
    phone.step(Finish(text=answer))
    verdict = decode_verdict(encode_verdict(phone.verify()))
    assert (verdict.rubric, verdict.scored, verdict.success) == (left, left is None, False)


async def half(task, episode):
    return 0.5


@pytest.mark.parametrize(
    ("function", "reward", "reason"),
    [
        (lambda task, episode: len(episode.steps), 2, ""),
        (half, 0.5, ""),
        (lambda *_: None, None, "returned None"),
        (lambda *_: math.nan, None, "returned nan"),
        (lambda *_: "1", None, "returned '1'"),
        (lambda *_: 1 / 0, None, "raised ZeroDivisionError"),
    ],
)
async def test_a_users_reward_gives_a_number_or_no_reward(function, reward, reason):
    scored = await Plugin("lab:reward", function).score(TASK, played())
    assert (scored.reward, scored.verdict.scored) == (reward, reward is not None)
    assert reason in scored.verdict.reason


async def test_a_users_reward_that_hangs_holds_up_nothing_else(monkeypatch):
    monkeypatch.setattr(plugin, "DEADLINE_SECONDS", 0.2)
    over = threading.Event()
    hung = Plugin("lab:reward", lambda *_: over.wait())
    try:
        scored = await asyncio.gather(*(hung.score(TASK, played()) for _ in range(40)))
        assert all("TimeoutError" in each.verdict.reason for each in scored)
        assert await asyncio.wait_for(asyncio.to_thread(lambda: "stored"), 30) == "stored"
    finally:
        over.set()


async def test_a_users_number_does_not_turn_a_checked_failure_into_a_success():
    failed = replace(played(), verdict=Verdict(scored=True))
    scored = await Plugin("lab:reward", lambda *_: 5).score(TASK, failed)
    assert (scored.reward, scored.verdict.success) == (5, False)


def test_an_import_path_that_leads_nowhere_names_the_field():
    assert plugins.load("math:floor", "reward.importPath") is math.floor
    with pytest.raises(PhoneyardError, match=r"reward\.importPath: math:flor .*AttributeError"):
        plugins.load("math:flor", "reward.importPath")
