import json

import pytest
import typer
from support.resources import a_device

from phoneyard import InvalidRequest
from phoneyard.kube import KubeError


def test_the_table_labels_stand_ins_and_says_what_to_do(api, phoneyard, capsys):
    mock, real, new = (f"{api.namespace}-{name}" for name in ("mock", "real", "new"))
    free = {"state": "Free", "conditions": [api.condition("Ready", "True", "Free")]}
    locked = api.condition("Ready", "False", "Unauthorized", "Unlock the phone.")
    api.patch(
        api.create(a_device(mock, namespaces=[api.namespace])),
        status=free | {"model": "Mock", "standIn": True},
    )
    api.patch(
        api.create(a_device(real)),
        status={"model": "[red]P\x1b[2J", "state": "Unauthorized", "conditions": [locked]},
    )
    api.create(a_device(new))

    phoneyard("devices")
    out = capsys.readouterr().out
    assert "Mock (stand-in)" in out and "[red]P\\x1b[2J " in out
    assert f"{real}: Unlock the phone." in out
    assert f"{new}: No node agent has reported it." in out

    phoneyard("devices", "--json", "-n", api.namespace)
    rows = [r for r in json.loads(capsys.readouterr().out) if r["name"].startswith(api.namespace)]
    assert [(row["name"], row["ready"], row["standIn"]) for row in rows] == [(mock, True, True)]


@pytest.mark.parametrize("verb", [["devices"], ["watch", "demo"], ["report", "demo"]])
def test_without_a_cluster_a_verb_says_how_to_get_one(phoneyard, verb, monkeypatch, tmp_path):
    monkeypatch.delenv("KUBECONFIG")
    monkeypatch.delenv("KUBERNETES_SERVICE_HOST", raising=False)
    monkeypatch.setenv("HOME", str(tmp_path))
    with pytest.raises(KubeError, match="phoneyard env"):
        phoneyard(*verb)


def test_an_edit_changes_all_the_chosen_devices_or_none(api, phoneyard, control_plane):
    old, new = (f"{api.namespace}-{name}" for name in ("admitted", "new"))
    for body in (a_device(old, admitted=True), a_device(new)):
        api.patch(api.create(body), metadata={"labels": {"lab": api.namespace}})
    chosen = "-l", f"lab={api.namespace}"

    def specs():
        return [each["spec"] for each in control_plane.get("phonedevices", *chosen)["items"]]

    with pytest.raises(InvalidRequest, match=f"{new} is not admitted"):
        phoneyard("devices", "reboot", *chosen)
    with pytest.raises(KubeError, match="no PhoneDevice 'missing'"):
        phoneyard("devices", "reboot", old, "missing")
    with pytest.raises(KubeError, match="no PhoneDevice matches"):
        phoneyard("devices", "cordon", "-l", "lab=none")
    for neither_or_both in (["admit"], ["admit", "-l", " "], ["admit", new, *chosen]):
        with pytest.raises(typer.BadParameter):
            phoneyard("devices", *neither_or_both)
    phoneyard("devices", "admit", *chosen, "-n", "a", "-n", "b")
    phoneyard("devices", "reboot", *chosen)
    found = [(spec["admitted"], spec["namespaces"], spec["requests"]["reboot"]) for spec in specs()]
    assert found == [(True, ["a", "b"], 1)] * 2
