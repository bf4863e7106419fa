"""The `collect` stage."""

from pydantic import Field

from phoneyard.api.checkpoints import CheckpointName
from phoneyard.api.endpoint import Endpoint
from phoneyard.api.names import Environments
from phoneyard.schema import Rule, Schema

MAX_REPLY_TOKENS = 8192
"""Far more than any dialect's reply, since a hosted model may spend most of it on reasoning."""


class Teacher(Endpoint):
    """A model behind an OpenAI-compatible API."""

    dialect: str | None = Field(default=None, max_length=256)
    """How it is prompted. Left out: as the run's model is."""
    max_reply_tokens: int = Field(default=MAX_REPLY_TOKENS, ge=1, le=1_000_000)
    """Reasoning included. A server refuses the call if these and the prompt exceed its context."""


class Collect(Schema):
    """Records episodes for an `sft` stage to learn from. By default, of reference solutions."""

    rules = (
        Rule(
            "teacher",
            "set at most one of grounding, teacher and checkpoint",
            "[self.grounding, has(self.teacher), has(self.checkpoint)].filter(x, x).size() <= 1",
            lambda c: sum(map(bool, (c.grounding, c.teacher, c.checkpoint))) <= 1,
        ),
    )

    environments: Environments
    """Where to collect. Only a teacher or a checkpoint may play on devices."""
    episodes: int = Field(ge=1)
    """How many in each environment, spread evenly over its `train` templates."""
    grounding: bool = False
    """Tap at random instead of following reference solutions. From such episodes `sft` learns
    where things are on a screen, and nothing about tasks."""
    teacher: Teacher | None = None
    """A model that plays instead of the reference solutions."""
    checkpoint: CheckpointName | None = None
    """Weights that play instead of the reference solutions."""
    temperature: float = Field(default=0.7, ge=0)
    """For a teacher or a checkpoint."""
