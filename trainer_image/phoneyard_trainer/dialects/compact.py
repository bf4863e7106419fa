"""The dialect of `builtin:tiny`, in which a step costs a handful of tokens.

A reply is a verb, some text, then a cell of a grid for each point: `tap Alice 8,7`. Naming the
target before its cell lets a small model split a step in two: what to touch, which demonstrations
teach, and where that is, which grounding teaches.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from phoneyard.errors import InvalidAction
from phoneyard.phone import SCALE, GuiAction, Point, Step, parse_action, to_pixel
from phoneyard_trainer.dialects.dialect import Dialect, Prompt, Reply, Screen, Unwritable

COLUMNS, ROWS = 16, 32
CELLS: dict[str, Point] = {
    f"{x},{y}": (round((x + 0.5) * SCALE / COLUMNS), round((y + 0.5) * SCALE / ROWS))
    for x in range(COLUMNS)
    for y in range(ROWS)
}
"""Each cell as it is written, and its centre."""
HISTORY = 5


class _Form(NamedTuple):
    action: str
    points: int = 0
    argument: str = ""
    """The action's argument that the text fills. Without one, the text is a thought."""


_FORMS = {
    "tap": _Form("click", points=1),
    "double": _Form("double_click", points=1),
    "hold": _Form("long_press", points=1),
    "scroll": _Form("scroll", points=2),
    "drag": _Form("drag", points=2),
    "type": _Form("type", argument="text"),
    "press": _Form("button_press", argument="type"),
    "open": _Form("open_app", argument="package"),
    "close": _Form("close_app", argument="package"),
    "wait": _Form("wait"),
    "answer": _Form("output", argument="text"),
    "done": _Form("finish", argument="text"),
}
_VERBS = {form.action: verb for verb, form in _FORMS.items()}


class Compact(Dialect):
    name = "compact"
    image_size = (128, 256)
    max_reply_tokens = 12
    max_located = 8
    tool_calls = None

    def prompt(self, goal: str, history: Sequence[Step], screen: Screen) -> Prompt:
        # Past cells are left out: they describe screens that the model no longer sees.
        lines = [
            _verb_and_text(Reply(step.action, step.thought))
            if isinstance(step.action, GuiAction)
            else "?"
            for step in history[-HISTORY:]
        ]
        # After a space, a goal's verb is the same token as a button's label, which grounding
        # teaches. Tokens that it never uses end up nearly alike, and the verbs would be confused.
        return Prompt((screen.image, "\n".join([f" {goal}", *lines])))

    def locate(self, labels: Sequence[str], screen: Screen) -> Prompt:
        return Prompt((screen.image, " ".join(["Find", *labels])))

    def parse(self, text: str, screen: Screen) -> Reply:
        verb, *words = text.strip().split(" ")
        if verb not in _FORMS:
            raise InvalidAction(f"a reply starts with one of {', '.join(_FORMS)}, not {verb!r}")
        form = _FORMS[verb]
        first_cell = max(len(words) - form.points, 0)
        said, cells = " ".join(words[:first_cell]), words[first_cell:]
        if len(cells) < form.points or not all(cell in CELLS for cell in cells):
            last = f"{COLUMNS - 1},{ROWS - 1}"
            raise InvalidAction(f"{verb} ends with {form.points} of the cells 0,0 to {last}")
        arguments: dict[str, Any] = {form.argument: said} if form.argument else {}
        if cells:
            arguments["points"] = [CELLS[cell] for cell in cells]
        action = parse_action({"name": form.action, "arguments": arguments})
        return Reply(action, "" if form.argument else said)

    def write(self, reply: Reply, screen: Screen) -> str:
        if not isinstance(reply.action, GuiAction):
            raise Unwritable(f"compact has no {reply.action.name}")
        cells = [
            f"{to_pixel(x, COLUMNS)},{to_pixel(y, ROWS)}"
            for x, y in getattr(reply.action, "points", ())
        ]
        return " ".join([_verb_and_text(reply), *cells])


def _verb_and_text(reply: Reply) -> str:
    verb = _VERBS[reply.action.name]
    argument = _FORMS[verb].argument
    text = getattr(reply.action, argument) if argument else reply.thought
    return f"{verb} {text}" if text else verb
