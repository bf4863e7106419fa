"""The GPU example under the real scheduler. No Node has a kubelet, so the test plays that part."""

import json

import pytest
import yaml
from support.following import events_of, names, pods_of, reaches, set_phase
from support.resources import ROOT, storage_secret
from support.waiting import eventually

from phoneyard.controllers.children import ROLE

GPU = "nvidia.com/gpu"
OURS = {"phoneyard.dev/test": "gpu"}


@pytest.fixture
def add_node(control_plane, namespace):
    def add_node(name, gpus):
        room = {"cpu": "96", "memory": "1Ti", "pods": "110", GPU: str(gpus)}
        node = {
            "apiVersion": "v1",
            "kind": "Node",
            "metadata": {"name": name, "labels": OURS},
            "spec": {"taints": [{"key": GPU, "effect": "NoSchedule"}] if gpus else []},
            "status": {"capacity": room, "allocatable": room},
        }
        control_plane.kubectl("create", "-f", "-", input=json.dumps(node))

    yield add_node
    control_plane.kubectl("delete", "nodes,priorityclasses", "-l", "phoneyard.dev/test=gpu")


def nodes_of(namespace, role):
    return sorted(pod["spec"].get("nodeName", "") for pod in namespace.list("Pod", role=role))


def confirm_deletions(namespace, control_plane):
    """As a kubelet does, once a deleted pod's processes have ended."""
    going = [pod for pod in namespace.list("Pod") if "deletionTimestamp" in pod["metadata"]]
    running = [pod for pod in going if pod["status"]["phase"] == "Running"]
    set_phase(namespace, running, "Failed")
    if going:
        force = ("--force", "--wait=false", "--ignore-not-found")
        control_plane.kubectl("delete", "-n", namespace.name, "pod", *names(going), *force)


def example():
    return yaml.safe_load_all((ROOT / "examples/gpu.yaml").read_text())


def test_the_examples_rl_stage_fits_its_two_nodes_and_closes_its_servers(namespace, add_node):
    pool, run = example()
    run["spec"]["stages"] = [stage for stage in run["spec"]["stages"] if "rl" in stage]
    for name in ("first", "second"):
        add_node(name, 8)
    for body in (storage_secret(), pool, run):
        namespace.create(body)
    for role, count in {"learner": 1, "policy": 8, "rollout": 2}.items():
        pods_of(namespace, count, role=role)
        eventually(lambda role=role: all(nodes_of(namespace, role)))
        [config_map] = namespace.list("ConfigMap", stage="rl")
        assert "hold" in config_map["data"]
        set_phase(namespace, namespace.list("Pod", role=role), "Running")
    eventually(lambda: not namespace.list("ConfigMap", stage="rl")[0].get("data"))
    assert len({*nodes_of(namespace, "learner"), *nodes_of(namespace, "policy")}) == 2

    def selected(selector):
        [only] = selector.get("matchExpressions", [None])
        labels = {key.partition("/")[2]: value for key, value in selector["matchLabels"].items()}
        roles = {pod["metadata"]["labels"][ROLE] for pod in namespace.list("Pod", **labels)}
        return roles & set(only["values"]) if only else roles

    [policy] = (body["spec"] for body in namespace.list("NetworkPolicy"))
    assert selected(policy["podSelector"]) == {"policy"}
    [[peer]] = (rule["from"] for rule in policy["ingress"])
    assert selected(peer["podSelector"]) == {"learner", "policy", "rollout"}

    for role in ("learner", "rollout"):
        set_phase(namespace, namespace.list("Pod", role=role), "Succeeded")
    reaches(namespace, run, "Succeeded")
    eventually(lambda: not namespace.list("Job", role="policy"))


def test_two_nodes_of_eight_gpus_are_waited_for_used_lost_and_freed(
    namespace, add_node, operator, control_plane
):
    pool, run = example()
    # A learner as large as that of the `sft` stage, and a worker that samples on a GPU of its own.
    [stage] = (stage for stage in run["spec"]["stages"] if "rl" in stage)
    own_gpu = {"inference": {}, "rollout": {"workers": 1, "gpusPerWorker": 1}}
    run["spec"]["stages"] = [stage | {"trainer": {"nodes": 2}} | own_gpu]
    for name, gpus in {"cpu": 0, "small": 4, "big-1": 8}.items():
        add_node(name, gpus)
    for body in (storage_secret(), pool, run):
        namespace.create(body)

    eventually(lambda: nodes_of(namespace, "learner") == ["", "big-1"])
    placed = [pod for pod in namespace.list("Pod", role="learner") if "nodeName" in pod["spec"]]
    set_phase(namespace, placed, "Running")
    reaches(namespace, run, "Unschedulable", f"Insufficient {GPU}")
    assert not namespace.list("Job", role="rollout")

    add_node("big-2", 8)
    eventually(lambda: nodes_of(namespace, "learner") == ["big-1", "big-2"])
    ranks = namespace.list("Pod", role="learner")
    set_phase(namespace, ranks, "Running")
    eventually(lambda: nodes_of(namespace, "rollout") == ["small"])
    set_phase(namespace, namespace.list("Pod", role="rollout"), "Running")
    reaches(namespace, run, "Running")

    # The operator misses the preemption, and finds only what the Job has kept of it.
    operator.stop()
    urgent = {"metadata": {"name": "urgent", "labels": OURS}, "value": 1000}
    urgent |= {"apiVersion": "scheduling.k8s.io/v1", "kind": "PriorityClass"}
    control_plane.kubectl("create", "-f", "-", input=json.dumps(urgent))
    rival = {key: ranks[0]["spec"][key] for key in ("securityContext", "tolerations", "volumes")}
    rival |= {"containers": ranks[0]["spec"]["containers"], "priorityClassName": "urgent"}
    namespace.create({"kind": "Pod", "metadata": {"name": "rival"}, "spec": rival})

    def survivors():
        pods = namespace.list("Pod", role="learner")
        return [pod for pod in pods if "deletionTimestamp" not in pod["metadata"]]

    eventually(lambda: len(survivors()) == 1)
    set_phase(namespace, survivors(), "Failed")
    confirm_deletions(namespace, control_plane)
    pods_of(namespace, 1, role="learner")
    operator.start()

    def starts_afresh():
        confirm_deletions(namespace, control_plane)
        assert not namespace.list("Pod", role="rollout")
        assert not names(namespace.list("Pod", role="learner")) & names(ranks)
        return len(namespace.list("Pod", role="learner")) == 2

    eventually(starts_afresh)
    waiting = reaches(namespace, run, "Unschedulable", f"Insufficient {GPU}")
    [job] = namespace.list("Job")
    assert not job["status"].get("failed")
    assert "Preempted" in events_of(namespace, waiting)

    def is_freed():
        confirm_deletions(namespace, control_plane)
        return not (namespace.list("Job") or namespace.list("Pod", run="gpu"))

    namespace.patch(run, spec={"suspend": True})
    eventually(is_freed)
    reaches(namespace, run, "Suspended")
    namespace.patch(run, spec={"suspend": False})
    pods_of(namespace, 2, role="learner")
