"""The life of one release, on real containers. Each step goes on from the one before it."""

import html
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import manifests
import pytest
from cluster import IMAGES, NODE, SERVER
from manifests import ENFORCE, RESEARCH, SYSTEM
from support.cluster import Kubernetes, run
from support.dashboard import Dashboard
from support.short_demo import short_demo
from support.waiting import eventually

from phoneyard.controllers.children import POOL, STAGE
from phoneyard.local.tools import kubernetes_program

pytestmark = pytest.mark.timeout(900)


def test_the_chart_installs_where_only_restricted_pods_may_run(lab):
    (disk := lab.folder / "disk").mkdir()
    lab.apply(*map(manifests.restricted_namespace, (SYSTEM, RESEARCH)), manifests.volume(disk))
    lab.release("install", tag="e2e")
    running = {
        pod["metadata"]["labels"]["app.kubernetes.io/component"]
        for pod in lab.pods("-n", SYSTEM, "--field-selector=status.phase=Running").values()
    }
    assert running == {"operator", "broker", "minio", "dashboard"}


def test_helm_test_passes(lab):
    assert "Succeeded" in lab.helm("test", "--logs")


def test_the_agent_finds_phones_over_tcp(lab):
    # The agent keeps adb's key on its node, which `restricted` and `baseline` both forbid.
    lab.kubectl("label", "namespace", SYSTEM, "--overwrite", f"{ENFORCE}=privileged")
    lab.kubectl("label", "node", NODE, "phoneyard.dev/phones=true")
    lab.apply(*manifests.stand_ins(4), namespace="default")
    lab.wait("condition=Ready", "phonedevices", "--all")
    with lab.client() as farm, farm.lease(selector="", count=4) as lease:
        assert all(phone.observe().image for phone in lease.phones)


def test_a_pool_that_is_scaled_down_waits_for_its_lease(lab):
    def pods():
        return lab.pods("-l", f"{POOL}=spare")

    lab.apply(manifests.pool("spare", replicas=2, phones=1))
    lab.wait("jsonpath={.status.readyReplicas}=2", "mockapppool/spare")
    with lab.client() as farm, farm.lease(pool="spare") as lease:
        (phone,) = lease.phones
        seen = phone.reset(task="contacts.add", seed=3)
        lab.kubectl("scale", "mockapppool/spare", "--replicas=0")
        eventually(lambda: len(pods()) == 1, 120, 0.5)
        while not seen.done:
            seen = phone.step(phone.reference())
        assert phone.verify().success
        assert len(pods()) == 1
    eventually(lambda: not pods(), 120, 0.5)


def test_a_client_outside_leases_through_a_forwarded_port(lab, tmp_path):
    lab.apply(manifests.pool("spare", replicas=1, phones=2))
    lab.wait("jsonpath={.status.readyReplicas}=1", "mockapppool/spare")
    laptop = Kubernetes(Path(shutil.copy(lab.kubeconfig, tmp_path)))
    laptop.kubectl("config", "set-cluster", "phoneyard", "--server", SERVER)
    env = lab.env | {"KUBECONFIG": str(laptop.kubeconfig), "PHONEYARD_BROKER": "127.0.0.1:7600"}
    outside = ["ip", "netns", "exec", "outside"]
    forward = [kubernetes_program("kubectl"), "port-forward", "-n", SYSTEM]
    forward += ["service/phoneyard-broker", "7600"]
    with subprocess.Popen([*outside, *forward], env=env, stdout=subprocess.PIPE) as tunnel:
        try:
            assert tunnel.stdout.readline().startswith(b"Forwarding")
            script = Path(__file__).with_name("laptop.py")
            played = run([*outside, sys.executable, script, "spare"], env=env)
        finally:
            tunnel.terminate()
    assert json.loads(played) == {"relayed": True, "success": True}


def test_a_mixed_run_finishes_although_every_image_is_upgraded_during_it(lab):
    def rl_holds_both_kinds_of_phone():
        fail_with_the_run(lab, "short")
        assert lab.pods("-l", f"{STAGE}=mixed-rl")
        with lab.client() as farm:
            return len(farm.leases()) == 2

    for image in IMAGES:
        name = f"localhost/phoneyard-{image}"
        run(["ctr", "--namespace=k8s.io", "images", "tag", f"{name}:e2e", f"{name}:next"])
    lab.apply(*short_demo())
    eventually(rl_holds_both_kinds_of_phone, 600, 1)
    lab.release("upgrade", tag="next")
    lab.phoneyard("watch", "short", "--timeout", "600", timeout=650)

    # The new operator started the last stage, so the run was under way across the upgrade.
    assert tags(lab.pods("-n", SYSTEM, "--field-selector=status.phase=Running")) == {"next"}
    assert tags(lab.pods("-l", f"{STAGE}=sft")) == {"e2e"}
    assert tags(lab.pods("-l", f"{STAGE}=compare")) == {"next"}
    found = report(lab)
    assert [(r["checkpoint"], r["environment"], r["episodes"]) for r in found["results"]] == [
        (checkpoint, *environment)
        for checkpoint in ("initial", "sft", "mixed-rl")
        for environment in (("real", 3), ("mock", 9))
    ]
    assert {r["environment"]: r["groups"] for r in found["training"]} == {"real": 3, "easy": 3}


def test_the_dashboards_pod_shows_the_run_to_a_viewer(lab):
    lab.kubectl("create", "serviceaccount", "reader")
    binding = "--clusterrole=phoneyard-viewer", f"--serviceaccount={RESEARCH}:reader"
    lab.kubectl("create", "rolebinding", "reader", *binding)
    address = lab.get("service", "phoneyard-dashboard", "-n", SYSTEM)["spec"]["clusterIP"]
    origin = f"http://{address}:7610"
    dashboard = Dashboard(SimpleNamespace(origin=origin, address=origin, token=None), RESEARCH)
    assert dashboard.get("runs").status == 401
    reader = dashboard.sign_in(lab.kubectl("create", "token", "reader").strip())

    assert "mixed-rl" in reader.text("runs/short")
    assert "spare" in reader.text("farm")
    assert reader.get("outages").json() == []
    # These come from the store, whose keys the viewer may not read.
    episode = re.search(r'href="(/ns/[^"]+/episodes/[^"]+)"', reader.text("episodes?run=short"))
    screen = reader.get(f"{html.unescape(episode[1])}/screens/0")
    assert (screen.status, screen.headers["Content-Type"]) == (200, "image/jpeg")
    files = re.findall(r'"(/static/[^"]+)"', reader.text("runs/short"))
    assert {reader.get(file).status for file in files} == {200}


def test_an_uninstall_hangs_nothing_and_keeps_the_trajectories(lab):
    before = report(lab)
    lab.apply(manifests.endless_run("endless", pool="spare"))
    with lab.client() as farm:
        eventually(lambda: farm.leases(), 180, 1)

    lab.helm("uninstall", "--wait")
    assert len(lab.get("rlruns,mockapppools")["items"]) == 4
    lab.kubectl("delete", "rlrun/endless", "--timeout=120s")
    lab.kubectl("delete", "mockapppools,phonedevices", "--all", "--timeout=120s")
    eventually(lambda: not lab.pods("--field-selector=status.phase=Running"), 120, 0.5)

    lab.release("install", tag="next")
    assert report(lab) == before


def fail_with_the_run(lab, name):
    conditions = lab.get("rlrun", name).get("status", {}).get("conditions", [])
    if any(each["type"] == "Succeeded" and each["status"] == "False" for each in conditions):
        pytest.fail(f"the run has failed: {conditions}")


def report(lab):
    """Read from the episodes and metrics in the store."""
    return json.loads(lab.phoneyard("report", "short", "--json"))


def tags(pods):
    containers = [container for pod in pods.values() for container in pod["spec"]["containers"]]
    return {container["image"].rpartition(":")[2] for container in containers}
