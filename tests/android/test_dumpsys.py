"""`dumpsys` in the forms of Android 9 to 15, written out here rather than taken from a stand-in."""

import subprocess

import pytest

from phoneyard.android import windows
from phoneyard.android.keyboard import Editor, parse_editor
from phoneyard.errors import StateError

DISPLAYS = """\
WINDOW MANAGER DISPLAY CONTENTS (dumpsys window displays)
  Display: mDisplayId=0{}
    init=1440x3200 600dpi base=1080x2400 450dpi cur=2400x1080 app=2400x1017 rng=1080x1017-2400x2337
    deferred=false mLayoutNeeded=false mTouchExcludeRegion=SkRegion((0,0,2400,1080))

  mLayoutSeq=4318
"""
APP = "  mCurrentFocus=Window{2785a60 u0 org.shop/org.shop.Main}\n"
SHADE = "  mCurrentFocus=Window{bdf3658 u0 NotificationShade}\n"
TOKEN = (
    "  mFocusedApp=AppWindowToken{38600b56 token=Token{9ea1171 "
    "ActivityRecord{2c7c4318 u0 org.shop/.Main t181}}}\n"
)
RECORD = "  mFocusedApp=ActivityRecord{a646676 u0 org.shop/.Main t285}\n"
BRACED = "  mFocusedApp=ActivityRecord{d9b8281 u0 org.shop/.Main} t57}\n"
CAST = """\
  Display: mDisplayId=12 (organized)
    init=1920x1080 320dpi cur=1920x1080 app=1920x1080 rng=1080x1080-1920x1920
  mCurrentFocus=Window{61d0ce2 u0 org.cast/org.cast.Show}
"""
WINDOWS = "WINDOW MANAGER WINDOWS (dumpsys window windows)\n"
# By API level: what `dumpsys window displays` prints, and what `dumpsys window windows` does.
RELEASES = {
    28: (DISPLAYS.format(""), WINDOWS + "  mCurrentFocus=Window{1f u0 StatusBar}\n" + TOKEN),
    29: (DISPLAYS.format("") + "  mCurrentFocus=null\n" + TOKEN, WINDOWS),
    30: (DISPLAYS.format(" stacks=12") + APP + RECORD, WINDOWS),
    31: (DISPLAYS.format(" rootTasks=2") + SHADE + RECORD, WINDOWS),
    33: (DISPLAYS.format(" rootTasks=1") + SHADE + BRACED, WINDOWS),
    34: (CAST + DISPLAYS.format(" (organized)") + APP.replace("u0", "u10") + BRACED, WINDOWS),
    35: (DISPLAYS.format(" (organized)") + SHADE + RECORD + CAST, WINDOWS),
}

WINDOW = """\
  Window #{0} Window{{8db6bd{0} u0 org.bank/org.bank.Login}}:
    mDisplayId=0 rootTaskId=60 mSession=Session{{32b0dd3 32590:u0a10131}}
    mAttrs={{(0,0)(fillxfill) sim={{adjust=resize}} ty=BASE_APPLICATION wanim=0x10302fe
      fl={1}
      pfl=2000 FORCE_DRAW_STATUS_BAR_BACKGROUND}}
    isOnScreen={2}
    isVisible={2}
"""

EDITOR = """\
Current Input Method Manager state:
  mCurMethodId=com.android.adbkeyboard/.AdbIME
Input method client state for android.view.inputmethod.InputMethodManager@5f1c2aa:
  mCurrentTextBoxAttribute:
    inputType=0x1 imeOptions=0x6 privateImeOptions=null
  mCursorSelStart={0} mCursorSelEnd={0} mCursorCandStart=-1 mCursorCandEnd=-1

Input method service state for {1}@1def8f6:
  mInputStarted=true mInputViewStarted=true mCandidatesViewStarted=false
  mInputEditorInfo:
    inputType={2} imeOptions=0x6 privateImeOptions=null
"""


def through_sh(script, **sections):
    """Run a script in a real shell, whose `dumpsys window SECTION` prints a fixture."""
    define = 'dumpsys() { printenv "$2"; }'
    command = ["/bin/sh", "-c", f"{define}; {script}"]
    return subprocess.run(command, env=sections, capture_output=True).stdout.decode()


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("api_level", RELEASES)
def test_the_app_and_the_size_are_read_on_every_release(api_level, newline):
    displays, listed = (text.replace("\n", newline) for text in RELEASES[api_level])
    script = "; ".join(windows.view_commands(api_level))
    printed = through_sh(script, displays=displays, windows=listed)
    assert windows.parse_view(printed) == ("org.shop", (2400, 1080))


@pytest.mark.parametrize(
    ("focus", "package"),
    [
        ("mCurrentFocus=Window{4330b6c0 org.shop/org.shop.Main paused=false}", "org.shop"),
        (RECORD + "mCurrentFocus=Window{1f u0 org.dialog/org.dialog.Ask}", "org.dialog"),
        ("mCurrentFocus=null\n" + CAST, "org.cast"),
        ("mCurrentFocus=null\nmFocusedApp=null", ""),
    ],
)
def test_the_window_with_the_focus_names_the_app(focus, package):
    assert windows.parse_view(DISPLAYS.format("") + focus).package == package


@pytest.mark.parametrize("dumpsys", ["", "Can't find service: window", CAST])
def test_a_size_is_never_guessed(dumpsys):
    with pytest.raises(StateError, match="no screen size"):
        windows.parse_view(dumpsys)


@pytest.mark.parametrize(
    ("flags", "visible", "secure"),
    [
        ("LAYOUT_IN_SCREEN SECURE LAYOUT_INSET_DECOR", "true", True),
        ("LAYOUT_IN_SCREEN SECURE LAYOUT_INSET_DECOR", "false", False),
        ("LAYOUT_IN_SCREEN LAYOUT_INSET_DECOR", "true", False),
        ("81812100", "true", True),
        ("#81812100", "true", True),
        ("81810100", "true", False),
    ],
)
def test_only_a_visible_secure_window_hides_the_screen(flags, visible, secure):
    listed = WINDOW.format(0, "NOT_FOCUSABLE", "true") + WINDOW.format(1, flags, visible)
    printed = through_sh(windows.SECURE_SCRIPT, windows=listed + WINDOW.format(2, "0", "true"))
    assert windows.shows_secure_window(printed) == secure


def test_the_panel_is_the_active_one_of_the_default_display():
    listed = (
        'Display 4619827259835644672 (HWC display 0): port=0 pnpId=GGL displayName="Inner"\n'
        'Display 4619827551948147201 (HWC display 1): port=1 pnpId=GGL displayName="Cover"\n'
    )
    viewports = ", ".join(
        f"DisplayViewport{{type=INTERNAL, valid=true, {details}, physicalPort=0, orientation=0,"
        " logicalFrame=Rect(0, 0 - 1080, 2092), deviceWidth=1080, deviceHeight=2092}"
        for details in (
            "isActive=true, displayId=3, uniqueId='local:3'",
            "isActive=false, displayId=0, uniqueId='local:4619827259835644672'",
            "isActive=true, displayId=0, uniqueId='local:4619827551948147201'",
        )
    )
    assert windows.count_displays(listed) == 2
    assert windows.parse_panel(f"  mViewports=[{viewports}]") == "4619827551948147201"
    assert windows.parse_panel("  mViewports=[]") == ""


def test_the_keyboard_is_ready_only_when_it_runs_and_has_a_field():
    ours, theirs = "com.android.adbkeyboard.AdbIME", "com.android.inputmethod.latin.LatinIME"
    at_4 = "mCursorSelStart=4 mCursorSelEnd=4"
    assert parse_editor(EDITOR.format(4, ours, "0x20001")) == Editor(True, True, at_4)
    assert parse_editor(EDITOR.format(-1, ours, "0x0")) == Editor(True, False, "")
    assert parse_editor(EDITOR.format(4, theirs, "0x1")) == Editor(False, False, at_4)
