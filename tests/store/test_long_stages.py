"""What a stage does at each update or start must not cost more as its updates add up."""

import pytest
from support.resources import a_run

from phoneyard.api import RLRun
from phoneyard.api.rl import Rl
from phoneyard.dashboard.curves import read_history
from phoneyard.store import Manifest, Memo, memo, stage_in
from phoneyard.store.directory import Directory
from phoneyard.store.manifest import checkpoint_key
from phoneyard_trainer.learn.groups import GroupId
from phoneyard_trainer.learn.inbox import Inbox

UPDATES = 30


@pytest.fixture
def stage(tmp_path):
    return stage_in(tmp_path / "stage")


@pytest.fixture
def commit(stage, tmp_path):
    (weights := tmp_path / "weights").mkdir()
    (weights / "config.json").write_text("{}")

    def commit(epoch, update, **more):
        stage.commit(Manifest(epoch=epoch, update=update, model="m", dialect="d", **more), weights)

    return commit


@pytest.fixture
def cost(monkeypatch):
    """How many objects a call reads, and how many names it lists."""
    read, listed = [], []
    get, names = Directory.get, Directory.names

    def listing(*arguments, **options):
        listed.extend(found := names(*arguments, **options))
        return found

    monkeypatch.setattr(Directory, "get", lambda self, key: read.append(key) or get(self, key))
    monkeypatch.setattr(Directory, "names", listing)

    def cost(call):
        del read[:], listed[:]
        call()
        return len(read), len(listed)

    return cost


def test_pruning_costs_the_same_however_old_a_spared_checkpoint_is(stage, commit, cost):
    costs = []
    for update in range(UPDATES):
        commit(1, update)
        costs.append(cost(lambda: stage.prune(2, spare=[1])))
    assert costs[-1] == costs[5]
    assert [each.update for each in stage.unpruned()] == [1, UPDATES - 2, UPDATES - 1]


def test_a_few_manifests_are_found_without_reading_the_rest(stage, commit, cost):
    for update in range(UPDATES + 2):
        commit(1, update)
    # The second epoch left nothing that the third went on from.
    commit(2, UPDATES + 1, parent=checkpoint_key(1, UPDATES + 1))
    commit(3, UPDATES, parent=checkpoint_key(1, UPDATES))
    commit(3, UPDATES + 1, parent=checkpoint_key(3, UPDATES))
    line = [(each.epoch, each.update - UPDATES) for each in stage.recent(2)]
    assert line == [(1, -1), (1, 0), (3, 0), (3, 1)]
    assert stage.recent(2) == stage.manifests()[-4:]
    assert (stage.manifest_at(UPDATES).epoch, stage.manifest_at(UPDATES + 2)) == (3, None)
    stage.prune(2)
    for call in (lambda: stage.recent(2), lambda: stage.manifest_at(3), stage.unpruned):
        assert cost(call)[0] <= 6


async def test_an_inbox_forgets_old_groups_and_takes_none_twice(stage, commit, cost, episode):
    rl = Rl(mix={"mock": 1}, updates=UPDATES + 1, groups_per_update=1, drop_flat_groups=False)
    commit(1, 0)
    inbox, held = Inbox(rl, stage), []
    for version in range(UPDATES):
        id = str(GroupId(version, "mock", 0, "a"))
        stage.write_shard(id, [episode(f"{id}.{n}", steps=1, group=id) for n in range(2)])
        for each in (inbox, Inbox(rl, stage)):
            batch = await each.take(version)
            assert ([str(group.id) for group in batch.used], batch.dropped) == ([id], {})
        commit(1, version + 1, used=[id])
        held.append((len(inbox._seen), cost(lambda: Inbox(rl, stage))[0]))
    assert held[-1] == held[UPDATES // 2]


def test_curves_read_only_new_metrics_unless_an_update_is_repeated(stage, cost, tmp_path):
    body = a_run()
    body["metadata"]["uid"] = str(tmp_path)
    run = RLRun.read(body)

    def loss():
        return read_history(run, run.spec.stages[0], stage).lines["loss"]

    for update in range(UPDATES):
        stage.write_metrics(1, [{"update": update, "loss": 1}])
        assert update == 0 or cost(loss) <= (2, 2)
    assert loss() == (list(range(UPDATES)), [1] * UPDATES)
    stage.write_metrics(2, [{"update": UPDATES - 1, "loss": 3}, {"update": UPDATES, "loss": 4}])
    assert loss() == (list(range(UPDATES + 1)), [1] * (UPDATES - 1) + [3, 4])


def test_a_memo_lets_go_of_what_is_no_longer_used(monkeypatch):
    now, kept = 0, Memo(100, seconds=10)
    monkeypatch.setattr(memo, "time", type("Clock", (), {"monotonic": lambda: now}))
    kept.keep("old", 1, 40)
    kept.keep("used", 2, 40)
    now = 8
    kept.recall("used")
    now = 16
    kept.keep("new", 3, 1)
    assert [kept.recall(key) for key in ("old", "used", "new")] == [None, 2, 3]
