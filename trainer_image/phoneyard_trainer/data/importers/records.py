"""What importers share: records, and reading JSON of any size one value at a time."""

import io
import json
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TextIO, TypeVar

import ijson
from pydantic import BaseModel, ConfigDict, ValidationError

from phoneyard.errors import PhoneyardError, explain
from phoneyard.phone import Episode, Step, Verdict

MAX_RECORD_CHARACTERS = 16 << 20
MAX_DEPTH = 64
SUCCESS = Verdict(scored=True, success=True, progress=1)

_DEPTHS = {"start_array": 1, "start_map": 1, "end_array": -1, "end_map": -1}

T = TypeVar("T")


class Unreadable(PhoneyardError):
    """The input is at fault. Callers add where it is, as the error passes through them."""


class Record(NamedTuple):
    place: str
    """Where it is in its file, such as `line 7`. Empty if it is the whole file."""
    share: float
    """How much of the file has been read, from 0 to 1."""
    convert: Callable[[], Episode]
    """Apart from reading, so that the records after a bad one can still be read."""


class Value(NamedTuple):
    place: str
    share: float
    parse: Callable[[], Any]


class Foreign(BaseModel):
    """The fields that we read of another project's record."""

    # Having a limit also makes pydantic refuse the half characters that JSON can spell.
    model_config = ConfigDict(coerce_numbers_to_str=True, str_max_length=MAX_RECORD_CHARACTERS)


def located(place: str, read: Callable[[], T]) -> T:
    try:
        return read()
    except (OSError, OverflowError, PhoneyardError, RecursionError, ValueError) as error:
        cause = explain(error) if isinstance(error, ValidationError) else error
        raise Unreadable(f"{place}: {cause}" if place else cause) from None


def imported(
    id: str, goal: str, steps: Sequence[Step], *, policy: str, verdict: Verdict = SUCCESS
) -> Episode:
    if not steps:
        raise Unreadable("it has no steps")
    return Episode(
        id=id,
        group=id,
        environment="",
        task="",
        seed=0,
        goal=goal,
        phone="",
        stand_in=False,
        policy=policy,
        steps=tuple(steps),
        verdict=verdict,
        judged_by="import",
    )


def read_json(file: Path) -> Iterator[Value]:
    """The items of a JSON array, or the lines of JSON Lines. The file's suffix is not trusted."""
    size = file.stat().st_size
    with file.open("rb") as raw:
        encoding = json.detect_encoding(raw.peek(4)[:4])
        # A bad byte is kept until its record is checked, so that the error can name that record.
        text = io.TextIOWrapper(raw, encoding, errors="surrogateescape")
        is_array = text.read(4096).lstrip().startswith("[")
        text.seek(0)
        for place, parse in _items(text) if is_array else _lines(text):
            yield Value(place, raw.tell() / size, parse)


def _lines(text: TextIO) -> Iterator[tuple[str, Callable[[], Any]]]:
    for number, line in enumerate(iter(partial(text.readline, MAX_RECORD_CHARACTERS), ""), 1):
        if len(line) == MAX_RECORD_CHARACTERS:
            raise Unreadable(f"line {number}: it has over {MAX_RECORD_CHARACTERS:,} characters")
        if line.strip():
            yield f"line {number}", partial(_parse_line, line)


def _parse_line(line: str) -> Any:
    try:
        return json.loads(line)
    except (json.JSONDecodeError, RecursionError) as error:
        cause = str(error).replace("line 1 ", "")
        raise Unreadable(f"not JSON ({cause}); a file is one array, or one record a line") from None


def _items(text: TextIO) -> Iterator[tuple[str, Callable[[], Any]]]:
    # `ijson.items` spells out the path to each value, which takes gigabytes for a row of brackets.
    number, start, depth, builder = 1, 0, 0, ijson.ObjectBuilder()
    try:
        for read, event, value in _events(text):
            depth += _DEPTHS.get(event, 0)
            if depth > MAX_DEPTH:
                raise Unreadable(f"it is nested more than {MAX_DEPTH} deep")
            if read - start > MAX_RECORD_CHARACTERS:
                raise Unreadable(f"it has over {MAX_RECORD_CHARACTERS:,} characters")
            if event and depth and (depth, event) != (1, "start_array"):
                builder.event(event, value)
                if depth == 1:
                    yield f"record {number}", partial(_same, builder.value)
                    number, start, builder = number + 1, read, ijson.ObjectBuilder()
    except Unreadable as error:
        raise Unreadable(f"record {number}: {error}") from None


def _events(text: TextIO) -> Iterator[tuple[int, str, Any]]:
    """Each after the number of characters read. An empty event ends each chunk."""
    events = ijson.sendable_list()
    parser = ijson.basic_parse_coro(events, use_float=True)
    read = 0
    while True:
        chunk, problem = text.read(1 << 16), ""
        try:
            parser.send(chunk.encode(errors="surrogateescape")) if chunk else parser.close()
        except (ijson.JSONError, UnicodeError) as error:
            cause = error.args[0]
            cause = cause.decode(errors="replace") if isinstance(cause, bytes) else str(error)
            problem = f"not JSON ({cause.splitlines()[0]})"
        read += len(chunk)
        yield from ((read, event, value) for event, value in (*events, ("", None)))
        events.clear()
        if problem:
            raise Unreadable(problem)
        if not chunk:
            return


def _same(item: Any) -> Any:
    return item
