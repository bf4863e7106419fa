import json
import math
import random

import pytest
from minio import Minio

from phoneyard.store import CheckpointPruned, Manifest, StoreError, StoreUnreachable
from phoneyard.store.bucket import Bucket


def manifest(epoch, update, **more):
    return Manifest(epoch=epoch, update=update, model="builtin:tiny", dialect="tiny", **more)


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def parts_of(store, uri):
    """The ETag of an object that was uploaded in parts ends with their number."""
    at = store.storage
    client = Minio(
        endpoint=at.endpoint.removeprefix("http://"),
        access_key=at.access_key,
        secret_key=at.secret_key,
        secure=False,
    )
    found = client.stat_object(bucket_name=at.bucket, object_name=uri.split("/", 3)[3])
    return int(found.etag.partition("-")[2] or 1)


@pytest.fixture
def weights(tmp_path):
    folder = tmp_path / "weights"
    (folder / "optimizer").mkdir(parents=True)
    (folder / "config.json").write_text("{}")
    (folder / "model.safetensors").write_bytes(b"weights")
    (folder / "optimizer" / "rank 0+é.pt").write_bytes(b"")
    return folder


def test_a_checkpoint_comes_back_whole(store, stage, weights, tmp_path):
    (weights / "model.safetensors").write_bytes(random.Random(0).randbytes(11 << 20))
    sent = manifest(
        1, 4, used=("g1",), dropped={"g2": "flat"}, wanted={"real": 2}, metrics={"loss": 0.1}
    )
    committed = stage.commit(sent, weights)

    assert stage.head() == committed == sent.model_copy(update={"files": committed.files})
    assert parts_of(store, f"{stage.uri}/checkpoints/{committed.key}/model.safetensors") == 3
    stage.download(committed, tmp_path / "all")
    assert contents(tmp_path / "all") == contents(weights)
    stage.download(committed, tmp_path / "some", skip=("optimizer/*", "*.json"))
    assert list(contents(tmp_path / "some")) == ["model.safetensors"]


def test_the_head_is_the_highest_epoch_and_then_update(store, stage, weights):
    def poller():
        return store.run("lab", "demo", "uid-1").stage("rl")

    steady = poller()
    assert steady.head() is None
    for written, head in [
        ((1, 9), (1, 9)),
        ((1, 10), (1, 10)),
        ((2, 9), (2, 9)),
        ((1, 11), (2, 9)),
    ]:
        stage.commit(manifest(*written), weights)
        for seen in (steady.head(), poller().head()):
            assert (seen.epoch, seen.update) == head
    assert [(m.epoch, m.update) for m in stage.manifests()] == [(1, 9), (1, 10), (1, 11), (2, 9)]


def test_polling_an_unchanged_head_fetches_nothing(stage, weights, objects):
    committed = stage.commit(manifest(1, 1), weights)
    assert stage.head() == committed
    objects[f"manifests/{committed.key}.json"] = b"unreadable"
    assert stage.head() == committed


def test_a_commit_cut_short_is_not_seen_and_can_be_made_again(stage, weights, monkeypatch):
    def lose_the_store(bucket, key, file):
        raise StoreUnreachable("gone")

    with monkeypatch.context() as patch, pytest.raises(StoreUnreachable):
        patch.setattr(Bucket, "upload", lose_the_store)
        stage.commit(manifest(1, 1), weights)
    assert stage.head() is None
    assert stage.commit(manifest(1, 1), weights) == stage.head()


def test_a_commit_can_be_repeated_but_not_changed(stage, weights, tmp_path):
    committed = stage.commit(manifest(1, 1), weights)
    assert stage.commit(manifest(1, 1), weights) == committed
    (weights / "model.safetensors").write_bytes(b"others")
    with pytest.raises(StoreError, match="already committed"):
        stage.commit(manifest(1, 1), weights)
    stage.download(committed, tmp_path / "out")
    assert (tmp_path / "out" / "model.safetensors").read_bytes() == b"weights"


def test_a_folder_that_cannot_be_a_checkpoint_is_refused(stage, weights):
    with pytest.raises(StoreError, match="not a folder"):
        stage.commit(manifest(1, 1), weights / "absent")
    (weights / "a\\b").touch()
    with pytest.raises(StoreError, match="not a plain path"):
        stage.commit(manifest(1, 1), weights)
    assert stage.head() is None


def test_a_metric_that_is_not_finite_leaves_the_manifest_readable(stage, weights):
    stage.commit(manifest(1, 1, metrics={"loss": math.nan, "norm": math.inf}), weights)
    assert math.isnan(stage.head().metrics["loss"])
    assert stage.head().metrics["norm"] == math.inf


def test_pruning_spares_the_newest_the_final_and_the_unfinished(stage, weights, objects, tmp_path):
    stage.prune(keep=1)
    committed = [stage.commit(manifest(1, n, final=n == 1), weights) for n in range(5)]
    objects["checkpoints/000001-000000005/config.json"] = b"{}"
    stage.prune(keep=2)
    stage.prune(keep=2)

    held = {path.split("/")[1] for path in objects.under("checkpoints")}
    assert held == {manifest(1, n).key for n in (1, 3, 4, 5)}
    assert stage.manifests() == committed
    assert [each.update for each in stage.unpruned()] == [1, 3, 4]
    with pytest.raises(CheckpointPruned, match="update 2 was pruned"):
        stage.download(committed[2], tmp_path / "out")
    assert contents(tmp_path / "out") == {}
    with pytest.raises(StoreError, match="at least 1"):
        stage.prune(keep=0)


def test_a_damaged_file_is_not_delivered(stage, weights, objects, tmp_path):
    committed = stage.commit(manifest(1, 1, final=True), weights)
    path = f"checkpoints/{committed.key}/model.safetensors"
    objects[path] = b"Weights"
    with pytest.raises(StoreError, match=r"model\.safetensors is corrupt"):
        stage.download(committed, tmp_path / "out")
    assert list(contents(tmp_path / "out")) == ["config.json"]

    objects.files.delete_file(path)
    with pytest.raises(StoreError, match="final checkpoint is corrupt"):
        stage.download(committed, tmp_path / "out")


@pytest.mark.parametrize("name", ["../out", "a/../../out", "/out", "..\\out", "C:out", "", "a\0"])
def test_a_manifest_cannot_name_a_file_outside_its_folder(stage, objects, name):
    document = manifest(1, 1).model_dump() | {"files": [{"name": name, "size": 0, "sha256": ""}]}
    objects["manifests/000001-000000001.json"] = json.dumps(document).encode()
    with pytest.raises(StoreError, match=r"is corrupt: files\.0\.name: .* not a plain path"):
        stage.head()


@pytest.mark.parametrize("content", [b"", b"{", b"[]", b"{}", b'{"formatVersion": 1}', b"\xff"])
def test_an_unreadable_manifest_is_named(stage, objects, content):
    objects["manifests/000001-000000001.json"] = content
    with pytest.raises(StoreError, match=r"000001-000000001\.json is corrupt"):
        stage.head()
