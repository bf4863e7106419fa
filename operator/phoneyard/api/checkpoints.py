"""The one way to name a checkpoint."""

import re
from dataclasses import dataclass
from typing import Annotated, Self

from pydantic import Field

_LABEL = r"[a-z0-9]([-a-z0-9]*[a-z0-9])?"
_URI = r"s3://[a-z0-9][-a-z0-9.]{1,61}[a-z0-9]/[^/@\x00-\x1f][^@\x00-\x1f]*"
_NAME = rf"^((run:{_LABEL}/)?{_LABEL}|{_URI})(@[0-9]{{1,9}})?$"

CheckpointName = Annotated[str, Field(pattern=_NAME, max_length=512)]
"""`initial`, a stage's last weights (`sft`), its weights after an update (`sft@120`), those of
another run in the namespace (`run:other/sft`), or an s3:// URI."""


def is_outside(name: str) -> bool:
    """It names a checkpoint that this run does not make."""
    return name.startswith(("run:", "s3://")) and re.fullmatch(_NAME, name) is not None


@dataclass(frozen=True, slots=True)
class Checkpoint:
    place: str
    """A stage's name, or a URI."""
    update: int | None
    run: str | None
    """Whose stage it is, if not this run's."""

    @classmethod
    def parse(cls, name: str) -> Self:
        place, _, update = name.partition("@")
        run = None
        if place.startswith("run:"):
            run, _, place = place.removeprefix("run:").partition("/")
        return cls(place, int(update) if update else None, run)
