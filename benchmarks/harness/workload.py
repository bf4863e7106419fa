"""A mixed RL run that takes as little CPU as one can, and yet changes its weights at each update.

Its pods import the reward from this repository, so the root has to be on their path.
"""

import random
from typing import Any

import yaml

from phoneyard.api import API_VERSION
from phoneyard.api.device import STAND_IN_LABEL
from phoneyard.phone import Episode
from phoneyard.tasks import Task

_TASK = {"id": "any", "goal": "Open Contacts", "maxSteps": 2, "checks": [{"answer": "done"}]}


def dice(_: Task, episode: Episode) -> float:
    """A model with random weights wins no task, and groups that are flat would teach it nothing."""
    return random.Random(episode.id).random()


def supplies(name: str, phones: int) -> list[dict[str, Any]]:
    """The ConfigMap of the run's tasks, and its pool."""
    metadata = {"name": name, "namespace": "default"}
    tasks = {"tasks.yaml": yaml.safe_dump(_TASK)}
    pool = {"world": {"phonesPerReplica": phones, "screen": {"width": 192, "height": 384}}}
    return [
        {"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata, "data": tasks},
        {"apiVersion": API_VERSION, "kind": "MockAppPool", "metadata": metadata, "spec": pool},
    ]


def mixed_run(
    name: str,
    *,
    updates: int,
    phones: int,
    workers: int = 1,
    ranks: int = 1,
    seed: int = 0,
    reward: str = "benchmarks.harness.workload:dice",
) -> dict[str, Any]:
    """It has one stage, `rl`, and leases `phones` stand-ins and as many mock phones."""
    both = {"tasks": {"configMap": name}, "reward": {"importPath": reward}}
    devices = {"selector": {"matchLabels": {STAND_IN_LABEL: "true"}}, "count": phones}
    rl = {
        "mix": {"real": 1, "mock": 1},
        "updates": updates,
        "groupsPerUpdate": 2,
        "groupSize": 2,
        "maxStaleness": 1,
        "learningRate": 1e-5,
    }
    pods = {"threads": 1, "frozenSeconds": 120}
    spec = {
        "model": {
            "name": "builtin:tiny",
            "imageSize": {"width": 64, "height": 128},
            "maxReplyTokens": 4,
        },
        "seed": seed,
        "environments": [
            {"name": "real", "devices": devices, **both},
            {"name": "mock", "pool": {"name": name, "count": phones}, **both},
        ],
        "stages": [{"name": "rl", "rl": rl}],
        "trainer": pods | {"processesPerNode": ranks},
        "rollout": pods | {"workers": workers},
    }
    metadata = {"name": name, "namespace": "default"}
    return {"apiVersion": API_VERSION, "kind": "RLRun", "metadata": metadata, "spec": spec}
