import re
from pathlib import Path

import pytest

from phoneyard.errors import InvalidTask
from phoneyard.tasks import Task, fill, load_tasks


def task(id="t", more=""):
    return f"{{id: {id}, goal: g, checks: [answer: a], {more}}}"


def test_files_hold_tasks_lists_and_several_documents():
    files = {
        "b.yaml": task("d").encode(),
        "a.yaml": f"[{task('a')}, {task('b')}]\n---\n{task('c')}",
    }
    assert [loaded.id for loaded in load_tasks(files)] == ["a", "b", "c", "d"]


def test_words_that_yaml_would_convert_stay_as_written():
    more = "parameters: {p: {choice: [on, No, 07:30, 0123, 2026-01-02, 7, 3.50]}}"
    (loaded,) = load_tasks({"f": task(more=more)})
    assert loaded.parameters["p"].choice == ("on", "No", "07:30", "0123", "2026-01-02", "7", "3.50")


def test_the_manuals_task_loads_and_survives_json():
    manual = (Path(__file__).parents[2] / "docs" / "tasks.md").read_text()
    (loaded,) = load_tasks({"manual": re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)[0]})
    assert Task.model_validate_json(loaded.model_dump_json()) == loaded


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("a: [", "f.yaml is not valid YAML"),
        ("just words", "f.yaml, task 1"),
        ("{id: t, goal: g}", "f.yaml, task t: checks: Field required"),
        ("{id: t, goal: g, checks: [screen: {}]}", "give at least one of"),
        ("{id: t, goal: 'Call {who}', checks: [answer: a]}", "uses {who}"),
        (task(more="reference: [tap: '{who}']"), "uses {who}"),
        (task(more="reference: [{tap: a, type: b}]"), "reference.0: set exactly one of"),
        (task(more="maxSteps: 0"), "maxSteps"),
        (task(more="colour: red"), "colour"),
        (task(more="\nchecks: [answer: b]"), "line 2 repeats the key 'checks' of line 1"),
        (task("a/b"), "id: String should match"),
        (f"[{task()}, {task()}]", "2 tasks have the id t"),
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
