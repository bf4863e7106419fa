"""A pool's decisions, with a clock and pods that the test moves."""

import random
from datetime import timedelta

import pytest
from support.resources import a_pool, a_quota, a_run
from support.scene import NOW, SETTINGS, Scene

from phoneyard.api import MockAppPool, PhoneQuota
from phoneyard.client import LeaseInfo, Waiting
from phoneyard.controllers.pool import decide_pool, needs_usage
from phoneyard.controllers.pool_roster import is_ready
from phoneyard.controllers.pool_usage import Usage, usage_of
from phoneyard.kube.objects import is_deleted, name_of

READY = {"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]}
SMALLER = {"phonesPerReplica": 8}
ELASTIC = {"replicas": 0, "autoscale": {"maxReplicas": 4, "idleSeconds": 100}}


class Pool:
    """Its pods have 16 phones. A deleted one goes at the next `step` unless it is leased."""

    def __init__(self, **spec):
        self.body, self.pods, self.usage, self.now = a_pool(**spec), {}, Usage(), NOW
        self.settle()

    def edit(self, **spec):
        self.body["spec"] |= spec

    def look(self, after=0):
        self.now += timedelta(seconds=after)
        pool = MockAppPool.read(self.body)
        decision = decide_pool(pool, list(self.pods.values()), SETTINGS, self.now, None, self.usage)
        changes, self.status = decision.changes, decision.status
        self.body["status"] = self.status.model_dump(mode="json")
        for pod in changes.delete:
            pod["metadata"]["deletionTimestamp"] = self.now.isoformat()
        for pod in changes.create:
            assert name_of(pod) not in self.pods
            pod["metadata"]["creationTimestamp"] = self.now.isoformat()
            self.pods[name_of(pod)] = pod
        self.wrote = bool(
            self.status != pool.status
            or decision.events
            or changes.delete
            or changes.create
            or changes.apply
        )
        return decision

    def step(self):
        for name, pod in list(self.pods.items()):
            pod.setdefault("status", READY)
            if is_deleted(pod) and not (self.usage and name in self.usage.leased):
                del self.pods[name]
        self.look()

    def settle(self):
        for _ in range(50):
            self.step()
        assert not self.wrote

    @property
    def serving(self):
        return [name for name, pod in self.pods.items() if is_ready(pod) and not is_deleted(pod)]

    @property
    def ready(self):
        return self.status.condition("Ready")


def test_a_draining_pod_is_replaced_at_once_under_another_name():
    pool = Pool()
    [pod] = pool.pods.values()
    pod["metadata"]["deletionTimestamp"] = NOW.isoformat()
    changes = pool.look().changes
    assert (changes.delete, len(changes.create)) == ([], 1)


@pytest.mark.parametrize("ran", [0, 600])
def test_a_failed_pod_shows_its_error_for_a_while_and_is_then_replaced(ran):
    pool = Pool()
    [pod] = pool.pods.values()
    pod["status"] = {"phase": "Failed", "message": "no such image"}
    if ran:
        end = (NOW + timedelta(seconds=ran)).isoformat()
        ended = {"exitCode": 1, "message": "log\nno such image", "finishedAt": end}
        pod["status"]["containerStatuses"] = [{"state": {"terminated": ended}}]
    soon = pool.look(after=ran + 9).changes
    assert not (soon.create or soon.delete)
    assert "no such image" in pool.ready.message
    later = pool.look(after=1).changes
    assert (later.delete, len(later.create)) == ([pod], 1)


def test_a_recycled_pod_is_replaced_at_once_and_is_no_failure():
    pool = Pool(world=None, emulator={})
    [pod] = pool.pods.values()
    pod["status"] = {"phase": "Succeeded"}
    decision = pool.look(after=600)
    assert (decision.changes.delete, len(decision.changes.create)) == ([pod], 1)
    assert not any(event.warning for event in decision.events)


def test_scaling_down_takes_idle_pods_first_and_names_the_lease_that_it_waits_for():
    pool = Pool(replicas=3)
    idle, light, heavy = pool.pods
    pool.usage.leased = {light: ["one"], heavy: ["two", "two"]}
    pool.edit(replicas=2)
    assert list(map(name_of, pool.look().changes.delete)) == [idle]
    pool.edit(replicas=1)
    pool.settle()
    assert (pool.serving, pool.status.draining_replicas) == ([heavy], 1)
    assert pool.status.waiting_for == f"lease one to end on pod {light}"
    del pool.usage.leased[light]
    pool.settle()
    assert (list(pool.pods), pool.status.waiting_for) == ([heavy], None)


def test_a_rollout_replaces_idle_pods_and_then_waits_for_the_lease():
    pool = Pool(replicas=3)
    *_, leased = old = list(pool.pods)
    pool.usage.leased = {leased: ["long"]}
    pool.edit(world=SMALLER)
    assert not pool.look().changes.delete
    assert (pool.ready.reason, pool.status.phones) == ("RollingOut", 48)
    pool.settle()
    assert set(old) & set(pool.pods) == {leased}
    assert (pool.status.phones, pool.status.updated_replicas) == (24, 3)
    assert "lease long" in pool.status.waiting_for


@pytest.mark.parametrize("surge", [0, 1, 3])
@pytest.mark.parametrize("seed", range(3))
def test_a_rollout_keeps_within_its_surge_however_leases_end(surge, seed):
    rng, pool = random.Random(seed), Pool(replicas=5, maxSurge=surge)
    old = list(pool.pods)
    pool.usage.leased = {name: [name] for name in old if rng.random() < 0.7}
    pool.edit(world=SMALLER)
    for _ in range(100):
        pool.step()
        assert len(pool.pods) <= 5 + surge
        assert len(pool.serving) >= (5 if surge else 4)
        if rng.random() < 0.4:
            pool.usage.leased.pop(rng.choice(old), None)
    assert (len(pool.serving), set(old) & set(pool.pods)) == (5, set())


def test_a_spec_whose_pods_never_start_costs_no_old_pod():
    pool = Pool(replicas=2)
    old = pool.serving
    pool.edit(world=SMALLER)
    [new] = pool.look().changes.create
    new["status"] = {"phase": "Pending"}
    pool.settle()
    assert pool.serving == old
    pool.edit(world=a_pool()["spec"]["world"])
    pool.settle()
    assert list(pool.pods) == old


def test_changing_how_a_pool_scales_replaces_no_pod():
    pool = Pool()
    pool.edit(autoscale={"maxReplicas": 3}, maxSurge=2)
    changes = pool.look().changes
    assert not (changes.create or changes.delete)


@pytest.mark.parametrize(("wanted", "pods"), [(0, 0), (1, 1), (16, 1), (17, 2), (1000, 4)])
def test_a_pool_grows_for_its_queue_up_to_its_maximum(wanted, pods):
    pool = Pool(**ELASTIC)
    pool.usage.wanted = wanted
    pool.settle()
    assert (len(pool.serving), pool.ready.status) == (pods, "True")


def grown(wanted=64):
    pool = Pool(**ELASTIC)
    pool.usage.wanted = wanted
    pool.settle()
    pool.usage.wanted = 0
    pool.look()
    return pool


def test_a_pool_shrinks_after_its_idle_period_to_the_most_that_it_needed_in_it():
    pool = grown()
    pool.usage.wanted = 20
    pool.look(after=10)
    pool.usage.wanted = 0
    assert pool.look(after=89).look_again == 1
    assert (len(pool.serving), pool.wrote) == (4, False)
    pool.look(after=1)
    assert len(pool.serving) == 2
    pool.step()
    pool.look(after=100)
    assert not pool.serving


def test_autoscaling_takes_no_leased_pod_away_and_keeps_the_minimum():
    pool = grown()
    _, *leased = pool.pods
    pool.usage.leased = {name: ["spread"] for name in leased}
    pool.look(after=100)
    assert pool.serving == leased
    pool.usage.leased = {}
    pool.edit(replicas=1)
    pool.step()
    pool.look(after=100)
    assert len(pool.serving) == 1


def test_a_pool_holds_still_while_the_broker_does_not_answer():
    pool = grown()
    pool.usage = None
    pool.look(after=1000)
    assert (len(pool.serving), "broker" in pool.status.waiting_for) == (4, True)
    pool.usage = Usage()
    pool.look(after=1000)
    assert len(pool.serving) == 4


def test_the_broker_is_asked_only_by_a_pool_that_autoscales_or_has_pods_to_lose():
    pods = list(Pool(replicas=2).pods.values())

    def asks(**spec):
        return needs_usage(MockAppPool.read(a_pool(**{"replicas": 2} | spec)), pods, SETTINGS)

    assert not (asks() or asks(replicas=3))
    assert asks(replicas=1) and asks(world=SMALLER) and asks(autoscale={"maxReplicas": 3})


def terms(source="pool world", namespace="default"):
    usual = {"user": "", "holder": "", "priority": 0, "preemptible": False, "maintenance": False}
    return usual | {"source": source, "namespace": namespace, "asked_at": NOW}


@pytest.mark.parametrize(
    ("requests", "wanted"),
    [([(4, 4)], 4), ([(5, 5)], 0), ([(9, 2)], 4), ([(3, 3), (3, 3), (1, 1)], 4)],
)
def test_what_a_quota_forbids_is_no_demand(requests, wanted):
    leases = [
        LeaseInfo(**terms("pool other"), id="a", phones=("pod-7-0", "pod-7-1")),
        LeaseInfo(**terms("selector ''"), id="b", phones=("pixel",)),
        LeaseInfo(**terms(namespace="elsewhere"), id="c", phones=("pod-8-0",)),
    ]
    queue = [
        Waiting(**terms(), lease_id="", count=count, minimum=minimum, position=1, reason="")
        for count, minimum in requests
    ]
    quotas = [a_quota(poolPhones=6), a_quota(poolPhones=9), a_quota(devices=0)]
    usages = usage_of(leases, queue, map(PhoneQuota.read, quotas))
    assert usages.get(("world", "default"), Usage()) == Usage(wanted=wanted)
    assert usages["other", "default"] == Usage({"pod-7": ["a", "a"]})


@pytest.mark.parametrize("runtime", [{}, {"world": None, "emulator": {}}])
def test_a_run_starts_on_a_pool_at_zero_that_can_grow_enough(runtime):
    pool = MockAppPool.read(a_pool(replicas=0, autoscale={"maxReplicas": 16}, **runtime))
    assert Scene(a_run(), pools={"world": pool}).jobs


@pytest.mark.parametrize(
    "edit", [{"world": SMALLER}, {"world": SMALLER, "maxSurge": 0}, {"replicas": 1}]
)
def test_no_ready_pod_goes_while_its_leases_are_unknown(edit):
    pool = Pool(replicas=3)
    *_, leased = old = list(pool.pods)
    pool.usage = None
    pool.edit(**edit)
    pool.settle()
    assert set(old) <= set(pool.serving)
    assert len(pool.pods) <= 4
    assert "the broker" in pool.status.waiting_for
    pool.usage = Usage(leased={leased: ["long"]})
    gone = set(map(name_of, pool.look().changes.delete))
    assert gone
    assert leased not in gone


@pytest.mark.parametrize("code", [0, 1])
def test_an_emulator_that_outlives_its_host_holds_no_place(code):
    pool = Pool(world=None, emulator={})
    [pod] = pool.pods.values()
    end = {"exitCode": code, "finishedAt": (NOW + timedelta(seconds=600)).isoformat()}
    pod["status"] = READY | {"containerStatuses": [{"name": "host", "state": {"terminated": end}}]}
    changes = pool.look(after=600).changes
    if code:
        assert (changes.delete, pool.ready.reason, pool.status.phones) == ([], "PodFailed", 0)
        changes = pool.look(after=10).changes
    assert (changes.delete, changes.hasten, len(changes.create)) == ([pod], [(pod, 30)], 1)
    assert pool.status.draining_replicas == 0
