"""Settings of a run that one stage changes, field by field."""

from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic_core import CoreSchema, core_schema

from phoneyard.schema import Schema

S = TypeVar("S", bound=Schema)


@dataclass(frozen=True, slots=True)
class Partial:
    """Marks a model that has only the fields that were written. The server fills in no others."""

    def __get_pydantic_core_schema__(self, source: Any, build: GetCoreSchemaHandler) -> CoreSchema:
        written = core_schema.plain_serializer_function_ser_schema(_written)
        return core_schema.no_info_after_validator_function(
            lambda model: model, build(source), serialization=written
        )

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, build: GetJsonSchemaHandler
    ) -> dict[str, Any]:
        whole = build.resolve_ref_schema(build(schema))
        fields = {name: field | {"default": None} for name, field in whole["properties"].items()}
        return whole | {"properties": fields}


def overridden(base: S, changes: S | None) -> S:
    names = changes.model_fields_set if changes else ()
    return base.model_copy(update={name: getattr(changes, name) for name in names})


def _written(model: Schema) -> dict[str, Any]:
    return model.model_dump(mode="json", include=model.model_fields_set, exclude_none=True)
