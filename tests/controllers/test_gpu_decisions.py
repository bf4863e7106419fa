"""What a run asks for on a GPU cluster, and what it does as its pods come and go."""

import subprocess
from datetime import timedelta

import pytest
from support.resources import a_run, changed
from support.scene import NOW, Scene

from phoneyard.api import RLRun
from phoneyard.api.plan import PULSE_VARIABLE, Plan
from phoneyard.controllers.children import ROLE
from phoneyard.controllers.pods import why_stuck
from phoneyard.kube.objects import label_of

RL = a_run()["spec"]["stages"][2]
GPUS = {"nodes": 2, "gpusPerNode": 8}
OOM = {"terminated": {"exitCode": 137, "reason": "OOMKilled", "message": "update 3 of 5"}}
FAILED = {
    "conditions": [{"type": "Failed", "status": "True", "reason": "MaxFailedIndexesExceeded"}]
}
FATAL = {"problem": {"reason": "StageError", "message": "no good", "fatal": True}}


def learning(**trainer):
    scene = Scene(a_run(stages=[RL], trainer=GPUS | trainer))
    scene.jobs["learner"]["spec"]["suspend"] = False
    for index in range(2):
        assert set(scene.jobs) == {"learner"}
        scene.add_pod("learner", "Running", index)
        scene.carry_out()
    scene.jobs["rollout"]["spec"]["suspend"] = False
    scene.add_pod("rollout", "Running")
    return scene


def deleted(decision):
    return {label_of(job, ROLE) for job in decision.changes.delete}


def plan_in(scene, role):
    return Plan.model_validate_json(scene.container(role)["env"][0]["value"])


def test_a_stage_overrides_only_the_fields_that_it_sets():
    stage = RL | {"trainer": {"nodes": 4, "processesPerNode": 1}}
    scene = Scene(a_run(stages=[stage], trainer=GPUS | {"processesPerNode": 2}))
    trainer = plan_in(scene, "learner").trainer
    assert (trainer.nodes, trainer.gpus_per_node, trainer.processes_per_node) == (4, 8, 1)


def test_pods_get_their_size_place_cache_and_token():
    trainer = GPUS | {"gpuResource": "amd.com/gpu", "cpu": 8, "memory": "9Gi"}
    trainer |= {"sharedMemory": "1Gi", "nodeSelector": {"rack": "a"}, "priorityClassName": "low"}
    hub = {"tokenSecretName": "hub", "cacheClaimName": "models"}
    scene = Scene(a_run(stages=[RL], trainer=trainer, huggingFace=hub))
    pod, container = scene.jobs["learner"]["spec"]["template"]["spec"], scene.container("learner")
    assert container["resources"] == {
        "requests": {"cpu": "8", "memory": "9Gi"},
        "limits": {"memory": "9Gi", "amd.com/gpu": 8},
    }
    assert (pod["nodeSelector"], pod["priorityClassName"]) == ({"rack": "a"}, "low")
    volumes = {volume["name"]: volume for volume in pod["volumes"]}
    mounted = {mount["mountPath"]: volumes[mount["name"]] for mount in container["volumeMounts"]}
    env = {entry["name"]: entry for entry in container["env"]}
    assert mounted["/dev/shm"]["emptyDir"] == {"medium": "Memory", "sizeLimit": "1Gi"}
    assert mounted[env["HF_HUB_CACHE"]["value"]]["persistentVolumeClaim"] == {"claimName": "models"}
    assert env["HF_TOKEN"]["valueFrom"]["secretKeyRef"] == {"name": "hub", "key": "HF_TOKEN"}
    assert "HF_TOKEN" not in str(Scene(a_run(huggingFace=hub)).container("rollout")["env"])


def test_a_template_adds_to_a_pod_and_leaves_what_the_operator_relies_on():
    mine = {"name": "NCCL_DEBUG", "value": "INFO"}
    template = {
        "metadata": {"labels": {"team": "a", ROLE: "other"}},
        "spec": {"securityContext": {"fsGroup": 5}},
        "container": {
            "image": "mine",
            "env": [{"name": "PHONEYARD_PLAN", "value": "{}"}, mine],
            "resources": {"limits": {"rdma/ib": 1}},
        },
    }
    scene = Scene(a_run(stages=[RL], trainer=GPUS | {"podTemplate": template}))
    pod, container = scene.jobs["learner"]["spec"]["template"], scene.container("learner")
    assert pod["metadata"]["labels"].items() >= {"team": "a", ROLE: "learner"}.items()
    assert pod["spec"]["securityContext"].items() >= {"fsGroup": 5, "runAsNonRoot": True}.items()
    assert (container["image"], container["env"][-1]) == ("mine", mine)
    assert [entry["name"] for entry in container["env"]].count("PHONEYARD_PLAN") == 1
    assert container["resources"] == {"limits": {"nvidia.com/gpu": 8, "rdma/ib": 1}}


def test_a_preempted_rank_takes_both_jobs_with_it_even_on_the_others_last_retry():
    scene = learning()
    scene.pods[0]["metadata"]["deletionTimestamp"] = NOW.isoformat()
    scene.pods[0]["status"]["conditions"] = [{"type": "DisruptionTarget", "status": "True"}]
    scene.pods[1]["status"]["phase"] = "Failed"
    scene.jobs["learner"]["status"] = FAILED
    assert deleted(scene.carry_out()) == {"learner", "rollout"}
    assert (scene.condition.status, scene.condition.reason) == ("Unknown", "Preempted")
    assert not scene.carry_out().changes.create
    scene.pods.clear()
    scene.carry_out()
    assert set(scene.jobs) == {"learner"}


def test_a_job_in_a_queue_waits_without_workers_and_kueue_alone_resumes_it():
    fresh = Scene(a_run(stages=[RL], trainer={"queueName": "research"})).jobs["learner"]
    assert (label_of(fresh, "kueue.x-k8s.io/queue-name"), fresh["spec"]["suspend"]) == (
        "research",
        True,
    )
    scene = learning(queueName="research")
    scene.publish({"worker-0": {"problem": {"reason": "NoPhones", "message": "add some"}}})
    scene.jobs["learner"]["spec"]["suspend"] = True
    decision = scene.carry_out()
    assert (deleted(decision), decision.changes.patch) == ({"rollout"}, [])
    assert scene.condition.reason == "Queued"


def test_a_job_that_was_long_in_a_queue_gets_time_to_make_its_pods():
    scene = Scene(a_run(stages=[RL], trainer={"queueName": "research"}))
    job = scene.jobs["learner"]
    job["spec"]["suspend"] = False
    job["status"] = {"conditions": [{"type": "Suspended", "status": "True"}]}
    assert scene.decide(seconds=600).status.stages[0].state == "Running"
    job["status"] = {"startTime": (NOW + timedelta(seconds=600)).isoformat()}
    assert scene.decide(seconds=629).status.stages[0].state == "Running"
    assert scene.decide(seconds=630).status.stages[0].reason == "PodsMissing"


@pytest.mark.parametrize("queued", [False, True])
def test_a_failed_stage_leaves_no_job_that_could_hold_gpus(queued):
    scene = learning(queueName="research")
    scene.jobs["learner"]["spec"]["suspend"] = queued
    scene.publish({"worker-0": FATAL})
    decision = scene.decide()
    ending = [(scene.jobs["learner"], {"spec": {"activeDeadlineSeconds": 1}})]
    expected = ({"learner"}, []) if queued else (set(), ending)
    assert (deleted(decision), decision.changes.patch) == expected


def test_suspending_removes_the_jobs_and_is_no_edit():
    scene = learning()
    scene.publish({"learner": {"done": 3, "total": 5, "unit": "updates"}})
    scene.edit(a_run(stages=[RL], trainer=GPUS, suspend=True))
    assert deleted(scene.carry_out()) == {"learner", "rollout"}
    assert scene.condition.reason == "Stopping"
    scene.pods.clear()
    assert not scene.carry_out().changes.create
    assert scene.condition.reason == "Suspended"
    decision = scene.edit(a_run(stages=[RL], trainer=GPUS))
    assert [label_of(job, ROLE) for job in decision.changes.create] == ["learner"]
    assert (decision.status.progress, decision.status.stages[0].edits) == ("3/5 updates", ())


def test_running_out_of_memory_is_named_before_what_the_other_ranks_died_of():
    scene = learning()
    scene.pods[0]["status"] = {"phase": "Failed", "containerStatuses": [{"state": OOM}]}
    scene.pods[1]["status"] = {"phase": "Failed", "message": "connection reset"}
    scene.publish({"learner": {"problem": {"reason": "Crashed", "message": "connection reset"}}})
    scene.decide()
    assert (scene.condition.status, scene.condition.reason) == ("Unknown", "OutOfMemory")
    scene.jobs["learner"]["status"] = FAILED
    scene.decide()
    assert scene.condition.status == "False"
    assert "pod learner-0 ran out of memory" in scene.condition.message


@pytest.mark.parametrize(
    ("waiting", "before", "reason"),
    [("ImagePullBackOff", {}, "ImagePullBackOff"), ("CrashLoopBackOff", OOM, "OutOfMemory")],
)
def test_a_pod_is_stuck_if_any_of_its_containers_is(waiting, before, reason):
    stuck = {"state": {"waiting": {"reason": waiting}}, "lastState": before}
    status = {"containerStatuses": [{"state": {"running": {}}}], "initContainerStatuses": [stuck]}
    assert why_stuck([{"metadata": {"name": "p"}, "status": status}]).reason == reason


def other_run(state, done=0, **spec):
    status = {"stages": [{"name": "sft", "state": state, "done": done}]}
    body = changed(a_run("other", **spec), "metadata.uid", "u1") | {"status": status}
    return {"other": RLRun.read(body)}


@pytest.mark.parametrize(
    ("name", "runs", "text"),
    [
        ("run:other/sft", {}, "there is no run other"),
        ("run:other/demos", other_run("Succeeded"), "are: sft, rl"),
        ("run:other/sft", other_run("Running", 9), "is Running"),
        ("run:other/sft@10", other_run("Running", 9), "is Running"),
        ("run:other/sft", other_run("Succeeded", storage={"secretName": "b"}), "another storage"),
    ],
)
def test_a_stage_takes_no_gpu_until_another_runs_checkpoint_exists(name, runs, text):
    scene = Scene(a_run(stages=[RL | {"from": name}]), runs=runs)
    assert (scene.condition.reason, scene.jobs) == ("CheckpointNotFound", {})
    assert text in scene.condition.message


def test_another_runs_checkpoint_is_found_once_and_outlasts_that_run():
    body, runs = a_run(stages=[RL], model={"name": "run:other/sft@3"}), other_run("Running", 9)
    scene = Scene(body, runs=runs)
    runs.clear()
    scene.jobs.clear()
    scene.edit(changed(body, "spec.stages", [RL | {"attempt": 2}]))
    scene.carry_out()
    assert plan_in(scene, "learner").sources == {
        "run:other/sft@3": "s3://runs/runs/default/other/u1/sft@3"
    }


@pytest.mark.parametrize("role", ["learner", "rollout"])
def test_a_job_that_is_out_of_retries_is_replaced_for_as_long_as_the_stage_gets_further(role):
    def run_out_of_retries(done):
        scene.publish({"learner": {"done": done, "total": 100, "unit": "updates"}})
        scene.jobs[role]["status"] = FAILED
        scene.carry_out()

    scene = learning()
    for done in (10, 11):
        run_out_of_retries(done)
        assert (scene.condition.status, scene.condition.reason) == ("Unknown", "Restarting")
        assert f"{role}-" in scene.condition.message and not scene.jobs
        scene.pods.clear()
        scene.carry_out()
        for index in range(2):
            scene.add_pod("learner", "Running", index)
        scene.carry_out()
    run_out_of_retries(11)
    assert scene.condition.status == "False"


def test_progress_does_not_excuse_a_fatal_problem():
    scene = learning()
    scene.publish({"learner": {"done": 10, "total": 100, **FATAL}})
    scene.decide()
    assert scene.condition.status == "False"


def test_a_stage_whose_config_map_is_deleted_starts_again_with_a_new_one():
    scene = learning()
    scene.config_map = None
    assert deleted(scene.carry_out()) == {"learner", "rollout"}
    scene.pods.clear()
    scene.carry_out()
    assert scene.config_map and set(scene.jobs) == {"learner"}


def test_a_pod_is_alive_only_while_each_of_its_processes_keeps_making_its_file(tmp_path):
    scene = learning(gpusPerNode=2, frozenSeconds=90)
    container = scene.container("learner")
    [folder] = (entry["value"] for entry in container["env"] if entry["name"] == PULSE_VARIABLE)

    def passes(probe, *beating):
        for rank in beating:
            (tmp_path / str(rank)).touch()
        words = container[probe]["exec"]["command"]
        command = [word.replace(folder, str(tmp_path)) for word in words]
        return subprocess.run(command, capture_output=True).returncode == 0

    def patience(probe):
        return container[probe]["periodSeconds"] * (container[probe]["failureThreshold"] - 1)

    assert [passes("startupProbe", rank) for rank in (0, 1)] == [False, True]
    beats = [(0, 1), (0,), (0, 1), ()]
    assert [passes("livenessProbe", *ranks) for ranks in beats] == [True, False, True, False]
    # A node may wait for days until the others have their GPUs.
    assert patience("livenessProbe") == 90 and patience("startupProbe") > 7 * 24 * 3600
