import socket
import uuid

import pytest
import yaml

from phoneyard.kube import Conflict, Forbidden, Invalid, Kube, KubeError, NotFound, Unreachable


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
