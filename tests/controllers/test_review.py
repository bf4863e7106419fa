"""An evaluation that people judge."""

import pytest
from pydantic import ValidationError
from support.resources import a_run
from support.scene import Scene

from phoneyard.api import RLRun


def reviewed(review, **spec):
    stage = {"checkpoints": ["initial"], "environments": ["mock"], "review": review}
    return a_run(stages=[{"name": "e", "eval": stage}], **spec)


def test_it_waits_for_labels_without_gpus():
    device = {"container": {"resources": {"limits": {"lab.example/npu": 1}}}}
    scene = Scene(reviewed({}, inference={"vllm": {}}, rollout={"podTemplate": device}))
    scene.add_pod("policy", "Running")
    scene.carry_out()
    assert list(scene.jobs) == ["policy", "rollout"]

    scene.add_pod("rollout", "Succeeded")
    scene.carry_out()
    del scene.pods[0]
    scene.carry_out()
    assert list(scene.jobs) == ["rollout", "review"]
    assert scene.container("review")["resources"]["limits"] == {"memory": "1Gi"}

    scene.add_pod("review", "Running")
    waiting = {"done": 1, "total": 3, "problem": {"reason": "AwaitingReview", "message": "2 left"}}
    scene.publish({"worker-0": {"done": 4, "total": 4}, "review": waiting})
    (status,) = scene.decide().status.stages
    assert (status.state, status.reason, status.done) == ("Waiting", "AwaitingReview", 1)

    score = {"checkpoint": "initial", "environment": "mock", "episodes": 3, "success": 1}
    scene.publish({"review": {"done": 3, "total": 3, "scores": [score]}})
    scene.pods[-1]["status"]["phase"] = "Succeeded"
    (status,) = scene.decide().status.stages
    assert (status.state, status.scores[0].success) == ("Succeeded", 1)


def test_people_judge_only_in_the_stages_environments():
    with pytest.raises(ValidationError, match="among those of the stage"):
        RLRun.model_validate(reviewed({"environments": ["real"]}))
