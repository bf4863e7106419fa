"""Turns a resource's model into its CustomResourceDefinition."""

from typing import Any

from pydantic.alias_generators import to_camel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core.core_schema import ModelSchema, WithDefaultSchema

from phoneyard.api.meta import GROUP, VERSION, Resource
from phoneyard.schema import Schema

_Json = dict[str, Any]
_UNCHANGED = frozenset(
    {"type", "format", "enum", "pattern", "required", "minimum", "maximum"}
    | {f"{end}{what}" for end in ("min", "max") for what in ("Length", "Items", "Properties")}
)
_SCALE = {
    "specReplicasPath": ".spec.replicas",
    "statusReplicasPath": ".status.replicas",
    "labelSelectorPath": ".status.selector",
}


def definition(resource: type[Resource]) -> _Json:
    kind = resource.__name__
    plural = f"{kind.lower()}s"
    status: _Json = {"status": {}} if "status" in resource.model_fields else {}
    version = {
        "name": VERSION,
        "served": True,
        "storage": True,
        "subresources": status | ({"scale": _SCALE} if resource.scalable else {}),
        "additionalPrinterColumns": [
            {"name": c.name, "type": c.type, "jsonPath": c.path, "priority": int(c.wide)}
            for c in resource.columns
        ],
        "schema": {"openAPIV3Schema": _root(resource)},
    }
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": f"{plural}.{GROUP}"},
        "spec": {
            "group": GROUP,
            "scope": "Namespaced" if resource.namespaced else "Cluster",
            "names": {
                "kind": kind,
                "singular": kind.lower(),
                "plural": plural,
                "shortNames": list(resource.short_names),
                "categories": ["phoneyard"],
            },
            "versions": [version],
        },
    }


class _WithRules(GenerateJsonSchema):
    def model_schema(self, schema: ModelSchema) -> JsonSchemaValue:
        rules = _validations(schema["cls"])
        return super().model_schema(schema) | ({"x-kubernetes-validations": rules} if rules else {})

    def get_default_value(self, schema: WithDefaultSchema) -> Any:
        return {} if schema.get("default_factory") is dict else super().get_default_value(schema)


def _validations(model: type[Schema]) -> list[_Json]:
    rules = [
        {"rule": rule.cel, "fieldPath": f".{rule.field}", "message": rule.message}
        | ({"messageExpression": rule.cel_message} if rule.cel_message else {})
        for rule in model.rules
    ]
    if names := [to_camel(name) for name in model.exactly_one_of]:
        present = ", ".join(f"has(self.{name})" for name in names)
        message = f"set exactly one of {', '.join(names)}"
        rules.append({"rule": f"[{present}].exists_one(x, x)", "message": message})
    return rules


def _root(resource: type[Resource]) -> _Json:
    schema = resource.model_json_schema(schema_generator=_WithRules)
    models = schema.pop("$defs")
    root = _structural(schema, models)
    fields = root["properties"]
    # The server owns these three, and lets a schema restrict only the name.
    del fields["apiVersion"]["default"], fields["kind"]["default"]
    name = fields["metadata"]["properties"]["name"]
    fields["metadata"] = {"type": "object", "properties": {"name": name}}
    root["required"].remove("metadata")
    return {key: value for key, value in root.items() if value}


def _structural(node: _Json, models: _Json) -> _Json:
    """Rewrite JSON Schema in the subset that Kubernetes takes."""
    rest = {key: value for key, value in node.items() if key not in ("$ref", "anyOf")}
    if "$ref" in node:
        return _structural(models[node["$ref"].rpartition("/")[2]] | rest, models)
    if "anyOf" in node:
        (only,) = (option for option in node["anyOf"] if option != {"type": "null"})
        return _structural(only | rest, models)
    result: _Json = {}
    for key, value in node.items():
        result |= _keyword(key, value, models)
    return result


def _keyword(key: str, value: Any, models: _Json) -> _Json:
    match key, value:
        case ("title" | "propertyNames", _) | ("default", None) | ("additionalProperties", False):
            return {}
        case "description", _:
            return {key: " ".join(value.split())}
        case "default", dict():
            return {key: {name: field for name, field in value.items() if field is not None}}
        case "properties", _:
            return {key: {name: _structural(field, models) for name, field in value.items()}}
        case "additionalProperties", True:
            return {"x-kubernetes-preserve-unknown-fields": True}
        case "items" | "additionalProperties", _:
            return {key: _structural(value, models)}
        case "patternProperties", _:
            # Kubernetes cannot restrict a map's keys, so a rule has to.
            (values,) = value.values()
            return {"additionalProperties": _structural(values, models)}
        case "exclusiveMinimum" | "exclusiveMaximum", _:
            return {key.removeprefix("exclusive").lower(): value, key: True}
        case _ if key in _UNCHANGED or key == "default" or key.startswith("x-kubernetes-"):
            return {key: value}
    raise ValueError(f"a CustomResourceDefinition cannot express {key}")
