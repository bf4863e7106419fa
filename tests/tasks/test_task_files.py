import re
from pathlib import Path

import pytest

from phoneyard.api.setup import App
from phoneyard.errors import InvalidTask
from phoneyard.schema import read_yaml
from phoneyard.store import NotStored, fetch_task_files
from phoneyard.store.bucket import Bucket
from phoneyard.tasks import Task, files, fill, load_tasks, read_files
from phoneyard.tasks.task import Check


def task(id="t", more=""):
    return f"{{id: {id}, goal: g, checks: [answer: a], {more}}}"


def shell_check(fields):
    return f"{{id: t, goal: g, checks: [shell: {{command: [ls], {fields}}}]}}"


def config_map(data):
    return f"{{apiVersion: v1, kind: ConfigMap, data: {data}}}"


def test_files_hold_tasks_lists_and_several_documents():
    files = {
        "b.yaml": task("d").encode(),
        "a.yaml": f"[{task('a')}, {task('b')}]\n---\n{task('c')}",
    }
    assert [loaded.id for loaded in load_tasks(files)] == ["a", "b", "c", "d"]


def test_words_that_yaml_would_convert_stay_as_written():
    more = "parameters: {p: {choice: [on, No, 07:30, 0123, 2026-01-02, 7, 3.50]}}"
    (loaded,) = load_tasks({"f": task(more=more)})
    assert loaded.parameters["p"].choice == ("on", "No", "07:30", "0123", "2026-01-02", 7, "3.50")


def test_the_manuals_examples_load_and_a_task_survives_json():
    manual = (Path(__file__).parents[2] / "docs" / "tasks.md").read_text()
    whole, check, *_, guards, apps = re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)
    assert Check.model_validate(*read_yaml(check)).sql.file
    assert App.model_validate(read_yaml(apps)[0]["apps"][0]).readiness.obstacles
    (loaded,) = load_tasks({"manual": whole + guards})
    assert Task.model_validate_json(loaded.model_dump_json()) == loaded


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("a: [", "f.yaml: line 2: not valid YAML"),
        ("just words", "f.yaml, task 1"),
        ("{id: t, goal: g}", "f.yaml, task t: checks: a task needs at least one"),
        ("{id: t, goal: g, checks: [screen: {}]}", "give at least one of"),
        ("{id: t, goal: 'Call {who}', checks: [answer: a]}", "uses {who}"),
        (task(more="reference: [tap: '{who}']"), "uses {who}"),
        (task(more="reference: [{tap: a, type: b}]"), "reference.0: set exactly one of"),
        (task(more="maxSteps: 0"), "maxSteps"),
        (task(more="setup: [sql: select 1]"), "task t: SQL needs its app"),
        (task(more="colour: red"), "colour"),
        (task(more="\nchecks: [answer: b]"), "line 2 repeats the key 'checks' of line 1"),
        (task("a/b"), "id: String should match"),
        (f"[{task()}, {task()}]", "f.yaml, task t: id: it is taken in f.yaml"),
        (task(more="apps: ['a b']"), "apps.0: String should match"),
        (task(more="guards: {controls: [package: a.b]}"), "guards.controls.0: label: give"),
        (task(more="guards: {controls: [label: '{p}']}"), "guards.controls.0.label: a guard"),
        (task(more="setup: [sql: {app: a, query: q, file: f}]"), "setup.0.sql.file: Extra"),
        *(
            (
                task(more=f"parameters: {{p: {{digits: 1}}}}, setup: [shell: [{sh}, 'rm {{p}}']]"),
                "setup.0.shell: a parameter in a script would be read as syntax",
            )
            for sh in (
                "sh, -c",
                "sh, -e, -c",
                "sh, -ce",
                "sh, -c, --",
                "mksh, -o, pipefail, -c",
                "su, root, -c",
                "eval",
            )
        ),
        (shell_check("contains: ''"), "checks.0.shell.contains: String should have at least 1"),
        (shell_check("contains: a, lacks: b"), "exactly one of equals, contains, lacks, matches"),
        (shell_check("matches: '(a'"), "checks.0.shell: '(a' is not a usable regular expression"),
        (shell_check("matches: '(a{999}){999}'"), "exceeds size limit"),
        (config_map("{t.yaml: '{id: t}'}"), "f.yaml, key t.yaml, task t: goal: Field required"),
        (config_map("{t.yaml: [id: t]}"), "f.yaml: data.t.yaml: a file is text"),
        (config_map("{}").replace("ConfigMap", "configmap"), "f.yaml: kind: tasks are in a"),
        ("{id: t, goal: g, checks: [screen: {contains: ' '}]}", "checks.0.screen.contains"),
        (config_map("[a]"), "f.yaml: data: it maps"),
    ],
)
def test_a_wrong_task_is_refused_with_its_cause(content, cause):
    with pytest.raises(InvalidTask, match=re.escape(cause)):
        load_tasks({"f.yaml": content})


def test_a_value_is_never_read_as_a_template():
    assert fill("{a} {b} {} {a.b}", {"a": "{b}", "b": r"\1"}) == r"{b} \1 {} {a.b}"


def test_a_merged_key_can_be_overridden():
    loaded = load_tasks({"f": f"- &a {task('a')}\n- {{<<: *a, id: b}}"})
    assert [each.id for each in loaded] == ["a", "b"]


def test_a_manifest_gives_the_tasks_of_its_config_maps():
    manifest = config_map(f"{{a: '{task('a')}'}}") + "\n---\n{apiVersion: v1, kind: Secret}"
    assert [each.id for each in load_tasks({"f": manifest})] == ["a"]


FOLDER = {
    "a.yaml": task("a"),
    "more/b.YML": task("b"),
    "more/c.json": '{"id": "c", "goal": "g", "checks": [{"answer": "a"}]}',
    "README.md": "# Not a task",
    "..data/a.yaml": task("a"),
}


def test_a_folder_gives_the_task_files_below_it(tmp_path, monkeypatch):
    for name, text in FOLDER.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    assert [each.id for each in load_tasks(read_files(tmp_path))] == ["a", "b", "c"]
    with pytest.raises(InvalidTask, match=r"cannot read .*absent: No such file"):
        read_files(tmp_path / "absent")
    monkeypatch.setattr(files, "MAX_SOURCE_BYTES", 100)
    with pytest.raises(InvalidTask, match="is larger than"):
        read_files(tmp_path)


def test_a_bucket_gives_a_file_or_the_task_files_below_a_folder(store, storage):
    for name, text in FOLDER.items():
        Bucket(store.storage, 15).put(f"tasks/{name}", text.encode())

    def ids(path):
        return [each.id for each in load_tasks(fetch_task_files(f"{store.uri}/{path}", storage))]

    assert ids("tasks") == ids("tasks/") == ["a", "b", "c"]
    assert ids("tasks/more/b.YML") == ["b"]
    for path in ("task", "tasks/d.yaml"):
        with pytest.raises(NotStored, match=path):
            ids(path)
    with pytest.raises(InvalidTask, match="s3://BUCKET/PATH"):
        ids("")
