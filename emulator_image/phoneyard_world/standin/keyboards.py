"""A stand-in's input methods: `ime`, and the broadcast that the ADBKeyboard app listens for."""

import base64

from phoneyard.errors import StateError
from phoneyard.phone import Type
from phoneyard.phone.actions import MAX_TEXT_LENGTH
from phoneyard_world.engine.phone import MockPhone
from phoneyard_world.standin.sh import Process

LATIN = "com.android.inputmethod.latin/.LatinIME"
ADB_KEYBOARD = "com.android.adbkeyboard/.AdbIME"


class Keyboards:
    """Its attributes may be changed at any time."""

    def __init__(self, phone: MockPhone) -> None:
        self.installed = [LATIN]
        self.enabled = [LATIN]
        self.current = LATIN
        self.starting = 0
        """How many more dumps find the current keyboard not yet running."""
        self.deaf = False
        """ADBKeyboard ignores broadcasts, as its older builds do on newer releases."""
        self._phone = phone

    def answer(self, process: Process) -> str | None:
        match process.arguments:
            case ["ime", "list", "-s"]:
                return "".join(f"{method}\n" for method in self.enabled)
            case ["ime", "list", "-a", "-s"]:
                return "".join(f"{method}\n" for method in self.installed)
            case ["ime", verb, method]:
                return self._change(verb, method)
            case ["settings", "get", "secure", "default_input_method"]:
                return f"{self.current}\n"
            case ["dumpsys", "input_method"]:
                return self._dump()
            case ["am", "broadcast", "-a", "ADB_INPUT_B64", *_, "--es", "msg", message]:
                if self.current == ADB_KEYBOARD and not (self.starting or self.deaf):
                    self._commit(message)
                return (
                    "Broadcasting: Intent { act=ADB_INPUT_B64 flg=0x400000 (has extras) }\n"
                    "Broadcast completed: result=0\n"
                )
        return None

    def _change(self, verb: str, method: str) -> str:
        if verb == "enable" and method in self.installed:
            self.enabled = list(dict.fromkeys([*self.enabled, method]))
            return f"Input method {method}: now enabled for user #0\n"
        if verb == "disable" and method in self.enabled:
            self.enabled.remove(method)
            return f"Input method {method}: now disabled for user #0\n"
        if verb == "set" and method in self.enabled:
            self.current = method
            return f"Input method {method} selected for user #0\n"
        raise StateError(f"Unknown input method {method}: cannot {verb} it for user #0")

    def _commit(self, message: str) -> None:
        try:
            text = base64.b64decode(message).decode(errors="replace")
        except ValueError:
            raise StateError("java.lang.IllegalArgumentException: bad base-64") from None
        for start in range(0, len(text), MAX_TEXT_LENGTH):
            self._phone.act(Type(text=text[start : start + MAX_TEXT_LENGTH]))

    def _dump(self) -> str:
        fields = [node for node in self._phone.state.nodes() if node.editable and node.focused]
        cursor = len(fields[0].text) if fields else -1
        manager = (
            f"Current Input Method Manager state:\n  mCurMethodId={self.current}\n"
            f"  mCursorSelStart={cursor} mCursorSelEnd={cursor} mCursorCandStart=-1\n"
        )
        if self.starting:
            self.starting -= 1
            return manager
        return manager + (
            f"Input method service state for {self.current.replace('/', '')}@1def8f6:\n"
            f"  mInputStarted=true mInputViewStarted={'true' if fields else 'false'}\n"
            f"  mInputEditorInfo:\n    inputType=0x{len(fields)} imeOptions=0x0\n"
        )
