"""`AdbPhone`, through the real adb server."""

import asyncio
import io

import numpy as np
import pytest
from PIL import Image
from support.waiting import eventually

from phoneyard.android import AdbPhone, ShellResult
from phoneyard.errors import (
    InvalidAction,
    InvalidTask,
    NoEpisode,
    PhoneLost,
    StateError,
    Unsupported,
)
from phoneyard.phone import ButtonPress, Click, CloseApp, Finish, ImageSpec, OpenApp, Scroll
from phoneyard.tasks import Task

CONTACTS = "com.android.contacts"
MESSAGES = "com.android.messaging"
LAUNCHER = "com.android.launcher3"
TAP = Click(points=((500, 900),))


def task(**fields):
    return Task.model_validate({"id": "t", "goal": "Do it", "checks": [{"answer": "42"}]} | fields)


def centre(phone, label):
    return next(n.bounds.center for n in phone.state.nodes() if label in (n.text, n.description))


def tap(phone, label):
    return phone.step(Click(points=(centre(phone, label),)), nodes=True)


def labels(seen):
    return [node.label for node in seen.nodes]


def test_a_screenshot_has_the_phones_own_pixels(phone, stand_in):
    seen = phone.observe(image=ImageSpec(format="png"))
    assert (seen.width, seen.height, seen.package, seen.nodes) == (384, 768, LAUNCHER, None)
    assert np.array_equal(Image.open(io.BytesIO(seen.image)), stand_in.phone.pixels()[..., :3])


def test_the_ui_tree_arrives_as_the_phone_has_it(phone, stand_in):
    nodes = phone.step(OpenApp(package=CONTACTS), nodes=True).nodes
    for ours, theirs in zip(nodes, stand_in.phone.state.nodes(), strict=True):
        assert (ours.label, ours.clickable) == (theirs.label, theirs.clickable)
        assert np.allclose(ours.bounds, theirs.bounds, atol=2)


@pytest.mark.parametrize(
    ("name", "arguments", "sent"),
    [
        ("click", {"points": [[1000, 0]]}, "input tap 383 0"),
        (
            "double_click",
            {"points": [[500, 500]]},
            "input tap 192 384 & sleep 0.1 && input tap 192 384 && wait",
        ),
        ("long_press", {"points": [[500, 500]]}, "input swipe 192 384 192 384 1000"),
        ("scroll", {"points": [[500, 750], [500, 250]]}, "input swipe 192 576 192 192 500"),
        ("drag", {"points": [[250, 500], [750, 500]]}, "input draganddrop 96 384 288 384 1000"),
        ("button_press", {"type": "menu"}, "input keyevent KEYCODE_MENU"),
        ("type", {"text": "a b"}, "input text a%sb"),
        ("type", {"text": ""}, None),
        ("wait", {"time": 1}, None),
        ("output", {"text": "42"}, None),
        ("finish", {}, None),
    ],
)
def test_an_action_is_one_request_and_a_look_is_another(phone, stand_in, name, arguments, sent):
    phone.observe()
    stand_in.scripts.clear()
    assert phone.step({"name": name, "arguments": arguments}).error == ""
    assert stand_in.scripts[:-1] == ([sent] if sent else [])


def test_gestures_and_keys_move_the_phone(phone):
    seen = phone.step(OpenApp(package=MESSAGES), nodes=True)
    assert seen.package == MESSAGES
    held = {"name": "long_press", "arguments": {"points": [[500, 160]]}}
    assert "Delete this chat?" in labels(phone.step(held, nodes=True))
    assert labels(phone.step(ButtonPress(type="back"), nodes=True)) == labels(seen)
    assert "Alice" in labels(tap(phone, "Start chat"))
    assert "Alice" not in labels(phone.step(Scroll(points=((500, 800), (500, 200))), nodes=True))
    assert phone.step(CloseApp(package=MESSAGES)).package == LAUNCHER


@pytest.mark.parametrize(
    ("package", "why"),
    [("org.missing", "is not installed"), ("a; echo b", "not the name"), ("-v", "not the name")],
)
def test_an_app_that_cannot_open_is_an_error_for_that_step(phone, package, why):
    seen = phone.step(OpenApp(package=package))
    assert why in seen.error
    assert seen.package == LAUNCHER


def test_a_malformed_action_costs_nothing(phone, stand_in):
    phone.reset(task(maxSteps=2))
    stand_in.scripts.clear()
    with pytest.raises(InvalidAction):
        phone.step({"name": "click", "arguments": {"points": [[1001, 0]]}})
    assert stand_in.scripts == []
    assert phone.observe().steps_left == 2


def test_an_episode_starts_at_home_and_ends_with_its_answer(phone):
    with pytest.raises(NoEpisode):
        phone.verify()
    phone.step(OpenApp(package=CONTACTS))
    seen = phone.reset(task())
    assert (seen.package, seen.goal) == (LAUNCHER, "Do it")
    assert phone.step(Finish(text="42")).done
    assert phone.verify().success
    with pytest.raises(NoEpisode):
        phone.step(TAP)


def test_what_adb_cannot_do_is_refused_or_left_unscored(phone):
    sql = {"app": "contacts", "query": "select 1"}
    with pytest.raises(InvalidTask, match="whole Task"):
        phone.reset("contacts.add")
    with pytest.raises(InvalidTask, match="database"):
        phone.reset(task(setup=[{"sql": sql}]))
    phone.reset(task())
    with pytest.raises(Unsupported):
        phone.reference()
    for check in (
        {"sql": sql | {"equals": "1"}},
        {"shell": {"command": ["nope"], "contains": "a"}},
    ):
        phone.reset(task(checks=[check]))
        assert not phone.verify().scored


def test_a_tool_that_throws_has_failed_whatever_its_exit_status(phone, stand_in):
    stand_in.faults["content"] = [ShellResult(stderr=b"java.lang.SecurityException: denied")]
    with pytest.raises(StateError, match="denied"):
        phone.state.shell(["content", "query"])


def test_settings_keep_any_value(phone):
    assert phone.state.get_setting("system", "motto") is None
    phone.state.put_setting("system", "motto", " it's $HOME; \u00e9 ")
    assert phone.state.get_setting("system", "motto") == " it's $HOME; \u00e9 "


def test_a_hung_phone_is_lost_at_the_deadline(server, stand_in):
    phone = AdbPhone(server.connect(stand_in.address), timeout=0.3)
    stand_in.faults["dumpsys"] = [asyncio.Event().wait]
    with pytest.raises(PhoneLost, match="timeout"):
        phone.state.foreground()


def test_an_action_is_not_sent_again_after_a_drop(rack, server, phone, stand_in):
    stand_in.faults["input tap"] = [stand_in.close]
    with pytest.raises(PhoneLost):
        phone.step(TAP)
    rack.unplug(stand_in)
    rack.plug(stand_in)
    server.disconnect(stand_in.address)
    eventually(lambda: stand_in.address not in [phone.serial for phone in server.devices()])
    assert AdbPhone(server.connect(stand_in.address)).observe().package == LAUNCHER
    assert sum("input tap" in script for script in stand_in.scripts) == 1
