"""Tables of the fields of pydantic models, from their JSON Schema."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from pydantic import BaseModel
from pydantic.alias_generators import to_camel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema
from pydantic_core.core_schema import ModelSchema

from phoneyard.schema import Schema
from reference.markdown import code, link, prose, table

_Json = dict[str, Any]
_LONGEST_PATTERN = 40
_MOST_PATHS = 4
_SIZES = {"Length": "character", "Items": "item", "Properties": "key"}
_INT64 = 2**63


class _WithRules(GenerateJsonSchema):
    def model_schema(self, schema: ModelSchema) -> JsonSchemaValue:
        model = schema["cls"]
        more = {"x-bases": [base.__name__ for base in model.__mro__[1:]]}
        if issubclass(model, Schema):
            more["x-one-of"] = [to_camel(name) for name in model.exactly_one_of]
            more["x-rules"] = [f"{code(r.field)}: {prose(r.message)}." for r in model.rules]
        return super().model_schema(schema) | more


def sections(roots: Sequence[type[BaseModel]], *, without: Sequence[str] = ()) -> Iterator[str]:
    """A section for each root, but for the fields `without`, and one for each model inside it."""
    inputs: Any = [(root, "validation") for root in roots]
    models = models_json_schema(inputs, schema_generator=_WithRules)[1]["$defs"]
    names = [root.__name__ for root in roots]
    for name in names:
        fields = models[name]["properties"]
        models[name]["properties"] = {key: fields[key] for key in fields if key not in without}
    paths: dict[str, list[str]] = {}
    for root in names:
        paths[root] = []
        for name, path in _inside(root, "", models, frozenset(names)):
            paths.setdefault(name, []).append(path)
    for name, found in paths.items():
        yield f"{'##' if name in names else '###'} {name}"
        yield from _section(models[name], list(dict.fromkeys(found)), models)


def _inside(name: str, at: str, models: _Json, above: frozenset[str]) -> Iterator[tuple[str, str]]:
    """Each model that this one holds, at any depth, with the path to it."""
    for key, field in _own_fields(models[name], models).items():
        for inner, suffix in _references(field):
            if inner not in above and "properties" in models[inner]:
                yield inner, (path := f"{at}{key}{suffix}")
                yield from _inside(inner, f"{path}.", models, above | {inner})


def _references(node: Any, suffix: str = "") -> Iterator[tuple[str, str]]:
    if not isinstance(node, dict):
        return
    if "$ref" in node:
        yield node["$ref"].rpartition("/")[2], suffix
    for option in node.get("anyOf", ()):
        yield from _references(option, suffix)
    yield from _references(node.get("items"), f"{suffix}[]")
    yield from _references(_map_values(node), f"{suffix}.*")


def _map_values(node: _Json) -> Any:
    return next(iter(node.get("patternProperties", {}).values()), node.get("additionalProperties"))


def _base(model: _Json, models: _Json) -> str | None:
    return next((base for base in model["x-bases"] if base in models), None)


def _own_fields(model: _Json, models: _Json) -> _Json:
    inherited = models[base]["properties"] if (base := _base(model, models)) else {}
    return {key: field for key, field in model["properties"].items() if inherited.get(key) != field}


def _section(model: _Json, paths: list[str], models: _Json) -> Iterator[str]:
    notes = [prose(model.get("description"))]
    if paths:
        more = " and elsewhere" * (len(paths) > _MOST_PATHS)
        notes.append(f"At {', '.join(map(code, paths[:_MOST_PATHS]))}{more}.")
    if base := _base(model, models):
        notes.append(f"It also has the fields of {link(base)}.")
    if model.get("x-one-of"):
        notes.append(f"Set exactly one of {', '.join(map(code, model['x-one-of']))}.")
    yield " ".join(filter(None, notes))
    yield table(
        ("Field", "Type", "Default", "Bounds", "Description"),
        (
            (
                code(key),
                _type(field, models),
                "Required" if key in model.get("required", ()) else _default(field, models),
                "; ".join(dict.fromkeys(_bounds(field))),
                prose(field.get("description") or _borrowed_description(field, models)),
            )
            for key, field in _own_fields(model, models).items()
        ),
    )
    yield "\n".join(f"- {rule}" for rule in model.get("x-rules", ()))


def _borrowed_description(field: _Json, models: _Json) -> str:
    described = (models[name].get("description", "") for name, _ in _references(field))
    return next(described, "").partition("\n\n")[0]


def _type(node: Any, models: _Json) -> str:
    match node:
        case {"$ref": reference}:
            name = reference.rpartition("/")[2]
            return link(name) if "properties" in models[name] else _type(models[name], models)
        case {"anyOf": options}:
            names = (_type(option, models) for option in options if option != {"type": "null"})
            return " or ".join(dict.fromkeys(names))
        case {"enum": values}:
            return ", ".join(map(_literal, values))
        case {"const": value}:
            return _literal(value)
        case {"x-kubernetes-int-or-string": True}:
            return "quantity"
        case {"title": "Blocks"}:
            return f"list of {link('Block')}"
        case {"prefixItems": items}:
            return f"\\[{', '.join(_type(item, models) for item in items)}]"
        case {"type": "array"}:
            return f"list of {_grouped(node.get('items'), models)}"
        case {"type": "object"}:
            return f"map of {_grouped(_map_values(node), models)}"
        case {"type": name}:
            return "time" if node.get("format") == "date-time" else str(name)
    return "anything"


def _grouped(node: Any, models: _Json) -> str:
    text = _type(node, models)
    return f"({text})" if " or " in text else text


def _literal(value: Any) -> str:
    plain = isinstance(value, str) and value
    return code(value if plain else json.dumps(value, ensure_ascii=False))


def _default(field: _Json, models: _Json) -> str:
    value = field.get("default")
    if isinstance(value, dict) and (inner := next(_references(field), None)):
        # What the inner model's own table shows is not repeated.
        fields = models[inner[0]]["properties"]
        value = {k: v for k, v in value.items() if v not in ({}, fields[k].get("default"))}
    return "" if value in (None, "", [], {}) else _literal(value)


def _bounds(node: Any) -> Iterator[str]:
    if not isinstance(node, dict) or "x-kubernetes-int-or-string" in node:
        return
    for option in (*node.get("anyOf", ()), *node.get("prefixItems", ())):
        yield from _bounds(option)
    if text := _range(node.get("minimum"), node.get("maximum")):
        yield text
    for keyword, word in (("exclusiveMinimum", "above"), ("exclusiveMaximum", "below")):
        if abs(node.get(keyword, _INT64)) < _INT64:
            yield f"{word} {_number(node[keyword])}"
    for what, unit in _SIZES.items():
        low, high = node.get(f"min{what}"), node.get(f"max{what}")
        if (low, high) == (1, None):
            yield "not empty"
        elif (text := _range(low, high)) and "prefixItems" not in node:
            yield f"{text} {unit}{'s' * (high != 1)}"
    if 0 < len(node.get("pattern", "")) <= _LONGEST_PATTERN:
        yield f"matches {code(node['pattern'])}"
    if each := ", ".join(dict.fromkeys(_bounds(node.get("items") or _map_values(node)))):
        yield f"each: {each}"


def _range(low: float | None, high: float | None) -> str:
    if low is None:
        return "" if high is None else f"at most {_number(high)}"
    return f"at least {_number(low)}" if high is None else f"{_number(low)} to {_number(high)}"


def _number(value: float) -> str:
    return f"{int(value):,}" if value == int(value) else str(value)
