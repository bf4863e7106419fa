"""A short version of the demo, on the whole local cluster: API server, MinIO, adb and pods."""

import json
from collections import Counter
from urllib.parse import urlsplit

import pyarrow.fs
import pyarrow.parquet
import pytest
import yaml
from support.short_demo import short_demo
from support.waiting import eventually

pytestmark = pytest.mark.timeout(900)


@pytest.fixture(scope="module")
def finished(cluster):
    """The run, applied before its pool and its tasks, for which it has to wait."""

    def apply(body):
        cluster.kubectl("apply", "-f", "-", input=yaml.safe_dump(body))

    def get():
        return json.loads(cluster.kubectl("get", "rlrun", "short", "-o", "json"))

    def says_that_the_pool_is_missing():
        return any("short-world" in c["message"] for c in get()["status"].get("conditions", []))

    pool, run, tasks = short_demo()
    apply(run)
    eventually(says_that_the_pool_is_missing, interval=0.3)
    apply(pool)
    apply(tasks)
    cluster.phoneyard("watch", "short", "--timeout", "800", timeout=850)
    yield get()
    cluster.kubectl("delete", "rlrun/short", "mockapppool/short-world")


def test_the_report_has_every_checkpoint_in_both_environments(cluster, finished):
    results = json.loads(cluster.phoneyard("report", "short", "--json"))["results"]
    assert [(r["checkpoint"], r["environment"], r["episodes"], r["standIn"]) for r in results] == [
        (checkpoint, *environment)
        for checkpoint in ("initial", "sft", "mixed-rl")
        for environment in (("real", 3, True), ("mock", 9, False))
    ]
    assert all(r["interval"][0] <= r["success"] <= r["interval"][1] for r in results)
    success = {r["checkpoint"]: r["success"] for r in results if r["environment"] == "real"}
    assert success["initial"] == 0 < success["sft"]


def test_kubectl_shows_the_results_the_events_and_the_learners_log(cluster, finished):
    table = cluster.kubectl("get", "rlrun", "short")
    assert "Succeeded" in table
    assert "mixed-rl" in table
    assert "mixed-rl" in cluster.kubectl("events", "--for", "rlrun/short")
    pods = cluster.kubectl("get", "pods", "-o", "name").split()
    (learner,) = [pod for pod in pods if pod.startswith("pod/short-mixed-rl-learn")]
    assert "update 3 of 3" in cluster.kubectl("logs", learner)


def test_pyarrow_alone_finds_both_kinds_of_phone_in_the_trained_batches(cluster, finished):
    env = cluster.env
    s3 = pyarrow.fs.S3FileSystem(
        access_key=env["PHONEYARD_S3_ACCESS_KEY"],
        secret_key=env["PHONEYARD_S3_SECRET_KEY"],
        endpoint_override=urlsplit(env["PHONEYARD_S3_ENDPOINT"]).netloc,
        scheme="http",
        region="us-east-1",
    )
    uid = finished["metadata"]["uid"]
    stage = f"{env['PHONEYARD_S3_BUCKET']}/runs/default/short/{uid}/mixed-rl"
    used = {
        group
        for manifest in s3.get_file_info(pyarrow.fs.FileSelector(f"{stage}/manifests"))
        for group in json.loads(s3.open_input_stream(manifest.path).read())["used"]
    }
    episodes = pyarrow.parquet.read_table(f"{stage}/episodes", filesystem=s3).to_pylist()
    trained = [episode for episode in episodes if episode["group_id"] in used]
    kinds = Counter((episode["environment"], episode["stand_in"]) for episode in trained)
    assert kinds == {("real", True): 3 * 8, ("easy", False): 3 * 8}

    steps = pyarrow.parquet.read_table(f"{stage}/steps", filesystem=s3).to_pylist()
    assert len(steps) == sum(episode["step_count"] for episode in episodes)
    for step in steps:
        assert step["image"].startswith(b"\xff\xd8")
        assert len(step["sampled_ids"]) == len(step["logprobs"]) > 0
