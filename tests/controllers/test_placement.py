"""A stage's servers, and what a stage holds while some of its pods have no room."""

import json
from copy import deepcopy

import pytest
from support.resources import a_run, changed
from support.scene import Scene

from phoneyard.api import RLRun
from phoneyard.api.endpoint import Endpoint
from phoneyard.controllers.children import ROLE
from phoneyard.controllers.roles import roles_of
from phoneyard.controllers.stage_objects import plan_of
from phoneyard.kube.objects import label_of

DEMOS, SFT, RL, COMPARE = a_run()["spec"]["stages"]
EVAL = changed(deepcopy(COMPARE), "eval.checkpoints", ["initial"])
SERVED = {"inference": {"vllm": {"replicas": 2}}, "judge": {"model": "judge"}}
TEACHER = {"url": "https://teacher.example/v1", "model": "big", "secretName": "teacher"}
NO_NODE = [{"type": "PodScheduled", "status": "False", "message": "Insufficient nvidia.com/gpu"}]
EVICTED = {
    "reason": "Evicted",
    "message": "The node was low on resource: memory. ",
    "conditions": [{"type": "DisruptionTarget", "status": "True"}],
    "containerStatuses": [{"state": {"terminated": {"exitCode": 137, "reason": "Error"}}}],
}


def served(*stages, **spec):
    body = a_run(stages=list(stages), **{"trainer": {"gpusPerNode": 8}} | SERVED | spec)
    return changed(body, "spec.environments.1.reward", {"judge": {}})


def start(scene, role):
    for index in range(scene.jobs[role]["spec"]["completions"]):
        scene.add_pod(role, "Running", index)
    scene.carry_out()


def running(body):
    scene = Scene(body)
    for role in roles_of(plan_of(scene.run, scene.run.spec.stages[0])):
        start(scene, role.name)
    return scene


def lose_node(scene, role, index):
    scene.pods[:] = [pod for pod in scene.pods if pod["metadata"]["name"] != f"{role}-{index}"]
    scene.add_pod(role, "Pending", index, conditions=NO_NODE)


def reap(scene):
    scene.pods[:] = [pod for pod in scene.pods if label_of(pod, ROLE) in scene.jobs]


def env_of(scene, role):
    return {entry["name"]: entry for entry in scene.container(role)["env"]}


@pytest.mark.parametrize(
    ("stage", "roles"),
    [
        (DEMOS, "judge rollout"),
        (changed(deepcopy(DEMOS), "collect.grounding", True), "rollout"),
        (changed(deepcopy(DEMOS), "collect.teacher", TEACHER), "judge rollout"),
        (changed(deepcopy(DEMOS), "collect.checkpoint", "initial"), "policy judge rollout"),
        (SFT, "learner"),
        (RL, "learner policy judge rollout"),
        (changed(deepcopy(RL), "rl.mix", {"real": 1}), "learner policy rollout"),
        (RL | {"inference": {}}, "learner judge rollout"),
        (EVAL, "policy judge rollout"),
    ],
)
def test_a_stage_gets_only_the_servers_that_it_uses(stage, roles):
    run = RLRun.read(served(DEMOS, stage | {"name": "it"}))
    assert [role.name for role in roles_of(plan_of(run, run.spec.stages[1]))] == roles.split()


def test_each_job_waits_for_those_before_it_to_be_placed():
    scene = Scene(served(RL, huggingFace={"tokenSecretName": "hub"}))
    order = ["learner", "policy", "judge", "rollout"]
    for count, role in enumerate(order, 1):
        assert list(scene.jobs) == order[:count]
        start(scene, role)
    policy = scene.container("policy")
    assert (policy["image"], policy["command"][-1]) == ("phoneyard-vllm", "policy")
    assert policy["resources"] == {"limits": {"nvidia.com/gpu": 1}}
    assert env_of(scene, "judge").keys() >= {"POD_IP", "HF_TOKEN"}


def test_workers_are_held_back_until_all_have_a_node_and_again_when_one_loses_it():
    scene = Scene(a_run(stages=[EVAL], rollout={"workers": 2, "gpusPerWorker": 1}))
    scene.add_pod("rollout", "Running")
    scene.add_pod("rollout", "Pending", 1, conditions=NO_NODE)
    assert not scene.carry_out().changes.delete
    assert (scene.condition.reason, "hold" in scene.data) == ("Unschedulable", True)
    scene.pods[1]["status"] = {"phase": "Running"}
    scene.carry_out()
    assert "hold" not in scene.data

    scene.pods[1]["status"] = {"phase": "Failed"}
    assert not scene.carry_out().changes.delete
    lose_node(scene, "rollout", 1)
    scene.carry_out()
    assert (scene.jobs, scene.condition.reason) == ({}, "Unschedulable")
    reap(scene)
    scene.carry_out()
    assert (list(scene.jobs), "hold" in scene.data) == (["rollout"], True)


def test_a_server_that_restarts_keeps_its_workers_and_one_without_room_does_not():
    scene = running(served(RL))
    scene.pods[1]["status"] = {"phase": "Failed"}
    assert not scene.carry_out().changes.delete
    lose_node(scene, "policy", 0)
    scene.carry_out()
    assert (list(scene.jobs), scene.condition.reason) == (["learner", "policy"], "Unschedulable")


@pytest.mark.parametrize("role", ["policy", "rollout"])
def test_gpus_that_wait_for_the_rest_are_given_back_and_asked_for_again_later(role):
    scene = running(served(RL, gpuWaitSeconds=100, rollout={"gpusPerWorker": 1}))
    lose_node(scene, role, 0)
    scene.carry_out()
    reap(scene)
    assert scene.carry_out(seconds=99).look_again == 1
    assert "learner" in scene.jobs
    scene.carry_out(seconds=100)
    reap(scene)
    assert not scene.carry_out(seconds=199).events
    assert (scene.jobs, scene.condition.reason) == ({}, "GpusGivenBack")
    assert "Insufficient nvidia.com/gpu" in scene.condition.message
    scene.carry_out(seconds=300)
    assert (list(scene.jobs), scene.run.status.stages[0].gpu_wait) == (["learner"], None)


@pytest.mark.parametrize(("gpus", "waiting"), [(8, "learner"), (0, "policy")])
def test_a_stage_that_holds_no_gpu_keeps_its_place_for_ever(gpus, waiting):
    scene = Scene(served(RL, trainer={"gpusPerNode": gpus}))
    if waiting != "learner":
        start(scene, "learner")
    lose_node(scene, waiting, 0)
    scene.carry_out()
    assert not scene.carry_out(seconds=10**6).changes.delete
    assert scene.condition.reason == "Unschedulable"


@pytest.mark.parametrize("stage", [RL, EVAL])
def test_servers_go_when_their_stage_succeeds(stage):
    scene = running(served(stage))
    for pod in scene.pods:
        if label_of(pod, ROLE) in ("learner", "rollout"):
            pod["status"]["phase"] = "Succeeded"
    gone = {label_of(job, ROLE) for job in scene.decide().changes.delete}
    assert (scene.condition.status, gone) == ("True", {"policy", "judge"})


def test_a_servers_problem_goes_before_its_workers_and_explains_its_failure():
    scene = running(served(EVAL))
    crash = {"problem": {"reason": "Crashed", "message": "no room for the KV cache"}}
    echo = {"problem": {"reason": "PolicyNotReady", "message": "waiting"}}
    scene.publish({"worker-0": echo, "policy-1": crash})
    scene.decide()
    assert (scene.condition.status, scene.condition.reason) == ("Unknown", "Crashed")
    scene.jobs["policy"]["status"] = {"conditions": [{"type": "Failed", "status": "True"}]}
    stopped = {label_of(job, ROLE) for job, _ in scene.decide().changes.patch}
    assert (scene.condition.status, stopped) == ("False", {"judge", "rollout"})
    assert "no room for the KV cache" in scene.condition.message


def test_new_servers_start_without_the_addresses_of_the_old():
    scene = running(served(EVAL))
    scene.publish({"policy-1": {"server": {"url": "http://gone", "key": "k"}}, "prompt.1": "Hi"})
    scene.jobs.clear()
    reap(scene)
    scene.carry_out()
    assert list(scene.data) == ["prompt.1"]


def test_keys_are_waited_for_and_reach_only_the_pods_that_use_them():
    body = served(RL, tracking={"wandb": {"project": "p", "secretName": "wandb"}})
    body = changed(body, "spec.environments.0.reward", {"judge": {"endpoint": TEACHER}})
    secrets = {"teacher": {"data": {"token": "eA=="}}}
    scene = Scene(body, secrets=secrets)
    for name, key in (("wandb", "WANDB_API_KEY"), ("teacher", "apiKey")):
        assert (scene.condition.reason, scene.jobs) == ("SecretNotFound", {})
        assert f"Secret {name} with the key {key}" in scene.condition.message
        secrets[name] = {"data": {key: "eA=="}}
        scene.carry_out()
    for role in ("learner", "policy", "judge"):
        start(scene, role)
    for variable, role, secret in (
        ("WANDB_API_KEY", "learner", "wandb"),
        (Endpoint(**TEACHER).key_variable, "rollout", "teacher"),
    ):
        assert [each for each in scene.jobs if variable in env_of(scene, each)] == [role]
        assert env_of(scene, role)[variable]["valueFrom"]["secretKeyRef"]["name"] == secret


@pytest.mark.parametrize("stage", [RL, DEMOS])
@pytest.mark.parametrize(("reason", "fails"), [("Evicted", True), ("Terminated", False)])
def test_the_third_eviction_fails_a_stage_and_other_disruptions_never_do(stage, reason, fails):
    scene = Scene(a_run(stages=[stage]))
    [role] = scene.jobs
    for count in range(3):
        assert scene.condition.status == "Unknown"
        scene.add_pod(role, "Failed", **EVICTED | {"reason": reason})
        scene.pods[-1]["metadata"]["name"] = f"pod-{count}"
        scene.decide()
        scene.carry_out()
        reap(scene)
        scene.carry_out()
    cause = "pod pod-2 was evicted: The node was low on resource: memory."
    assert (scene.condition.status == "False", cause in scene.condition.message) == (fails, fails)
    scene.edit(a_run(stages=[stage | {"attempt": 2}]))
    assert (scene.condition.status, scene.run.status.stages[0].evictions) == ("Unknown", ())


def test_evictions_are_forgotten_when_the_stage_has_got_further():
    scene = running(a_run(stages=[DEMOS]))
    scene.publish({"worker-0": {"done": 5, "total": 10}})
    for index in range(3):
        scene.add_pod("rollout", "Failed", **EVICTED)
        scene.pods[-1]["metadata"]["name"] = f"pod-{index}"
    scene.carry_out()
    assert (scene.condition.reason, scene.run.status.stages[0].evictions) == ("Restarting", ())


def test_an_eviction_before_the_last_update_is_not_held_against_the_next_jobs():
    scene = running(a_run(stages=[RL]))
    scene.publish({"learner": {"done": 5, "total": 10}})
    scene.add_pod("learner", "Failed", **EVICTED)
    scene.carry_out()
    assert (scene.condition.reason, scene.run.status.stages[0].evictions) == ("Preempted", ())


def test_naming_an_update_of_the_running_stage_tells_it_and_restarts_nothing():
    scene = running(a_run(stages=[RL]))
    for names, named in ((["rl@120", "rl@7"], [7, 120]), (["rl"], [])):
        later = changed(deepcopy(COMPARE), "eval.checkpoints", names)
        decision = scene.edit(a_run(stages=[RL, later]))
        assert not (decision.changes.delete or decision.changes.create or decision.events)
        scene.carry_out()
        assert json.loads(scene.data["named-updates"]) == named


def test_a_warning_that_the_learner_ends_with_outlasts_its_stage():
    scene = running(served(RL))
    scene.publish({"learner": {"warning": {"reason": "AllGroupsFlat", "message": "all was flat"}}})
    for pod in scene.pods:
        pod["status"]["phase"] = "Succeeded"
    assert ("AllGroupsFlat", True) in [(e.reason, e.warning) for e in scene.decide().events]
    scene.decide()
    assert scene.condition.status == "True"
    assert scene.condition.message.endswith(f"but in {RL['name']}, all was flat")
