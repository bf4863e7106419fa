"""Reads YAML, within limits, and with no value turned into what its author did not mean."""

import json
import re
from collections import deque
from collections.abc import Iterator
from typing import Any, ClassVar

import yaml
from yaml.reader import ReaderError

from phoneyard.schema import slips

MAX_EXPANDED_BYTES = 8 << 20
MAX_DEPTH = 64
_NODE_BYTES = 16


class _Decimal(float):
    """A number that keeps its spelling, so that `3.50` is not `3.5` where text is wanted."""

    def __init__(self, text: str) -> None:
        self._text = text

    def __str__(self) -> str:
        return self._text


class _Loader(yaml.SafeLoader):
    """Keeps `on`, `No`, `07:30`, `0123` and dates as the text that their author meant."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # type: ignore[misc]

    def __init__(self, events: deque[yaml.Event]) -> None:
        """libyaml has done the parsing, which takes PyYAML ten times as long."""
        super().__init__("")
        self._events = events

    def check_event(self, *choices: Any) -> bool:
        return bool(self._events) and (not choices or isinstance(self._events[0], choices))

    def peek_event(self) -> yaml.Event:
        return self._events[0]

    def get_event(self) -> yaml.Event:
        return self._events.popleft()

    def compose_mapping_node(self, anchor: Any) -> yaml.MappingNode:
        """Refuse a repeated key, of which PyYAML would keep the last without a word."""
        node = super().compose_mapping_node(anchor)
        lines: dict[str, int] = {}
        for key in (key for key, _ in node.value if isinstance(key, yaml.ScalarNode)):
            line = key.start_mark.line + 1
            if key.value in lines:
                raise yaml.YAMLError(
                    f"line {line} repeats the key {key.value!r} of line {lines[key.value]}"
                )
            lines[key.value] = line
        return node


_Loader.add_constructor("tag:yaml.org,2002:float", lambda _, node: _Decimal(node.value))
for _tag, _pattern in {
    "bool": r"true|True|TRUE|false|False|FALSE",
    "float": rf"-?(0|[1-9][0-9]*)\.[0-9]+|{slips.EXPONENTIAL}",
    "int": r"-?(0|[1-9][0-9]*)",
    "merge": r"<<",
    "null": r"~|null|",
}.items():
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(f"^({_pattern})$"), None)


class Located(dict[Any, Any]):
    """A mapping that knows its line in the file. `lines` has each key, and each (key, index)."""

    def __init__(self, pairs: dict[Any, Any], line: int, lines: dict[Any, int]) -> None:
        super().__init__(pairs)
        self.line, self.lines = line, lines


class _LocatingLoader(_Loader):
    def construct_located(self, node: yaml.MappingNode) -> Located:
        pairs = self.construct_mapping(node, deep=True)
        lines = {key.value: key.start_mark.line + 1 for key, _ in node.value}
        for key, value in node.value:
            if isinstance(value, yaml.SequenceNode):
                lines |= {(key.value, n): v.start_mark.line + 1 for n, v in enumerate(value.value)}
        return Located(pairs, node.start_mark.line + 1, lines)


_LocatingLoader.add_constructor("tag:yaml.org,2002:map", _LocatingLoader.construct_located)


def read_yaml(content: str | bytes, *, located: bool = False) -> list[Any]:
    """Return a file's documents, leaving out empty ones.

    Raises `yaml.YAMLError`, whose message reads well after the file's name and a colon.
    """
    text = decoded(content)
    try:
        loader = (_LocatingLoader if located else _Loader)(deque(_events(text)))
        documents = []
        while loader.check_data():  # type: ignore[no-untyped-call]
            documents.append(loader.get_data())
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        problem = f"{error.problem}; {slips.advice(text.splitlines()[:line][-2:])}"
        raise yaml.YAMLError(f"line {line}: not valid YAML: {problem}") from None
    except ReaderError as error:
        raise _not_text(text.encode()[: error.position], error.reason) from None
    except ValueError as error:
        # Python refuses to read an integer of thousands of digits.
        raise yaml.YAMLError(str(error)) from None
    return [document for document in documents if document is not None]


def decoded(content: str | bytes) -> str:
    """YAML and JSON allow the same encodings. Raises `yaml.YAMLError`."""
    if isinstance(content, str):
        return content.removeprefix("\ufeff")
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        raise _not_text(content[: error.start], error.reason) from None


def _not_text(before: bytes, reason: str) -> yaml.YAMLError:
    line = before.count(b"\n") + 1
    return yaml.YAMLError(f"line {line}: {reason}; save it as plain text, in UTF-8")


def _events(text: str) -> Iterator[yaml.Event]:
    """Refuses, before it is built, a document that aliases or nesting blow up."""
    total = 0
    sizes: dict[str | None, int] = {}
    unclosed: list[tuple[str | None, int]] = []
    for event in slips.refusing(yaml.parse(text, yaml.CSafeLoader), text):
        if isinstance(event, yaml.CollectionStartEvent | yaml.ScalarEvent) and event.tag:
            raise yaml.YAMLError(f"it has the tag {event.tag}")
        if isinstance(event, yaml.CollectionStartEvent):
            sizes.pop(event.anchor, None)
            unclosed.append((event.anchor, total))
            total += _NODE_BYTES
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start = unclosed.pop()
            sizes[anchor] = total - start
        elif isinstance(event, yaml.ScalarEvent):
            sizes[event.anchor] = _NODE_BYTES + len(event.value.encode(errors="replace"))
            total += sizes[event.anchor]
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in sizes:
                raise yaml.YAMLError(f"the alias {event.anchor} names nothing that ends before it")
            total += sizes[event.anchor]
        if total > MAX_EXPANDED_BYTES or len(unclosed) > MAX_DEPTH:
            raise yaml.YAMLError(
                "it is nested too deeply, or too large once its aliases are expanded"
            )
        yield event
