"""Leasing a phone from the page, and recording on it."""

import json

import pytest
from support.farm import on_loop, states
from support.live_phone import phone_socket
from support.outcomes import outcome
from support.waiting import eventually

from phoneyard.dashboard.views import phone as view
from phoneyard.store import Dataset
from phoneyard_world import World

TASK = "settings.wifi_off"
FINISH = {"name": "finish"}


@pytest.fixture(scope="module")
def world():
    return World()


@pytest.fixture
def host(lab, farm, world):
    return farm.host([world.phone(128, 256, id="one")], pool="world", namespaces=[lab.namespace])


@pytest.fixture
def socket(dashboard, host):
    with phone_socket(dashboard, pool="world") as socket:
        socket.leased()
        yield socket


def stored(lab, reference):
    datasets = lab.store.datasets(lab.namespace)
    folder = datasets.episodes(datasets.find(reference))
    return [episode for shard in folder.shards() for episode in folder.read_shard(shard)]


def test_each_version_holds_every_demonstration_so_far(lab, dashboard, socket, world):
    twin = world.phone(128, 256)
    assert socket.solve(twin, TASK, seed=1)["verdict"]["success"]
    for _ in range(2):
        heard = socket.do("save", dataset="by-hand", publish=True)
        assert heard["state"]["take"]["saved"] == {"dataset": "by-hand", "version": 1}
    socket.solve(twin, TASK, seed=2)
    socket.do("save", dataset="by-hand", publish=False)
    assert "Publish 1 new" in dashboard.text("datasets")
    assert dashboard.post("datasets/by-hand/publish", {}).status == 303
    assert "Publish" not in dashboard.text("datasets")
    assert sorted(episode.seed for episode in stored(lab, "by-hand")) == [1, 2]
    assert dashboard.text("episodes?dataset=by-hand@1").count('<a class="row"') == 1

    [episode] = stored(lab, "by-hand@1")
    assert (episode.policy, episode.judged_by) == ("person:admin", "verifier")
    assert episode.steps[0].thought == "Settings"
    seen = twin.reset(TASK, 1, nodes=True)
    for step in episode.steps:
        assert (step.image, step.nodes) == (seen.image, seen.nodes)
        seen = twin.step(step.action, nodes=True)
    assert twin.verify().success


def test_a_failure_is_not_saved_and_an_own_goal_is_vouched_for(lab, socket):
    socket.do("start", task=TASK)
    assert "finished" in socket.do("save", dataset="a", publish=True)["problem"]
    assert not socket.do("act", action=FINISH)["state"]["take"]["canBeKept"]
    assert "passed its checks" in socket.do("save", dataset="a", publish=True)["problem"]
    assert "has ended" in socket.do("act", action=FINISH)["problem"]

    socket.do("start", goal="Look at {this} 字")
    socket.do("act", action=FINISH)
    imported = lab.store.datasets(lab.namespace).draft("imported", "a file")
    imported.write_shard("0", [outcome(True)])
    counts = {"episodes": 1, "successes": 1, "steps": 1, "skipped": 0}
    imported.commit(Dataset(name="imported", version=1, source_format="sharegpt", **counts), {"0"})
    for name, why in (("imported", "would hide it"), ("../default/a", "not a valid name")):
        assert why in socket.do("save", dataset=name, publish=True)["problem"]
    assert not socket.do("save", dataset="a", publish=True)["problem"]
    [episode] = stored(lab, "a")
    assert (episode.goal, episode.verdict.success) == ("Look at {this} 字", True)
    assert episode.judged_by == "demonstrator"


def test_a_finished_recording_can_be_saved_after_the_phone_is_taken_back(lab, farm, socket):
    socket.do("start", goal="Look around")
    socket.do("act", action=FINISH)
    client = farm.client(lab.namespace)
    client.revoke(client.leases()[0].id, reason="repairs")
    assert socket.do("look")["state"]["take"]["canBeKept"]
    assert not socket.do("save", dataset="a", publish=True)["problem"]
    assert [episode.goal for episode in stored(lab, "a")] == ["Look around"]
    assert "repairs" in eventually(lambda: socket.do("look").get("ended"))


def test_a_wrong_command_is_explained_and_the_lease_goes_on(socket):
    far = {"name": "click", "arguments": {"points": [[5, 5000]]}}
    for text, why in (
        ("{", "JSON"),
        ('{"do": "dance"}', "dance"),
        (json.dumps({"do": "act", "action": far}), "1000"),
        ('{"do": "start", "task": "nope"}', "no task 'nope'"),
        ('{"do": "start"}', "goal"),
        (json.dumps({"do": "start", "task": TASK, "seed": 2**70}), "64-bit"),
        ('{"do": "save", "dataset": "a", "publish": true}', "nothing to save"),
    ):
        assert why in socket.say(text)["problem"]
    assert not socket.do("look")["problem"]
    assert socket.screen.startswith(b"\xff\xd8")


def test_a_closed_socket_leaves_the_queue_and_ends_the_lease(lab, farm, dashboard, host):
    client = farm.client(lab.namespace)
    with phone_socket(dashboard, pool="world") as first:
        first.leased()
        with phone_socket(dashboard, pool="world") as second:
            assert second.hear()["waiting"]["place"] == 1
        eventually(lambda: not client.queue())
        assert [lease.holder for lease in client.leases()] == ["dashboard/admin"]
    eventually(lambda: states(host) == {"one": "free"}, timeout=20)  # Sooner than it would expire.


def test_the_page_is_told_why_it_has_no_phone(lab, farm, dashboard, host, monkeypatch):
    def ending(**query):
        with phone_socket(dashboard, **query) as socket:
            while "ended" not in (heard := socket.hear()):
                pass
            return heard["ended"]

    assert "nowhere" in ending(pool="nowhere")
    assert "missing" in ending(pool="world", tasks="missing")
    with phone_socket(dashboard, pool="world") as socket:
        socket.leased()
        monkeypatch.setattr(view, "MAX_PHONES_EACH", 1)
        assert "close one" in ending(pool="world")
        client = farm.client(lab.namespace)
        client.revoke(client.leases()[0].id, reason="repairs")
        assert "repairs" in eventually(lambda: socket.do("look").get("ended"))
    monkeypatch.undo()
    monkeypatch.setattr(view, "IDLE_SECONDS", 0)
    assert "nobody touched" in ending(pool="world")


def test_a_viewer_leases_in_their_own_name_and_saves_only_with_the_right(lab, farm, shared, host):
    tasks = [{"id": "ours", "goal": "Say yes", "checks": [{"answer": "yes"}]}]
    metadata, data = {"name": "ours", "namespace": lab.namespace}, {"a.json": json.dumps(tasks)}
    body = {"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata, "data": data}
    on_loop(lab.kube.create(body))
    with phone_socket(shared.sign_in(lab.token("reader", "phoneyard-viewer")), pool="world") as s:
        assert "may not create phoneleases" in s.hear()["ended"]
    with phone_socket(shared.sign_in(lab.token("owner", "phoneyard-owner")), pool="world") as s:
        s.leased()
        assert "may not update rlruns" in s.do("save", dataset="a", publish=True)["problem"]

    user = shared.sign_in(lab.token("user", "phoneyard-user"))
    with phone_socket(user, pool="world", tasks="ours") as socket:
        assert [task["id"] for task in socket.leased()["tasks"]] == ["ours"]
        name = f"system:serviceaccount:{lab.namespace}:user"
        assert [lease.user for lease in farm.client(lab.namespace).leases()] == [name]
        socket.do("start", task="ours")
        socket.do("act", action={"name": "output", "arguments": {"text": "yes"}})
        socket.do("save", dataset="a", publish=True)
        assert stored(lab, "a")[0].policy == f"person:{name}"
        user.post("/sign-out", {})
        assert "session has ended" in socket.do("look")["ended"]
