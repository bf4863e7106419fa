"""The base of every model that users write as YAML, and the one way to read such a file."""

import re
from typing import Any, ClassVar, Self

import yaml
from pydantic import BaseModel, ConfigDict, model_validator
from pydantic.alias_generators import to_camel


class Schema(BaseModel):
    """Immutable, camelCase on disk, and described by its attributes' docstrings."""

    model_config = ConfigDict(
        alias_generator=to_camel,
        coerce_numbers_to_str=True,
        extra="forbid",
        frozen=True,
        serialize_by_alias=True,
        use_attribute_docstrings=True,
        validate_by_name=True,
    )

    exactly_one_of: ClassVar[tuple[str, ...]] = ()
    """Optional fields of which one must be set: a union in the form that Kubernetes allows."""

    @model_validator(mode="after")
    def _check_union(self) -> Self:
        chosen = [name for name in self.exactly_one_of if getattr(self, name) is not None]
        if self.exactly_one_of and len(chosen) != 1:
            raise ValueError(f"set exactly one of {', '.join(map(to_camel, self.exactly_one_of))}")
        return self


class _Loader(yaml.SafeLoader):
    """Keeps `on`, `No`, `07:30`, `0123` and dates as the text that their author meant."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # type: ignore[misc]


for _tag, _pattern in {
    "bool": r"true|True|TRUE|false|False|FALSE",
    "float": r"-?(0|[1-9][0-9]*)\.[0-9]+",
    "int": r"-?(0|[1-9][0-9]*)",
    "merge": r"<<",
    "null": r"~|null|",
}.items():
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(f"^({_pattern})$"), None)


def read_yaml(content: str | bytes) -> list[Any]:
    """Return a file's documents, leaving out empty ones. Raises `yaml.YAMLError`."""
    return [document for document in yaml.load_all(content, _Loader) if document is not None]
