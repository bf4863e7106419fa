"""Stages, and the example of another trainer, among other users of a real broker."""

import asyncio
import threading
from collections import Counter, defaultdict

import pytest
from support.farm import Cable, python_process, states
from support.resources import ROOT, a_quota
from support.stages import ends_well, reported, start
from support.waiting import eventually

from phoneyard.api import API_VERSION
from phoneyard.errors import PhoneLost, Unsatisfiable


class Gate:
    """Wraps phones, and holds each episode at its start until it is let through."""

    def __init__(self):
        self.started = Counter()
        self._turns = defaultdict(lambda: threading.Semaphore(0))

    def __call__(self, phone):
        reset, turns = phone.reset, self._turns[phone.id]

        def wait_and_reset(*args, **options):
            self.started[phone.id] += 1
            assert turns.acquire(timeout=60)
            return reset(*args, **options)

        phone.reset = wait_and_reset
        return phone

    def let_through(self, episodes_of_each_phone=1000):
        for turns in self._turns.values():
            turns.release(episodes_of_each_phone)


async def until(condition, **options):
    return await asyncio.to_thread(eventually, condition, **options)


async def ask_for_a_phone(lab, pool):
    """With the usual priority. Returns the request's task, once a holder has been given notice."""
    person = lab.farm.client()
    asking = asyncio.create_task(asyncio.to_thread(person.lease, pool=pool))
    await until(lambda: asking.done() or any("notice" in each.reason for each in person.queue()))
    return asking


@pytest.fixture
async def set_quota(lab):
    yield lambda **spec: lab.api.apply(a_quota(lab.name, **spec))
    await lab.api.delete(API_VERSION, "PhoneQuota", lab.name, "default")


async def test_a_person_borrows_a_phone_between_episodes_and_the_stage_ends_without_it(lab):
    lab.pool("mock", 2, wrap=(gate := Gate()))
    context, stage = await start(lab, 9)
    await until(lambda: len(gate.started) == 2)
    asking = await ask_for_a_phone(lab, "mock")
    assert not asking.done()
    gate.let_through(2)
    [borrowed] = (await asking).phones
    gate.let_through()
    await ends_well(lab, context, stage, 9)
    assert gate.started.total() == 9
    assert gate.started[borrowed.id] <= 2
    assert borrowed.observe().image


async def test_a_stage_that_has_lent_all_its_phones_waits_in_the_queue_and_says_so(lab):
    lab.pool("lent", 1, wrap=(lent := Gate()))
    lab.pool("other", 1, wrap=(other := Gate()))
    context, stage = await start(lab, 4)
    await until(lambda: lent.started)
    asking = await ask_for_a_phone(lab, "lent")
    lent.let_through(2)
    lease = await asking
    await reported(lab, context, "NoPhones", "environment lent: pool lent")
    [waiting] = lab.farm.client().queue()

    other.let_through()
    await reported(lab, context, "NoPhones", "0 free, 1 leased", done=5)
    assert [each.asked_at for each in lab.farm.client().queue()] == [waiting.asked_at]
    lease.release()
    lent.let_through()
    await ends_well(lab, context, stage, 8)


async def test_an_idle_phone_is_lent_long_before_its_grace_is_over(lab):
    lab.pool("idle", 1, ttl=6)
    lab.pool("busy", 1, wrap=(gate := Gate()))
    context, stage = await start(lab, 1)
    await until(context.folder.outcomes)
    await asyncio.to_thread(lab.farm.client().lease, pool="idle", timeout=30)
    await until(lab.farm.client().queue)
    gate.let_through()
    await ends_well(lab, context, stage, 2)


async def test_a_run_can_keep_its_phones(lab):
    lab.pool("mock", 1, wrap=(gate := Gate()))
    context, stage = await start(lab, 1, leases={"priority": 7, "preemptible": False})
    [lease] = await until(lab.farm.client().leases)
    assert (lease.priority, lease.preemptible) == (7, False)
    gate.let_through()
    await ends_well(lab, context, stage, 1)


async def test_an_episode_that_outlasts_the_longest_lease_is_reported_and_not_lost(lab, set_quota):
    def slow_down(phone):
        reset = phone.reset

        def reset_too_late(*args, **options):
            eventually(lambda: mended or states(host)[phone.id] != "leased")
            return reset(*args, **options)

        phone.reset = reset_too_late
        return phone

    mended = False
    await set_quota(longestLeaseSeconds=1)
    host = lab.pool("mock", 1, wrap=slow_down)
    context, stage = await start(lab, 1)
    await reported(lab, context, "LeasesTooShort", "longestLeaseSeconds")
    await set_quota(longestLeaseSeconds=3600)
    mended = True
    await ends_well(lab, context, stage, 1)


async def test_a_quota_blocks_the_stage_until_it_is_raised(lab, set_quota):
    def is_refused():
        try:
            lab.farm.client().lease(pool="mock").release()
        except Unsatisfiable:
            return True

    lab.pool("mock", 1)
    await set_quota(poolPhones=0)
    await until(is_refused)
    context, stage = await start(lab, 1)
    await reported(lab, context, "Unsatisfiable", "quota of namespace default allows 0")
    await set_quota(poolPhones=1)
    await ends_well(lab, context, stage, 1)


async def test_a_stage_goes_on_once_it_is_known_and_allowed(lab, monkeypatch):
    kubeconfig = lab.farm.installation.account("default", lab.name)
    good = kubeconfig.read_text()
    kubeconfig.write_text(good.replace('"token": "', '"token": "spoilt'))
    monkeypatch.setenv("KUBECONFIG", str(kubeconfig))
    lab.pool("mock", 1)
    context, stage = await start(lab, 1)
    await reported(lab, context, "NotAuthenticated", "does not accept")
    kubeconfig.write_text(good)
    await reported(lab, context, "PermissionDenied", f"{lab.name} may not create phoneleases")
    binding = "--clusterrole=phoneyard-user", f"--serviceaccount=default:{lab.name}"
    lab.farm.installation.kubectl("create", "rolebinding", lab.name, *binding)
    await ends_well(lab, context, stage, 1)


async def test_a_broker_that_does_not_answer_is_reported(lab, monkeypatch):
    lab.pool("mock", 1)
    with Cable(lab.farm.address) as cable:
        cable.unplugged = True
        monkeypatch.setenv("PHONEYARD_BROKER", cable.address)
        context, stage = await start(lab, 1)
        await reported(lab, context, "NoPhones", f"the broker at {cable.address}")
        cable.unplugged = False
        await ends_well(lab, context, stage, 1)


async def test_the_example_plays_each_seed_once_though_phones_are_lost_and_lent(lab):
    def lose_once(phone):
        verify = phone.verify

        def lose():
            phone.verify = verify
            raise PhoneLost("the cable fell out")

        short = [task.model_copy(update={"max_steps": 2}) for task in phone.tasks("starter")]
        phone.verify, phone.tasks = lose, lambda suite=None: short
        return gate(phone)

    gate = Gate()
    lab.pool("mock", 2, wrap=lose_once, ttl=6)
    options = "--pool=mock", "--phones=2", "--episodes=40"
    with python_process(ROOT / "examples/rollout_loop.py", *options, env=lab.farm.env) as example:
        await until(lambda: len(gate.started) == 2, timeout=60)
        gate.let_through(1)
        await until(lambda: min(gate.started.values()) == 2)
        asking = await ask_for_a_phone(lab, "mock")
        await until(lambda: asking.done() or gate.let_through(1), interval=0.5)
        [borrowed] = asking.result().phones
        assert gate.started.total() < 40
        gate.let_through()
        printed, _ = await asyncio.to_thread(example.communicate, timeout=60)
    assert example.returncode == 0
    assert sorted(int(line.split()[0]) for line in printed.splitlines()) == list(range(40))
    assert gate.started.total() == 40 + 2
    assert borrowed.observe().image
