import asyncio
import socket
import uuid
from contextlib import aclosing

import pytest
import yaml

from phoneyard.errors import Unreachable
from phoneyard.kube import Conflict, Forbidden, Invalid, Kube, KubeError, NotFound, client


def config_map(**data):
    name = f"t{uuid.uuid4().hex}"
    metadata = {"name": name, "namespace": "default", "labels": {"test": name}}
    body = {"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata, "data": data}
    return body, ("v1", "ConfigMap", name, "default")


async def test_an_object_is_applied_listed_patched_and_deleted(kube):
    body, where = config_map(a="\N{MOBILE PHONE}", b="2")
    await kube.apply(body)
    await kube.patch(*where, changes={"data": {"b": None, "c": "3"}})
    [listed] = await kube.list("v1", "ConfigMap", labels=f"test={where[2]}")
    assert (listed["kind"], listed["data"]) == ("ConfigMap", {"a": "\N{MOBILE PHONE}", "c": "3"})
    await kube.delete(*where)
    await kube.delete(*where)
    assert await kube.find(*where) is None
    with pytest.raises(NotFound, match=where[2]):
        await kube.get(*where)


async def test_a_write_that_lost_a_race_is_a_conflict(kube):
    body, where = config_map()
    version = (await kube.create(body))["metadata"]["resourceVersion"]
    await kube.patch(*where, changes={"data": {"epoch": "1"}}, resource_version=version)
    with pytest.raises(Conflict):
        await kube.patch(*where, changes={"data": {"epoch": "1"}}, resource_version=version)
    with pytest.raises(Conflict):
        await kube.create(body)
    with pytest.raises(Conflict):
        await kube.delete(*where, uid="another")


@pytest.mark.parametrize("name", ["", "..", "a/b"])
async def test_a_name_cannot_reach_another_path(kube, name):
    with pytest.raises(Invalid):
        await kube.get("v1", "ConfigMap", name, "default")


async def test_a_wrong_token_and_a_silent_server_are_told_apart(control_plane, tmp_path):
    config = yaml.safe_load(control_plane.kubectl("config", "view", "--flatten", "--raw"))
    file = tmp_path / "kubeconfig"
    config["users"][0]["user"] = {"token": "wrong"}
    file.write_text(yaml.safe_dump(config))
    async with Kube.connect(file) as kube:
        with pytest.raises(Forbidden):
            await kube.list("v1", "Pod")
    with socket.create_server(("127.0.0.1", 0)) as silent:
        config["clusters"][0]["cluster"]["server"] = f"https://127.0.0.1:{silent.getsockname()[1]}"
        file.write_text(yaml.safe_dump(config))
        async with Kube.connect(file, timeout=0.1) as kube:
            with pytest.raises(Unreachable, match="in time"):
                await kube.list("v1", "Pod")


async def test_a_missing_kubeconfig_is_named(tmp_path):
    with pytest.raises(KubeError, match="absent"):
        async with Kube.connect(tmp_path / "absent"):
            pass


def names(objects):
    return [item["metadata"]["name"] for item in objects]


@pytest.fixture
def trio():
    """Three ConfigMaps that are not created yet, in order of name, and a selector for them."""
    bodies = sorted((config_map()[0] for _ in range(3)), key=lambda body: body["metadata"]["name"])
    for body in bodies:
        body["metadata"]["labels"] = {"test": names(bodies)[0]}
    return bodies, f"test={names(bodies)[0]}"


async def test_following_yields_the_whole_list_across_watches(kube, trio, monkeypatch):
    monkeypatch.setattr(client, "WATCH_SECONDS", 1)
    (a, b, _), selector = trio
    watch, watches = kube._watch, asyncio.Semaphore(0)
    monkeypatch.setattr(kube, "_watch", lambda *args: watches.release() or watch(*args))
    async with aclosing(kube.follow("v1", "ConfigMap", labels=selector)) as lists:
        assert await anext(lists) == []
        await kube.create(b)
        await kube.create(config_map()[0])
        assert names(await anext(lists)) == names([b])
        change = asyncio.ensure_future(anext(lists))
        for _ in range(2):
            await watches.acquire()
        assert not change.done()
        await kube.create(a | {"data": {"large": "\N{MOBILE PHONE}" * 200_000}})
        assert await change == await kube.list("v1", "ConfigMap", labels=selector)
        await kube.delete("v1", "ConfigMap", *names([b]), "default")
        assert names(await anext(lists)) == names([a])


async def test_following_joins_a_burst_of_changes(kube):
    body, where = config_map(count="0")
    only = f"metadata.name={where[2]}"
    async with aclosing(kube.follow("v1", "ConfigMap", "default", fields=only)) as lists:
        await anext(lists)
        await kube.create(body)
        seen = [await anext(lists)]
        for count in range(1, 31):
            await kube.patch(*where, changes={"data": {"count": str(count)}})
        while seen[-1][0]["data"]["count"] != "30":
            seen.append(await anext(lists))
    assert len(seen) < 30


async def test_following_sees_a_deletion_that_the_server_has_forgotten(
    kube, trio, monkeypatch, caplog
):
    bodies, selector = trio
    for body in bodies:
        await kube.create(body)
    watch = kube._watch

    def from_too_far_back(path, query, version):
        return watch(path, query, "1")

    monkeypatch.setattr(kube, "_watch", from_too_far_back)
    async with aclosing(kube.follow("v1", "ConfigMap", labels=selector)) as lists:
        assert names(await anext(lists)) == names(bodies)
        await kube.delete("v1", "ConfigMap", names(bodies)[0], "default")
        assert names(await anext(lists)) == names(bodies[1:])
    assert "cannot follow" not in caplog.text


async def test_following_refuses_a_malformed_selector(kube):
    with pytest.raises(Invalid):
        await anext(kube.follow("v1", "ConfigMap", labels="a in"))
