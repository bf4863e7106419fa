"""The models and the real API server accept and refuse the same objects."""

import subprocess
import sys

import pytest
import yaml
from pydantic import ValidationError
from support.resources import ROOT, a_device, a_pool, a_profile, a_quota, a_run, changed

from phoneyard.api import API_VERSION, RLRun
from phoneyard.api.crd import definition
from phoneyard.api.resources import KINDS
from phoneyard.errors import explain
from phoneyard.kube import Invalid

MODELS = {model.__name__: model for model in KINDS}
SELECTOR = "spec.environments.0.devices.selector"
COLLECT = {"environments": ["mock"], "episodes": 1}
HOSTED = {"name": "big", "url": "https://api.example/v1", "model": "m"}
EVAL = {"environments": ["mock"], "endpoints": [HOSTED]}
PAIR = {"name": "both", "device": "sft", "cloud": "big"}

APK = {"url": "s3://apks/shop.apk", "sha256": "0" * 64}


def an_app(**readiness):
    return [{"package": "a.b", "readiness": readiness, "rateLimit": {"episodes": 5}}]


GOOD = [
    (a_run, "spec.seed", 7),
    (
        a_run,
        "spec.stages.0.collect",
        {"environments": ["real"], "episodes": 1, "checkpoint": "initial"},
    ),
    (a_run, "spec.stages.1.sft.data", [{"dataset": "traces"}]),
    (a_run, "spec.leases", {"priority": 5, "graceSeconds": 0}),
    (a_run, "metadata.name", "r" * 63),
    (a_run, "spec.stages.2.from", "initial"),
    (a_run, "spec.stages.2.from", "sft@120"),
    (a_run, "spec.stages.3.eval.checkpoints", ["sft@3", "sft"]),
    (a_run, "spec.stages.3.eval", EVAL),
    (a_run, "spec.stages.3.eval", EVAL | {"checkpoints": ["sft"], "pairs": [PAIR]}),
    (a_run, "spec.stages.1.from", "run:other-run/sft@3"),
    (a_run, "spec.stages.3.eval.checkpoints", ["run:a/b", "s3://models/Qwen 4B/"]),
    (a_run, "spec.stages.1.trainer", {"nodes": 4, "tolerations": [{"operator": "Exists"}]}),
    (a_run, "spec.trainer", {"cpu": "500m", "podTemplate": {"container": {"env": [{"a": 1}]}}}),
    (a_run, "spec.model.imageProcessor", {"size": {"longest_edge": 512}}),
    (a_run, f"{SELECTOR}.matchLabels", {"phoneyard.dev/stand-in": "true"}),
    (a_run, f"{SELECTOR}.matchExpressions", [{"key": "rack", "operator": "Exists"}]),
    (a_run, "spec.environments.0.tasks", {"uri": "s3://lab/tasks/shop"}),
    (a_run, "spec.environments.0.guards", {"packages": [], "controls": [{"contains": "pay"}]}),
    (a_device, "spec.apps", an_app(obstacles=[{"reason": "Out", "screen": {"package": "a.c"}}])),
    (a_device, "spec.apps", an_app(ready={"shell": {"command": ["id"], "equals": ""}})),
    (a_pool, "spec", {"world": {}}),
    (a_pool, "spec", {"emulator": {"image": "any"}}),
    (a_pool, "spec", {"androidWorld": {"image": "any"}, "replicas": 0}),
    (a_device, "spec", {}),
    (a_device, "spec.namespaces", ["*", "research"]),
    (a_device, "spec.tcp", {"address": "[::1]:5555", "nodeName": "usb-1"}),
    (a_device, "spec.scrub.clearFolders", ["/sdcard/My files/.cache", "/data/local/tmp/a"]),
    (a_device, "spec.scrub.settings", [{"name": "global/wifi_on", "value": "1"}]),
    (a_device, "spec.apps", [{"package": "a.b", **APK, "splits": [APK]}, {"package": "a.c"}]),
    (a_device, "spec.fingerprint", "0a" * 16),
    (a_profile, "spec.health", {"maxCelsius": 42}),
    (a_quota, "spec", {}),
    (a_quota, "spec", {"devices": 0, "longestLeaseSeconds": 1, "highestPriority": -1000}),
]
BAD = [
    (a_run, "spec.trainer", {"memory": 10**18}, "memory"),
    (a_pool, "spec", {"emulator": {"image": "a\N{NO-BREAK SPACE}b"}}, "image"),
    (a_quota, "spec.poolPhones", -1, "spec.poolPhones"),
    (a_quota, "spec.longestLeaseSeconds", 0, "spec.longestLeaseSeconds"),
    (a_quota, "spec.highestPriority", 1001, "spec.highestPriority"),
    (a_pool, "spec", {"androidWorld": {"url": "http://a"}, "replicas": 2}, "one pod at most"),
    (a_pool, "spec", {"androidWorld": {}}, "exactly one of image, url"),
    (a_pool, "spec.emulator", {}, "exactly one of world, emulator, androidWorld"),
    (a_pool, "spec", {"replicas": 1}, "exactly one of"),
    (a_pool, "spec.replicas", -1, "spec.replicas"),
    (a_pool, "spec.world.screen.width", 1200, "height"),
    (a_pool, "metadata.name", "p" * 64, "metadata.name"),
    (a_device, "spec.namespaces", ["Research"], "spec.namespaces"),
    (a_device, "spec.namespaces", [f"n{n}" for n in range(257)], "spec.namespaces"),
    (a_device, "spec.scrub.clearPackages", ["a.b; reboot"], "clearPackages"),
    (a_device, "spec.scrub.clearFolders", ["/sdcard/"], "clearFolders"),
    (a_device, "spec.scrub.clearFolders", ["/sdcard/a/../../data"], "clearFolders"),
    (a_device, "spec.apps", [{"package": "a.b", "url": APK["url"]}], "go together"),
    (a_device, "spec.apps", [{"package": "a.b", "splits": [APK]}], "splits need"),
    (a_device, "spec.fingerprint", "pixel", "spec.fingerprint"),
    (a_device, "spec.health.minBatteryPercent", 30, "more than minBatteryPercent"),
    (a_profile, "spec.health.resumeCelsius", 45, "more than resumeCelsius"),
    (a_profile, "spec", {"admit": True}, "spec.selector"),
    (a_device, "spec.tcp", {"address": "phone:70000", "nodeName": "a"}, "spec.tcp.address"),
    (a_run, "metadata.name", "r" * 64, "metadata.name"),
    (a_run, "metadata.name", "a.b", "metadata.name"),
    (a_run, "spec.leases.priority", -1001, "leases.priority"),
    (a_run, "spec.leases.graceSeconds", 3601, "leases.graceSeconds"),
    (a_run, "spec.stages", [], "spec.stages"),
    (a_run, "spec.stages.3.name", "demos", "spec.stages"),
    (a_run, "spec.stages.3.name", "initial", "name: "),
    (a_run, "spec.stages.3.collect", COLLECT, "exactly one of collect"),
    (a_run, "spec.stages.3.from", "sft", "from: "),
    (a_run, "spec.stages.2.from", "nothing", "from must"),
    (a_run, "spec.stages.2.from", "demos", "from must"),
    (a_run, "spec.stages.2.from", "rl", "from must"),
    (a_run, "spec.stages.2.from", "initial@3", "from must"),
    (a_run, "spec.stages.1.from", "rl", "from must"),
    (a_run, "spec.stages.1.from", "run:other", "from"),
    (a_run, "spec.stages.1.from", "s3://models", "from"),
    (a_run, "spec.stages.1.trainer.nodes", 0, "trainer.nodes"),
    (a_run, "spec.trainer.memory", "lots", "trainer.memory"),
    (a_run, "spec.trainer.cpu", -1, "trainer.cpu"),
    (a_run, "spec.trainer.podTemplate.spec.securityContext.runAsUser", 0, "runAsUser"),
    (a_run, "spec.trainer.podTemplate.spec.volumes", [{"name": "v"}], "exactly one of emptyDir"),
    (a_run, "spec.stages.2.rl.mix", {"nothing": 1}, "rl.mix"),
    (a_run, "spec.stages.2.rl.mix", {"mock": 0}, "rl.mix.mock"),
    (a_run, "spec.stages.2.rl.mix", {}, "rl.mix"),
    (a_run, "spec.stages.1.sft.data", [{"stage": "nothing"}], "sft.data"),
    (a_run, "spec.stages.1.sft.data", [{"stage": "sft"}], "sft.data"),
    (a_run, "spec.stages.1.sft.learningRate", 0, "learningRate"),
    (a_run, "spec.stages.0.collect.environments", ["real"], "collect.environments"),
    (a_run, "spec.stages.0.collect.checkpoint", "sft", "collect.checkpoint must name"),
    (a_run, "spec.environments.0.reward", {"judge": {}}, "needs spec.judge"),
    (a_run, "spec.stages.0.collect.environments", ["nothing"], "collect.environments"),
    (a_run, "spec.stages.0.collect.environments", ["mock", "mock"], "collect.environments"),
    (a_run, "spec.stages.3.eval.environments", ["nothing"], "eval.environments"),
    (a_run, "spec.stages.3.eval", {"environments": ["mock"]}, "at least one"),
    (a_run, "spec.stages.3.eval", EVAL | {"pairs": [PAIR]}, "device must name"),
    (a_run, "spec.stages.3.eval", EVAL | {"costLimit": 5}, "price of every"),
    (
        a_run,
        "spec.stages.3.eval",
        EVAL | {"checkpoints": ["sft"], "pairs": [PAIR | {"name": "sft"}]},
        "name of its own",
    ),
    (a_run, "spec.stages.3.eval.checkpoints", ["demos"], "eval.checkpoints"),
    (a_run, "spec.stages.3.eval.checkpoints", ["nothing@1"], "eval.checkpoints"),
    (a_run, "spec.environments.0.name", "mock", "spec.environments"),
    (a_run, "spec.environments.0.pool", {"name": "world"}, "exactly one of devices, pool"),
    (a_run, "spec.environments.1.pool.count", -1, "pool.count"),
    (a_run, "spec.environments.0.tasks", {"uri": "/home/tasks"}, "tasks.uri"),
    (a_run, "spec.environments.0.guards", {"controls": [{"package": "a.b"}]}, "at least one of"),
    (a_device, "spec.apps", an_app(), "give ready, obstacles or both"),
    (a_device, "spec.apps", an_app(ready={"screen": {"absent": True}}), "at least one of"),
    (a_run, "spec.environments.1.tasks", {}, "exactly one of suite, configMap, uri"),
    (a_run, f"{SELECTOR}.matchLabels", {"rack": "a,b"}, "matchLabels"),
    (a_run, f"{SELECTOR}.matchLabels", {"rack!": "a"}, "matchLabels"),
    (a_run, f"{SELECTOR}.matchExpressions", [{"key": "rack", "operator": "In"}], "values"),
]


@pytest.mark.parametrize(("make", "path", "value"), GOOD)
async def test_both_accept_and_fill_in_the_same_defaults(create, make, path, value):
    body = changed(make(), path, value)
    model = MODELS[body["kind"]]
    spec = model.model_validate(body).spec
    assert (await create(body))["spec"] == spec.model_dump(mode="json", exclude_none=True)


@pytest.mark.parametrize(("make", "path", "value", "named"), BAD)
async def test_both_refuse_and_name_the_field(create, make, path, value, named):
    body = changed(make(), path, value)
    with pytest.raises(ValidationError) as refusal:
        MODELS[body["kind"]].model_validate(body)
    assert named in explain(refusal.value)
    with pytest.raises(Invalid, match=named):
        await create(body)


async def test_the_server_names_the_stage_at_fault(create):
    with pytest.raises(Invalid, match=r"in stage sft, sft\.data must name earlier collect or"):
        await create(changed(a_run(), "spec.stages.1.sft.data", [{"stage": "rl"}]))


async def test_the_largest_run_is_within_the_servers_budget_for_rules(kube, create):
    names = [f"{'e' * 30}{n:02}" for n in range(16)]
    environments = [{"name": n, "pool": {"name": "p"}, "tasks": {"suite": "s"}} for n in names]
    stages = [{"name": n, "rl": {"mix": dict.fromkeys(names, 1), "updates": 1}} for n in names]
    stages += [
        {"name": f"s{n}", "eval": {"checkpoints": names, "environments": names}} for n in range(16)
    ]
    run = await create(a_run(environments=environments, stages=stages))
    done = [{"name": stage["name"], "state": "Succeeded"} for stage in stages]
    await edit(kube, run, {"status": {"stages": done}}, status=True)
    assert (await edit(kube, run, {"spec": {"trainer": {"nodes": 2}}}))["metadata"][
        "generation"
    ] == 2


async def edit(kube, run, changes, **options):
    name = run["metadata"]["name"]
    return await kube.patch(API_VERSION, "RLRun", name, "default", changes=changes, **options)


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("seed", 1),
        ("storage", {"secretName": "other"}),
    ],
)
async def test_what_stored_data_depends_on_cannot_change(kube, create, field, value):
    with pytest.raises(Invalid, match=rf"spec\.{field}: .*cannot be changed"):
        await edit(kube, await create(a_run()), {"spec": {field: value}})


@pytest.mark.parametrize("model", [{"name": "other"}, {"imageProcessor": {"do_resize": False}}])
async def test_the_model_can_be_corrected_until_a_stage_has_used_it(kube, create, model):
    async def with_sft_done(updates):
        run = await create(a_run())
        stages = [{"name": "demos", "done": 10}, {"name": "sft", "done": updates}]
        return await edit(kube, run, {"status": {"stages": stages}}, status=True)

    await edit(kube, await with_sft_done(0), {"spec": {"model": model}})
    with pytest.raises(Invalid, match=r"spec\.model: .*cannot be changed"):
        await edit(kube, await with_sft_done(1), {"spec": {"model": model}})


async def test_only_stages_that_have_not_succeeded_can_be_edited(kube, create):
    run = await create(a_run())
    states = [{"name": "demos", "state": "Succeeded"}, {"name": "sft", "state": "Failed"}]
    await edit(kube, run, {"status": {"stages": states}}, status=True)
    more = {"name": "more", "collect": COLLECT}
    for stages in (
        changed(a_run(), "spec.stages.0.collect.episodes", 11)["spec"]["stages"],
        [more, *run["spec"]["stages"]],
        [more],
    ):
        with pytest.raises(Invalid, match="has succeeded cannot be edited"):
            await edit(kube, run, {"spec": {"stages": stages}})
    stages = [*changed(a_run(), "spec.stages.1.attempt", 2)["spec"]["stages"], more]
    assert len((await edit(kube, run, {"spec": {"stages": stages}}))["spec"]["stages"]) == 5


def test_kubectl_reads_an_exponent_and_refuses_a_misspelt_field(control_plane, kube):
    text = yaml.safe_dump(a_run()).replace("1.0e-05", "1e-5")
    apply = ("apply", "--dry-run=server", "-f", "-")
    path = "-o=jsonpath={.spec.stages[1].sft.learningRate}"
    assert "1e-5" in text
    assert float(control_plane.kubectl(*apply, path, input=text)) == 1e-5
    misspelt = control_plane.kubectl(*apply, input=text.replace("Rate", "Rat"), check=False)
    assert "learningRat" in misspelt.stderr


def test_unknown_fields_are_ignored_only_when_reading_from_the_server():
    body = changed(a_run(), "spec.stages.1.sft.later", True)
    assert RLRun.read(body) == RLRun.read(a_run())
    with pytest.raises(ValidationError, match="later"):
        RLRun.model_validate(body)


@pytest.mark.parametrize("model", KINDS)
def test_every_field_is_described(model):
    def undescribed(node, path):
        for name, field in node.get("items", node).get("properties", {}).items():
            if name != "metadata":
                yield from [] if field.get("description") else [f"{path}.{name}"]
                yield from undescribed(field, f"{path}.{name}")

    root = definition(model)["spec"]["versions"][0]["schema"]["openAPIV3Schema"]
    assert list(undescribed(root, "")) == []


def test_the_generated_files_are_current():
    subprocess.run([sys.executable, ROOT / "scripts/generate_crds.py", "--check"], check=True)
