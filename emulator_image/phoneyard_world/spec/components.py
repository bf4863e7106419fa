"""Reads blocks, and expands each component into the primitives that it stands for."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from phoneyard.schema import MAX_EXPANDED_BYTES, Located, read_yaml
from phoneyard_world.spec.blocks import GROUPS, KINDS, Block, Edit
from phoneyard_world.spec.mistakes import Misplaced, first_mistake, quoting_advice, suggestion
from phoneyard_world.spec.templates import as_sql

MAX_BLOCKS = 20_000
MAX_NESTING = 40
_PARAMETER = re.compile(r"\$([a-z][A-Za-z]*)")
_OWN_KEYS = ("params", "fields")
_GONE = object()


@cache
def stock() -> dict[str, Any]:
    """The components that every app has."""
    (components,) = read_yaml(Path(__file__).with_name("components.yaml").read_bytes())
    return dict(components)


@cache
def keys_of(kind: str) -> frozenset[str]:
    aliases = {field.alias or name for name, field in KINDS[kind].model_fields.items()}
    return frozenset(aliases - {"line", "kind", "blocks"} | {kind})


class Reader:
    """The context in which pydantic validates one app."""

    def __init__(self, app: Located) -> None:
        self._components = stock() | self._checked(app.get("components"))
        self._lines = dict(_entry_lines(app))
        self._count = self._copied = self._depth = self._line = 0
        self.fields: dict[str, str] = {}
        """Those that the components on the current page need."""
        self.keyboards: dict[str, str] = {}
        """Of the fields of the current page that are typed into."""

    def blocks(self, data: Any) -> tuple[Block, ...]:
        if not isinstance(data, list):
            raise ValueError("give a list of blocks")
        outer = self._line
        self._depth += 1
        made = []
        for place, entry in enumerate(data):
            # What a stock component holds has no line in the app's file, and takes its user's.
            listed = self._lines.get((id(data), place), outer)
            self._line = entry.line if isinstance(entry, Located) else listed
            made.append(self._block({entry: None} if isinstance(entry, str) else entry))
        self._line = outer
        self._depth -= 1
        return tuple(made)

    def _block(self, data: Any) -> Block:
        line, used = self._line, list[str]()
        self._count += 1
        while (kind := self._kind(data)) not in KINDS:
            if kind in used:
                raise Misplaced(line, f"the component {kind} holds itself")
            used.append(kind)
            data = self._expand(kind, data)
        if self._count > MAX_BLOCKS or self._depth > MAX_NESTING:
            raise Misplaced(line, f"more than {MAX_BLOCKS} blocks, or {MAX_NESTING} levels of them")
        if extra := [key for key in data if key not in keys_of(kind)]:
            known = [*keys_of(kind), *(p for c in used for p in self._parameters(c))]
            advice = quoting_advice(data[extra[0]]) or suggestion(str(extra[0]), known)
            if extra[0] in KINDS or extra[0] in self._components:
                advice = f"; to make it a {extra[0]}, put that key before {[*used, kind][0]}"
            raise Misplaced(line, f"{[*used, kind][0]} has no `{extra[0]}`{advice}")
        given = {**data, "line": line}
        if kind in GROUPS:
            given |= {"kind": kind, "blocks": given.pop(kind) or []}
        try:
            block = KINDS[kind].model_validate(given, context=self)
        except ValidationError as error:
            raise first_mistake(error, given, line) from None
        if isinstance(block, Edit):
            self.fields.setdefault(block.edit, "")
            self.keyboards[block.edit] = block.keyboard
        return block

    def _kind(self, data: Any) -> str:
        """The first key that names a primitive or a component."""
        keys = [str(key) for key in data] if isinstance(data, dict) else []
        if kind := next((key for key in keys if key in KINDS or key in self._components), None):
            return kind
        names = [*KINDS, *self._components]
        advice = next(filter(None, (suggestion(key, names) for key in keys)), "")
        raise Misplaced(self._line, f"{keys or data} names no primitive or component{advice}")

    def _parameters(self, name: str) -> dict[str, Any]:
        return {"it": None, **self._components[name].get("params", {})}

    def _expand(self, name: str, use: Mapping[str, Any]) -> dict[str, Any]:
        """Keys that are not its parameters go to the component's outermost block."""
        component, parameters = self._components[name], self._parameters(name)
        arguments = parameters | {key: use[key] for key in parameters if key in use}
        arguments["it"] = parameters["it"] if use[name] is None else use[name]
        body = {key: value for key, value in component.items() if key not in _OWN_KEYS}
        block = dict(self._substitute(body, arguments))
        self.fields = self._substitute(component.get("fields", {}), arguments) | self.fields
        rest = {key: value for key, value in use.items() if key != name and key not in parameters}
        if "when" in rest and "when" in block:
            rest["when"] = f"({rest['when']}) and ({block['when']})"
        return block | rest

    def _substitute(self, template: Any, arguments: Mapping[str, Any], inner: bool = False) -> Any:
        if isinstance(template, str):
            return self._text(template, arguments)
        if isinstance(template, list):
            entries: list[Any] = []
            for entry in template:
                made = self._substitute(entry, arguments, True)
                if made is not _GONE:
                    spliced = isinstance(entry, str) and isinstance(made, list)
                    entries += made if spliced else [made]
            return entries
        if not isinstance(template, dict):
            return template
        pairs = {
            self._text(key, arguments, whole=False): self._substitute(value, arguments, True)
            for key, value in template.items()
        }
        if inner and not (_given(pairs.pop("if", True)) and not _given(pairs.pop("unless", None))):
            return _GONE
        kept = {key: value for key, value in pairs.items() if value is not _GONE}
        if isinstance(template, Located):
            return Located(kept, template.line, template.lines)
        return kept

    def _text(self, text: Any, arguments: Mapping[str, Any], whole: bool = True) -> Any:
        if not isinstance(text, str) or "$" not in text:
            return text
        for name in _PARAMETER.findall(text):
            self._copied += len(repr(arguments.get(name)))
        if self._copied > MAX_EXPANDED_BYTES:
            raise Misplaced(self._line, "the app is too large once its components are expanded")
        if whole and text[0] == "$" and text[1:] in arguments:
            return _GONE if arguments[text[1:]] is None else arguments[text[1:]]

        def spell(match: re.Match[str]) -> str:
            argument = arguments.get(match[1], match[0])
            if isinstance(argument, dict | list):
                raise Misplaced(self._line, f"{match[0]} must be text; put quotes around it")
            spelt, before = "" if argument is None else str(argument), text[: match.start()]
            return as_sql(spelt) if before.count("{") > before.count("}") else spelt

        return _PARAMETER.sub(spell, text)

    @staticmethod
    def _checked(components: Any) -> dict[str, Any]:
        """An app's own. One that is not a mapping is left for the schema to refuse."""
        if not isinstance(components, Located):
            return {}
        for name, component in components.items():
            line = components.lines.get(name, components.line)
            if name in stock() or any(name in keys_of(kind) for kind in KINDS):
                raise Misplaced(line, f"a component cannot be named {name}, which is taken")
            if not isinstance(component, dict) or not all(
                isinstance(component.get(key, {}), dict) for key in ("params", "fields")
            ):
                raise Misplaced(line, "a component is one block; `params` and `fields` are maps")
            if odd := [p for p in component.get("params", ()) if not _PARAMETER.fullmatch(f"${p}")]:
                raise Misplaced(line, f"a parameter's name has only letters, unlike {odd[0]}")
        return dict(components)


def _entry_lines(data: Any) -> Iterator[tuple[tuple[int, int], int]]:
    """By a list's id and a place in it, the lines of bare words, which cannot know their own."""
    for key, value in data.items() if isinstance(data, Located) else ():
        if isinstance(value, Located):
            yield from _entry_lines(value)
        for place, entry in enumerate(value if isinstance(value, list) else ()):
            if isinstance(entry, Located):
                yield from _entry_lines(entry)
            elif line := data.lines.get((key, place)):
                yield (id(value), place), line


def _given(argument: Any) -> bool:
    return argument is not None and argument is not False and argument is not _GONE
