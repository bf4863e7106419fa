"""What an agent did in an episode, and the checks that read it."""

import json
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, NamedTuple, Self, get_args

from pydantic import Field, JsonValue, model_validator

from phoneyard.phone import Action, CallTool
from phoneyard.phone.actions import call_of
from phoneyard.schema import Schema
from phoneyard.tasks.profile import PROFILE_TOOLS
from phoneyard.tasks.text import Value, fill, plain

_BUILT_IN: dict[str, set[str]] = {
    kind.model_fields["name"].default: kind.model_fields.keys() - {"name"}
    for kind in get_args(Action)
    if kind is not CallTool
} | {tool.name: set(json.loads(tool.parameters)["properties"]) for tool in PROFILE_TOOLS}
"""The arguments of all that can be called without an MCP server."""


class Event(NamedTuple):
    """One step, as the phone's host saw it."""

    action: Action
    package: str = ""
    """The app that was in front before it. Read only where the task `is_traced`."""
    result: str = ""
    error: str = ""
    blocked: bool = False


class Call(Schema):
    """A step that has all that is given."""

    tool: Annotated[str, Field(min_length=1, max_length=255)]
    """`server.tool`, a built-in tool, or an action such as `shell`, `ask_user` or `open_app`."""
    arguments: dict[str, JsonValue] = Field(default_factory=dict)
    """These arguments have these values, compared as text, ignoring case and spacing."""
    contains: dict[str, Annotated[str, Field(pattern=r"\S")]] = Field(default_factory=dict)
    """These arguments have this text in them."""
    result: Annotated[str, Field(pattern=r"\S")] | None = None
    """Text that is in its result."""
    package: str | None = None
    """The app that was in front."""

    @model_validator(mode="after")
    def _can_match(self) -> Self:
        """A slip in `notCalled` would make a check that always passes."""
        if "." in self.tool:
            return self
        if (known := _BUILT_IN.get(self.tool)) is None:
            raise ValueError(f"{self.tool!r} is not SERVER.TOOL, nor one of {', '.join(_BUILT_IN)}")
        if unknown := (self.arguments.keys() | self.contains.keys()) - known:
            raise ValueError(f"{self.tool} takes {', '.join(sorted(known))}, not {min(unknown)}")
        return self

    def matches(self, event: Event, values: Mapping[str, Value]) -> bool:
        tool, arguments = call_of(event.action)
        # A dialect restores the case of a name only if that tool is on offer.
        if tool.lower() != self.tool.lower():
            return False
        if self.package and fill(self.package, values) != event.package:
            return False
        given = {name: _as_text(value) for name, value in arguments.items()}
        equal = filled(self.arguments, values)
        within = filled(self.contains, values)
        return (
            all(_as_text(value) == given.get(name) for name, value in equal.items())
            and all(_as_text(text) in given.get(name, "") for name, text in within.items())
            and plain(fill(self.result or "", values)) in plain(event.result)
        )


def missing(calls: Sequence[Call], trace: Sequence[Event], values: Mapping[str, Value]) -> str:
    """Which of the calls did not succeed in this order. Other steps may come between them."""
    events = (event for event in trace if not event.error)
    for number, call in enumerate(calls):
        if not any(call.matches(event, values) for event in events):
            after = f" after {calls[number - 1].tool}" if number else ""
            return f"no such call of {call.tool} succeeded{after}"
    return ""


def forbidden(call: Call, trace: Sequence[Event], values: Mapping[str, Value]) -> str:
    """Where the call was tried. One that failed or was blocked counts too."""
    steps = (n for n, event in enumerate(trace, start=1) if call.matches(event, values))
    return next((f"step {step} called {call.tool}" for step in steps), "")


def filled(value: Any, values: Mapping[str, Value]) -> Any:
    """JSON with its placeholders filled in. One that stands alone for a number gives a number."""
    match value:
        case str():
            alone = value[:1] + value[-1:] == "{}" and value[1:-1] in values
            return values[value[1:-1]] if alone else fill(value, values)
        case list():
            return [filled(item, values) for item in value]
        case dict():
            return {key: filled(item, values) for key, item in value.items()}
    return value


def _as_text(value: Any) -> str:
    """Models write 3, 3.0 and "3" for one another."""
    match value:
        case str():
            return plain(value)
        case float() if value.is_integer():
            return str(int(value))
        case list():
            return json.dumps([_as_text(item) for item in value], ensure_ascii=False)
        case dict():
            texts = {key: _as_text(item) for key, item in value.items()}
            return plain(json.dumps(texts, ensure_ascii=False, sort_keys=True))
    return json.dumps(value)
