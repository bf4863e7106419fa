"""What an agent can do to a phone. Coordinates run from 0 to 1000, and times are milliseconds."""

import json
from collections.abc import Mapping
from typing import Annotated, Any, Literal, get_args

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    JsonValue,
    TypeAdapter,
    ValidationError,
    field_validator,
)

from phoneyard.errors import InvalidAction, explain

SCALE = 1000
MAX_TEXT_LENGTH = 4096
MAX_RESULT_LENGTH = 8192
MAX_ARGUMENT_BYTES = 32 << 10
MAX_MILLISECONDS = 30_000

Coordinate = Annotated[int, Field(ge=0, le=SCALE)]
Point = tuple[Coordinate, Coordinate]
Milliseconds = Annotated[int, Field(ge=0, le=MAX_MILLISECONDS)]
Text = Annotated[str, Field(max_length=MAX_TEXT_LENGTH)]
Package = Annotated[str, Field(min_length=1, max_length=255)]
Button = Literal["back", "home", "menu", "enter"]


class _Action(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    name: str

    def to_call(self) -> dict[str, Any]:
        """The `{"name": ..., "arguments": ...}` form, which `parse_action` reads."""
        return {"name": self.name, "arguments": self.model_dump(mode="json", exclude={"name"})}


class Click(_Action):
    name: Literal["click"] = "click"
    points: tuple[Point]


class DoubleClick(_Action):
    name: Literal["double_click"] = "double_click"
    points: tuple[Point]
    interval: Milliseconds = 100


class LongPress(_Action):
    name: Literal["long_press"] = "long_press"
    points: tuple[Point]
    duration: Milliseconds = 1000


class Type(_Action):
    """Types into the focused field."""

    name: Literal["type"] = "type"
    text: Text


class Scroll(_Action):
    """The points are the finger's path."""

    name: Literal["scroll"] = "scroll"
    points: tuple[Point, Point]
    duration: Milliseconds = 500


class Drag(_Action):
    name: Literal["drag"] = "drag"
    points: tuple[Point, Point]
    duration: Milliseconds = 1000


class ButtonPress(_Action):
    name: Literal["button_press"] = "button_press"
    type: Button


class OpenApp(_Action):
    name: Literal["open_app"] = "open_app"
    package: Package


class CloseApp(_Action):
    name: Literal["close_app"] = "close_app"
    package: Package


class Wait(_Action):
    name: Literal["wait"] = "wait"
    time: Milliseconds = 1000


class Output(_Action):
    """Gives an answer, and ends the episode."""

    name: Literal["output"] = "output"
    text: Text


class Finish(_Action):
    """Ends the episode. Its text counts as the answer."""

    name: Literal["finish"] = "finish"
    text: Text = ""


class AskUser(_Action):
    """The answer is the next observation's `result`, as it is for `Shell` and `CallTool`."""

    name: Literal["ask_user"] = "ask_user"
    text: Annotated[Text, Field(min_length=1)]


class Shell(_Action):
    name: Literal["shell"] = "shell"
    command: Annotated[Text, Field(min_length=1)]


class ToolReport(BaseModel):
    """How a call went that the caller made on its own MCP server."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    result: Annotated[str, Field(max_length=MAX_RESULT_LENGTH)] = ""
    error: Text = ""


class CallTool(_Action):
    name: Literal["call_tool"] = "call_tool"
    tool: Annotated[str, Field(min_length=1, max_length=255)]
    """`server.tool` for an MCP tool. A built-in one has no dot."""
    arguments: dict[str, JsonValue] = Field(default_factory=dict)
    report: ToolReport | None = Field(default=None, exclude_if=lambda report: report is None)
    """Filled in by the caller on the way to the phone's trace, and never by an agent."""

    @field_validator("arguments")
    @classmethod
    def _can_be_sent(cls, arguments: dict[str, JsonValue]) -> dict[str, JsonValue]:
        encoded = json.dumps(arguments, ensure_ascii=False, allow_nan=False).encode()
        if len(encoded) > MAX_ARGUMENT_BYTES:
            raise ValueError(f"they take at most {MAX_ARGUMENT_BYTES >> 10} KiB as JSON")
        return arguments


GuiAction = (
    Click
    | DoubleClick
    | LongPress
    | Type
    | Scroll
    | Drag
    | ButtonPress
    | OpenApp
    | CloseApp
    | Wait
    | Output
    | Finish
)
ToolAction = AskUser | Shell | CallTool
"""These work only where a task allows them."""
Action = GuiAction | ToolAction
ActionLike = Action | Mapping[str, Any]

_ACTIONS: TypeAdapter[Action] = TypeAdapter(Annotated[Action, Field(discriminator="name")])
_NAMES = tuple(kind.model_fields["name"].default for kind in get_args(Action))
_ABOUT_POINTS = f" (points is a list of [x, y], each from 0 to {SCALE} across the screen)"


def parse_action(call: ActionLike) -> Action:
    """Turn `{"name": ..., "arguments": {...}}` into a typed action."""
    if isinstance(call, _Action):
        return call
    if not isinstance(call, Mapping) or not isinstance(call.get("arguments", {}), Mapping):
        raise InvalidAction('an action has the form {"name": ..., "arguments": {...}}')
    if (name := call.get("name")) not in _NAMES:
        raise InvalidAction(f"there is no action {name!r}; there are {', '.join(_NAMES)}")
    try:
        return _ACTIONS.validate_python({**call.get("arguments", {}), "name": name})
    except ValidationError as error:
        pointed = any("points" in problem["loc"] for problem in error.errors())
        raise InvalidAction(explain(error) + _ABOUT_POINTS * pointed) from None


def call_of(action: Action) -> tuple[str, dict[str, Any]]:
    """The name and arguments that an agent writes. For `call_tool` they are the tool's own."""
    if isinstance(action, CallTool):
        return action.tool, action.arguments
    return action.name, action.to_call()["arguments"]


def shortened(result: str, most: int = MAX_RESULT_LENGTH) -> str:
    mark = "\n[cut short]"
    return result if len(result) <= most else result[: most - len(mark)] + mark


def to_pixel(coordinate: int, size: int) -> int:
    """The pixel that a coordinate names on an axis of `size` pixels."""
    return min(coordinate * size // SCALE, size - 1)
