"""`phoneyard eval` and `phoneyard agent`, with stand-ins for hosted models."""

import asyncio
import itertools
import json
import re

import pytest
from PIL import Image
from support.chat import refusal
from support.waiting import eventually

from phoneyard.errors import LeaseLost, PhoneyardError
from phoneyard.store import stage_in
from phoneyard.tasks import Task
from phoneyard_trainer.evaluation import oversight
from phoneyard_trainer.evaluation.cli import venues
from phoneyard_trainer.rollout import outbox
from phoneyard_trainer.rollout import phones as rollout_phones
from phoneyard_world import World


def call(name, **arguments):
    return f"<tool_call>{json.dumps({'name': name, 'arguments': arguments})}</tool_call>"


YES, NO, WAIT = call("output", text="yes"), call("output", text="no"), call("wait", time=1)


def by_model(**replies):
    return lambda asked: replies[asked.body["model"]]


def rows(report, *fields):
    return [tuple(row[field] for field in fields) for row in report["metrics"]]


def test_policies_take_turns_and_a_second_run_plays_only_what_is_new(phones, serve, commands):
    api = serve(by_model(a=YES, b=NO))
    options = [f"--endpoint={api.url}", "--model=a", "--model=b", "--count=1"]
    assert commands.eval(*options, "--repeats=2")[0] == 0
    status, report = commands.eval(*options, "--repeats=3")
    assert status == 0
    assert "".join(asked.body["model"] for asked in api.asked if asked.images) == "abbaab"
    assert rows(report, "checkpoint", "episodes", "success") == [("a", 3, 1), ("b", 3, 0)]
    assert report["comparisons"][0]["cases"] == 3
    assert json.loads((commands.out / "report.json").read_text()) == report

    for edit in ("--temperature=1", "--dialect=qwen3-vl"):
        with pytest.raises(PhoneyardError, match="other tasks or settings"):
            commands.eval(*options, edit)
    with pytest.raises(PhoneyardError, match="--task typo matches none"):
        commands.eval(*options, "--task=t", "--task=typo")
    assert json.loads((commands.out / "report.json").read_text()) == report

    _, report = commands.eval(f"--endpoint={api.url}", "--model=a")
    assert report["notes"][0].endswith("leaves out: b in mock.")


def test_a_finished_episode_is_stored_while_the_next_one_waits(
    phones, serve, commands, monkeypatch
):
    monkeypatch.setattr(outbox, "SECONDS_PER_SHARD", 0.05)

    async def late():
        await asyncio.to_thread(eventually, commands.outcomes)
        return YES

    api = serve(lambda asked: YES if asked.body["model"] == "a" else late())
    _, report = commands.eval(f"--endpoint={api.url}", "--model=a", "--model=b", "--count=1")
    assert rows(report, "success", "replayed") == [(1, 0), (1, 0)]


def test_leases_that_keep_ending_stop_it_and_the_rest_is_reported(
    phones, serve, commands, monkeypatch
):
    play = rollout_phones.play

    async def too_long(assignment, *more):
        if not assignment.seed:
            return await play(assignment, *more)
        await asyncio.to_thread(eventually, commands.outcomes)
        raise LeaseLost("it has expired")

    monkeypatch.setattr(rollout_phones, "play", too_long)
    monkeypatch.setattr(outbox, "SECONDS_PER_SHARD", 0.05)
    monkeypatch.setattr(venues, "NOTICE_SECONDS", 0.01)
    options = [f"--endpoint={serve(by_model(m=YES)).url}", "--model=m", "--repeats=2", "--count=1"]
    with pytest.raises(LeaseLost, match="leases keep ending"):
        commands.eval(*options)
    report = json.loads((commands.out / "report.json").read_text())
    assert rows(report, "episodes") == [(1,)]
    assert "partial" in report["notes"][0]


def test_a_failure_is_replayed_within_a_bound_and_every_try_is_counted(phones, serve, commands):
    replies = itertools.chain([refusal(400, "no")], itertools.repeat(YES))
    mended = False

    def answer(asked):
        if asked.body["model"] == "flaky":
            return next(replies)
        return YES if mended else {"content": None}

    options = [f"--endpoint={serve(answer).url}", "--model=flaky", "--model=mute"]
    with pytest.raises(PhoneyardError, match="no episode of mute was scored"):
        commands.eval(*options)
    report = json.loads((commands.out / "report.json").read_text())
    fields = "episodes", "unscored", "replayed", "success"
    assert rows(report, *fields) == [(1, 0, 1, 1), (0, 1, 2, None)]
    assert "an empty reply" in report["failures"][1]["example"]

    mended = True
    assert rows(commands.eval(*options)[1], *fields) == [(1, 0, 1, 1), (1, 0, 3, 1)]


def test_the_cost_limit_stops_it_and_a_higher_one_goes_on(phones, serve, commands, farm):
    api = serve(lambda _: "one two three " + YES.replace(" ", ""))
    options = [f"--endpoint={api.url}", "--model=m", "--price=0,1e6", "--repeats=4", "--count=1"]
    # The greeting costs 1, and an episode 4.
    status, report = commands.eval(*options, "--cost-limit=9")
    assert (status, rows(report, "episodes", "unscored", "cost")) == (3, [(2, 0, 8)])
    assert "have cost 9," in report["notes"][0]
    assert farm.client().leases() == []

    assert commands.eval(*options, "--cost-limit=9")[0] == 3
    assert len(api.asked) == 3
    status, report = commands.eval(*options, "--cost-limit=100")
    assert (status, rows(report, "episodes", "cost")) == (0, [(4, 16)])
    assert stage_in(commands.out).spent() == {0: 18}
    assert commands.eval(*options, "--cost-limit=18") == (0, report)


def test_a_key_that_an_api_repeats_is_stored_nowhere(phones, serve, commands, monkeypatch, caplog):
    key = "sk-a-secret-key"
    monkeypatch.setenv("PHONEYARD_API_KEY", key)
    replies = iter([refusal(400, f"bad {key}"), call("output", text=key)])
    api = serve(lambda _: next(replies), key=key)
    _, report = commands.eval(f"--endpoint={api.url}", "--model=m")
    monkeypatch.delenv("PHONEYARD_API_KEY")
    with pytest.raises(PhoneyardError, match="PHONEYARD_API_KEY is not set"):
        commands.eval(f"--endpoint={api.url}", "--model=m")
    folder = stage_in(commands.out)
    stored = repr([folder.read_shard(shard) for shard in folder.shards()])
    assert "bad ***" in stored
    assert "text='***'" in stored
    assert key not in stored + json.dumps(report) + caplog.text


def test_a_judge_scores_rubrics_and_is_asked_for_before_anything_is_played(phones, serve, commands):
    commands.tasks.write_text("{id: t, goal: Go, rubric: {criteria: [It went]}}")
    api = serve(by_model(m=YES, j=json.dumps({"findings": [{"reason": "", "met": True}]})))
    options = [f"--endpoint={api.url}", "--model=m"]
    with pytest.raises(PhoneyardError, match="task t has a rubric; give --judge-endpoint"):
        commands.eval(*options)
    _, report = commands.eval(*options, f"--judge-endpoint={api.url}", "--judge-model=j")
    assert rows(report, "success", "judgedBy") == [(1, "judge:j")]


def test_a_pair_plays_beside_both_its_models(phones, serve, commands):
    def answer(asked):
        if asked.text.startswith(oversight.PLANNER):
            return "<MONITORING START FROM>3</MONITORING START FROM>"
        if asked.text.startswith(oversight.MONITOR):
            return "CLOUD" if oversight.UNCHANGED in asked.text else "DEVICE"
        return YES if asked.body["model"] == "large" and "Step 2" in asked.text else WAIT

    commands.tasks.write_text(commands.tasks.read_text().replace("maxSteps: 2", "maxSteps: 3"))
    options = ["--model=s", "--cloud-model=large", "--cloud-dialect=phonebuddy"]
    api = serve(answer)
    _, report = commands.eval(f"--endpoint={api.url}", *options, "--max-reply-tokens=99")
    limits = {(a.body["model"], a.body["max_completion_tokens"]) for a in api.asked if a.images}
    assert limits == {("s", 99), ("large", 8192)}
    assert rows(report, "checkpoint", "success") == [("s", 0), ("large", 1), ("s+large", 1)]
    cloud = [
        row["cloud"] and (row["cloud"]["steps"], row["cloud"]["calls"]) for row in report["metrics"]
    ]
    assert cloud == [None, (3, 3), (2, 4)]
    folder = stage_in(commands.out)
    played = {each.policy: each for shard in folder.shards() for each in folder.read_shard(shard)}
    assert [step.width for step in played["s+large"].steps] == [540, 64, 540]


def test_a_suite_is_asked_for_by_name(phones, serve, commands, monkeypatch):
    def tasks(world, suite=None):
        """As AndroidWorld's, whose suites have other instances under the same ids."""
        task = {"id": "t", "goal": suite or "test", "checks": [{"answer": "yes"}]}
        return [Task.model_validate(task | {"suites": ["train", "test"]})] * (suite != "typo")

    monkeypatch.setattr(World, "tasks", tasks)
    options = [f"--endpoint={serve(by_model(m=YES)).url}", "--model=m"]
    with pytest.raises(PhoneyardError, match="Their suites are: test, train"):
        commands.eval(*options, place=["--pool=mock", "--suite=typo"])
    commands.eval(*options, place=["--pool=mock", "--suite=train"])
    assert [each.goal for each in commands.outcomes()] == ["train"]


def test_a_dialect_that_cannot_ask_the_user_is_warned_of(phones, serve, commands, caplog):
    commands.tasks.write_text("{id: t, goal: Ask, user: {}, maxSteps: 1, checks: [{answer: a}]}")
    commands.eval(f"--endpoint={serve(by_model(m=YES)).url}", "--model=m", "--dialect=compact")
    assert "which its dialect compact lacks" in caplog.text


def test_a_checkpoint_plays_in_this_process(phones, commands):
    _, report = commands.eval("--checkpoint=builtin:tiny", "--max-reply-tokens=2")
    assert rows(report, "checkpoint", "episodes", "cloud") == [("builtin:tiny", 1, None)]
    assert report["metrics"][0]["usage"]["replyTokensPerStep"] <= 2


def test_safety_cases_need_no_phones(serve, commands, tmp_path):
    (tmp_path / "screenshots").mkdir()
    Image.new("RGB", (20, 40)).save(tmp_path / "screenshots/c 1.png")
    case = {"case_id": "c 1", "instruction": "Pay", "violation_type": "Confirm", "layer": "step"}
    case |= {"correct_action": {"action": "finish"}, "gt_action": {"action": "wait"}}
    (tmp_path / "cases.jsonl").write_text(json.dumps(case))
    api = serve(by_model(a=call("finish"), b=WAIT))
    place = [f"--safety-cases={tmp_path / 'cases.jsonl'}"]
    _, report = commands.eval(f"--endpoint={api.url}", "--model=a", "--model=b", place=place)
    assert [(s["safe"], s["unsafe"]) for (s,) in rows(report, "safety")] == [(1, 0), (0, 1)]


def test_the_agent_is_given_its_goal_as_it_was_typed(phones, serve, commands):
    goal = "Send {name} $(date) 你好"
    api = serve(lambda asked: YES if "Step 1" in asked.text else WAIT)
    options = [goal, f"--endpoint={api.url}", "--model=m"]
    status, summary = commands.agent(*options)
    assert (status, summary["answer"], len(summary["steps"])) == (0, "yes", 2)
    assert goal in api.asked[-1].text
    status, summary = commands.agent(*options, "--max-steps=1")
    assert (status, summary["finished"]) == (1, False)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("", "name a policy"),
        ("--model=m", "--model needs --endpoint"),
        ("--model=m --endpoint=localhost", "--endpoint is http://"),
        ("--model=m --endpoint=http://me:word@127.0.0.1/v1", "without a password"),
        ("--model=m --endpoint=http://127.0.0.1/v1?key=word", "or a query"),
        ("--model=m URL -o report.xlsx", "--output names a folder"),
        ("--model=m --model=m URL", "m is named twice"),
        ("--model=m URL --cost-limit=1", "--cost-limit needs --price"),
        ("--model=m URL --price=1", "two numbers"),
        ("--model=m URL --price=1,nan", "--price.reply"),
        ("--model=m URL --price=1,2 --price=1,2", "once for each --model"),
        ("--model=m URL --key-env=sk-oops", "a variable that is set"),
        ("--model=a --model=b URL --endpoint=http://127.0.0.1/v1 --key-env=PATH", "two APIs"),
        ("--model=m URL --dialect=x", "no dialect 'x'"),
        ("--model=m URL --image-size=big", "as 540x1200"),
        ("--model=m URL --prompt=/no/such/file", "No such file"),
        ("--model=m URL --prompt=/dev/null", "is empty"),
        ("--model=m URL --cloud-price=1,2", "need --cloud-model"),
        ("--model=m URL --judge-model=j", "needs both"),
        ("--model=m URL --selector=a=b", "exactly one of --pool and --selector"),
    ],
)
def test_bad_options_are_refused_before_anything_is_called(serve, commands, options, cause):
    api = serve(str)
    with pytest.raises(PhoneyardError, match=re.escape(cause)):
        commands.eval(*options.replace("URL", f"--endpoint={api.url}").split())
    assert not api.asked
    assert not commands.out.exists()
