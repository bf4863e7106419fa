"""The queue's rules, on a farm that exists only as the broker's picture of it."""

import itertools
import random
from collections import Counter

import pytest

from phoneyard.broker.bits import bits_of, first, members
from phoneyard.broker.index import Index
from phoneyard.broker.ledger import Ledger
from phoneyard.broker.ordering import Waiter, passed_over
from phoneyard.broker.quotas import UNLIMITED, Limits
from phoneyard.broker.requests import read_request
from phoneyard.broker.scheduler import schedule
from phoneyard.proto.lease_pb2 import AcquireRequest
from phoneyard.proto.registry_pb2 import Offer


class Lab:
    """Hosts that do at once what each pass decides. A phone's id is its rack and a number."""

    def __init__(self, **racks):
        self.index, self.ledger = Index(), Ledger(lambda key, lease: None)
        self.limits, self.queue, self.got, self.noticed = {}, [], {}, set()
        self._clock = itertools.count()
        for rack, count in racks.items():
            for number in range(count):
                self.plug(f"{rack}{number}", rack=rack)

    def plug(self, id, host="h", state="free", pool="", namespaces=("*",), **labels):
        offer = Offer(phone_id=id, pool=pool, namespaces=namespaces, info={"labels": labels})
        self.index.enter(1 << self.index.add(host, offer), state)

    def ask(self, count=1, namespace="x", *, settle=True, longest=0, **fields):
        fields = (
            ({} if "pool" in fields else {"selector": ""}) | {"timeout": {"seconds": 9}} | fields
        )
        request = read_request(AcquireRequest(namespace=namespace, count=count, **fields), "user")
        arrival = next(self._clock)
        request.claim.request_time.FromSeconds(arrival)
        if longest:
            request.claim.longest_lease.seconds = longest
        waiter = Waiter(request, arrival, arrival)
        self.queue.append(waiter)
        if settle:
            self.settle()
        return waiter

    def settle(self):
        for waiter in self.queue:
            waiter.wanted = self.index.usable(waiter.request.scope)
        plan = schedule(
            self.queue, self.index, self.ledger, lambda n: self.limits.get(n, UNLIMITED)
        )
        for waiter, phones in plan.grants.items():
            assert phones & self.index.states["free"] & waiter.wanted == phones
            self.index.enter(phones, "leased")
            self.ledger.lend(phones, waiter.request.claim)
            self.got[waiter] = self.ids(phones)
            self.queue.remove(waiter)
        for waiter in passed_over(plan.places, plan.grants):
            waiter.turn = next(self._clock)
        for waiter, place in plan.places.items():
            waiter.place = place
        for _, phones in itertools.chain(*plan.victims.values()):
            assert not phones & self.ledger.ending
            self.ledger.ending |= phones
            self.noticed |= self.ids(phones)

    def release(self, ids, state="free"):
        phones = bits_of(n for n, entry in self.index.entries.items() if entry.id in ids)
        self.ledger.take_back(phones)
        self.index.enter(phones, state)
        self.noticed -= set(ids)
        self.settle()

    def ids(self, phones):
        return {self.index.entries[number].id for number in members(phones)}


def test_first_takes_members_from_a_start_and_then_round():
    generator = random.Random(0)
    for _ in range(500):
        numbers = sorted(generator.sample(range(200), generator.randrange(30)))
        count, start = generator.randrange(-1, 35), generator.randrange(210)
        turned = sorted(numbers, key=lambda number: number < start)
        assert first(bits_of(numbers), count, start) == bits_of(turned[: max(count, 0)])


def test_selectors_match_devices_of_the_namespace_and_pools_their_own_phones():
    lab = Lab()
    lab.plug("mock", pool="world", namespaces=["x"], rack="a")
    lab.plug("their mock", pool="world", namespaces=["y"])
    lab.plug("nobody's", namespaces=[], rack="a")
    lab.plug("theirs", namespaces=["y"], rack="a")
    lab.plug("shared", namespaces=["y", "x"], rack="a")
    assert lab.got[lab.ask(9, minimum=1, selector="rack=a")] == {"shared"}
    assert lab.got[lab.ask(9, minimum=1, pool="world")] == {"mock"}


def test_a_number_that_is_used_again_keeps_nothing_of_its_last_phone():
    lab = Lab(a=2)
    lab.index.withheld |= 1
    lab.index.remove(1)
    lab.plug("new", host="other", rack="b")
    assert lab.got[lab.ask(9, minimum=1, selector="rack=a")] == {"a1"}
    assert lab.got[lab.ask(selector="rack=b")] == {"new"}


def test_leases_are_spread_over_hosts_and_over_their_phones():
    lab = Lab()
    for host, count in {"a": 1, "b": 20, "c": 20}.items():
        for number in range(count):
            lab.plug(f"{host}{number}", host=host)
    ids = lab.got[lab.ask(11)]
    assert Counter(id[0] for id in ids) == {"a": 1, "b": 5, "c": 5}
    used = set()
    for _ in range(200):
        lab.release(ids)
        used |= (ids := lab.got[lab.ask()])
    assert len(used) == 41


def test_a_waiting_request_is_not_overtaken_for_its_phones_and_blocks_no_others():
    lab = Lab(a=2, b=1)
    held = lab.ask(selector="rack=a")
    large, small = lab.ask(2, selector="rack=a"), lab.ask(namespace="y", selector="rack=a")
    assert lab.got[lab.ask(namespace="y")] == {"b0"}
    assert (large.place, small.place) == ((1, "phones"), (2, "phones"))
    lab.release(lab.got[held])
    assert lab.got[large] == {"a0", "a1"} and small.place.position == 1


def test_a_request_for_more_than_is_in_working_order_blocks_nobody():
    lab = Lab(a=1)
    lab.plug("broken", state="faulty")
    assert lab.ask(2).place.cause == "too few"
    assert lab.ask() in lab.got


def test_two_large_requests_are_served_one_after_the_other():
    lab = Lab(a=4)
    singles = [lab.ask() for _ in range(4)]
    one, other = lab.ask(3, "y"), lab.ask(3, "z")
    for single in singles:
        lab.release(lab.got[single])
    assert one in lab.got and other not in lab.got
    lab.release(lab.got[one])
    assert len(lab.got[other]) == 3


def test_a_minimum_waits_for_that_many_and_then_takes_what_there_is():
    lab = Lab(a=4)
    one, three = lab.ask(), lab.ask(3)
    some = lab.ask(9, minimum=2)
    lab.release(lab.got[one])
    assert some not in lab.got
    lab.release(lab.got[three])
    assert len(lab.got[some]) == 4


def test_priority_comes_first_and_then_namespaces_take_turns():
    lab = Lab(a=1)
    holder = lab.ask(namespace="w")
    asked = {
        name: lab.ask(namespace=name[0]) for name in ("x1", "x2", "x3", "x4", "y1", "y2", "z1")
    }
    asked["urgent"], asked["idle"] = lab.ask(priority=1), lab.ask(namespace="v", priority=-1)
    promised = sorted(asked, key=lambda name: asked[name].place.position)
    for _ in asked:
        lab.release(lab.got[holder])
    served = sorted(asked, key=lambda name: list(lab.got).index(asked[name]))
    assert served == ["urgent", "x1", "y1", "z1", "x2", "y2", "x3", "x4", "idle"] == promised


def test_phones_that_come_free_together_are_shared_between_namespaces():
    lab = Lab(a=4)
    holder = lab.ask(4, "w")
    asked = [lab.ask(namespace=namespace) for namespace in "xxxxxxyy"]
    lab.release(lab.got[holder])
    assert Counter(w.request.scope.namespace for w in asked if w in lab.got) == {"x": 2, "y": 2}


def test_a_quota_holds_its_namespace_back_and_no_other():
    lab = Lab(a=6)
    lab.plug("mock", pool="world", namespaces=["x"])
    lab.limits["x"] = Limits(devices=3)
    two = lab.ask(2)
    large, small = lab.ask(3), lab.ask()
    assert (large.place.cause, small.place.cause) == ("quota", "quota held back")
    assert lab.ask(pool="world") in lab.got
    other = lab.ask(4, "y")
    assert len(lab.got[other]) == 4
    lab.release(lab.got[two] | lab.got[other])
    assert large in lab.got and small not in lab.got


def test_a_minimum_takes_no_more_than_the_quota():
    lab = Lab(a=6)
    lab.limits["x"] = Limits(devices=3)
    lab.ask()
    assert len(lab.got[lab.ask(6, minimum=1)]) == 2


def test_preemption_takes_only_what_is_lacking_from_the_lowest_and_youngest():
    lab = Lab(a=7)
    lab.ask(2, priority=-1, preemptible=True)
    older, younger = (lab.ask(2, priority=-5, preemptible=True) for _ in range(2))
    person = lab.ask(4, "y")
    lab.settle()
    assert person.place.cause == "preempting"
    assert lab.got[younger] < lab.noticed < lab.got[younger] | lab.got[older]
    lab.release(set(lab.noticed), "scrubbing")
    assert not lab.noticed
    lab.release(lab.ids(lab.index.states["scrubbing"]))
    assert len(lab.got[person]) == 4


@pytest.mark.parametrize(
    ("held", "asked"),
    [
        ({"priority": -1}, {}),
        ({"preemptible": True}, {}),
        ({"priority": -1, "preemptible": True}, {"count": 2}),
        ({"priority": -1, "preemptible": True}, {"timeout": {}}),
        ({"priority": -1, "preemptible": True}, {"selector": "rack=b"}),
    ],
    ids=["not preemptible", "equal", "not enough", "not waiting", "other phones"],
)
def test_nobody_is_preempted_without_right_or_use(held, asked):
    lab = Lab(a=1, b=1)
    lab.ask(selector="rack=a", **held), lab.ask(selector="rack=b")
    assert lab.ask(**asked).place.cause == "phones" and not lab.noticed


def test_nobody_is_preempted_for_phones_that_an_earlier_request_would_hold_back():
    lab = Lab(a=2)
    lab.ask(priority=-1, preemptible=True), lab.ask()
    lab.ask(2, "y"), lab.ask(1, "z")
    assert not lab.noticed


def test_each_waiting_request_preempts_for_itself_once():
    lab = Lab(a=4)
    lab.ask(4, priority=-1, preemptible=True)
    lab.ask(), lab.ask(namespace="y"), lab.settle()
    assert len(lab.noticed) == 2


def test_a_person_borrows_from_a_run_that_fills_their_own_quota():
    lab = Lab(a=2, b=2)
    lab.limits["x"] = Limits(devices=2)
    run = lab.ask(2, selector="rack=a", priority=-1, preemptible=True)
    person = lab.ask(selector="rack=b")
    lab.settle()
    assert len(lab.noticed) == 1 and lab.noticed < lab.got[run]
    lab.release(set(lab.noticed))
    assert person in lab.got


def replacement(lab, lease, **fields):
    return lab.ask(lease_id=lease.request.claim.lease_id, settle=False, **fields)


@pytest.mark.parametrize("limited_by", ["phones", "quota"])
def test_a_replacement_passes_a_request_that_needs_its_lease_to_end(limited_by):
    lab = Lab(a=3 if limited_by == "phones" else 9)
    lab.limits["x"] = Limits(devices=3)
    lease = lab.ask(2)
    large = lab.ask(3, "y" if limited_by == "phones" else "x", priority=5)
    bystander, repair = lab.ask(), replacement(lab, lease)
    lab.release(list(lab.got[lease])[:1])
    assert repair in lab.got and bystander not in lab.got
    lab.release(lab.got[lease] | lab.got[repair])
    assert large in lab.got


def test_two_leases_that_wait_for_replacements_do_not_deadlock_with_a_request_for_either():
    lab = Lab(a=5)
    leases = lab.ask(2), lab.ask(2, "y")
    lab.ask(4, "z")
    repairs = [replacement(lab, each, namespace=n) for each, n in zip(leases, "xy", strict=True)]
    lab.release([min(lab.got[each]) for each in leases])
    assert all(repair in lab.got for repair in repairs)


def test_a_replacement_passes_nobody_else():
    lab = Lab(a=4)
    lease, _ = lab.ask(100, minimum=1, selector="rack=a", priority=-9), lab.plug("b0", rack="b")
    lab.ask(selector="rack=b")
    other, repair = lab.ask(2, "y"), replacement(lab, lease, priority=-9)
    lab.release(sorted(lab.got[lease])[:1])
    assert repair not in lab.got
    lab.release(sorted(lab.got[lease])[1:2])
    assert other in lab.got and repair not in lab.got


@pytest.mark.parametrize("end", ["preempted", "limited", "revoked"])
def test_a_replacement_does_not_undo_the_end_of_its_lease(end):
    lab = Lab(a=2)
    terms = {"preemptible": end == "preempted", "longest": 60 * (end == "limited")}
    lease = lab.ask(2, **terms)
    [held] = lab.ledger.leases.values()
    held.revoked = end == "revoked"
    other, repair = lab.ask(2, "y", priority=1), replacement(lab, lease, **terms)
    for phone in lab.got[lease]:
        lab.release([phone])
    assert other in lab.got and repair not in lab.got


def test_a_request_that_cannot_be_met_does_not_use_up_its_namespaces_turn():
    lab = Lab(a=1)
    holder = lab.ask(namespace="y")
    lab.ask(2)
    mine, _ = lab.ask(), lab.ask(namespace="y")
    lab.release(lab.got[holder])
    assert mine in lab.got


def test_of_equal_priorities_the_shortest_grace_is_preempted():
    lab = Lab(a=2)
    quick = lab.ask(preemptible=True, grace={"seconds": 1})
    lab.ask(preemptible=True, grace={"seconds": 3600}), lab.ask(priority=1)
    assert lab.noticed == lab.got[quick]


@pytest.mark.parametrize("seed", range(10))
def test_no_request_starves_and_no_quota_is_passed_in_endless_small_traffic(seed):
    generator, lab = random.Random(seed), Lab(a=4, b=4)
    lab.limits["z"] = Limits(devices=5)
    selectors, asked_at, held = ["", "rack=a", "rack=b"], {}, []
    for now in range(1500):
        if len(lab.queue) < 12:
            namespace, selector = generator.choice("xxxxyz"), generator.choice(selectors)
            count = generator.choice([1] * 10 + [4 if selector else 5 if namespace == "z" else 8])
            asked_at[lab.ask(count, namespace, selector=selector)] = now
        held += [lab.got.pop(waiter) for waiter in list(lab.got)]
        assert lab.ledger.by_namespace.get("z", 0).bit_count() <= 5
        assert sum(map(len, held)) == len(set().union(*held))
        assert held, "requests wait while every phone is free"
        lab.release(held.pop(generator.randrange(len(held))))
        assert all(now - asked_at[waiter] < 100 for waiter in lab.queue)
