import json

import pytest
from support.resources import a_device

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
