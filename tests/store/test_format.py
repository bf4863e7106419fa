"""Holds version 1 of the stored format fixed. Add to it; never change or remove a line."""

import json
import re

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from phoneyard.store import Manifest, NewerFormat
from phoneyard.store.versions import RELEASE

COLUMNS = {
    "episodes": """
        episode_id string, group_id string, environment string, task string,
        apps[] string, scope string, split string, human_steps int32, seed int64,
        goal string, system string, phone string, stand_in bool, policy string, scored bool,
        success bool, progress double, checks[].name string, checks[].passed bool,
        checks[].detail string, scores[].name string, scores[].value double, safety string,
        reason string, judged_by string, reward double, seconds double, prompt_tokens int64,
        reply_tokens int64, cost double, calls int32, cloud_calls int32, cloud_steps int32,
        unchanged_screens int32,
        written_at timestamp[us,tz=UTC], shard string, steps_file string,
        first_row int32, step_count int32
    """,
    "steps": """
        steps_file string, episode_id string, step int32, image binary, width int32, height int32,
        package string, nodes[].bounds.left int32, nodes[].bounds.top int32,
        nodes[].bounds.right int32, nodes[].bounds.bottom int32, nodes[].text string,
        nodes[].description string, nodes[].id string, nodes[].parent int32,
        nodes[].clickable bool, nodes[].editable bool, nodes[].scrollable bool,
        nodes[].focused bool, nodes[].checked bool, secure bool, tools[].name string,
        tools[].description string, tools[].parameters string, action string, thought string,
        annotated_by string, result string,
        error string, blocked bool, prompt string, more_images[] binary,
        reply string, prompt_ids[] int32, sampled_ids[] int32, logprobs[] double,
        policy_version int64, calls[].model string, calls[].role string, calls[].cloud bool,
        calls[].prompt_tokens int64, calls[].reply_tokens int64, calls[].cost double,
        calls[].seconds double, calls[].reply string, seconds double
    """,
    "metrics": "epoch int64, update int64, name string, value double",
}
MANIFEST = {
    "formatVersion": 1,
    "writtenBy": RELEASE,
    "epoch": 2,
    "update": 30,
    "rows": 960,
    "start": "sft",
    "base": "s3://runs/sft@9",
    "parent": "000001-000000029",
    "final": True,
    "model": "builtin:tiny",
    "dialect": "tiny",
    "files": [
        {
            "name": "config.json",
            "size": 0,
            "sha256": "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855",
        }
    ],
    "used": ["g1"],
    "dropped": {"g2": "stale"},
    "wanted": {"mock": 4},
    "state": {"curriculum": {}},
    "metrics": {"loss": 0.5},
}
MANIFEST_PATH = "manifests/000002-000000030.json"


def leaves(name, kind):
    if pa.types.is_list(kind):
        return leaves(f"{name}[]", kind.value_type)
    if pa.types.is_struct(kind):
        return [leaf for field in kind for leaf in leaves(f"{name}.{field.name}", field.type)]
    return [f"{name} {str(kind).replace(' ', '')}"]


def rewrite(objects, folder, change):
    (path,) = objects.under(folder)
    table = pq.read_table(path, filesystem=objects.files)
    pq.write_table(change(table), path, filesystem=objects.files)


@pytest.fixture
def filled(stage, episode, tmp_path):
    (tmp_path / "config.json").touch()
    stage.write_shard("s1", [episode("a")])
    stage.write_metrics(2, [{"update": 30, "loss": 0.5}])
    stage.commit(Manifest(**MANIFEST | {"files": []}), tmp_path)
    return stage


def test_the_layout(store, filled, objects):
    assert filled.uri == f"s3://{store.storage.bucket}/runs/lab/demo/uid-1/rl"
    assert [
        re.sub(r"\b[0-9a-f]{16}\b|\d{19}-\w{8}|\b\d{10}\b", "*", path) for path in objects.under("")
    ] == [
        "checkpoints/000002-000000030/config.json",
        "episodes/s1.parquet",
        "index/note.*.*.s1",
        MANIFEST_PATH,
        "metrics/000002-*.parquet",
        "steps/s1.*.parquet",
    ]


@pytest.mark.parametrize("folder", COLUMNS)
def test_the_columns(filled, objects, folder):
    (path,) = objects.under(folder)
    schema = pq.read_schema(path, filesystem=objects.files)
    found = [leaf for field in schema for leaf in leaves(field.name, field.type)]
    assert found == re.split(r",\s+", COLUMNS[folder].strip())
    assert schema.metadata == {
        b"phoneyard.format_version": b"1",
        b"phoneyard.written_by": RELEASE.encode(),
    }


def test_the_manifest(filled, objects):
    assert json.loads(objects[MANIFEST_PATH]) == MANIFEST


def test_readers_ignore_what_a_later_release_adds(filled, objects, episode):
    for folder in COLUMNS:
        rewrite(objects, folder, lambda table: table.add_column(0, "new", pa.nulls(len(table))))
    files = [MANIFEST["files"][0] | {"new": 1}]
    objects[MANIFEST_PATH] = json.dumps(MANIFEST | {"new": 1, "files": files}).encode()

    assert filled.read_shard("s1") == [episode("a")]
    assert filled.metrics() == [{"update": 30, "loss": 0.5}]
    assert filled.head() == Manifest(**MANIFEST)


def test_a_newer_version_asks_for_an_upgrade(filled, objects):
    def newer(table):
        return table.select([0]).replace_schema_metadata({"phoneyard.format_version": "2"})

    objects[MANIFEST_PATH] = b'{"formatVersion": 2}'
    with pytest.raises(NewerFormat, match=r"newer format version 2.*upgrade"):
        filled.head()
    reads = {
        "steps": lambda: filled.read_shard("s1"),
        "episodes": filled.outcomes,
        "metrics": filled.metrics,
    }
    for folder, read in reads.items():
        rewrite(objects, folder, newer)
        with pytest.raises(NewerFormat, match=f"/{folder}/.* newer format version 2"):
            read()


def test_a_folder_that_is_marked_as_newer_is_neither_read_nor_changed(
    store, filled, objects, episode, tmp_path
):
    objects["_format.2"] = b""
    before = {path: objects[path] for path in objects.under("")}
    stage = store.run("lab", "demo", "uid-1").stage("rl")
    for use in (
        stage.shards,
        stage.head,
        stage.index,
        stage.labels,
        lambda: stage.write_shard("s1", [episode("b")]),
        lambda: stage.write_spent(0, 1.0),
        lambda: stage.claim(3),
        lambda: stage.commit(Manifest(**MANIFEST | {"update": 31}), tmp_path),
        lambda: stage.prune(keep=1),
        lambda: stage.keep_shards(()),
    ):
        with pytest.raises(NewerFormat, match="/rl has the newer format version 2"):
            use()
    assert {path: objects[path] for path in objects.under("")} == before
    assert store.run("lab", "demo", "uid-1").stage("other").shards() == []
