"""What was written against a release still works. Each check is also shown to fail."""

import re
import shutil

import pytest
import yaml
from compatibility import commands, files, python_api, resources
from compatibility.promises import broken
from compatibility.release import Release
from support.chart import CHART, render
from support.resources import ROOT, changed

from phoneyard import Client, LeasedPhone
from phoneyard.cli import app as cli
from phoneyard.cli import checkpoints


def test_the_definitions_accept_all_that_they_did(release):
    assert broken(release.recorded("fields"), resources.fields()) == []


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("poolPhones:", "phones:", ".spec.poolPhones is gone"),
        ("minimum: 0", "minimum: 1", "$least was 0, and is stricter: 1"),
        ("type: integer", "type: string", "type was 'integer', and is 'string'"),
        ("served: true", "served: false", "PhoneQuota/v1alpha1 is gone"),
    ],
)
def test_a_stricter_definition_is_noticed(release, tmp_path, old, new, problem):
    text = (ROOT / "crds/phonequotas.yaml").read_text()
    (tmp_path / "quotas.yaml").write_text(text.replace(old, new))
    name = "PhoneQuota/v1alpha1"
    recorded = {name: release.recorded("fields")[name]}
    assert any(problem in each for each in broken(recorded, resources.fields(tmp_path)))


def test_the_examples_are_accepted_and_mean_the_same(release, control_plane):
    recorded, examples = release.recorded("resources"), resources.examples(release)
    assert broken(recorded, resources.meanings(control_plane, examples)) == []

    # This is what a changed default would make of an example.
    name = "phonebuddy.yaml: RLRun phonebuddy"
    edited = {name: changed(examples[name], "spec.trainer.microBatchSize", 999)}
    problems = broken({name: recorded[name]}, resources.meanings(control_plane, edited))
    assert "microBatchSize was " in problems[0] and ".revisions[" in problems[-1]


def test_the_chart_takes_the_same_values_and_has_the_same_defaults(release):
    frozen = release.folder / "chart/values.yaml"
    old, new = (yaml.safe_load(file.read_bytes()) for file in (frozen, CHART / "values.yaml"))
    assert broken(old, new) == []
    assert render(f"--values={frozen}").keys() == render().keys()

    del new["agent"]["storageSecretName"]
    assert broken(old, new) == ["agent.storageSecretName is gone"]


def test_the_python_names_are_there_and_take_the_same_calls(release, monkeypatch):
    assert broken(release.recorded("python"), python_api.names()) == []

    monkeypatch.setattr(LeasedPhone, "verify", lambda self, strictly: None)
    monkeypatch.delattr(Client, "queue")
    assert broken(release.recorded("python"), python_api.names()) == [
        "phoneyard.Client.queue is gone",
        "phoneyard.LeasedPhone.verify.$required was None, and is stricter: ['strictly']",
    ]


def test_the_manual_names_the_public_modules():
    page = (ROOT / "docs/compatibility.md").read_text()
    for module, chosen in python_api.PUBLIC.items():
        (row,) = re.findall(rf"^\| `{module}` \|(.*)", page, re.MULTILINE)
        assert set(re.findall(r"`(\w+)`", row)) >= set(chosen or ["__all__"])


def test_the_client_script_prints_the_same(release, site, monkeypatch):
    assert python_api.run_client(release) == release.recorded("client")

    monkeypatch.setattr(Client, "leases", lambda self: [])
    assert python_api.run_client(release) != release.recorded("client")


def test_the_verbs_take_the_same_options(release, monkeypatch):
    assert broken(release.recorded("verbs"), commands.verbs()) == []

    names = cli._LazyVerbs.list_commands
    monkeypatch.setattr(
        cli._LazyVerbs, "list_commands", lambda *a: [name for name in names(*a) if name != "retry"]
    )
    assert broken(release.recorded("verbs"), commands.verbs()) == ["phoneyard retry is gone"]


def test_the_verbs_give_the_same_figures_of_the_stored_run(release, site, monkeypatch):
    assert broken(release.recorded("figures"), commands.figures(site)) == []

    monkeypatch.setattr(checkpoints.Kept, "size", 0)
    assert (
        "checkpoints[0].bytes was "
        in broken(release.recorded("figures"), commands.figures(site))[0]
    )


def test_the_other_verbs_print_the_same_keys(release, site):
    recorded, printed = release.recorded("keys"), commands.keys(site)
    assert broken(recorded, printed) == []

    printed["leases"][0]["leaseId"] = printed["leases"][0].pop("id")
    assert broken(recorded, printed) == ["leases[0].id is gone"]


def test_every_verb_that_prints_json_is_frozen():
    latest = Release.all()[-1]
    wanted = {verb for verb, options in latest.recorded("verbs").items() if "--json" in options}
    frozen = {f"phoneyard {verb}" for verb in latest.recorded("keys") | latest.recorded("figures")}
    assert wanted <= frozen


def test_task_and_app_files_mean_the_same(release, tmp_path):
    assert broken(release.recorded("files"), files.read(release)) == []

    copy = Release(shutil.copytree(release.folder, tmp_path / "copy"))
    app = copy.written / "apps/notes/app.yaml"
    app.write_text(app.read_text().replace("values (:title)", "values ('')"))
    assert broken(release.recorded("files"), files.read(copy)) == [
        "played.notes.add.solved was True, and is False"
    ]
