"""Typing and dragging on phones that differ, through the real adb server."""

import pytest

from phoneyard.android import ShellResult, keyboard
from phoneyard.errors import PhoneLost, StateError
from phoneyard.phone import Click, Drag, OpenApp, Type
from phoneyard_world.standin.keyboards import ADB_KEYBOARD, LATIN

HEBREW = "\u05e9\u05dc\u05d5\u05dd"
DRAG = Drag(points=((500, 750), (500, 250)))


@pytest.fixture
def field(phone, stand_in):
    """Puts the cursor in a field, and gives a function that reads it."""
    seen = phone.step(OpenApp(package="com.android.contacts"), nodes=True)
    for label in ("Create contact", "Name"):
        node = next(node for node in seen.nodes if node.label == label)
        seen = phone.step(Click(points=(node.bounds.center,)), nodes=True)
    return lambda: next(n.text for n in stand_in.phone.state.nodes() if n.editable and n.focused)


@pytest.fixture
def keyboards(stand_in):
    """ADBKeyboard is installed. Whatever happens, the owner's keyboard must come back."""
    stand_in.keyboards.installed.append(ADB_KEYBOARD)
    yield stand_in.keyboards
    assert (stand_in.keyboards.current, stand_in.keyboards.enabled) == (LATIN, [LATIN])


def test_typed_text_stays_text(phone, field):
    text = """-a$a #1 100%s it's "x" `y` $(z); a|b & \\""" * 3
    assert phone.step(Type(text=text)).error == ""
    assert field() == text


@pytest.mark.parametrize("odd", [HEBREW, "\t", "\0", "\U0001f600"])
def test_text_without_keys_is_refused_whole_and_the_remedy_named(phone, field, odd):
    phone.step(Type(text="kept"))
    error = phone.step(Type(text=f"a{odd}")).error
    assert f"cannot type {odd[0]!r}" in error and "Install ADBKeyboard" in error
    assert field() == "kept"


def test_adbkeyboard_types_the_rest_once_it_has_started(phone, field, keyboards):
    keyboards.starting = 2
    text = f"-{HEBREW} \u4f60\u597d %s 'a' $(b) \U0001f600"
    assert phone.step(Type(text=text)).error == ""
    assert field() == text


def test_an_owner_who_uses_adbkeyboard_keeps_it(phone, field, stand_in):
    keyboards = stand_in.keyboards
    keyboards.installed, keyboards.enabled = [LATIN, ADB_KEYBOARD], [LATIN, ADB_KEYBOARD]
    keyboards.current = ADB_KEYBOARD
    phone.step(Type(text=HEBREW))
    assert (field(), keyboards.current, len(keyboards.enabled)) == (HEBREW, ADB_KEYBOARD, 2)


@pytest.mark.parametrize(
    ("fault", "why"), [({"deaf": True}, "did not arrive"), ({"starting": 99}, "did not start")]
)
def test_text_that_nothing_received_is_an_error(phone, field, keyboards, monkeypatch, fault, why):
    monkeypatch.setattr(keyboard, "PATIENCE", 0)
    vars(keyboards).update(fault)
    assert why in phone.step(Type(text=HEBREW)).error
    assert HEBREW not in field()


def test_text_with_no_field_to_go_to_is_an_error(phone, keyboards, monkeypatch):
    monkeypatch.setattr(keyboard, "PATIENCE", 0)
    assert "no text field" in phone.step(Type(text=HEBREW)).error


def test_the_keyboard_comes_back_after_a_call_that_is_cut_off(phone, field, keyboards, stand_in):
    async def cut_off():
        raise EOFError

    stand_in.faults["am broadcast"] = [cut_off]
    with pytest.raises(PhoneLost):
        phone.step(Type(text=HEBREW))


def test_a_refusal_that_exits_with_0_is_an_error_that_keeps_the_text_out(phone, stand_in):
    refusal = b"java.lang.SecurityException: Injecting requires INJECT_EVENTS permission\n"
    stand_in.faults["input text"] = [ShellResult(stderr=refusal)]
    error = phone.step(Type(text="hunter2")).error
    assert "INJECT_EVENTS" in error and "hunter2" not in error


@pytest.mark.parametrize("missing", [set(), {"draganddrop"}])
def test_a_drag_is_one_gesture_with_or_without_draganddrop(phone, stand_in, monkeypatch, missing):
    felt = []
    monkeypatch.setattr(stand_in.phone, "act", felt.append)
    stand_in.input.missing = missing
    assert phone.step(DRAG).error == ""
    assert felt == [DRAG]


def test_a_phone_that_cannot_drag_says_so(phone, stand_in):
    stand_in.input.missing = {"draganddrop", "motionevent"}
    assert "Unknown command" in phone.step(DRAG).error


def test_opening_an_app_leaves_the_rotation_locked(phone):
    phone.state.put_setting("system", "accelerometer_rotation", "0")
    phone.state.open_app("com.android.settings")
    assert phone.state.foreground() == "com.android.settings"
    assert phone.step(OpenApp(package="com.android.contacts")).package == "com.android.contacts"
    assert phone.state.get_setting("system", "accelerometer_rotation") == "0"


def test_an_app_that_does_not_start_is_an_error_although_am_exits_with_0(phone, stand_in):
    listing = ShellResult(b"  Activity #0:\n    org.gone/.Main$Icon\n")
    stand_in.faults["query-activities"] = [listing] * 2
    assert "{org.gone/.Main$Icon} does not exist" in phone.step(OpenApp(package="org.gone")).error
    with pytest.raises(StateError, match="does not exist"):
        phone.state.open_app("org.gone")
