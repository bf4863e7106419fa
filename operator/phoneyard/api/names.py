"""The kinds of name that a spec can hold."""

from collections import Counter
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field, GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic_core import CoreSchema, core_schema

_LABEL = r"[a-z0-9]([-a-z0-9]*[a-z0-9])?"
_WORD = r"[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?"

Name = Annotated[str, Field(pattern=f"^{_LABEL}$", max_length=32)]
"""Of a stage or an environment."""
ObjectName = Annotated[str, Field(pattern=rf"^{_LABEL}(\.{_LABEL})*$", max_length=253)]
OwnerName = Annotated[str, Field(pattern="^[a-z]([-a-z0-9]*[a-z0-9])?$", max_length=63)]
"""Of a run or a pool. It becomes a label's value, and starts the names of hosts and Services."""
NamespaceOrAll = Annotated[str, Field(pattern=rf"^(\*|{_LABEL})$", max_length=63)]
LABEL_KEY = f"^({_LABEL}([.]{_LABEL})*/)?{_WORD}$"
LabelKey = Annotated[str, Field(pattern=LABEL_KEY, max_length=317)]
LabelValue = Annotated[str, Field(pattern=f"^({_WORD})?$", max_length=63)]
ImportPath = Annotated[str, Field(pattern=r"^\w+(\.\w+)*:\w+$", max_length=256)]

INITIAL = "initial"


@dataclass(frozen=True, slots=True)
class Unique:
    """Marks a list in which no item, or no item's field `by`, occurs twice."""

    by: str | None = None

    def __get_pydantic_core_schema__(self, source: Any, build: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_after_validator_function(self._check, build(source))

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, build: GetJsonSchemaHandler
    ) -> dict[str, Any]:
        if self.by is None:
            return build(schema) | {"x-kubernetes-list-type": "set"}
        keyed = {"x-kubernetes-list-type": "map", "x-kubernetes-list-map-keys": [self.by]}
        return build(schema) | keyed

    def _check(self, items: tuple[Any, ...]) -> tuple[Any, ...]:
        names = Counter(getattr(item, self.by) if self.by else item for item in items)
        if repeated := [name for name, count in names.items() if count > 1]:
            raise ValueError(f"{repeated[0]} occurs twice")
        return items


Environments = Annotated[tuple[Name, ...], Field(min_length=1, max_length=16), Unique()]


def key_variable(secret_name: str | None) -> str | None:
    """The environment variable in which a stage's pods find a Secret's `apiKey`."""
    return secret_name and f"PHONEYARD_API_KEY_{secret_name.encode().hex().upper()}"
