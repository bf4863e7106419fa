"""RL's workers and inbox on real phones' hosts and a real store, with a scripted policy."""

import asyncio
import itertools
import threading
from collections import Counter
from contextlib import asynccontextmanager
from types import SimpleNamespace

import pytest
from support.stages import cut_off, reported
from support.waiting import eventually

from phoneyard.client import phone as client_phone
from phoneyard.errors import InvalidTask, PhoneLost
from phoneyard.store import Manifest, Presence
from phoneyard_trainer.learn import inbox, schedule
from phoneyard_trainer.learn.groups import GroupId
from phoneyard_trainer.learn.lessons import own_rows
from phoneyard_trainer.policy.policy import PolicyLost, Sample
from phoneyard_trainer.reward.reward import unscored
from phoneyard_trainer.rollout import player, roster, worker
from phoneyard_trainer.stages import pod, rewards, rl_worker, supply

TASK = "{id: t, goal: Say yes, maxSteps: 3, checks: [{answer: yes}]}"


class Scripted:
    """A stand-in for a policy and for a reward. It answers rightly, and passes the verdict on."""

    version = 0

    async def reply(self, prompt):
        return "answer yes"

    async def sample(self, prompt):
        version = self.version
        return Sample(await self.reply(prompt), (1,), (2, 3), (0.0, 0.0), version)

    async def follow(self, head):
        self.version = head.update

    async def score(self, task, episode):
        return episode


class Stage:
    """Runs workers, and lets the test be their learner."""

    def __init__(self, lab, scratch):
        self.lab, self.scratch, self.script, self.workers = lab, scratch, Scripted(), []
        self.folder = lab.run.stage("rl")

    def pool(self, count, **options):
        self.lab.pool("mock", count, {"configMap": self.lab.name}, **options)

    async def start(self, *, workers=1, state=None, **fields):
        usual = {"mix": {"mock": 1}, "updates": 1, "groupsPerUpdate": 1, "groupSize": 2}
        stage = {"name": "rl", "rl": usual | {"dropFlatGroups": False} | fields}
        for n in range(workers):
            self.context = await self.lab.context(stage, f"worker-{n}", worker=n, workers=workers)
            self.workers.append(asyncio.create_task(pod.run(self.context, "rollout")))
        self.rl = self.context.plan.stage.rl
        self.commit(0, schedule.Batch(), state=state or {})
        self.inbox = inbox.Inbox(self.rl, self.folder)

    def commit(self, update, batch, **fields):
        fields |= {"used": [str(group.id) for group in batch.used], "model": "m", "dialect": "d"}
        wanted = schedule.wanted(self.rl, update)
        self.folder.commit(Manifest(epoch=1, update=update, wanted=wanted, **fields), self.scratch)

    async def update(self, version):
        batch = await asyncio.wait_for(self.inbox.take(version), 60)
        self.commit(version + 1, batch)
        return batch

    async def stop(self):
        for task in self.workers:
            task.cancel()
        await asyncio.gather(*self.workers, return_exceptions=True)

    async def stored(self, count):
        await until(lambda: len(self.folder.shards()) >= count)
        return self.folder.outcomes()


async def until(condition):
    return await asyncio.to_thread(eventually, condition)


@pytest.fixture
async def stage(lab, monkeypatch, tmp_path_factory):
    stage = Stage(lab, tmp_path_factory.mktemp("empty"))

    @asynccontextmanager
    async def open_script(*_):
        yield stage.script

    monkeypatch.setattr(rl_worker, "open_policy", open_script)
    monkeypatch.setattr(rewards, "open_reward", open_script)
    monkeypatch.setattr(player, "PROBE_SECONDS", 0.05)
    for module in (worker, inbox):
        monkeypatch.setattr(module, "POLL_SECONDS", 0.05)
    await lab.config_map(lab.name, {"t": TASK})
    yield stage
    await stage.stop()


async def test_an_agent_that_only_claims_success_gets_no_reward(stage):
    replies = iter(["done I have said yes", "answer yes"])
    stage.script.reply = lambda prompt: asyncio.sleep(0, next(replies))
    stage.pool(1)
    await stage.start()
    [group] = (await stage.update(0)).used
    assert [lesson.advantage for lesson in group.lessons(stage.rl)] == [-0.5, 0.5]


async def test_a_phone_that_never_answers_holds_up_no_group(stage, monkeypatch):
    def hang_the_first(phone):
        if phone.id == "mock-0":
            phone.reset = lambda *_, **__: over.wait()
        return phone

    async def hurry_the_first(phone, *arguments):
        """The other keeps the usual deadline, which a busy machine does not miss."""
        asked.add(phone.id)
        monkeypatch.setattr(client_phone, "CALL_TIMEOUT", 2 if phone.id == "mock-0" else usual)
        return await call(phone, *arguments)

    asked, over = set(), threading.Event()
    call, usual = client_phone.AsyncLeasedPhone._call, client_phone.CALL_TIMEOUT
    monkeypatch.setattr(client_phone.AsyncLeasedPhone, "_call", hurry_the_first)
    stage.pool(2, wrap=hang_the_first)
    await stage.start()
    try:
        outcomes = await stage.stored(1)
    finally:
        over.set()
    assert "mock-0" in asked
    assert [(each.phone, each.verdict.success) for each in outcomes] == [("mock-1", True)] * 2


async def test_a_seed_that_no_phone_can_set_up_costs_only_its_group(stage):
    def refuse_the_first_seed(phone):
        def reset_or_refuse(task, seed, **options):
            seeds.append(seed)
            if seed == seeds[0]:
                raise InvalidTask("t cannot be set up: no row")
            return reset(task, seed, **options)

        reset, phone.reset = phone.reset, reset_or_refuse
        return phone

    seeds = []
    stage.pool(2, wrap=refuse_the_first_seed)
    await stage.start()
    batch = await stage.update(0)
    assert (len(batch.used), list(batch.dropped.values())) == (1, ["unscored"])
    reasons = [each.verdict.reason for each in stage.folder.outcomes() if not each.verdict.scored]
    assert reasons == ["the task failed: t cannot be set up: no row"] * 2


@pytest.mark.parametrize("lost", ["policy", "judge"])
async def test_a_lost_server_gives_no_reward_and_is_reported_until_it_is_back(stage, lost):
    async def fail(prompt):
        raise PolicyLost("the policy is away")

    if lost == "policy":
        stage.script.reply = fail
    else:
        stage.script.score = lambda task, e: asyncio.sleep(0, unscored(e, "the judge is away"))
    stage.pool(1)
    await stage.start()
    await reported(stage.lab, stage.context, "EnvironmentYieldsNothing", f"the {lost} is away")
    assert not any(outcome.verdict.scored for outcome in stage.folder.outcomes())
    vars(stage.script).pop("reply" if lost == "policy" else "score")
    batch = await stage.update(0)
    assert (len(batch.used), set(batch.dropped.values())) == (1, {"unscored"})


async def test_an_outage_of_the_store_loses_no_episode_that_was_begun(stage, monkeypatch):
    async def reply(prompt):
        prompts.append(prompt)
        await noticed.wait()
        return "answer yes"

    prompts, noticed = [], asyncio.Event()
    stage.script.reply = reply
    stage.pool(2)
    await stage.start()
    await until(lambda: len(prompts) == 2)
    with cut_off(monkeypatch):
        await reported(stage.lab, stage.context, "StoreUnreachable")
        noticed.set()
    assert len((await stage.update(0)).used) == 1
    assert len(prompts) == 2


async def test_a_phone_waits_for_neither_the_judge_nor_the_learner(stage):
    async def score_when_all_are_played(task, episode):
        await everyone.wait()
        return episode

    everyone = asyncio.Barrier(6)
    stage.script.score = score_when_all_are_played
    stage.pool(1)
    await stage.start(updates=9, maxStaleness=2)
    assert len(await stage.stored(3)) == 6


async def test_the_learner_keeps_a_slow_groups_last_place_and_dates_it_by_its_oldest_step(
    stage, monkeypatch
):
    async def stall_in_one_episode(prompt):
        if next(calls) == 0:
            return "wait"
        if "wait" in prompt.parts[-1] and not go_on.is_set():
            await go_on.wait()
            return "wait"
        return "answer yes"

    def strands(*arguments, real=schedule.strands):
        waits.append(real(*arguments))
        return waits[-1]

    calls, go_on, waits = itertools.count(), asyncio.Event(), []
    monkeypatch.setattr(schedule, "strands", strands)
    stage.script.reply = stall_in_one_episode
    stage.pool(2)
    await stage.start(updates=9, maxStaleness=1)
    await until(lambda: any(presence.playing for presence in stage.folder.presences()))
    await stage.update(0)
    second = asyncio.create_task(stage.update(1))
    await until(lambda: second.done() or any(waits))
    go_on.set()
    [slow] = (await second).used
    episodes = stage.folder.read_shard(str(slow.id))
    assert {step.policy_version for each in episodes for step in each.steps} == {0, 1}
    assert slow.id.version == 0


async def test_nobody_waits_for_the_group_of_a_worker_that_has_fallen_silent(stage):
    stage.pool(1)
    await stage.start(updates=9, maxStaleness=1)
    lost = [str(GroupId(0, "mock", 7, nonce)) for nonce in "abc"]
    stage.folder.write_presence(Presence(worker=7, until=0, playing=lost))
    for version in range(3):
        assert (await stage.update(version)).used


async def test_workers_share_what_is_wanted_and_a_restart_plays_nothing_again(stage, monkeypatch):
    stage.pool(3)
    options = {"workers": 2, "updates": 4, "groupsPerUpdate": 2}
    await stage.start(**options)
    await stage.stored(6)
    await stage.stop()
    before = stage.folder.shards()
    assert Counter(GroupId.parse(id).worker for id in before) == {0: 4, 1: 2}
    begun = []
    monkeypatch.setattr(player, "training_seed", lambda rng: begun.append(rng) or len(begun))
    await stage.start(**options)
    await stage.update(0)
    await stage.stored(8)
    assert len(begun) == 2


def test_the_others_take_over_the_share_of_a_worker_without_phones_or_a_voice(monkeypatch):
    leased = SimpleNamespace(name="mock", shares=[2, 2, 2], phones=SimpleNamespace(held=2))
    known = roster.Roster(0)
    assert known.share(leased, 12) == 4
    known.hear([Presence(worker=1, until=1e18), Presence(worker=2, until=0, phones={"mock": 2})])
    assert known.share(leased, 12) == 6
    monkeypatch.setattr(roster, "SILENCE_SECONDS", 0)
    assert known.share(leased, 12) == 12


async def test_a_group_can_stay_on_one_phone_and_does_not_move_when_that_is_lost(stage):
    def lose_in_the_third_episode(phone):
        verify, calls = phone.verify, itertools.count()

        def verify_or_fail():
            if phone.id == "mock-0" and next(calls) == 2:
                raise PhoneLost("the cable fell out")
            return verify()

        phone.verify = verify_or_fail
        return phone

    stage.pool(2, wrap=lose_in_the_third_episode)
    await stage.start(samePhone=["mock"], groupsPerUpdate=2, groupSize=4)
    await stage.stored(2)
    groups = [stage.folder.outcomes([id]) for id in stage.folder.shards()]
    assert sorted([(each.phone, each.verdict.scored) for each in group] for group in groups) == [
        [("mock-0", True)] * 2 + [("mock-0", False)] * 2,
        [("mock-1", True)] * 4,
    ]


async def test_workers_leave_out_the_tasks_that_rest(stage):
    await stage.lab.config_map(stage.lab.name, {"t": TASK, "u": TASK.replace("id: t", "id: u")})
    stage.pool(1)
    await stage.start(groupsPerUpdate=8, state={"streaks": {"mock": {"t": [2, 5]}}})
    assert {outcome.task for outcome in await stage.stored(8)} == {"u"}


async def test_resting_tasks_are_played_if_the_others_are_never_scored(stage):
    async def fail_u(task, episode):
        return unscored(episode, "no verdict") if task.id == "u" else episode

    await stage.lab.config_map(stage.lab.name, {"t": TASK, "u": TASK.replace("id: t", "id: u")})
    stage.script.score = fail_u
    stage.pool(1)
    await stage.start(state={"streaks": {"mock": {"t": [2, 5]}}})
    assert [group.task for group in (await stage.update(0)).used] == ["t"]


async def test_a_new_worker_plays_without_a_missing_phone_until_it_is_back(stage, monkeypatch):
    def held():
        leases = client.leases()
        return sorted(id for each in leases if each.id != other.id for id in each.phones)

    monkeypatch.setattr(supply, "WHOLE_SHARE_SECONDS", 0.5)
    stage.pool(3)
    await stage.start(updates=100)
    await stage.update(0)
    await stage.stop()
    client = stage.lab.farm.client()
    other = await asyncio.to_thread(client.lease, pool="mock")
    stage.workers = [asyncio.create_task(pod.run(stage.context, "rollout"))]
    for version in range(1, stage.rl.max_staleness + 3):
        await stage.update(version)
    assert len(await asyncio.to_thread(held)) == 2
    await asyncio.to_thread(other.release)
    await until(lambda: held() == ["mock-0", "mock-1", "mock-2"])


async def test_a_rubric_without_a_judge_is_reported(stage):
    await stage.lab.config_map(stage.lab.name, {"t": "{id: t, goal: Say yes, rubric: {}}"})
    stage.pool(1)
    await stage.start()
    await reported(stage.lab, stage.context, "InvalidTasks", "task t has a rubric")


async def test_a_judge_without_a_rubric_is_reported_until_a_task_has_one(stage):
    stage.pool(1)
    stage.lab.environments["mock"]["reward"] = {"judge": {}}
    await stage.start()
    await reported(stage.lab, stage.context, "InvalidTasks", "none of its tasks has a rubric")
    await stage.lab.config_map(
        stage.lab.name, {"u": "{id: u, goal: Go, split: test, rubric: {}}", "t": TASK}
    )
    await stage.stored(1)


async def test_each_rank_fetches_only_its_own_rows_and_episodes_can_weigh_alike(stage, monkeypatch):
    replies = itertools.cycle(["wait", "wait", "answer no", "answer yes"])
    stage.script.reply = lambda prompt: asyncio.sleep(0, next(replies))
    stage.pool(1)
    await stage.start(groupsPerUpdate=3, averageOver="Episodes")
    lessons = [each for group in (await stage.update(0)).used for each in group.lessons(stage.rl)]
    read, fetched = stage.folder.read_shard, []
    monkeypatch.setattr(stage.folder, "read_shard", lambda id: fetched.append(id) or read(id))

    def rows_of_each(count):
        ranks = [SimpleNamespace(rank=rank, count=count) for rank in range(count)]
        return [own_rows(stage.rl, lessons, stage.folder, stage.context.dialect, r) for r in ranks]

    assert [len(rows) for rows in rows_of_each(3)] == [4, 4, 4]
    assert len(fetched) == 3
    [whole] = rows_of_each(1)
    assert [(row.advantage, row.weight) for row in whole[:4]] == [(-0.5, 1 / 6)] * 3 + [(0.5, 0.5)]
    for count in (5, 16):
        assert [row for rows in rows_of_each(count) for row in rows] == whole
