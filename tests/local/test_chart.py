"""The chart, and its way into the wheel."""

import base64
import sys
import zipfile
from pathlib import Path

import pytest
import yaml
from cryptography import x509
from cryptography.x509.verification import PolicyBuilder, Store
from support.cluster import run

from phoneyard.local.tools import kubernetes_program
from phoneyard.store.storage import SECRET_KEY_OF_VARIABLE

ROOT = Path(__file__).parents[2]
CHART = ROOT / "charts" / "phoneyard"
OWN_CERTIFICATE = "--set=broker.tls.secretName=mine,broker.tls.authority=PEM"


def helm(*args):
    return run([kubernetes_program("helm"), *args])


def render(*options):
    rendered = filter(None, yaml.safe_load_all(helm("template", "lab", CHART, *options)))
    return {(each["kind"], each["metadata"]["name"]): each for each in rendered}


def test_the_chart_lints():
    assert "0 chart(s) failed" in helm("lint", "--strict", CHART)


def test_the_chart_holds_the_generated_definitions_and_keeps_them():
    definitions = [each for each in render().values() if each["kind"] == "CustomResourceDefinition"]
    generated = [yaml.safe_load(file.read_text()) for file in sorted(ROOT.glob("crds/*.yaml"))]
    assert [each["spec"] for each in definitions] == [each["spec"] for each in generated]
    policies = [each["metadata"]["annotations"]["helm.sh/resource-policy"] for each in definitions]
    assert policies == ["keep"] * len(generated)


def test_one_value_moves_every_image():
    text = helm("template", CHART, "--set=images.registry=lab.example/ai,crds.install=false")
    images = [line for line in text.splitlines() if "image:" in line or "-image=" in line]
    assert len(images) >= 6
    assert all("lab.example/ai/phoneyard-" in line for line in images)


@pytest.mark.parametrize("name", ["phoneyard-broker", "lab-broker.farm.svc"])
def test_the_published_authority_vouches_for_the_broker(name):
    rendered = render("--namespace=farm", "--set=broker.externalAddress=farm.example:443")
    published = rendered["ConfigMap", "phoneyard"]["data"]
    assert published["address"] == "lab-broker.farm.svc:7600"
    assert published["externalAddress"] == "farm.example:443"
    trusted = Store(x509.load_pem_x509_certificates(published["ca.crt"].encode()))
    served = base64.b64decode(rendered["Secret", "lab-broker-tls"]["data"]["tls.crt"])
    verifier = PolicyBuilder().store(trusted).build_server_verifier(x509.DNSName(name))
    assert len(verifier.verify(x509.load_pem_x509_certificate(served), [])) == 2


def test_a_certificate_of_the_users_own_needs_its_authority():
    rendered = render(OWN_CERTIFICATE)
    assert "Secret" not in {kind for kind, _ in rendered}
    assert rendered["ConfigMap", "phoneyard"]["data"]["ca.crt"] == "PEM"
    [_, volume] = rendered["Deployment", "lab-broker"]["spec"]["template"]["spec"]["volumes"]
    assert volume["projected"]["sources"][0]["secret"]["name"] == "mine"
    with pytest.raises(AssertionError, match=r"no ca\.crt in Secret mine"):
        render("--set=broker.tls.secretName=mine")


def test_the_agent_sees_replugged_phones_and_gets_its_secrets():
    names = "agent.keySecretName=key,agent.storageSecretName=s3,agent.chargeHookConfigMap=hook"
    pod = render(f"--set={names}")["DaemonSet", "lab-agent"]["spec"]["template"]["spec"]
    [agent] = pod["containers"]
    volumes = {volume["name"]: volume for volume in pod["volumes"]}
    mounted = {mount["mountPath"]: volumes[mount["name"]] for mount in agent["volumeMounts"]}
    # A phone gets a new device file each time, so only the whole folder will do.
    assert mounted["/dev/bus/usb"]["hostPath"]["path"] == "/dev/bus/usb"
    assert agent["securityContext"]["privileged"]
    options = dict(each.partition("=")[::2] for each in agent["args"])
    assert mounted[options["--adb-key"].removesuffix("/adbkey")]["secret"]["secretName"] == "key"
    assert mounted[options["--charge-hook"].removesuffix("/hook")]["configMap"]["name"] == "hook"
    sources = {each["name"]: each["valueFrom"].get("secretKeyRef") for each in agent["env"]}
    assert {name: it["key"] for name, it in sources.items() if it} == SECRET_KEY_OF_VARIABLE


def test_a_wheel_built_from_the_sdist_holds_the_same_chart(tmp_path):
    run([sys.executable, "-m", "build", "--outdir", tmp_path, ROOT])
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path)
    packed = helm("template", tmp_path / "phoneyard/local/chart", OWN_CERTIFICATE)
    assert packed == helm("template", CHART, OWN_CERTIFICATE)
