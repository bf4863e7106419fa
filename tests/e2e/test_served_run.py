"""The shape of a large run, in miniature, started by the operator. vLLM is a stand-in."""

import asyncio
import os
import sys
from pathlib import Path

import pytest
import yaml
from support.trainer import tiny
from support.vllm import stand_in_vllm
from support.waiting import eventually

from phoneyard.store import Storage, Store

pytestmark = pytest.mark.timeout(600)

TASKS = """
- {id: plain, goal: Open the contact Alice, maxSteps: 1, checks: [answer: never]}
"""
JUDGED_TASKS = """
- {id: judged, goal: Say yes, rubric: {criteria: [It was said]}, reference: [answer: yes]}
"""
REWARD = """
def by_place_in_group(task, episode):
    return int(episode.id.rpartition(".")[2])
"""


def resources(folder):
    def with_env(name, *paths):
        variable = {"name": name, "value": os.pathsep.join(map(str, paths))}
        return {"podTemplate": {"container": {"env": [variable]}}}

    def environment(name, reward):
        pool = {"name": "served", "count": 2}
        return {"name": name, "pool": pool, "tasks": {"configMap": name}, "reward": reward}

    programs = with_env("PATH", Path(sys.executable).parent, os.environ["PATH"])
    vllm = {"gpusPerReplica": 0, **programs}
    rl = {"mix": {"plain": 1}, "updates": 3, "groupsPerUpdate": 2, "groupSize": 2}
    spec = {
        "model": {"name": str(folder / "model"), "dialect": "compact"},
        "environments": [
            environment("plain", {"importPath": "lab:by_place_in_group"}),
            environment("judged", {"judge": {"votes": 1, "maxReplyTokens": 2}}),
        ],
        "stages": [
            {
                "name": "rl",
                "rl": rl | {"lora": {"rank": 8}, "learningRate": 1e-2, "maxStaleness": 0},
                "rollout": {"workers": 2},
            },
            {"name": "judged", "collect": {"environments": ["judged"], "episodes": 1}},
        ],
        "trainer": {"processesPerNode": 2, "shard": True, "threads": 1},
        "rollout": with_env("PYTHONPATH", folder),
        "inference": {"vllm": vllm | {"replicas": 2}},
        "judge": {"model": str(folder / "model"), "vllm": vllm},
    }
    ours = {"apiVersion": "phoneyard.dev/v1alpha1", "metadata": {"name": "served"}}
    yield ours | {"kind": "MockAppPool", "spec": {"world": {"phonesPerReplica": 2}}}
    yield ours | {"kind": "RLRun", "spec": spec}
    for name, tasks in {"plain": TASKS, "judged": JUDGED_TASKS}.items():
        data = {"tasks.yaml": tasks}
        yield {"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": name}, "data": data}


@pytest.mark.slow
async def test_sharded_ranks_workers_and_servers_make_a_run_together(
    cluster, tmp_path, monkeypatch
):
    tiny(tmp_path / "model")
    (tmp_path / "lab.py").write_text(REWARD)
    async with stand_in_vllm(monkeypatch) as launches:
        manifests = yaml.safe_dump_all(resources(tmp_path))
        cluster.kubectl("apply", "-f", "-", input=manifests)
        watch = ("watch", "served", "--timeout", "500")
        await asyncio.to_thread(cluster.phoneyard, *watch, timeout=550)

        def servers_are_gone():
            pods = cluster.kubectl("get", "pods", "-o", "name")
            return "-policy" not in pods and "judged-judge" not in pods

        await asyncio.to_thread(eventually, servers_are_gone, 60, 0.3)
    uid = cluster.get("rlrun", "served")["metadata"]["uid"]
    cluster.kubectl("delete", "-f", "-", input=manifests)
    for name, value in cluster.env.items():
        monkeypatch.setenv(name, value)
    run = Store(Storage.from_env()).run("default", "served", uid)

    rl = run.stage("rl")
    used = [group for manifest in rl.manifests() for group in manifest.used]
    assert len(set(used)) == len(used) == 6
    steps = [step for group in used for episode in rl.read_shard(group) for step in episode.steps]
    assert {step.policy_version for step in steps} == {0, 1, 2}
    assert all(row["logprob_gap"] < 1e-3 < row["gradient_norm"] for row in rl.metrics())

    # A model with random weights never ends its reply, but it was asked.
    (outcome,) = run.stage("judged").outcomes()
    assert "cut short" in outcome.verdict.reason
    assert len(launches) == 3
    assert launches[-1].asked
