"""The pods of stages that lease no phones or load no checkpoint, and what a warning does."""

import io

import pytest
from pydantic import ValidationError
from rich.console import Console
from support.resources import a_run
from support.scene import Scene

from phoneyard.api import RLRun
from phoneyard.cli.progress import display

TEACHER = {"url": "https://api.example/v1", "model": "wise", "secretName": "key"}
DATA = [{"dataset": "traces"}]
ANNOTATE = {"name": "why", "annotate": {"data": DATA, "teacher": TEACHER}}
GRPO = {"name": "grpo", "offlineRl": {"data": DATA}}
HOSTED = {"name": "e", "eval": {"environments": ["mock"], "endpoints": [TEACHER | {"name": "w"}]}}
GPUS = {"rollout": {"gpusPerWorker": 1}, "inference": {"vllm": {}}}
SECRETS = {"key": {"data": {"apiKey": "eA=="}}}


@pytest.mark.parametrize("stage", [ANNOTATE, HOSTED], ids=["annotate", "eval"])
def test_workers_that_only_call_an_api_get_its_key_and_no_gpu(stage):
    assert Scene(a_run(stages=[stage], **GPUS)).condition.reason == "SecretNotFound"
    scene = Scene(a_run(stages=[stage], **GPUS), secrets=SECRETS)
    assert list(scene.jobs) == ["rollout"]
    container = scene.container("rollout")
    assert "resources" not in container
    assert {"name": "key", "key": "apiKey"} in secrets_of(container)


def test_workers_get_the_key_of_an_mcp_server():
    body = a_run(stages=[{"name": "demos", "collect": {"environments": ["mock"], "episodes": 1}}])
    for environment in body["spec"]["environments"]:
        environment["tools"] = {"mcp": [{"name": "mail", "command": ["m"], "secretName": "key"}]}
    container = Scene(body, secrets=SECRETS).container("rollout")
    assert {"name": "key", "key": "apiKey"} in secrets_of(container)


def secrets_of(container):
    sources = (
        each["valueFrom"]["secretKeyRef"] for each in container["env"] if "valueFrom" in each
    )
    return [{"name": source["name"], "key": source["key"]} for source in sources]


def test_offline_rl_has_only_a_learner_and_later_stages_start_from_it():
    later = {"name": "sft", "sft": {"data": DATA}}
    scene = Scene(a_run(stages=[GRPO, later], environments=[], **GPUS))
    assert list(scene.jobs) == ["learner"]
    assert scene.run.spec.start_of(scene.run.spec.stages[1]) == "grpo"


def test_data_must_have_been_recorded_earlier():
    learning = {"name": "grpo", "offlineRl": {"data": [{"stage": "why"}]}}
    assert RLRun.read(a_run(stages=[ANNOTATE, learning]))
    with pytest.raises(ValidationError, match=r"offlineRl\.data must name earlier collect"):
        RLRun.model_validate(a_run(stages=[learning, ANNOTATE]))


@pytest.mark.parametrize(
    ("stage", "role", "key"), [(GRPO, "learner", "learner"), (ANNOTATE, "rollout", "worker-0")]
)
def test_a_stage_that_warns_goes_on_running_and_keeps_the_warning(stage, role, key):
    scene = Scene(a_run(stages=[stage]), secrets=SECRETS)
    scene.add_pod(role, "Running")
    scene.publish({key: {"warning": {"reason": "Odd", "message": "it is odd"}}})
    assert [(event.reason, event.warning) for event in scene.decide().events] == [("Odd", True)]
    assert (scene.condition.reason, scene.run.status.stages[0].state) == ("Running", "Running")
    with display(Console(file=(printed := io.StringIO()))) as show:
        show(scene.run, "")
    assert printed.getvalue().splitlines()[-1] == f"{stage['name']} warns (Odd): it is odd"

    scene.pods[0]["status"]["phase"] = "Succeeded"
    scene.decide()
    assert (scene.condition.status, scene.run.status.stages[0].reason) == ("True", "Odd")
