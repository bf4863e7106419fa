"""The record that commits a checkpoint."""

import re
from typing import Any

from pydantic import ConfigDict, Field, field_validator

from phoneyard.schema import Schema
from phoneyard.store.versions import Record

EPOCH_DIGITS = 6
UPDATE_DIGITS = 9
ADAPTER_CONFIG = "adapter_config.json"
ADAPTER_WEIGHTS = "adapter_model.safetensors"
LEARNER_FOLDER = "learner"
"""Inside a checkpoint: what only a learner that resumes from it needs."""


def checkpoint_key(epoch: int, update: int) -> str:
    return f"{epoch:0{EPOCH_DIGITS}}-{update:0{UPDATE_DIGITS}}"


class CheckpointFile(Schema):
    name: str
    """The path inside the checkpoint's folder, with forward slashes."""
    size: int
    sha256: str

    @field_validator("name")
    @classmethod
    def _stay_inside(cls, name: str) -> str:
        if re.search(r"[\\:\x00-\x1f]", name) or {"", ".", ".."} & set(name.split("/")):
            raise ValueError(f"{name!r} is not a plain path inside the checkpoint's folder")
        return name


class Manifest(Record):
    # By default NaN is written as null, which could not be read back as a number.
    model_config = ConfigDict(ser_json_inf_nan="strings")

    epoch: int = Field(ge=0, lt=10**EPOCH_DIGITS)
    """Which start of the learner wrote this. It is not a pass over the data."""
    update: int = Field(ge=0, lt=10**UPDATE_DIGITS)
    """How many optimizer steps the stage has taken."""
    rows: int = Field(default=0, ge=0)
    """How many screens those steps were made from."""
    start: str = ""
    """The checkpoint that the stage began from."""
    base: str = ""
    """The same, named so that any run can find it: a URI, a folder, a hub id and its commit,
    or the tiny model and its seed, as in `builtin:tiny@0`."""
    parent: str | None = None
    """The key of the checkpoint that this one went on from. Empty for a stage's first."""
    final: bool = False
    """The stage ends with these weights."""
    model: str
    dialect: str
    files: tuple[CheckpointFile, ...] = ()
    """Filled in by `commit`."""
    used: tuple[str, ...] = ()
    """The groups trained on since the previous checkpoint."""
    dropped: dict[str, str] = Field(default_factory=dict)
    """The groups left out since the previous checkpoint, each with the reason."""
    wanted: dict[str, int] = Field(default_factory=dict)
    """How many groups the learner wants next, by environment."""
    state: dict[str, Any] = Field(default_factory=dict)
    """What else the stage must remember over a restart, such as its curriculum, as JSON."""
    metrics: dict[str, float] = Field(default_factory=dict)

    @property
    def is_adapter(self) -> bool:
        """It holds a LoRA adapter over `start`, and not whole weights. A final one never does."""
        return any(file.name == ADAPTER_CONFIG for file in self.files)

    @property
    def key(self) -> str:
        """The checkpoint's name in the store. Keys sort as (epoch, update) does."""
        return checkpoint_key(self.epoch, self.update)
