"""What the stages that learn have in common, and the Job that they learn in."""

from typing import Literal

from pydantic import Field

from phoneyard.api.pods import Pods
from phoneyard.schema import Schema

Optimizer = Literal["AdamW", "Muon"]
Precision = Literal["float32", "bfloat16"]


class Lora(Schema):
    """Train an adapter on the language model, and leave its own weights as they are."""

    rank: int = Field(default=16, ge=1, le=512)
    """Of each adapter matrix."""
    alpha: int | None = Field(default=None, ge=1)
    """The adapter is scaled by alpha / rank. Left out: twice the rank."""

    @property
    def effective_alpha(self) -> int:
        return self.alpha or 2 * self.rank


class Learning(Schema):
    """The fields of every stage that changes weights."""

    optimizer: Optimizer = "AdamW"
    """Muon trains a small model from random weights several times faster."""
    lora: Lora | None = None
    freeze_vision: bool = False
    """Leave the vision tower as it is. With `lora` it always is."""
    keep_checkpoints: int = Field(default=3, ge=2)
    """How many of the newest keep their files, besides those that other stages name."""


class Trainer(Pods):
    """The learner's Job, which runs under torchrun."""

    nodes: int = Field(default=1, ge=1, le=1024)
    """Pods."""
    gpus_per_node: int = Field(default=0, ge=0, le=64)
    """GPUs in each pod, with one rank on each. With 0 the learner runs on CPUs."""
    processes_per_node: int = Field(default=1, ge=1, le=256)
    """Ranks in each pod that has no GPU."""
    threads: int | None = Field(default=None, ge=1)
    """CPU threads for each rank. Left out: torch decides."""
    micro_batch_size: int = Field(default=8, ge=1)
    """The most screens in one forward pass. It changes memory and speed, and not the result."""
    micro_batch_tokens: int = Field(default=16384, ge=1)
    """The most tokens in one forward pass, padding included. A longer screen goes alone."""
    precision: Precision | None = None
    """Of the arithmetic, and of the weights that are served. What learns is also kept in float32.
    Left out: bfloat16 on GPUs, and float32 on CPUs."""
    recompute_activations: bool | None = None
    """Saves most of a pass's memory, for about a third more arithmetic. Left out: on GPUs."""
    shard: bool = False
    """Divide float32 weights among CPU ranks. On GPUs, or in bfloat16, they always are."""

    @property
    def dtype(self) -> Precision:
        return self.precision or ("bfloat16" if self.gpus_per_node else "float32")

    @property
    def recomputes(self) -> bool:
        chosen = self.recompute_activations
        return self.gpus_per_node > 0 if chosen is None else chosen

    @property
    def shards(self) -> bool:
        return self.shard or self.gpus_per_node > 0 or self.dtype != "float32"
