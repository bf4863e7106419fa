"""Checks and reference solutions, on a stand-in behind a real adb server."""

import pytest
from support.resources import ROOT
from support.tasks import TINY, a_task

from phoneyard.adb import ShellResult
from phoneyard.errors import Unsupported
from phoneyard.phone import Scroll
from phoneyard.tasks import load_tasks, read_files


def outcome(phone, check, **fields):
    phone.reset(a_task(checks=[check], **fields), image=TINY)
    verdict = phone.verify()
    assert verdict.scored or not verdict.success
    return verdict.success if verdict.scored else None


def test_a_command_is_judged_by_its_output(adb_phone):
    for printed, expectation, passes in [
        ("a.c; $b", {"equals": "{p}"}, True),
        ("a.c; $b!", {"equals": "{p}"}, False),
        ("", {"equals": ""}, True),
        ("x a.c; $b", {"contains": "{p}\n"}, True),
        ("", {"contains": "a"}, False),
        ("b", {"lacks": "{p}"}, True),
        ("x a.c; $b", {"lacks": "{p}"}, False),
        ("", {"lacks": "{p}"}, None),
        ("12 a.c; $b", {"matches": r"^\d{2} {p}$"}, True),
        ("12 abc; $b", {"matches": r"^\d{2} {p}$"}, False),
        ("", {"matches": "^$"}, None),
        ("a" * 4000 + "!", {"matches": "^(a+)+$"}, False),
    ]:
        check = {"shell": {"command": ["echo", printed], **expectation}}
        parameters = {"p": {"choice": ["a.c; $b"]}}
        assert outcome(adb_phone, check, parameters=parameters) is passes, (printed, expectation)


def test_a_complaint_in_place_of_an_answer_is_never_a_pass(adb_phone, stand_in):
    for result in [
        ShellResult(b"partial\n", b"ls: /data: Permission denied\n", 1),
        ShellResult(stderr=b"Can't find service: alarm\n"),
        ShellResult(stderr=b"usage: content [subcommand] [options]\n"),
        ShellResult(
            b"Row: 0\n", b"Error while accessing provider:sms\njava.lang.SecurityException"
        ),
        ShellResult(b"Permission Denial: can't dump UsageStats from pid=9, uid=2000\n"),
        ShellResult(b"Alarms:\n\n*** SERVICE 'alarm' DUMP TIMEOUT (10000ms) EXPIRED ***\n\n"),
    ]:
        stand_in.answers["probe"] = result
        for expectation in ({"lacks": "07:30"}, {"equals": ""}):
            assert outcome(adb_phone, {"shell": {"command": ["probe"], **expectation}}) is None


def test_a_node_is_absent_only_from_a_tree_that_was_read(adb_phone, stand_in):
    check = {"screen": {"label": "Error", "absent": True}}
    assert outcome(adb_phone, check) is True
    stand_in.screen.dump_faults = ["busy", "truncated"]
    assert outcome(adb_phone, check) is None
    bare = b'<hierarchy><node class="android.webkit.WebView" bounds="[0,0][384,768]"/></hierarchy>'
    stand_in.answers["uiautomator"] = ShellResult(bare)
    assert outcome(adb_phone, check) is None


def follow(phone, *labels):
    """The actions of a reference that taps these."""
    seen = phone.reset(a_task(reference=[{"tap": label} for label in labels]), image=TINY)
    while not seen.done:
        yield (action := phone.reference())
        seen = phone.step(action, image=TINY)


def test_the_examples_references_solve_them_through_the_ui_tree(adb_phone):
    for task in load_tasks(read_files(ROOT / "examples/real-tasks.yaml")):
        seen = adb_phone.reset(task, image=TINY)
        while not seen.done:
            seen = adb_phone.step(adb_phone.reference(), image=TINY)
        assert adb_phone.verify().success, task.id


def test_a_reference_scrolls_to_what_the_tree_lacks(adb_phone):
    actions = list(follow(adb_phone, "Messages", "Start chat", "Wendy"))
    assert any(isinstance(action, Scroll) for action in actions)
    assert {"Wendy", "Send"} <= {node.label for node in adb_phone.state.nodes()}


def test_a_reference_gives_up_after_searching_both_ways(adb_phone):
    with pytest.raises(Unsupported, match="'Nobody', which is not on this page"):
        list(follow(adb_phone, "Messages", "Start chat", "Nobody"))
    assert "Alice" in [node.label for node in adb_phone.state.nodes()]
