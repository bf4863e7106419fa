"""A data set that grows by recordings."""

import pytest
from support.outcomes import outcome

from phoneyard.store import Datasets
from phoneyard.store.demonstrations import Demonstrations
from phoneyard.store.directory import Directory


@pytest.fixture
def datasets(tmp_path):
    return Datasets(Directory(), str(tmp_path))


def test_versions_share_their_recordings_and_never_change(datasets, tmp_path):
    recorded, takes = Demonstrations(datasets, "a"), [outcome(True, steps=n) for n in (1, 2, 3)]
    for take in takes:
        for _ in range(2):
            recorded.add(take)
            recorded.publish()
    assert len(list(tmp_path.glob("**/steps/*"))) == len(takes)
    versions = datasets.committed()
    assert [(v.episodes, v.successes, v.steps) for v in versions] == [
        (1, 1, 1),
        (2, 2, 3),
        (3, 3, 6),
    ]
    for version in versions:
        folder, wanted = datasets.episodes(version), {t.id for t in takes[: version.version]}
        assert {e.id for shard in folder.shards() for e in folder.read_shard(shard)} == wanted
        assert {each.id for outcomes, _ in folder.survey() for each in outcomes} == wanted
        assert folder.index().counts("shard").keys() == wanted


def test_a_publisher_who_is_overtaken_leaves_nothing_out_of_the_newest(datasets, monkeypatch):
    slow, quick = Demonstrations(datasets, "a"), Demonstrations(datasets, "a")
    slow.add(outcome(True))

    def overtaken(name, source):
        monkeypatch.undo()
        quick.add(outcome(True))
        quick.publish()
        return datasets.draft(name, source)

    monkeypatch.setattr(datasets, "draft", overtaken)
    assert slow.publish().episodes == datasets.find("a").episodes == 2
