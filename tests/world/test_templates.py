import json
import re
from pathlib import Path

import pytest
from support.world import home, labels, press, tap, write_app
from typer.testing import CliRunner

from phoneyard.errors import AppUnavailable, InvalidTask, NoEpisode, Unsupported
from phoneyard.phone import Click, Output, Scroll, Type
from phoneyard.tasks import Task, load_tasks
from phoneyard_world.cli import app
from phoneyard_world.engine.proof import prove

STARTER = [
    *("settings.wifi_off", "settings.bluetooth_on", "settings.dark_theme"),
    *("contacts.open", "contacts.star", "contacts.delete"),
    *("messages.open", "messages.archive", "messages.send"),
]


def command(*arguments):
    return CliRunner().invoke(app, [str(argument) for argument in arguments])


def test_check_proves_the_chosen_apps_and_counts_them():
    result = command("check", "--app", "contacts", "--app", "settings", "--seeds", 2, "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["failures"]) == (0, [])
    assert (report["apps"], report["templates"], report["lengths"]["contacts.star"]) == (2, 27, 4)
    assert "settings/location" in report["unvisited"]


def test_check_counts_one_of_a_kind_in_the_singular():
    said = command("check", "--app", "contacts", "--task", "contacts.star", "--seeds", 1).stdout
    assert re.search(r"^1 app, \d+ pages, 1 template, 1 seed each: 0 failed$", said, re.MULTILINE)


@pytest.mark.parametrize("size", [(400, 600), (400, 1200)])
def test_references_hold_on_the_shortest_and_tallest_screens(world, size):
    phone = world.phone(*size)
    assert {prove(phone, task, 1).problem for task in world.tasks("messages")} == {""}


def test_check_reports_each_kind_of_unsound_template(tmp_path):
    def task(name, reference, *checks, **more):
        fields = {"checks": list(checks), "reference": reference, "changes": [{"add": "notes"}]}
        return {"id": f"notes.{name}", "goal": "g"} | fields | more

    def count(condition):
        return {"sql": f"select count(*) {condition} from notes"}

    add, one = [{"tap": "Notes"}, {"tap": "Add"}], count("= 1")
    twice = {"changes": [{"add": "notes", "rows": 2}]}
    tasks = [
        task("sound", add, one),
        task("read", [*add, {"answer": "It is 7"}], {"says": "7"}),
        task("given", add, count("= 0")),
        task("free", add, one, count("< 5")),
        task("wrong", add, count("= 2")),
        task("untidy", add, one, changes=[]),
        task("lax", [*add, {"tap": "Add"}], count("> 0"), **twice),
        task("unasked", [*add, {"answer": "a"}], one),
        task("open", [{"answer": "a"}], {"says": "a", "among": "values ('a')"}),
        task("wide", [*add, {"press": "home"}, {"tap": "Settings"}], one),
        task("long", add, one, maxSteps=2),
        task("lost", [{"tap": "Notes"}, {"tap": "Nowhere"}], one),
        task("unread", add, {"shell": {"command": ["id"], "contains": "root"}}),
    ]
    body = [
        {"button": "Add", "do": [{"sql": "insert into notes values ('x')"}]},
        {"button": "Break", "do": [{"sql": "insert into notes (rowid) values ('x')"}]},
        {"text": "\U0010fffd"},
    ]
    result = command("check", write_app(tmp_path, tasks, pages=home(*body)), "--seeds", 1, "--json")
    assert result.exit_code == 1
    found = {f["task"]: f["problem"] for f in json.loads(result.stdout)["failures"]}
    expected = {
        "notes": "a random walk: datatype mismatch",
        "notes.sound": "page notes/home: no font has",
        "notes.given": "it is solved at the start",
        "notes.free": "doing nothing earns progress: check 2",
        "notes.wrong": "the reference does not solve it (check 1: found '0', not '1')",
        "notes.untidy": "the reference does not solve it (nothing else changed: a row of",
        "notes.lax": "the reference without its last change solves it",
        "notes.unasked": "the reference without its answer solves it",
        "notes.open": "an answer that lists every candidate solves it",
        "notes.wide": "the reference uses settings, which is not in `apps`",
        "notes.long": "the reference takes more than 2 steps",
        "notes.lost": "the reference needs 'Nowhere', which is not on this page (step",
        "notes.unread": "check 1 could not be read: a mock phone has no shell",
    }
    assert {id: problem[: len(expected[id])] for id, problem in found.items()} == expected


def test_shots_draws_the_chosen_screens(tmp_path):
    result = command("shots", "contacts", "--only", "*/list", "-o", tmp_path / "a.png")
    assert result.stdout.startswith("1 screen in")
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")


def test_the_manuals_templates_are_sound(phone):
    manual = (Path(__file__).parents[2] / "docs" / "tasks.md").read_text()
    examples = re.findall(r"```yaml\n((?:- )?id: .*?)```", manual, re.DOTALL)
    tasks = load_tasks({"manual": "---\n".join(examples)}, defaults={"apps": ["contacts"]})
    assert [prove(phone, task, 0).problem for task in tasks] == [""] * 4


def test_list_prints_apps_and_templates_as_plain_text(tmp_path):
    write_app(tmp_path, name="[red]N\x1b")
    table = command("list", tmp_path).stdout
    assert r"[red]N\x1b " in table
    assert "contacts.add" in table
    listed = json.loads(command("list", "--json").stdout)
    assert {t["id"] for t in listed["tasks"] if "starter" in t["suites"]} == set(STARTER)


@pytest.mark.parametrize("task", STARTER)
def test_starter_taps_land_on_the_grid_and_leave_three_spare_steps(phone, task):
    seen = phone.reset(task, seed=4, nodes=True)
    assert seen.package == "com.android.launcher3"
    while not seen.done:
        action = phone.reference()
        assert not isinstance(action, Scroll)
        if isinstance(action, Click):
            (node,) = [n for n in seen.nodes if n.clickable and n.bounds.contains(action.points[0])]
            left, top, right, bottom = node.bounds
            assert right - left >= 125
            assert bottom - top >= 62
            assert abs(top - round(top / 62.5) * 62.5) <= 0.5
        seen = phone.step(action, nodes=True)
    assert seen.steps_left == 3


@pytest.mark.parametrize(
    ("task", "app", "moves"),
    [
        ("contacts.star", "Contacts", ["Star"]),
        ("contacts.delete", "Contacts", ["Delete", "Delete"]),
        ("messages.archive", "Messages", ["Archive"]),
    ],
)
def test_changing_someone_else_as_well_fails(world, phone, task, app, moves):
    template = world.catalog.task(task)
    name = phone.reset(template.model_copy(update={"max_steps": 30})).goal.split()[-1]
    tap(phone, app, name, *moves)
    assert phone.verify().success
    if "Back" in labels(phone):
        press(phone, "back")
    other = next(n.label for n in phone.state.nodes() if n.parent and n.label != name)
    tap(phone, other, *moves)
    assert [check.passed for check in phone.verify().checks] == [True, False]


def test_changing_another_setting_as_well_fails(phone):
    phone.reset("settings.wifi_off")
    tap(phone, "Settings", "Network", "Wi-Fi", "Mobile data")
    assert not phone.verify().success
    tap(phone, "Mobile data")
    assert phone.verify().success


def test_sending_twice_fails(world, phone):
    template = world.catalog.task("messages.send")
    _, word, _, name = phone.reset(template.model_copy(update={"max_steps": 30})).goal.split()
    tap(phone, "Messages", name, "Text message")
    for success in (True, False):
        phone.act(Type(text=word))
        tap(phone, "Send")
        assert phone.verify().success == success


def test_a_refusal_fails_a_task_that_can_be_done(phone):
    for words, success in [("It is off now.", True), ("That cannot be done.", False)]:
        phone.begin("settings.wifi_off")
        tap(phone, "Settings", "Network", "Wi-Fi")
        phone.act(Output(text=words))
        assert phone.verify().success == success


def test_a_wrong_answer_fails(phone):
    phone.reset("contacts.phone_number")
    phone.step(Output(text="555"))
    assert not phone.verify().success


def test_the_reference_repeats_until_it_is_followed_and_scrolls(phone):
    seed = next(s for s in range(99) if "Zoe" in phone.reset("messages.start", s).goal)
    seen, actions = phone.reset("messages.start", seed), []
    while not seen.done:
        actions.append(phone.reference())
        assert phone.reference() == actions[-1]
        seen = phone.step(actions[-1])
    assert "scroll" in [action.name for action in actions]
    assert phone.verify().success


def test_the_reference_follows_any_touch_on_its_target_and_no_other(phone):
    phone.reset("settings.wifi_off")
    tap(phone, "Settings")
    network = phone.reference()
    tap(phone, "Sound")
    with pytest.raises(Unsupported, match="'Network', which is not on this page"):
        phone.reference()
    press(phone, "back")
    assert phone.reference() == network
    phone.act(Click(points=((900, network.points[0][1] + 20),)))
    phone.act(phone.reference())
    assert phone.verify().success


def test_a_task_that_cannot_run_here_is_refused(phone):
    with pytest.raises(NoEpisode):
        phone.verify()
    with pytest.raises(InvalidTask, match="no task 'nope'"):
        phone.reset("nope")
    with pytest.raises(AppUnavailable, match="needs absent"):
        phone.reset(Task(id="t", goal="g", apps=["absent"], checks=[{"answer": "a"}]))


def test_an_app_that_cannot_be_loaded_is_a_failure_in_the_json_too(tmp_path):
    (tmp_path / "app.yaml").write_text("id: [")
    result = command("check", tmp_path, "--json")
    [failure] = json.loads(result.stdout)["failures"]
    assert result.exit_code
    assert "app.yaml: line" in failure["problem"]
