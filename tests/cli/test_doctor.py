import json

import pytest
from support.resources import a_device, a_pool, a_run

from phoneyard import InvalidRequest
from phoneyard.api import MockAppPool, PhoneDevice
from phoneyard.doctor import Survey, diagnose


@pytest.fixture
def doctor(phoneyard, farm, capsys, monkeypatch):
    """Returns the exit status, and what was said of each subject."""
    monkeypatch.setenv("PHONEYARD_BROKER", farm.address)

    def run(*arguments):
        status, said = phoneyard("doctor", "--json", *arguments), {}
        for finding in json.loads(capsys.readouterr().out):
            said.setdefault(finding["subject"], []).append(f"{finding['level']} {finding['text']}")
        return status, {subject: "\n".join(texts) for subject, texts in said.items()}

    return run


def reported(api, body, kind, status, reason, message="", **fields):
    conditions = [api.condition(kind, status, reason, message)]
    api.patch(api.create(body), status={"observedGeneration": 1, "conditions": conditions} | fields)


def test_a_waiting_run_is_followed_to_its_pool_and_its_phones(api, doctor):
    lab = api.namespace

    def phone(name, ready, state, message="", **spec):
        body = a_device(f"{lab}-{name}", **spec)
        body["metadata"]["labels"] = {"lab": lab}
        reported(api, body, "Ready", ready, state, message, state=state)

    phone("hot", "False", "Quarantined", "Its battery is at 51 degrees.", namespaces=[lab])
    phone("theirs", "True", "Free", namespaces=["other"])
    reported(api, a_pool("world", lab), "Ready", "False", "Unschedulable", "no node has room")
    run = a_run("demo", lab)
    run["spec"]["environments"][0]["devices"]["selector"] = {"matchLabels": {"lab": lab}}
    stage = {"name": "rl", "state": "Waiting", "reason": "NoPhones", "message": "0 free"}
    reported(api, run, "Succeeded", "Unknown", "NoPhones", stage="rl", stages=[stage])

    status, said = doctor("rlrun.phoneyard.dev/demo", f"phones/{lab}-theirs", "pool/typo")
    assert status == 1 and set(said) == {"farm", "run/demo", f"phone/{lab}-theirs", "pool/typo"}
    for expected in (
        "problem Stage rl is waiting. NoPhones: 0 free",
        "needs 2 of the phones that match it: 1 Quarantined, 1 for other namespaces",
        f"phone/{lab}-hot: Quarantined: Its battery is at 51 degrees.",
        "problem Environment mock needs pool/world. Unschedulable: no node has room",
    ):
        assert expected in said["run/demo"]
    assert f"Namespace {lab} may not lease it" in said[f"phone/{lab}-theirs"]
    assert f"no such pool in namespace {lab}" in said["pool/typo"]
    assert "ok The broker answers" in said["farm"]


def test_what_nobody_has_acted_on_is_put_down_to_the_missing_program(api, doctor, monkeypatch):
    api.create(a_pool("world", api.namespace))
    api.create(a_device(api.namespace, tcp={"address": "127.0.0.1:1", "nodeName": "usb-9"}))
    monkeypatch.setenv("PHONEYARD_BROKER", "127.0.0.1:1")
    _, said = doctor()
    assert "The operator is down: it has no pod" in said["pool/world"]
    assert "never been reported by the agent of node usb-9" in said[f"phone/{api.namespace}"]
    assert "No new lease can be had: the broker at 127.0.0.1:1" in said["farm"]


def test_what_the_caller_may_not_see_is_not_taken_for_missing(api, doctor, farm, monkeypatch):
    reported(api, a_pool("world", api.namespace), "Ready", "True", "Ready", "16 phones")
    pools = {"apiGroups": ["phoneyard.dev"], "resources": ["mockapppools"], "verbs": ["list"]}
    kubeconfig = farm.installation.account(api.namespace, "limited", rules=[pools])
    monkeypatch.setenv("KUBECONFIG", str(kubeconfig))
    status, said = doctor()
    assert status == 0 and said["pool/world"] == "ok Ready: 16 phones"
    assert said["farm"].startswith("note You may not list Phoneyard's own pods, leases, phones")
    assert "may not list runs" in doctor("run/demo")[1]["run/demo"]
    with pytest.raises(InvalidRequest, match="none of phone/NAME"):
        doctor("world")


def test_a_run_that_cannot_be_read_is_a_problem_and_hides_no_other(api, doctor):
    api.create(a_run("sound", api.namespace))
    # The API server has a year 0, and Python has none.
    stages = [{"name": "demos", "startTime": "0000-01-01T00:00:00Z"}]
    api.patch(api.create(a_run("odd", api.namespace)), status={"stages": stages})
    _, said = doctor()
    assert "run/sound" in said
    assert "cannot read this RLRun: status.stages.0.startTime" in said["run/odd"]


def test_a_crashing_program_is_named_with_its_last_words():
    def crashing(component):
        ended = {"terminated": {"exitCode": 1, "message": "Traceback\nOSError: no adb"}}
        container = {"state": {"waiting": {"reason": "CrashLoopBackOff"}}, "lastState": ended}
        metadata = {"name": component, "labels": {"app.kubernetes.io/component": component}}
        status = {"phase": "Running", "containerStatuses": [container]}
        return {"metadata": metadata, "spec": {"nodeName": "usb-1"}, "status": status}

    free = {"type": "Ready", "status": "True", "reason": "Free", "lastTransitionTime": 0}
    status = {"node": "usb-1", "observedGeneration": 0, "conditions": [free]}
    status["withdrawnApps"] = [{"package": "org.shop", "reason": "LoggedOut"}]
    seen = Survey(
        "default",
        phones=[PhoneDevice.read(a_device(namespaces=["*"]) | {"status": status})],
        pools=[MockAppPool.read(a_pool())],
        system_pods=[crashing("agent"), crashing("operator")],
    )
    said = "\n".join(f"{each.subject} {each.level} {each.text}" for each in diagnose(seen))
    assert "phone/pixel problem Its status may be stale: pod agent exited with 1: OSError" in said
    assert "phone/pixel problem org.shop is withdrawn: LoggedOut" in said
    assert "spec. The operator is down: pod operator exited with 1: OSError: no adb" in said


def test_the_table_shows_text_as_text(api, phoneyard, doctor, capsys):
    reported(api, a_pool("world", api.namespace), "Ready", "False", "PodFailed", "[red]\x1b[2J")
    assert phoneyard("doctor", "pool/world") == 1
    assert "PodFailed: [red]\\x1b[2J" in capsys.readouterr().out
