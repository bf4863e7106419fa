"""The three ways in which a reply holds a call: JSON, XML, and the look of Python."""

import json
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

from phoneyard.errors import InvalidAction
from phoneyard.phone import Action, parse_action
from phoneyard_trainer.dialects.dialect import Unwritable
from phoneyard_trainer.dialects.literals import Reader

MAX_REPLY_LENGTH = 65_536

_TOOL_CALL = re.compile(r"""<function=([\w./-]+)>|\{\s*["'\u201c\u2018](?:name|arguments)\b""")
_PARAMETER = re.compile(r"\s*<parameter=([\w.-]+)>\n?(.*?)\n?</parameter>", re.DOTALL)
_FUNCTION_END = re.compile(r"\s*</(function|tool_call)>")
# A call in the middle of a sentence is one that the model only thinks about.
_PYTHON_CALL = re.compile(r"(?:^|Action:|Operation:)[ \t`]*(\w+)(?=\()", re.MULTILINE)
_MARKUP = re.compile(r"</?(think|thinking|tool_call)>|```\w*")
_DECIMAL = re.compile(r"\s*-?[0-9]{1,9}(\.[0-9]*)?\s*")


@dataclass(frozen=True, slots=True)
class Call:
    name: str
    arguments: dict[str, Any]
    prose: str = ""
    """What came before it."""

    def get(self, *keys: str, default: Any = None) -> Any:
        """An argument, by any of its names. Without a default, it is required."""
        for key in keys:
            if self.arguments.get(key) is not None:
                return self.arguments[key]
        if default is None:
            raise InvalidAction(f"{self.name[:40]} needs the argument {keys[0]}")
        return default

    def text(self, *keys: str, default: str | None = None) -> str:
        value = self.get(*keys, default=default)
        if isinstance(value, list | dict):
            raise InvalidAction(f"{keys[0]} is a string")
        return str(value)

    def number(self, *keys: str, default: float | None = None) -> float:
        if not _DECIMAL.fullmatch(value := str(self.get(*keys, default=default))):
            raise InvalidAction(f"{keys[0]} is a number, not {value[:40]!r}")
        return float(value)

    def choice(self, key: str, among: Collection[str], default: str | None = None) -> str:
        value = self.text(key, default=default).strip().lower()
        if value not in among:
            raise InvalidAction(f"{key} is one of {', '.join(among)}, not {value[:40]!r}")
        return value


def action(name: str, **arguments: Any) -> Action:
    """Raises `InvalidAction` where the classes of actions would raise pydantic's error."""
    return parse_action({"name": name, "arguments": arguments})


def read_tool_call(text: str) -> Call:
    """The first call, as JSON or XML. The values of an XML call are all strings."""
    # Some models make their only call from within their thinking.
    found = _find_tool_call(text, _thought_ends(text)) or _find_tool_call(text, 0)
    if not found:
        raise InvalidAction("the reply holds no <tool_call> with a name and arguments")
    prose = _prose(text[: found.start()])
    if found[1]:
        return Call(found[1], _parameters(text, found.end()), prose)
    call = Reader(text, found.start()).value()
    name, arguments = call.get("name"), call.get("arguments") or {}
    if isinstance(arguments, str):  # As in OpenAI's API.
        arguments = Reader(arguments).value()
    if not (isinstance(name, str) and isinstance(arguments, dict)):
        raise InvalidAction('a call has the form {"name": "...", "arguments": {...}}')
    return Call(name.strip().lower(), arguments, prose)


def read_python_call(text: str, functions: Mapping[str, tuple[str, ...]]) -> Call:
    """The first call of one of `functions`, which name their positional arguments."""
    skipped = _thought_ends(text)
    for found in _PYTHON_CALL.finditer(text[skipped:]):
        if (name := found[1]) in functions:
            arguments = Reader(text, skipped + found.end()).arguments(functions[name])
            prose = _prose(text[: skipped + found.start()])
            return Call(name, arguments, re.sub(r"(Action|Operation):$", "", prose).rstrip())
    raise InvalidAction(f"no line of the reply calls one of {', '.join(functions)}")


def json_call(name: str, arguments: Mapping[str, Any]) -> str:
    return f"<tool_call>\n{as_json({'name': name, 'arguments': arguments})}\n</tool_call>"


def xml_call(name: str, arguments: Mapping[str, Any]) -> str:
    lines = ["<tool_call>", f"<function={name}>"]
    for key, value in arguments.items():
        text = value if isinstance(value, str) else as_json(value)
        if "</parameter>" in text:
            raise Unwritable("an XML call has no way to escape </parameter>")
        lines += [f"<parameter={key}>", text, "</parameter>"]
    return "\n".join([*lines, "</function>", "</tool_call>"])


def as_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def _thought_ends(text: str) -> int:
    if len(text) > MAX_REPLY_LENGTH:
        raise InvalidAction(f"a reply has at most {MAX_REPLY_LENGTH} characters")
    # The opening tag may be missing: a chat template can end with it.
    thought, tag, _ = text.partition("</think>")
    return len(thought + tag) if tag else 0


def _find_tool_call(text: str, start: int) -> re.Match[str] | None:
    """The tag is optional, since decoding drops it where it is a special token."""
    return _TOOL_CALL.search(text, max(text.find("<tool_call>", start), start))


def _parameters(text: str, start: int) -> dict[str, str]:
    found = {}
    while parameter := _PARAMETER.match(text, start):
        found[parameter[1]], start = parameter[2], parameter.end()
    if not _FUNCTION_END.match(text, start):
        raise InvalidAction("the call does not end with </function>")
    return found


def _prose(text: str) -> str:
    return _MARKUP.sub("", text).strip()
