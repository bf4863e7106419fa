"""Says where in a file a mistake is."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import Any

from pydantic import ValidationError

from phoneyard.errors import PhoneyardError
from phoneyard.schema import Located


class InvalidApp(PhoneyardError):
    """An app's files are wrong. The message names the file and the cause."""


class Misplaced(InvalidApp):
    """A mistake whose line is known."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"line {line}: {cause}")


def first_mistake(error: ValidationError, data: Any, line: int) -> Misplaced:
    """`line` is where `data` starts."""
    problems = error.errors()
    # A misspelt key also makes the right one missing, and is the better clue.
    problem = next((p for p in problems if p["type"] == "extra_forbidden"), problems[0])
    line, data, depth = locate(data, problem["loc"], line)
    path = [str(step) for step in problem["loc"][:depth]]
    cause = problem["msg"].removeprefix("Value error, ")
    if problem["type"] == "missing":
        path += [step for step in problem["loc"][depth:][:1] if isinstance(step, str)]
    elif problem["type"] == "extra_forbidden":
        cause = "there is no such key" + quoting_advice(data)
    elif problem["type"] == "tuple_type":
        cause = "give a list, with - before each entry or [ ] around them"
    elif problem["type"] == "string_type" and isinstance(data, dict):
        cause = "put quotes around text that starts with { or has a colon and a space"
    elif problem["type"] == "string_type" and data is None:
        cause = "it has no value; put quotes around text that starts with #"
    return Misplaced(line, f"{'.'.join(path)}: {cause}" if path else cause)


def locate(data: Any, path: Sequence[str | int], line: int) -> tuple[int, Any, int]:
    """Follow a path as far as it exists: the line there, what stands there, and the steps taken."""
    lines: dict[Any, int] = {}
    for depth, step in enumerate(path):
        if isinstance(data, dict) and step in data:
            lines = data.lines if isinstance(data, Located) else {}
            line = lines.get(step, line)
        elif isinstance(data, list) and isinstance(step, int) and step < len(data):
            listed = lines.get((path[depth - 1], step), line)
            line = data[step].line if isinstance(data[step], Located) else listed
        else:
            return line, data, depth
        data = data[step]
    return line, data, len(path)


def quoting_advice(value: Any) -> str:
    """YAML reads the rest of an unquoted text as a key with no value."""
    return "; inside { } or [ ], put quotes around text that has a comma" if value is None else ""


def suggestion(word: str, known: Iterable[str]) -> str:
    return "".join(f"; did you mean {near}?" for near in get_close_matches(word, list(known), 1))
