import os

import pyarrow.parquet as pq
import pytest

from phoneyard.store import Manifest, NotStored, StoreError, stage_in


def test_a_local_folder_holds_the_same_shards(tmp_path, episode):
    stage = stage_in(tmp_path / "new")
    assert stage.outcomes() == []
    episodes = [episode("a", steps=4), episode("b")]
    stage.write_shard("s1", episodes)
    stage.write_shard("s2", [episode("c")])

    assert stage.shards(after="s1") == stage.shards(prefix="s2") == ["s2"]
    assert stage.read_shard("s1") == episodes
    assert stage.read_shard("s1", slice(1, 2)) == episodes[1:]
    assert stage.outcomes()[0].totals == episodes[0].totals
    stage.keep_shards({"s1"})
    assert pq.read_table(tmp_path / "new" / "episodes")["cost"].to_pylist() == [0.5, 0.5]
    with pytest.raises(NotStored, match=r"s2\.parquet does not exist"):
        stage.read_shard("s2")


def test_a_full_disk_leaves_what_was_stored(tmp_path, episode, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    stage = stage_in(tmp_path)
    stage.write_shard("s1", [episode("a")])
    before = set(tmp_path.rglob("*"))
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(StoreError, match="No space left"):
        stage.write_shard("s1", [episode("b")])
    assert set(tmp_path.rglob("*")) == before
    assert stage.read_shard("s1") == [episode("a")]


def test_a_local_folder_holds_checkpoints_too(tmp_path):
    (tmp_path / "model").mkdir()
    (tmp_path / "model" / "config.json").write_text("{}")
    stage = stage_in(tmp_path / "stage")
    manifest = Manifest(epoch=1, update=1, start="initial", model="builtin:tiny", dialect="tiny")
    stage.commit(manifest, tmp_path / "model")
    stage.download(stage.head(), tmp_path / "copy")
    assert (tmp_path / "copy" / "config.json").read_text() == "{}"
    later = stage.commit(manifest.model_copy(update={"update": 2}), tmp_path / "model")
    stage.prune(keep=1)
    assert stage.unpruned() == [later]
