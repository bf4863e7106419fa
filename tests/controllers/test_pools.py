"""Pools under the running operator, with a real broker. The test plays the pods' node."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
import yaml
from support.farm import Farm
from support.following import names, pods_of, reaches
from support.resources import ROOT, a_pool, a_quota
from support.waiting import eventually

from phoneyard.api.pool import EmulatorRuntime
from phoneyard.errors import Unsatisfiable
from phoneyard_world import World

READY = {"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]}
NODE = {"kind": "Node", "name": "pools"}
PAIRS = {"phonesPerReplica": 2}


@pytest.fixture(scope="module")
def farm(control_plane):
    with Farm(control_plane) as farm:
        yield farm


@pytest.fixture(scope="module")
def broker_address(farm):
    return farm.address


def start(farm, namespace, pod):
    name, world = pod["metadata"]["name"], World()
    phones = [world.phone(128, 256, id=f"{name}-{number}") for number in range(2)]
    farm.host(phones, name=name, pool="world", namespaces=[namespace.name])
    namespace.patch(pod, status=READY)


def test_a_pool_at_zero_grows_for_a_request_within_its_quota_and_shrinks_again(farm, namespace):
    elastic = {"maxReplicas": 3, "idleSeconds": 0}
    pool = namespace.create(a_pool(replicas=0, autoscale=elastic, world=PAIRS))
    namespace.create(a_quota(poolPhones=4))
    reaches(namespace, pool, "Ready", "0 phones")
    client = farm.client(namespace.name)
    with pytest.raises(Unsatisfiable):
        client.lease(pool="world", count=7)

    with ThreadPoolExecutor() as threads:
        waiting = threads.submit(client.lease, pool="world", count=6, minimum=3, timeout=60)
        for pod in pods_of(namespace, 2):
            start(farm, namespace, pod)
        with waiting.result() as lease:
            assert len(lease.phones) == 4
            reaches(namespace, pool, "Ready", "4 phones")
    reaches(namespace, pool, "Ready", "0 phones")
    eventually(lambda: not namespace.list("Pod"))


def test_kubectl_scale_spares_the_leased_pod_and_then_waits_for_it(farm, namespace, control_plane):
    def scale(replicas):
        control_plane.kubectl("scale", "-n", namespace.name, "pool/world", f"--replicas={replicas}")

    def waiting_for():
        return namespace.get("MockAppPool", "world")["status"].get("waitingFor", "")

    pool = namespace.create(a_pool(replicas=2, world=PAIRS))
    idle, leased = pods_of(namespace, 2)
    # A pod without a node would be gone as soon as it is deleted.
    namespace.create(
        {"kind": "Binding", "metadata": {"name": leased["metadata"]["name"]}, "target": NODE}
    )
    namespace.patch(idle, status=READY)
    start(farm, namespace, leased)
    reaches(namespace, pool, "Ready")
    with farm.client(namespace.name).lease(pool="world") as lease:
        scale(1)
        assert names(pods_of(namespace, 1)) == names([leased])
        scale(0)
        eventually(lambda: f"lease {lease.id} to end" in waiting_for())
    eventually(lambda: waiting_for().endswith("to stop"))
    namespace.patch(leased, status={"phase": "Succeeded"})
    eventually(lambda: not waiting_for())


def test_the_api_server_takes_an_emulators_pod_as_restricted(namespace):
    example = yaml.safe_load((ROOT / "examples/emulator-pool.yaml").read_text())
    example["spec"]["replicas"] = 1
    example["spec"]["emulator"]["tolerations"] = [{"key": "kvm", "operator": "Exists"}]
    pool = namespace.create(example)
    [pod] = pods_of(namespace, 1)
    spec = pod["spec"]
    [emulator], [host] = spec["initContainers"], spec["containers"]
    # Together these make the emulator outlive the host's drain, and end the pod with the host.
    assert (emulator["restartPolicy"], spec["restartPolicy"]) == ("Always", "Never")
    assert emulator["resources"]["requests"] == {"cpu": "4", "memory": "6Gi", "devic.es/kvm": "1"}
    assert spec["securityContext"]["supplementalGroups"] == [108]
    assert {"key": "kvm", "operator": "Exists"} in spec["tolerations"]
    assert [port["name"] for port in host["ports"] + emulator.get("ports", [])] == ["metrics"]

    def has_token(container):
        return any(each["name"].startswith("kube-api") for each in container["volumeMounts"])

    assert has_token(host) and not has_token(emulator)
    given = json.loads(pod["metadata"]["annotations"]["phoneyard.dev/emulator"])
    assert EmulatorRuntime(**given) == EmulatorRuntime(**pool["spec"]["emulator"])
    assert "PHONEYARD_S3_SECRET_KEY" in {variable["name"] for variable in host["env"]}


def test_android_worlds_pod_is_baseline_and_keeps_its_server_to_itself(namespace, control_plane):
    level = "pod-security.kubernetes.io/enforce=baseline"
    control_plane.kubectl("label", "--overwrite", "namespace", namespace.name, level)
    example = yaml.safe_load((ROOT / "examples/android-world-pool.yaml").read_text())
    example["spec"]["replicas"] = 1
    namespace.create(example)
    [pod] = pods_of(namespace, 1)
    [server], [host] = pod["spec"]["initContainers"], pod["spec"]["containers"]
    assert (server["restartPolicy"], pod["spec"]["restartPolicy"]) == ("Always", "Never")
    assert server["resources"]["requests"] == {"cpu": "4", "memory": "8Gi", "devic.es/kvm": "1"}
    assert "--host 127.0.0.1 --port 5000" in server["command"][-1]
    assert "--url http://127.0.0.1:5000 --protocol stock" in " ".join(host["args"])
    assert [mount["name"] for mount in server["volumeMounts"]] == ["no-account"]


def test_a_drained_pod_whose_emulator_will_not_stop_loses_its_day_of_grace(namespace):
    def grace():
        return namespace.get("Pod", name)["metadata"].get("deletionGracePeriodSeconds")

    pool = namespace.create(a_pool(world=None, emulator={}))
    [pod] = pods_of(namespace, 1)
    assert "PHONEYARD_S3" not in json.dumps(pod), "it has no app to fetch from the store"
    name = pod["metadata"]["name"]
    namespace.create({"kind": "Binding", "metadata": {"name": name}, "target": NODE})
    namespace.patch(pod, status=READY)
    namespace.patch(pool, spec={"replicas": 0})
    eventually(lambda: grace() == 24 * 3600)
    host = {"name": "host", "state": {"terminated": {"exitCode": 0}}}
    namespace.patch(pod, status={"containerStatuses": [host]})
    eventually(lambda: grace() <= 30)


@pytest.mark.parametrize(
    ("world", "processes", "memory"),
    [
        ({}, None, "576Mi"),
        ({"cpu": "2500m", "phonesPerReplica": 4096}, "3", "5760Mi"),
        ({"cpu": 8} | PAIRS, "2", "1154Mi"),
    ],
)
def test_a_world_pod_has_a_process_for_each_core(namespace, world, processes, memory):
    namespace.create(a_pool(world=world))
    [pod] = pods_of(namespace, 1)
    [host] = pod["spec"]["containers"]
    options = dict(zip(host["args"][::2], host["args"][1::2], strict=True))
    assert options.get("--processes") == processes
    assert host["resources"]["requests"]["memory"] == memory


def test_a_world_pod_has_requests_a_place_and_a_probe_that_does_not_wait_for_a_drain(namespace):
    place = {"nodeSelector": {"rack": "a"}, "tolerations": [{"key": "lab", "operator": "Exists"}]}
    namespace.create(a_pool(world={"cpu": 2, "memory": "3Gi"} | place))
    [pod] = pods_of(namespace, 1)
    [world] = pod["spec"]["containers"]
    assert world["resources"] == {"requests": {"cpu": "2", "memory": "3Gi"}}
    assert pod["spec"]["nodeSelector"] == place["nodeSelector"]
    assert place["tolerations"][0] in pod["spec"]["tolerations"]
    probe = world["livenessProbe"]
    assert probe["httpGet"] == {"scheme": "HTTPS", "port": "metrics", "path": "/healthz"}
    assert probe["terminationGracePeriodSeconds"] == 30
