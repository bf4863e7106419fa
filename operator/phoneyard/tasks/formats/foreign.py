"""What the converters share."""

from typing import Any, NamedTuple

from pydantic import BaseModel, ConfigDict


class Foreign(BaseModel):
    """A part of another project's file, which also has fields that mean nothing to a run."""

    model_config = ConfigDict(coerce_numbers_to_str=True, extra="ignore", frozen=True)


class Draft(NamedTuple):
    fields: dict[str, Any]
    """Of a `Task`."""
    needs: tuple[str, ...] = ()
    """What it takes to run as its authors do, and is neither in its file nor in Phoneyard."""
