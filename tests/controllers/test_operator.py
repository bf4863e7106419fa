"""The running operator, against the real API server and Job controller."""

import json
import os
import sys
from functools import partial

import yaml
from support import cluster
from support.following import (
    TASKS,
    events_of,
    names,
    pods_of,
    publish,
    reaches,
    set_phase,
    supplied_run,
)
from support.resources import ROOT, a_pool, a_run, allows, changed, storage_secret
from support.waiting import eventually

READY = {"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]}


def test_a_pool_keeps_its_pods_scales_and_follows_its_spec(namespace, control_plane):
    pool = namespace.create(yaml.safe_load((ROOT / "examples/pool.yaml").read_text()))
    first = pods_of(namespace, 2, pool="world")
    reaches(namespace, pool, "Unschedulable")
    for pod in first:
        namespace.patch(pod, status=READY)
    ready = reaches(namespace, pool, "Ready")
    assert ready["status"]["phones"] == 512
    assert not {"finalizers", "annotations"} & set(ready["metadata"])

    namespace.delete(first[0])
    reaches(namespace, pool, "Unschedulable")
    pods_of(namespace, 2, pool="world")
    control_plane.kubectl("scale", "-n", namespace.name, "pool/world", "--replicas=1")
    assert names(pods_of(namespace, 1, pool="world")) == names(first[1:])

    namespace.patch(pool, spec={"world": {"phonesPerReplica": 3}})
    [new] = pods_of(namespace, 1, other_than=first, pool="world")
    assert "--phones 3" in " ".join(new["spec"]["containers"][0]["args"])
    namespace.patch(pool, spec={"replicas": 0})
    # This operator's broker does not answer, so only a pod that is not ready is known to be idle.
    assert names(pods_of(namespace, 1)) == names(first[1:])
    namespace.patch(first[1], status={"conditions": []})
    eventually(lambda: not namespace.list("Pod"))


def test_a_pools_pods_serve_metrics_and_may_host_only_that_pool(namespace, control_plane):
    namespace.create(a_pool())
    [pod] = pods_of(namespace, 1, pool="world")
    [container] = pod["spec"]["containers"]
    assert "--monitor $(POD_IP):7602" in " ".join(container["args"])
    assert container["ports"] == [{"name": "metrics", "containerPort": 7602, "protocol": "TCP"}]

    account = f"{namespace.name}:{pod['spec']['serviceAccountName']}"
    may_create = partial(allows, control_plane, account, "create", namespace=namespace.name)
    assert may_create("mockapppools.phoneyard.dev/host", name="world")
    assert not may_create("mockapppools.phoneyard.dev/host", name="another")
    assert not may_create("phoneleases.phoneyard.dev")


def test_what_pods_need_comes_back_when_it_was_deleted(namespace, operator, control_plane):
    kinds = "serviceaccounts,roles,rolebindings"
    accounts = kinds, "-n", namespace.name, "-l", "phoneyard.dev/owner"

    def listed():
        return control_plane.kubectl("get", *accounts, "-o", "name").split()

    supplied_run(namespace)
    pods_of(namespace, 1, stage="demos"), pods_of(namespace, 1, pool="world")
    before = listed()
    operator.stop()
    # Without its field managers, an object is changed even by an apply that says the same.
    for account in namespace.list("ServiceAccount"):
        namespace.patch(account, metadata={"managedFields": [{}]})
    kept = namespace.list("ServiceAccount")
    control_plane.kubectl("delete", "roles,rolebindings", *accounts[1:])
    operator.start()
    assert len(before) == 6
    eventually(lambda: listed() == before, interval=0.5)
    assert namespace.list("ServiceAccount") == kept, "what is still there is not written again"


def test_a_refusal_by_the_server_is_shown_until_it_ends(namespace):
    spec = {"hard": {"pods": 0}}
    quota = namespace.create({"kind": "ResourceQuota", "metadata": {"name": "none"}, "spec": spec})
    eventually(lambda: namespace.get("ResourceQuota", "none")["status"])
    pool = namespace.create(a_pool())
    reaches(namespace, pool, "Refused", "exceeded quota")
    namespace.delete(quota)
    reaches(namespace, pool, "Unschedulable")


def test_a_run_goes_through_its_stages_and_a_restart_repeats_none(
    namespace, operator, control_plane
):
    run = supplied_run(namespace, trainer={"nodes": 2, "gpusPerNode": 8})
    workers = pods_of(namespace, 1, stage="demos")
    set_phase(namespace, workers, "Running")
    publish(namespace, "demos", worker_0={"done": 4, "total": 10})
    eventually(lambda: namespace.get("RLRun", "demo")["status"].get("progress") == "4/10 episodes")
    assert reaches(namespace, run, "Running")["status"]["conditions"][0]["status"] == "Unknown"
    set_phase(namespace, workers, "Succeeded")
    learners = pods_of(namespace, 2, stage="sft")

    operator.stop()
    set_phase(namespace, learners, "Succeeded")
    for job in namespace.list("Job", stage="demos"):
        namespace.delete(job)
    operator.start()
    set_phase(namespace, pods_of(namespace, 2, stage="rl"), "Running")
    set_phase(namespace, pods_of(namespace, 3, stage="rl"), "Succeeded")
    workers = pods_of(namespace, 1, stage="compare")
    score = {"checkpoint": "rl", "environment": "mock", "episodes": 8, "success": 0.75}
    publish(namespace, "compare", worker_0={"done": 8, "total": 8, "scores": [score]})
    set_phase(namespace, workers, "Succeeded")
    done = reaches(namespace, run, "Succeeded")
    assert not namespace.list("Job", stage="demos")
    assert all(stage["completionTime"] >= stage["startTime"] for stage in done["status"]["stages"])
    row = control_plane.kubectl("get", "-n", namespace.name, "rlrun", "--no-headers").split()
    assert " ".join(row[:5] + row[6:]) == "demo compare 8/8 episodes Succeeded mock: rl 75%"
    eventually(lambda: "Succeeded" in events_of(namespace, run))
    assert events_of(namespace, run).count("StageStarted") == 4

    more = {"name": "more", "sft": {"data": [{"stage": "demos"}]}}
    namespace.patch(run, spec={"stages": [*run["spec"]["stages"], more]})
    [pod, _] = pods_of(namespace, 2, stage="more")
    assert json.loads(pod["spec"]["containers"][0]["env"][0]["value"])["start"] == "rl"


def test_a_run_says_what_is_missing_and_goes_on_when_it_exists(namespace, control_plane):
    run = namespace.create(a_run(stages=a_run()["spec"]["stages"][2:3]))
    reaches(namespace, run, "StorageNotFound", "phoneyard-storage")
    for body in (storage_secret(), a_pool(), TASKS):
        namespace.create(body)
    [pod] = pods_of(namespace, 1, stage="rl")

    account = pod["spec"]["serviceAccountName"]
    may = partial(allows, control_plane, f"{namespace.name}:{account}", namespace=namespace.name)
    assert may("patch", "configmaps", name=account)
    assert may("get", "configmaps", name="real-tasks")
    assert may("create", "phoneleases.phoneyard.dev")
    assert not may("patch", "configmaps", name="real-tasks")
    assert not may("get", "secrets", name="phoneyard-storage")
    assert not may("delete", "phoneleases.phoneyard.dev")
    assert not may("create", "phoneleases.phoneyard.dev", namespace="default")


def test_a_failed_stage_is_stopped_and_can_be_retried(namespace, control_plane):
    stage = a_run()["spec"]["stages"][2]
    run = supplied_run(namespace, stages=[stage])
    learner = pods_of(namespace, 1, stage="rl")
    set_phase(namespace, learner, "Running")
    first = pods_of(namespace, 2, stage="rl")
    problem = {"reason": "StageError", "message": "the loss is NaN", "fatal": True}
    publish(namespace, "rl", epoch=3, learner={"metrics": {"loss": None}, "problem": problem})
    set_phase(namespace, learner, "Failed")
    reaches(namespace, run, "Failed", "the loss is NaN")
    assert names(pods_of(namespace, 1, stage="rl")) == names(learner)

    retry = [sys.executable, "-m", "phoneyard", "retry", "demo", "-n", namespace.name]
    env = os.environ | {"KUBECONFIG": str(control_plane.kubeconfig)}
    assert cluster.run(retry, env=env) == "Stage rl of demo starts attempt 2.\n"
    pods_of(namespace, 1, other_than=first, stage="rl")
    assert namespace.list("ConfigMap", stage="rl")[0]["data"] == {"epoch": "3"}
    [status] = reaches(namespace, run, "Unschedulable")["status"]["stages"]
    assert [edit["attempt"] for edit in status["edits"]] == [2]

    namespace.patch(namespace.list("Job", role="learner")[0], spec={"activeDeadlineSeconds": 1})
    reaches(namespace, run, "Failed", "deadline")


def test_an_edit_replaces_the_jobs_and_deleting_the_run_removes_them(namespace):
    run = supplied_run(namespace)
    first = pods_of(namespace, 1, stage="demos")
    set_phase(namespace, first, "Running")
    namespace.patch(run, spec=changed(a_run(), "spec.stages.0.collect.episodes", 99)["spec"])
    [pod] = pods_of(namespace, 1, other_than=first, stage="demos")
    assert '"episodes":99' in pod["spec"]["containers"][0]["env"][0]["value"]
    assert "StageRestarted" in events_of(namespace, run)

    namespace.delete(run)
    # The garbage collector learns of a new kind within half a minute.
    kinds = ("Pod", "Job", "ConfigMap", "ServiceAccount")
    eventually(lambda: not any(namespace.list(kind, run="demo") for kind in kinds), 90, 0.25)
