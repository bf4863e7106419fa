"""The base of every model that users write."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from pydantic import BaseModel, ConfigDict, model_validator
from pydantic.alias_generators import to_camel


@dataclass(frozen=True, slots=True)
class Rule:
    """A check across fields, written twice because the API server cannot run Python."""

    field: str
    """The field to blame."""
    message: str
    cel: str
    holds: Callable[[Any], bool] | None = None
    """None for a rule about edits, which only the server can check."""
    cel_message: str | None = None
    """An expression that says more than `message` can."""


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
    rules: ClassVar[tuple[Rule, ...]] = ()

    @model_validator(mode="after")
    def _check(self) -> Self:
        chosen = [name for name in self.exactly_one_of if getattr(self, name) is not None]
        if self.exactly_one_of and len(chosen) != 1:
            raise ValueError(f"set exactly one of {', '.join(map(to_camel, self.exactly_one_of))}")
        for rule in self.rules:
            if rule.holds and not rule.holds(self):
                raise ValueError(f"{rule.field}: {rule.message}")
        return self
