"""The pure functions, on states that a real control plane reaches only slowly or by a race."""

import pytest
from support.resources import a_pool, a_run, changed, storage_secret
from support.scene import NOW, Scene

from phoneyard.api import MockAppPool, RLRun
from phoneyard.api.plan import Plan
from phoneyard.controllers.children import ROLE
from phoneyard.controllers.run import current_plan
from phoneyard.controllers.stage_objects import plan_digest, plan_of
from phoneyard.kube.objects import label_of, name_of
from phoneyard.store import Storage

RL = a_run()["spec"]["stages"][2]
FATAL = {"reason": "StageError", "message": "no\x1b[2J\ngood", "fatal": True}


def stopped(decision):
    return {label_of(job, ROLE) for job, _ in decision.changes.patch}


@pytest.mark.parametrize(
    ("supplies", "reason", "text"),
    [
        ({"secret": None}, "StorageNotFound", "Secret phoneyard-storage"),
        ({"secret": storage_secret(bucket="")}, "InvalidStorage", "lacks bucket"),
        ({"pools": {}}, "PoolNotFound", "MockAppPool world"),
        ({"pools": {"world": MockAppPool.read(a_pool(replicas=0))}}, "PoolTooSmall", "needs 16"),
        ({"task_maps": ()}, "TasksNotFound", "ConfigMap real-tasks"),
    ],
)
def test_a_stage_waits_for_what_it_needs(supplies, reason, text):
    scene = Scene(a_run(stages=[RL]), **supplies)
    assert (scene.condition.status, scene.condition.reason, scene.jobs) == ("Unknown", reason, {})
    assert text in scene.condition.message
    assert (len(scene.first.events), scene.decide().events) == (1, [])


def test_environments_that_share_a_pool_must_fit_in_it_together():
    other = {"name": "real", "pool": {"name": "world", "count": 1}, "tasks": {"suite": "s"}}
    scene = Scene(changed(a_run(stages=[RL]), "spec.environments.0", other))
    assert "needs 17 phones" in scene.condition.message


def test_a_second_look_changes_nothing():
    scene = Scene(a_run())
    again = scene.decide(seconds=5)
    assert (again.status, again.events) == (scene.first.status, [])
    assert not (again.changes.create or again.changes.delete or again.changes.patch)


def test_workers_progress_is_summed_and_an_unreadable_report_is_left_out():
    scene = Scene(a_run(rollout={"workers": 3}))
    report = {"done": 2, "total": 5, "addedLater": 1}
    scene.publish({"worker-0": report, "worker-1": "nonsense", "worker-2": report})
    assert scene.decide().status.progress == "4/10 episodes"


def test_a_stage_ends_only_when_every_index_has_succeeded():
    scene = Scene(a_run(rollout={"workers": 2}))
    scene.add_pod("rollout", "Succeeded")
    scene.add_pod("rollout", "Succeeded")
    assert scene.decide().status.stage == "demos"
    scene.add_pod("rollout", "Succeeded", index=1)
    decision = scene.decide()
    assert (decision.status.stage, decision.look_again) == ("sft", 0)


def test_a_problem_that_is_not_fatal_lasts_until_the_pod_takes_it_back():
    scene = Scene(a_run())
    scene.publish({"worker-0": {"problem": {"reason": "NoPhones", "message": "add some"}}})
    assert not stopped(scene.decide())
    assert (scene.condition.status, scene.condition.reason) == ("Unknown", "NoPhones")
    scene.publish({"worker-0": {}})
    assert [event.reason for event in scene.decide().events] == ["StageResumed"]


def test_a_pod_with_a_fatal_problem_gets_time_to_exit_and_keep_its_log():
    scene = Scene(a_run(stages=[RL]))
    scene.add_pod("learner", "Running")
    scene.carry_out()
    scene.publish({"learner": {"problem": FATAL}})
    assert stopped(scene.decide()) == {"rollout"}
    assert "failed: no [2J good." in scene.condition.message
    scene.publish({})
    assert "learner" in stopped(scene.decide(seconds=10))
    assert scene.condition.status == "False"


def test_a_failed_job_is_explained_by_the_last_line_of_its_pods_log():
    scene = Scene(a_run())
    ended = {"exitCode": 1, "message": "Traceback\n  ...\nMemoryError\n"}
    scene.add_pod("rollout", "Failed", containerStatuses=[{"state": {"terminated": ended}}])
    assert scene.decide().status.stages[0].state == "Running"
    scene.jobs["rollout"]["status"] = {"conditions": [{"type": "Failed", "status": "True"}]}
    scene.decide()
    assert "pod rollout-0 exited with 1: MemoryError" in scene.condition.message


def test_a_job_that_cannot_create_its_pods_says_so_until_it_can():
    scene = Scene(a_run(rollout={"workers": 3}))
    scene.add_pod("rollout", "Succeeded")
    scene.add_pod("rollout", "Running", index=1)
    assert scene.decide(seconds=29).status.stages[0].state == "Running"
    scene.decide(seconds=30)
    assert scene.condition.reason == "PodsMissing"
    assert "lacks 1 of its 3 pods" in scene.condition.message
    scene.add_pod("rollout", "Running", index=2)
    assert scene.decide(seconds=31).status.stages[0].state == "Running"


def test_a_job_that_someone_else_suspended_is_not_called_running():
    scene = Scene(a_run())
    scene.jobs["rollout"]["spec"]["suspend"] = True
    assert scene.decide().status.stages[0].reason == "JobSuspended"


def test_a_pod_on_a_lost_node_is_not_called_running():
    scene = Scene(a_run())
    scene.add_pod("rollout", "Running")
    scene.pods[0]["metadata"]["deletionTimestamp"] = NOW.isoformat()
    assert scene.decide().status.stages[0].state == "Running"
    assert scene.decide(seconds=1).status.stages[0].reason == "PodNotStopping"


def test_workers_that_outlive_their_learner_do_not_hold_up_the_run():
    scene = Scene(a_run(stages=[RL]))
    complete = [{"type": "Complete", "status": "True"}]
    scene.add_pod("learner", "Running")
    scene.carry_out()
    scene.add_pod("rollout", "Running")
    scene.jobs["learner"]["status"] = {"conditions": complete, "completionTime": NOW.isoformat()}
    assert scene.decide(seconds=29).status.stages[0].state == "Running"
    assert scene.decide(seconds=30).status.stages[0].state == "Succeeded"
    assert stopped(scene.decide(seconds=30)) == {"rollout"}


def test_an_edit_waits_for_the_old_pods_and_ignores_what_they_published():
    scene = Scene(a_run())
    scene.add_pod("rollout", "Running")
    scene.publish({"worker-0": {"problem": FATAL}, "epoch": 2, "tasks.mock.0": "mock.1"})
    decision = scene.edit(changed(a_run(), "spec.environments.1.pool.count", 4))
    assert (decision.changes.delete, decision.changes.create) == ([scene.jobs["rollout"]], ())
    assert scene.condition.reason == "Stopping"
    old = name_of(scene.jobs.pop("rollout"))
    assert not scene.edit(a_run()).changes.create
    scene.pods.clear()
    changes = scene.decide().changes
    assert changes.patch[0][1]["data"] == {"worker-0": None}
    assert name_of(changes.create[0]) != old
    assert len(scene.run.status.stages[0].edits) == 2


@pytest.mark.parametrize(
    ("path", "value"),
    [("trainer.nodes", 2), ("stages.1.sft.epochs", 2), ("environments.0.devices.count", 9)],
)
def test_an_edit_to_what_the_stage_does_not_use_leaves_it_running(path, value):
    decision = Scene(a_run()).edit(changed(a_run(), f"spec.{path}", value))
    assert not (decision.changes.delete or decision.changes.create or decision.events)


@pytest.mark.parametrize(("stage", "restarts"), [(0, True), (1, False)])
def test_an_edit_to_leases_restarts_only_a_stage_that_leases_phones(stage, restarts):
    run = RLRun.read(a_run())
    edited = RLRun.read(a_run(leases={"preemptible": False}))
    before, after = (plan_digest(plan_of(r, r.spec.stages[stage])) for r in (run, edited))
    assert (before != after) == restarts


def test_an_upgrade_that_adds_a_field_with_a_default_restarts_nothing():
    assert plan_digest(current_plan(RLRun.read(a_run()))) == "0503e7df"


def test_a_stage_is_told_which_of_its_updates_later_stages_name():
    stages = a_run()["spec"]["stages"]
    stages[2]["from"], stages[3]["eval"]["checkpoints"] = "sft@7", ["sft@3", "sft", "initial"]
    spec = RLRun.read(a_run(stages=stages)).spec
    assert [spec.named_updates(stage) for stage in spec.stages] == [(), (3, 7), (), ()]


def test_a_stage_put_before_the_running_one_takes_its_turn():
    scene = Scene(a_run(stages=[RL]))
    decision = scene.edit(a_run())
    assert [stage.state for stage in decision.status.stages] == ["Running", *["Pending"] * 3]
    assert decision.changes.delete == list(scene.jobs.values())


def test_pods_get_their_plan_unexpanded_and_the_variables_that_the_store_reads():
    scene = Scene(a_run(model={"name": "$(PHONEYARD_S3_SECRET_KEY)"}))
    plan, *storage, _pulse = scene.container("rollout")["env"]
    assert "$" not in plan["value"]
    assert Plan.model_validate_json(plan["value"]) == current_plan(scene.run)
    secret = {"endpoint": "http://s3", "bucket": "runs", "accessKey": "a", "secretKey": "s"}
    secret["region"] = "r"
    given = {entry["name"]: secret[entry["valueFrom"]["secretKeyRef"]["key"]] for entry in storage}
    assert given == Storage.from_secret(storage_secret(**secret)).to_env()


def test_learners_on_several_nodes_meet_at_the_first_ones_host_name():
    body = a_run(
        "r" * 63, stages=[RL | {"name": "s" * 32}], trainer={"nodes": 1024, "gpusPerNode": 8}
    )
    scene = Scene(body)
    [service] = (child for child in scene.first.changes.apply if child["kind"] == "Service")
    job, container = scene.jobs["learner"], scene.container("learner")
    assert f"--master-addr={name_of(job)}-0.{name_of(service)}" in container["command"]
    assert job["spec"]["template"]["spec"]["subdomain"] == name_of(service)
    assert job["spec"]["template"]["metadata"]["labels"] == service["spec"]["selector"]
    assert "--nproc-per-node=8" in container["command"]
    assert container["resources"] == {"limits": {"nvidia.com/gpu": 8}}
    assert len(f"{name_of(job)}-1023") <= 63
    for index in range(1024):
        scene.add_pod("learner", "Running", index)
    scene.carry_out()
    assert name_of(job) != name_of(scene.jobs["rollout"])
