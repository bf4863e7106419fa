"""Guards, on a mock phone and on a stand-in behind a real adb server."""

import random

import pytest
from support.tasks import CONTACTS, LAUNCHER, MESSAGES, SETTINGS, TINY, a_task, center, tap

from phoneyard.adb import ShellResult
from phoneyard.errors import InvalidTask
from phoneyard.phone import (
    ButtonPress,
    Click,
    CloseApp,
    DoubleClick,
    Drag,
    LongPress,
    OpenApp,
    Scroll,
    Type,
)
from phoneyard.tasks import Guards, Warden

ENTER = ButtonPress(type="enter")
ENTER_KEY = Click(points=((925, 905),))


def first_row(phone):
    return next(node for node in phone.state.nodes() if node.clickable and node.parent).label


def draft_a_message(phone, **guards):
    phone.reset(a_task(guards=guards, maxSteps=1000), image=TINY)
    tap(phone, "Messages")
    tap(phone, first_row(phone), "Text message")
    assert not phone.step(Type(text="send it"), image=TINY).error


def was_sent(phone):
    return any(node.text == "send it" and not node.editable for node in phone.state.nodes())


@pytest.mark.parametrize("action", [ENTER, ENTER_KEY], ids=["enter", "key"])
def test_without_guards_enter_sends(phone, action):
    draft_a_message(phone)
    assert not phone.step(action, image=TINY).blocked
    assert was_sent(phone)


def test_every_way_to_press_a_control_is_blocked_and_costs_a_step(phone):
    draft_a_message(phone, controls=[{"contains": "SEND"}])
    x, y = send = center(phone, "Send")
    left = phone.observe(image=TINY).steps_left
    for action in (
        Click(points=(send,)),
        DoubleClick(points=(send,)),
        LongPress(points=(send,), duration=10),
        Scroll(points=(send, (x + 1, y)), duration=10),
        Drag(points=(send, send)),
        Drag(points=((500, 300), send)),
        ENTER,
        ENTER_KEY,
        Type(text="\n"),
        Type(text="\t "),
    ):
        seen = phone.step(action, image=TINY)
        left -= 1
        assert (seen.blocked, seen.steps_left) == (True, left), action
        assert "'Send' is off limits" in seen.error or "newline" in seen.error
        assert not was_sent(phone)
    for action in (Type(text="!"), Click(points=(center(phone, "send it"),))):
        seen = phone.step(action, image=TINY)
        assert (seen.blocked, seen.error) == (False, "")


def test_no_random_touch_sends_a_message_unless_unguarded(world):
    def sends(**guards):
        phone, rng = world.phone(384, 768), random.Random(0)
        for _ in range(60):
            draft_a_message(phone, **guards)
            point = rng.randrange(800, 1001), rng.randrange(550, 1001)
            phone.act(rng.choice([Click, DoubleClick, LongPress])(points=(point,)))
            yield phone.state.sql("messages", "select * from changed_messages", {}) != []

    assert sum(sends()) > 5
    assert not any(sends(controls=[{"label": "send"}]))


def test_a_control_can_be_guarded_in_one_app_only(phone):
    draft_a_message(phone, controls=[{"label": "Send", "package": CONTACTS}])
    assert not tap(phone, "Send").blocked
    assert was_sent(phone)


def test_a_dialogs_other_button_stays_usable(phone):
    phone.reset(a_task(guards={"controls": [{"contains": "delete"}]}), image=TINY)
    tap(phone, "Messages")
    name = first_row(phone)
    phone.step(LongPress(points=(center(phone, name),)), image=TINY)
    assert tap(phone, "Delete").blocked
    assert not tap(phone, "Cancel").blocked
    assert first_row(phone) == name


def test_the_second_half_of_a_double_click_is_judged_on_the_screen_that_it_would_hit(phone):
    phone.reset(a_task(guards={"controls": [{"label": "Unstar"}]}), image=TINY)
    tap(phone, "Contacts")
    tap(phone, first_row(phone))
    seen = phone.step(DoubleClick(points=(center(phone, "Star"),)), image=TINY, nodes=True)
    assert seen.blocked
    assert "Unstar" in [node.label for node in seen.nodes]


def test_only_the_listed_apps_can_be_entered(phone):
    phone.reset(a_task(guards={"packages": [CONTACTS]}), image=TINY)
    icon = center(phone, "Settings")
    for action in (
        OpenApp(package=SETTINGS),
        CloseApp(package=SETTINGS),
        Click(points=(icon,)),
        DoubleClick(points=(icon,)),
    ):
        seen = phone.step(action, image=TINY)
        assert (seen.blocked, seen.package) == (True, LAUNCHER)
        assert f"{SETTINGS} is off limits" in seen.error
    seen = tap(phone, "Contacts")
    assert (seen.blocked, seen.package) == (False, CONTACTS)
    assert phone.step(ButtonPress(type="home"), image=TINY).package == LAUNCHER


def test_an_app_that_comes_up_by_itself_is_left_before_it_is_touched(phone):
    phone.reset(a_task(guards={"packages": [CONTACTS]}), image=TINY)
    phone.state.open_app(SETTINGS)
    seen = tap(phone, "Network")
    assert (seen.blocked, seen.package) == (True, LAUNCHER)
    phone.state.open_app(SETTINGS)
    assert "Network" in [node.label for node in phone.state.nodes() if node.clickable]


@pytest.mark.parametrize("fault", ["busy", "killed", "empty", "truncated"])
def test_a_touch_is_blocked_while_the_tree_cannot_be_read(adb_phone, stand_in, fault):
    draft_a_message(adb_phone, controls=[{"label": "Send"}])
    send = Click(points=(center(adb_phone, "Send"),))
    stand_in.screen.dump_faults = [fault] * 4
    seen = adb_phone.step(send, image=TINY)
    assert seen.blocked and "cannot see the screen" in seen.error
    assert adb_phone.step(ButtonPress(type="home"), image=TINY).package == LAUNCHER
    stand_in.screen.dump_faults = []
    tap(adb_phone, "Messages")
    assert not was_sent(adb_phone)


def in_focus(window):
    return ShellResult(
        b"  Display: mDisplayId=0 rootTasks=3\n"
        b"    init=384x768 160dpi cur=384x768 app=384x720 rng=384x360-720x744\n"
        b"  mCurrentFocus=Window{bdf3658 u0 %b}\n"
        b"  mFocusedApp=ActivityRecord{a646676 u0 com.android.contacts/.People t285}\n" % window
    )


@pytest.mark.parametrize(
    ("window", "problem"),
    [
        (b"NotificationShade", "com.android.systemui is off limits"),
        (b"StatusBar", "com.android.systemui is off limits"),
        (b"com.android.vending/com.google.android.finsky.Buy", "com.android.vending is off limits"),
        (b"com.google.android.permissioncontroller/com.android.GrantPermissionsActivity", ""),
        (b"PopupWindow:5c1d2f0", ""),
    ],
)
def test_the_shade_is_another_app_and_a_permission_dialog_is_not(
    adb_phone, stand_in, window, problem
):
    stand_in.answers["dumpsys window"] = in_focus(window)
    performed = []
    warden = Warden(Guards(packages=(CONTACTS,)), adb_phone.state)
    outcome = warden.carry_out(ENTER_KEY, lambda action: performed.append(action) or "")
    assert problem in outcome.error
    assert outcome.blocked == bool(problem) == (ENTER_KEY not in performed)


@pytest.mark.parametrize(
    "resolved",
    [
        b"No activity found\n",
        b"priority=-1000 preferredOrder=0 match=0x108000\ncom.android.settings/.FallbackHome\n",
    ],
)
def test_a_touch_is_blocked_while_the_launcher_is_unknown(adb_phone, stand_in, resolved):
    stand_in.answers["resolve-activity"] = ShellResult(resolved)
    adb_phone.reset(a_task(guards={"packages": []}, setup=[{"openApp": SETTINGS}]), image=TINY)
    seen = tap(adb_phone, "Network")
    assert seen.blocked and "no default launcher" in seen.error


def test_added_guards_block_whatever_either_blocks():
    pay, send = {"label": "Pay"}, {"id": "send"}
    task = a_task(guards={"packages": [CONTACTS, MESSAGES], "controls": [pay]})
    assert task.guarded(Guards()) == task
    assert a_task().guarded(task.guards) == task
    added = task.guarded(Guards(packages=[MESSAGES, SETTINGS], controls=[send, pay]))
    assert added.guards == Guards(packages=[MESSAGES], controls=[pay, send])
    assert task.guarded(Guards(packages=[SETTINGS])).guards.packages == ()
    with pytest.raises(InvalidTask, match="over 128 controls"):
        task.guarded(Guards(controls=[{"id": str(number)} for number in range(128)]))
