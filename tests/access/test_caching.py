"""How often the API server is asked, and what holds while it is away."""

import asyncio
from contextlib import aclosing

import pytest
from access import pki

from phoneyard.access import Login, assertion
from phoneyard.broker.access import Access, Caller, Right, answers
from phoneyard.errors import NotAuthenticated, Overloaded, PermissionDenied, Unreachable

LEASE = Right("create", "phoneleases", "default")
ADMIN = Caller("admin", groups=("system:masters",))


def without_suspending(coroutine):
    with pytest.raises(StopIteration) as finished:
        coroutine.send(None)
    return finished.value.value


async def until(condition):
    async with asyncio.timeout(30):
        while not await condition():  # noqa: ASYNC110
            await asyncio.sleep(0.05)


async def started(kube, kind, count):
    async def enough():
        return kube.calls[kind] >= count

    await until(enough)


async def fails(call, kind):
    return isinstance((await asyncio.gather(call, return_exceptions=True))[0], kind)


async def test_a_crowd_costs_one_review_even_if_its_first_caller_leaves(lab, kube, access):
    header = f"Bearer {lab.token()[1]}"
    kube.gate = asyncio.Event()
    first, *rest = (asyncio.create_task(access.identify(header)) for _ in range(100))
    await started(kube, "TokenReview", 1)
    first.cancel()
    kube.gate.set()
    [caller] = set(await asyncio.gather(*rest))
    await asyncio.gather(*(access.require(ADMIN, LEASE) for _ in range(100)))
    assert without_suspending(access.identify(header)) == caller
    without_suspending(access.require(ADMIN, LEASE))
    assert kube.calls == {"TokenReview": 1, "SubjectAccessReview": 1}


async def test_a_grant_shows_in_a_second_and_a_revocation_in_a_minute(lab, kube, access, clock):
    caller = Caller("on-probation")

    def refused_afresh():
        return fails(Access(kube, lab.farm.pem).require(caller, LEASE), PermissionDenied)

    assert await fails(access.require(caller, LEASE), PermissionDenied)
    binding = lab.allow("--user=on-probation", "create", "phoneleases")
    assert await fails(access.require(caller, LEASE), PermissionDenied)
    assert kube.calls["SubjectAccessReview"] == 1
    clock.now += 1
    await access.require(caller, LEASE)
    lab.kubectl("delete", "rolebinding", binding)
    await until(refused_afresh)
    clock.now += 59
    await access.require(caller, LEASE)
    clock.now += 1
    assert await fails(access.require(caller, LEASE), PermissionDenied)


async def test_an_answer_does_not_outlive_its_token(lab, access, clock, monkeypatch):
    monkeypatch.setattr(assertion, "LIFETIME_SECONDS", 30)
    pair = pki.issue("brief", lab.users)
    header = f"Bearer {assertion.sign(pair.pem, pair.key_pem, assertion.audience(lab.farm.pem))}"
    await access.identify(header)
    monkeypatch.setattr(assertion, "LIFETIME_SECONDS", -1000)  # Any new look at it now fails.
    assert without_suspending(access.identify(header)).name == "brief"
    clock.now += 30
    assert await fails(access.identify(header), NotAuthenticated)


async def test_junk_neither_floods_the_server_nor_displaces_a_known_caller(
    lab, kube, clock, monkeypatch
):
    for limit in ("MOST_WAITING", "MOST_YESES", "MOST_NOES"):
        monkeypatch.setattr(answers, limit, 20)
    access, header = Access(kube, lab.farm.pem), f"Bearer {lab.token()[1]}"
    caller = await access.identify(header)
    kube.calls.clear()
    gate = kube.gate = asyncio.Event()
    junk = [asyncio.create_task(access.identify(f"Bearer junk{i}")) for i in range(20)]
    await started(kube, "TokenReview", answers.MOST_IN_FLIGHT)
    assert await fails(access.identify("Bearer more"), Overloaded)
    kube.gate = None
    clock.now += 60
    assert await access.identify(header) == caller
    assert kube.calls["TokenReview"] == answers.MOST_IN_FLIGHT + 1
    gate.set()
    assert all([await fails(call, NotAuthenticated) for call in junk])
    assert await fails(access.identify("Bearer more"), NotAuthenticated)
    assert without_suspending(access.identify(header)) == caller


async def test_the_oldest_answers_make_room(kube, access, monkeypatch):
    monkeypatch.setattr(answers, "MOST_YESES", 2)
    for namespace in "abcbca":
        await access.require(ADMIN, Right("create", "phoneleases", namespace))
    assert kube.calls["SubjectAccessReview"] == 4


async def test_a_server_that_hangs_holds_up_a_known_caller_only_once(
    kube, access, clock, monkeypatch
):
    await access.require(ADMIN, LEASE)
    monkeypatch.setattr(answers, "PATIENCE_SECONDS", 0.01)
    monkeypatch.setattr(answers, "TURN_SECONDS", 0.1)
    kube.gate = asyncio.Event()
    clock.now += 60
    await access.require(ADMIN, LEASE)
    without_suspending(access.require(ADMIN, LEASE))
    with pytest.raises(Unreachable, match="too slow"):
        await access.require(ADMIN, Right("list", "phoneleases"))


async def test_what_is_known_outlasts_a_restart_of_the_api_server(lab, kube, access, clock, caplog):
    token, stranger = lab.token()[1], lab.token()[1]
    admin = Login(lab.kubeconfig)
    endpoint, signed = admin.fetch()
    account = await access.identify(f"Bearer {token}")
    await access.require(await access.identify(f"Bearer {signed}"), LEASE)
    lab.kubectl("create", "configmap", "doomed")
    async with aclosing(kube.follow("v1", "ConfigMap", "default")) as lists:
        assert [item["metadata"]["name"] for item in await anext(lists)] == ["doomed"]
        change = asyncio.ensure_future(anext(lists))
        with lab.stopped():
            for _ in range(3):
                clock.now += 190
                admin.forget()
                same, fresh = admin.fetch()
                assert (same, fresh != signed) == (endpoint, True)
                await access.require(await access.identify(f"Bearer {fresh}"), LEASE)
                assert await access.identify(f"Bearer {token}") == account
            assert await fails(access.identify(f"Bearer {stranger}"), Unreachable)
            clock.now += 30
            assert await fails(access.identify(f"Bearer {token}"), Unreachable)
            await started(kube, "list", 3)
        lab.kubectl("delete", "configmap", "doomed")
        assert await change == []
    assert await access.identify(f"Bearer {token}") == account
    assert caplog.text.count("cannot follow ConfigMaps") == 1
    assert token not in caplog.text
