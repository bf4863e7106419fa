"""The chart, and its way into the wheel."""

import base64
import json
import re
import sys
import zipfile

import pytest
import yaml
from cryptography import x509
from cryptography.x509.verification import PolicyBuilder, Store
from support.chart import CHART, helm, pods, render
from support.cluster import run
from support.resources import ROOT

from phoneyard.store import Storage
from phoneyard.store.storage import SECRET_KEY_OF_VARIABLE

PEM = "-----BEGIN CERTIFICATE-----"
OWN_CERTIFICATE = f"--set=broker.tls.secretName=mine,broker.tls.authority={PEM}"
MINIO = "--set=storage.minio.enabled=true"
S3 = "--set=storage.s3.endpoint=https://s3.example,storage.s3.accessKey=me"


def test_the_chart_lints():
    everything = (
        MINIO,
        "--set=monitoring.enabled=true,broker.tls.issuerRef.name=ca",
        "--set=dashboard.enabled=true",
    )
    assert "0 chart(s) failed" in helm("lint", "--strict", CHART, *everything)


def test_the_chart_holds_the_generated_definitions():
    rendered = render("--set=crds.install=true").values()
    definitions = [each for each in rendered if each["kind"] == "CustomResourceDefinition"]
    files = sorted(ROOT.glob("crds/*.yaml"))
    generated = [yaml.load(file.read_text(), yaml.CSafeLoader) for file in files]
    assert [each["spec"] for each in definitions] == [each["spec"] for each in generated]


def test_the_schema_leaves_no_group_of_values_open():
    def check(values, schema):
        assert schema["additionalProperties"] is False
        for key, value in values.items():
            if "properties" in schema["properties"][key]:
                check(value, schema["properties"][key])

    values = yaml.safe_load((CHART / "values.yaml").read_text())
    check(values, json.loads((CHART / "values.schema.json").read_text()))


@pytest.mark.parametrize(
    ("values", "complaint"),
    [
        ("storage.minio.enable=true", r"/storage/minio'.*'enable'"),
        ("broker.port=70000", "/broker/port"),
        ("broker.port=null", "missing property 'port'"),
        (
            "storage.s3.endpoint=http://s3,storage.s3.accessKey=null",
            r"needs storage\.s3\.accessKey",
        ),
        ("images.registry=https://lab.example", "/images/registry"),
        ("storage.s3.endpoint=s3.example/bucket", "/storage/s3/endpoint"),
        ("operator.resources.limits.memory=2GB", "/operator/resources/limits/memory"),
        ("storage.s3.endpoint=http://s3,storage.s3.accessKey=me", r"needs storage\.s3\.secretKey"),
        ("storage.existingSecret=s3,storage.minio.enabled=true", r"only one of storage\."),
        ("storage.existingSecret=s3", "no endpoint in Secret s3"),
        ("broker.tls.secretName=mine", r"no ca\.crt in Secret mine"),
        ("broker.tls.secretName=mine,broker.tls.issuerRef.name=ca", r"only one of broker\."),
    ],
)
def test_a_wrong_value_is_refused_by_name(values, complaint):
    with pytest.raises(AssertionError) as refusal:
        render(f"--set={values}")
    assert re.search(complaint, str(refusal.value).partition("exited with")[2])


def test_images_and_placement_reach_every_pod():
    images = "images.registry=lab.example/ai,images.pullPolicy=Always,images.pullSecrets={key}"
    placement = "nodeSelector.pool=cpu,priorityClassName=high,agent.priorityClassName=high"
    found = pods(render(MINIO, f"--set={images},{placement},dashboard.enabled=true"))
    assert found.keys() == {"operator", "broker", "dashboard", "agent", "minio", "test"}
    for name, pod in found.items():
        spec = pod["spec"]
        assert (spec["imagePullSecrets"], spec["priorityClassName"]) == ([{"name": "key"}], "high")
        assert ("pool" in spec["nodeSelector"]) == (name != "agent")
        for container in spec["containers"] + spec.get("initContainers", []):
            assert container["image"].startswith("lab.example/ai/phoneyard-")
            assert container["imagePullPolicy"] == "Always"
            assert container["securityContext"]["readOnlyRootFilesystem"]
    options = found["operator"]["spec"]["containers"][0]["args"]
    assert {"--pull-policy=Always", "--pull-secret=key"} < set(options)
    passed_on = [option for option in options if "-image=" in option]
    assert passed_on
    assert all("=lab.example/ai/phoneyard-" in option for option in passed_on)


def test_each_namespace_gets_a_storage_secret_that_the_store_can_read():
    rendered = render(
        S3, "--set-literal=storage.s3.secretKey=a: {b},$c", "--set=storage.namespaces={a,b}"
    )
    for namespace in "ab":
        storage = Storage.from_secret(rendered["Secret", "phoneyard-storage", namespace])
        assert storage == Storage("https://s3.example", "phoneyard", "me", "a: {b},$c")


@pytest.mark.parametrize("name", ["phoneyard-broker", "lab-broker.farm.svc"])
def test_the_published_authority_vouches_for_the_broker(name):
    rendered = render("--set=broker.externalAddress=farm.example:443")
    published = rendered["ConfigMap", "phoneyard", "kube-public"]["data"]
    assert published["address"] == "lab-broker.farm.svc:7600"
    assert published["externalAddress"] == "farm.example:443"
    trusted = Store(x509.load_pem_x509_certificates(published["ca.crt"].encode()))
    served = base64.b64decode(rendered["Secret", "lab-broker-tls", "farm"]["data"]["tls.crt"])
    verifier = PolicyBuilder().store(trusted).build_server_verifier(x509.DNSName(name))
    assert len(verifier.verify(x509.load_pem_x509_certificate(served), [])) == 2


def test_a_certificate_of_the_users_own_is_mounted_and_its_authority_published():
    rendered = render(OWN_CERTIFICATE)
    assert "Secret" not in {kind for kind, _, _ in rendered}
    assert rendered["ConfigMap", "phoneyard", "kube-public"]["data"]["ca.crt"] == PEM
    [_, volume] = pods(rendered)["broker"]["spec"]["volumes"]
    assert volume["projected"]["sources"][0]["secret"]["name"] == "mine"


def test_the_agent_sees_replugged_phones_and_gets_its_secrets():
    names = "agent.keySecretName=key,agent.storageSecretName=s3,agent.chargeHookConfigMap=hook"
    pod = pods(render(f"--set={names}"))["agent"]["spec"]
    [agent] = pod["containers"]
    volumes = {volume["name"]: volume for volume in pod["volumes"]}
    mounted = {mount["mountPath"]: volumes[mount["name"]] for mount in agent["volumeMounts"]}
    # A phone gets a new device file each time, so only the whole folder will do.
    assert mounted["/dev/bus/usb"]["hostPath"]["path"] == "/dev/bus/usb"
    assert agent["securityContext"]["privileged"]
    options = dict(each.partition("=")[::2] for each in agent["args"])
    assert mounted[options["--adb-key"].removesuffix("/adbkey")]["secret"]["secretName"] == "key"
    assert mounted[options["--charge-hook"].removesuffix("/hook")]["configMap"]["name"] == "hook"
    sources = {each["name"]: each.get("valueFrom", {}).get("secretKeyRef") for each in agent["env"]}
    assert {name: it["key"] for name, it in sources.items() if it} == SECRET_KEY_OF_VARIABLE


def test_network_policies_open_grpc_to_all_and_other_ports_to_some():
    rendered = render(MINIO)
    open_to_all = {}
    for name, pod in pods(rendered).items():
        if name == "test":
            continue
        policy = rendered["NetworkPolicy", f"lab-{name}", "farm"]["spec"]
        assert policy["podSelector"]["matchLabels"] == pod["metadata"]["labels"]
        [container] = pod["spec"]["containers"]
        named = {port["name"]: port["containerPort"] for port in container["ports"]}
        for rule in policy["ingress"]:
            [port] = (each["port"] for each in rule["ports"])
            number = named[port] if isinstance(port, str) else port
            if "from" not in rule:
                open_to_all[name] = number
                assert f"--listen=0.0.0.0:{number}" in container["args"]
    assert open_to_all == {"broker": 7600, "agent": 7601}


def test_a_wheel_built_from_the_sdist_holds_the_same_chart(tmp_path):
    run([sys.executable, "-m", "build", "--outdir", tmp_path, ROOT])
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path)
    options = OWN_CERTIFICATE, "--set=monitoring.enabled=true"
    packed = helm("template", tmp_path / "phoneyard/local/chart", *options)
    assert packed == helm("template", CHART, *options)
