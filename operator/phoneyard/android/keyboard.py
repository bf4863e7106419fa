"""Types text: with `input` where it can, and otherwise through the ADBKeyboard app."""

import base64
import re
import shlex
import time
from collections.abc import Callable
from contextlib import ExitStack
from typing import NamedTuple

from phoneyard.android.scripts import Script
from phoneyard.errors import StateError

PACKAGE = "com.android.adbkeyboard"
METHOD = f"{PACKAGE}/.AdbIME"
PATIENCE = 3.0
"""Seconds for the keyboard to start, and again for the text to arrive."""

# The Tab key moves the focus, and types nothing.
_NO_KEY = re.compile(r"[^ -~\n]")
_SECONDS_A_KEY = 0.1
_KEYS_A_CALL = 100
"""`input` stamps all of a call's keys at once, and Android drops a key that is 10 s old."""
_EDITOR_SCRIPT = (
    "dumpsys input_method | grep -E 'Input method service state|mInputStarted=|inputType=|mCursor'"
)

Run = Callable[[Script], str]
"""Runs a script and returns its output. Raises `StateError` if it fails."""


class Editor(NamedTuple):
    bound: bool
    """ADBKeyboard is running, and has been given the focused window."""
    takes_text: bool
    selection: str
    """Empty if the app does not report it."""


def type_text(text: str, run: Run) -> None:
    """Raises `StateError`, which says whether anything was typed."""
    if not (odd := _NO_KEY.search(text)):
        if text:
            run(key_script(text))
    elif METHOD in run(Script("ime list -a -s")).split():
        _commit(text, run)
    else:
        raise StateError(
            f"nothing was typed: adb's `input text` cannot type {odd[0]!r}, only printable ASCII"
            f" and newlines. Install ADBKeyboard ({PACKAGE}) on the phone for other text"
        )


def key_script(text: str) -> Script:
    # `input text` reads %s as a space and has no escape for it, so a literal one goes in halves.
    pieces = (
        half[start : start + _KEYS_A_CALL]
        for half in re.split(r"(?<=%)(?=s)", text)
        for start in range(0, len(half), _KEYS_A_CALL)
    )
    calls = (f"input text {shlex.quote(piece.replace(' ', '%s'))}" for piece in pieces)
    return Script(" && ".join(calls), len(text) * _SECONDS_A_KEY)


def parse_editor(dumpsys: str) -> Editor:
    app, _, keyboard = dumpsys.partition(f"Input method service state for {PACKAGE}")
    selection = re.search(r"mCursorSelStart=\d+ mCursorSelEnd=\d+", app)
    return Editor(
        bound="mInputStarted=true" in keyboard,
        takes_text=bool(re.search(r"inputType=0x(?!0\b)", keyboard)),
        selection=selection[0] if selection else "",
    )


def _commit(text: str, run: Run) -> None:
    enabled = run(Script("ime list -s")).split()
    usual = run(Script("settings get secure default_input_method")).strip()
    with ExitStack() as restore:
        if METHOD not in enabled:
            run(Script(f"ime enable {METHOD}"))
            restore.callback(run, Script(f"ime disable {METHOD}"))
        if usual != METHOD:
            run(Script(f"ime set {METHOD}"))
            if usual in enabled:
                restore.callback(run, Script(f"ime set {shlex.quote(usual)}"))
        # A broadcast succeeds whether or not anyone hears it, so both ends of it are checked.
        before = _watch(run, lambda editor: editor.bound and editor.takes_text)
        if not before.bound:
            raise StateError("nothing was typed: ADBKeyboard did not start")
        if not before.takes_text:
            raise StateError("nothing was typed: no text field has the focus")
        message = base64.b64encode(text.encode()).decode()
        run(Script(f"am broadcast -a ADB_INPUT_B64 -p {PACKAGE} --es msg {message}"))
        if before.selection and _watch(run, lambda editor: editor != before) == before:
            raise StateError("the text did not arrive: the field's cursor has not moved")


def _watch(run: Run, wanted: Callable[[Editor], bool]) -> Editor:
    deadline = time.monotonic() + PATIENCE
    while True:
        # While one keyboard gives way to another, `grep` may find nothing.
        editor = parse_editor(run(Script(f"{_EDITOR_SCRIPT} || true")))
        if wanted(editor) or time.monotonic() >= deadline:
            return editor
        time.sleep(0.05)
