"""Qwen's `mobile_use`: one tool, whose argument `action` says what to do. Times are in seconds."""

import re
from abc import abstractmethod
from collections.abc import Sequence
from typing import Any

from phoneyard.errors import InvalidAction
from phoneyard.phone import (
    Action,
    ButtonPress,
    Click,
    Drag,
    Finish,
    LongPress,
    OpenApp,
    Output,
    Scroll,
    Step,
    Type,
    Wait,
)
from phoneyard_trainer.dialects.calls import (
    Call,
    action,
    as_json,
    json_call,
    read_tool_call,
    xml_call,
)
from phoneyard_trainer.dialects.coordinates import ResizedPixels, Space
from phoneyard_trainer.dialects.dialect import Dialect, Prompt, Reply, Screen, Unwritable
from phoneyard_trainer.dialects.history import reasoning_and_summary, summary_of, with_summary

_TOOL = "mobile_use"
_ACTIONS = """\
You operate an Android phone through the tool mobile_use, one action at a time. The screen is
{width}x{height}, and a coordinate is [x, y] from its top left corner. The argument `action` is:
click: at `coordinate`.
long_press: at `coordinate`, for `time` seconds.
swipe: the finger moves from `coordinate` to `coordinate2`.
type: `text`, into the focused field.
system_button: `button` is Back, Home, Menu or Enter.
wait: for `time` seconds.
terminate: ends the task; `status` is success or failure.
"""
_OPEN = "open: the app whose package is `text`.\nMake one call, like this:\n"
_ANSWER = """\
answer: `text` answers a question, and ends the task.
Reply with one line of thought, one line that names the action, and one call, like this:
Thought: The list is too long to read.
Action: Tap the search field.
"""
_EXAMPLE = (_TOOL, {"action": "click", "coordinate": [280, 120]})
_SUMMARY = re.compile(r"^Action:", re.MULTILINE)


class _MobileUse(Dialect):
    _lacks: str
    """The one action that this generation was not taught."""

    def prompt(self, goal: str, history: Sequence[Step], screen: Screen) -> Prompt:
        width, height = self._space(screen)
        system = self.instructions.replace("{width}", str(width)).replace("{height}", str(height))
        steps = "".join(f"Step {n}: {self._recalled(s)}; " for n, s in enumerate(history, start=1))
        text = (
            f"The user query: {goal}.\nTask progress (You have done the following operation on "
            f"the current device): {steps}.\n"
        )
        return Prompt((text, screen.image), system)

    def parse(self, text: str, screen: Screen) -> Reply:
        call = read_tool_call(text)
        if call.name != _TOOL:
            raise InvalidAction(f"the only tool is {_TOOL}, not {call.name[:40]!r}")
        reasoning, *summaries = _SUMMARY.split(call.prose, maxsplit=1)
        return with_summary(
            _read(call, self._space(screen)),
            reasoning.removeprefix("Thought:").strip(),
            "".join(summaries).strip(),
        )

    def _arguments(self, taken: Action, screen: Screen) -> dict[str, Any]:
        # Where there is no way to answer, the task can at least be ended.
        ends_silently = isinstance(taken, Finish) and self._lacks == "answer"
        arguments = _write(Finish() if ends_silently else taken, self._space(screen))
        if not arguments or arguments["action"] == self._lacks:
            raise Unwritable(f"{self.name} has no {taken.name}")
        return arguments

    @abstractmethod
    def _space(self, screen: Screen) -> Space: ...

    def _recalled(self, step: Step) -> str:
        return " ".join(summary_of(step).split())


class Qwen25(ResizedPixels, _MobileUse):
    name = "qwen2.5-vl"
    instructions = _ACTIONS + _OPEN + json_call(*_EXAMPLE)
    _lacks = "answer"

    def write(self, reply: Reply, screen: Screen) -> str:
        call = json_call(_TOOL, self._arguments(reply.action, screen))
        return f"{reply.thought}\n{call}".lstrip()

    def _recalled(self, step: Step) -> str:
        arguments = step.action and _write(step.action, self._space(step))
        return as_json({"name": _TOOL, "arguments": arguments}) if arguments else summary_of(step)


class Qwen3(_MobileUse):
    name = "qwen3-vl"
    image_size = (544, 1216)
    model_types: tuple[str, ...] = ("qwen3_vl", "qwen3_vl_moe", "qwen3_5", "qwen3_5_moe")
    instructions = _ACTIONS + _ANSWER + json_call(*_EXAMPLE)
    _lacks = "open"
    _format = staticmethod(json_call)

    def write(self, reply: Reply, screen: Screen) -> str:
        call = self._format(_TOOL, self._arguments(reply.action, screen))
        reasoning, summary = reasoning_and_summary(reply)
        return f"Thought: {reasoning}\nAction: {summary}\n{call}"

    def _space(self, screen: Screen) -> Space:
        return Space(999, 999)


class Qwen35(Qwen3):
    name = "qwen3.5"
    model_types = ("qwen3_5", "qwen3_5_moe")
    instructions = _ACTIONS + _ANSWER + xml_call(*_EXAMPLE)
    tool_calls = "xml"
    _format = staticmethod(xml_call)

    def _space(self, screen: Screen) -> Space:
        # Runtimes disagree on 999 or 1000. This way, neither's edge is off the screen.
        return Space(1000, 1000)


def _read(call: Call, space: Space) -> Action:
    match name := call.text("action").strip().lower():
        case "click":
            return Click(points=(space.read_target(call.get("coordinate")),))
        case "long_press":
            point = space.read_target(call.get("coordinate"))
            return action(name, points=[point], duration=_milliseconds(call))
        case "swipe":
            start, end = (space.read_target(call.get(key)) for key in ("coordinate", "coordinate2"))
            return Scroll(points=(start, end))
        case "type":
            return action(name, text=call.text("text"))
        case "system_button" | "key":
            key = call.text("button", "text").strip().lower()
            return action("button_press", type=key.removeprefix("keycode_"))
        case "open":
            return action("open_app", package=call.text("text").strip())
        case "wait":
            return action(name, time=_milliseconds(call))
        case "answer":
            return action("output", text=call.text("text"))
        case "terminate":
            return Finish()
    raise InvalidAction(f"{_TOOL} has no action {name[:40]!r}")


def _write(taken: Action, space: Space) -> dict[str, Any] | None:
    match taken:
        case Click(points=(point,)):
            return {"action": "click", "coordinate": space.write(point)}
        case LongPress(points=(point,), duration=duration):
            where = space.write(point)
            return {"action": "long_press", "coordinate": where, "time": _seconds(duration)}
        case Scroll() | Drag():
            start, end = map(space.write, taken.points)
            return {"action": "swipe", "coordinate": start, "coordinate2": end}
        case Type(text=text):
            return {"action": "type", "text": text}
        case ButtonPress(type=button):
            return {"action": "system_button", "button": button.capitalize()}
        case OpenApp(package=package):
            return {"action": "open", "text": package}
        case Wait(time=time):
            return {"action": "wait", "time": _seconds(time)}
        case Finish(text=""):
            return {"action": "terminate", "status": "success"}
        case Output(text=text) | Finish(text=text):
            return {"action": "answer", "text": text}
    return None


def _milliseconds(call: Call) -> int:
    return round(call.number("time", default=1) * 1000)


def _seconds(milliseconds: int) -> float:
    return milliseconds / 1000 if milliseconds % 1000 else milliseconds // 1000
