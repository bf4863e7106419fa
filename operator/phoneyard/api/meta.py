"""What the resources have in common."""

import logging
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import ConfigDict, Field, ValidationError

from phoneyard.api.names import OwnerName, Unique
from phoneyard.errors import PhoneyardError, explain
from phoneyard.schema import Schema

GROUP = "phoneyard.dev"
VERSION = "v1alpha1"
API_VERSION = f"{GROUP}/{VERSION}"

Truth = Literal["True", "False", "Unknown"]

_log = logging.getLogger(__name__)


class InvalidResource(PhoneyardError):
    """An object does not fit this version's model of its kind."""


class Metadata(Schema):
    """The part of an object's metadata that Phoneyard reads."""

    model_config = ConfigDict(extra="ignore")

    name: str
    namespace: str = ""
    uid: str = ""
    generation: int = 0
    resource_version: str = ""
    labels: dict[str, str] = Field(default_factory=dict)
    deletion_timestamp: datetime | None = None


class OwnerMetadata(Metadata):
    """Of a resource after which the operator names other objects."""

    name: OwnerName


class Condition(Schema):
    """One aspect of an object's state."""

    type: str
    """Which aspect."""
    status: Truth
    """Whether it holds."""
    reason: str
    """Why, in one CamelCase word."""
    message: str = ""
    """Why, and what to do about it."""
    observed_generation: int = 0
    """The generation of the spec that this is about."""
    last_transition_time: datetime
    """When `status` last changed."""


class Status(Schema):
    observed_generation: int = -1
    """The generation of the spec that this status is about."""
    conditions: Annotated[tuple[Condition, ...], Unique("type")] = ()
    """`Ready` for a device or a pool, and `Succeeded` for a run."""

    def condition(self, type: str) -> Condition | None:
        return next((each for each in self.conditions if each.type == type), None)

    def as_patch(self) -> dict[str, Any]:
        """A merge patch for the status subresource, which also removes the fields that are None."""
        return {
            "status": dict.fromkeys(self.model_dump())
            | self.model_dump(mode="json", exclude_none=True)
        }


def set_condition(
    conditions: Sequence[Condition],
    type: str,
    status: Truth,
    reason: str,
    message: str = "",
    *,
    generation: int,
    now: datetime | None = None,
) -> tuple[Condition, ...]:
    """Add or replace a condition. Its time moves only if its status does."""
    times = [c.last_transition_time for c in conditions if (c.type, c.status) == (type, status)]
    condition = Condition(
        type=type,
        status=status,
        reason=reason,
        message=message,
        observed_generation=generation,
        last_transition_time=times[0] if times else now or current_time(),
    )
    return (*(other for other in conditions if other.type != type), condition)


def current_time() -> datetime:
    """To the second, like every time in Kubernetes."""
    return datetime.now(UTC).replace(microsecond=0)


@dataclass(frozen=True, slots=True)
class Column:
    """A column of `kubectl get`."""

    name: str
    path: str
    type: str = "string"
    wide: bool = False


def _warn(name: str, error: InvalidResource) -> None:
    _log.warning("%s is left out: %s", name, error)


class Resource(Schema):
    namespaced: ClassVar[bool] = True
    short_names: ClassVar[tuple[str, ...]]
    columns: ClassVar[tuple[Column, ...]]
    scalable: ClassVar[bool] = False

    api_version: str = API_VERSION
    """The group and version of this schema."""
    kind: str
    """The kind of resource."""
    metadata: Metadata

    @classmethod
    def read(cls, body: Mapping[str, Any]) -> Self:
        """Read an object from the server, whose schema may be newer and have more fields."""
        try:
            return cls.model_validate(body, extra="ignore")
        except ValidationError as error:
            raise InvalidResource(f"cannot read this {cls.__name__}: {explain(error)}") from None

    @classmethod
    def read_each(
        cls,
        bodies: Iterable[Mapping[str, Any]],
        on_unreadable: Callable[[str, InvalidResource], None] = _warn,
    ) -> list[Self]:
        """One that cannot be read, as when a newer version wrote it, must not hide the others."""
        found = []
        for body in bodies:
            try:
                found.append(cls.read(body))
            except InvalidResource as error:
                on_unreadable(body["metadata"]["name"], error)
        return found
