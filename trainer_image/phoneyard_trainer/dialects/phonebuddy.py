"""PhoneBuddy's dialect: each action is a tool, and coordinates run from 0 to 1000."""

from collections.abc import Sequence
from typing import Any

from phoneyard.phone import Action, CallTool, Step, Wait, parse_action
from phoneyard_trainer.dialects.calls import Call, as_json, json_call, read_tool_call, xml_call
from phoneyard_trainer.dialects.coordinates import THOUSANDTHS
from phoneyard_trainer.dialects.dialect import Dialect, Message, Prompt, Reply, Screen
from phoneyard_trainer.dialects.history import NO_ACTION

_TOOLS = """\
You operate an Android phone, one action at a time. A point is [x, y], each from 0 to 1000 across
the screenshot. Times are in milliseconds. These are your tools; ? marks an optional argument.
click(points), double_click(points), long_press(points, duration?): points is [[x, y]].
scroll(points, duration?), drag(points, duration?): points is the finger's start and end.
type(text): into the focused field.
button_press(type): back, home, menu or enter.
open_app(package), close_app(package).
wait(time).
output(text): answers a question, and ends the task.
finish(text): when the goal is met.
Say briefly what you will do, then make one call, like this:
"""
_EXAMPLE = ("click", {"points": [[500, 120]]})

_SYNONYMS = {
    "swipe": "scroll",
    "longpress": "long_press",
    "start_app": "open_app",
    "answer": "output",
    "terminate": "finish",
    "call_user": "finish",
}
_POINTS = {"click": 1, "double_click": 1, "long_press": 1, "scroll": 2, "drag": 2}
_TIMES = {
    "double_click": "interval",
    "long_press": "duration",
    "scroll": "duration",
    "drag": "duration",
    "wait": "time",
}


class PhoneBuddy(Dialect):
    name = "phonebuddy"
    instructions = _TOOLS + json_call(*_EXAMPLE)
    _format = staticmethod(json_call)

    def prompt(self, goal: str, history: Sequence[Step], screen: Screen) -> Prompt:
        text = f"# Instruction\n{goal}"
        if history:
            text += "\n\n# History of Previous Actions" + "".join(
                f"\n- Step {number}:\nThought: {step.thought}\nAction: {_recalled(step.action)}"
                for number, step in enumerate(history, start=1)
            )
        # The released checkpoints expect a system turn, and that it is empty.
        system = Message("system", ("",))
        return Prompt((self.instructions, screen.image, text), earlier=(system,))

    def parse(self, text: str, screen: Screen) -> Reply:
        call = read_tool_call(text)
        name = _SYNONYMS.get(call.name, call.name)
        return Reply(parse_action({"name": name, "arguments": _read(name, call)}), call.prose)

    def write(self, reply: Reply, screen: Screen) -> str:
        call = self._format(reply.action.name, _arguments(reply.action))
        return f"{reply.thought}\n{call}".lstrip()


class PhoneBuddyXml(PhoneBuddy):
    name = "phonebuddy-xml"
    instructions = _TOOLS + xml_call(*_EXAMPLE)
    tool_calls = "xml"
    _format = staticmethod(xml_call)


def _read(name: str, call: Call) -> dict[str, Any]:
    arguments: dict[str, Any] = {}
    if name in _POINTS:
        points = call.get("points", "point", "coordinate", "coordinates")
        arguments["points"] = THOUSANDTHS.read(points, _POINTS[name])
    if (key := _TIMES.get(name)) and call.arguments.get(key) is not None:
        arguments[key] = round(call.number(key))
    match name:
        case "type" | "output":
            arguments["text"] = call.text("text")
        case "finish":
            arguments["text"] = call.text("text", default="")
        case "button_press":
            arguments["type"] = call.text("type").strip().lower()
        case "open_app" | "close_app":
            arguments["package"] = call.text("package", "app").strip()
    return arguments


def _arguments(action: Action) -> dict[str, Any]:
    """Without the optional times, where they are the usual ones."""
    arguments: dict[str, Any] = action.to_call()["arguments"]
    key = None if isinstance(action, Wait) else _TIMES.get(action.name)
    if key and arguments[key] == type(action).model_fields[key].default:
        del arguments[key]
    return arguments


def _recalled(action: Action | None) -> str:
    """The released checkpoints' history spells three things otherwise than their calls do."""
    if action is None:
        return NO_ACTION
    if isinstance(action, CallTool):
        return f"{action.tool}({as_json(action.arguments)})"
    arguments = {
        "app" if key == "package" else key: value
        for key, value in _arguments(action).items()
        if key != "interval"
    }
    return f"{'finish' if action.name == 'output' else action.name}({as_json(arguments)})"
