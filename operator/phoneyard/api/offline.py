"""The `annotate` and `offlineRl` stages, which work on recorded steps and lease no phones."""

from pydantic import Field

from phoneyard.api.endpoint import Endpoint
from phoneyard.api.learning import Learning
from phoneyard.api.sft import Data, Recording
from phoneyard.schema import Rule, Schema


class Annotate(Schema):
    """A teacher writes the reasoning behind each recorded action. The actions stay as they are."""

    rules = (
        Rule(
            "costLimit",
            "it needs the teacher's price",
            "!has(self.costLimit) || has(self.teacher.price)",
            lambda spec: spec.cost_limit is None or spec.teacher.price is not None,
        ),
    )

    data: tuple[Recording, ...] = Field(min_length=1, max_length=16)
    """What to annotate. Only verified successes are, since nothing learns from the rest."""
    teacher: Endpoint
    """A model that reads images. Each step names it in `annotated_by`."""
    temperature: float = Field(default=0.7, ge=0, le=2)
    """At 0, a reply that is refused would come back the same."""
    cost_limit: float | None = Field(default=None, ge=0)
    """Once the teacher has cost this much, the stage fails. Raise it to go on."""


class OfflineRl(Learning):
    """Single-step GRPO. A reply earns up to 1 for its format, and 1 for the recorded action."""

    data: tuple[Data, ...] = Field(min_length=1, max_length=16)
    """The steps to reply to. Only those of verified successes are used."""
    held_out: float = Field(default=0.1, gt=0, lt=1)
    """The share of episodes that only measure accuracy, before and after. At most 1,000 do."""
    epochs: int = Field(default=1, ge=1)
    """Passes over the data."""
    groups_per_update: int = Field(default=16, ge=1)
    """Recorded steps in each update, over all ranks."""
    group_size: int = Field(default=4, ge=2)
    """Replies to one step, which are compared with each other."""
    temperature: float = Field(default=1.0, gt=0)
    """For sampling replies. Accuracy is measured at 0."""
    learning_rate: float = Field(default=5e-6, gt=0)
    """Constant over the stage."""
    kl: float = Field(default=0, ge=0)
    """The weight of a penalty for moving away from the weights that the stage started with."""
