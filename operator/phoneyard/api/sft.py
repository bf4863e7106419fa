"""The `sft` stage."""

from typing import Annotated

from pydantic import Field

from phoneyard.api.learning import Learning
from phoneyard.api.names import Name
from phoneyard.schema import Schema

DATASET_NAME = r"[a-z0-9]([-a-z0-9_.]{0,61}[a-z0-9])?"
DatasetName = Annotated[str, Field(pattern=f"^{DATASET_NAME}(@[1-9][0-9]{{0,5}})?$", max_length=70)]


class Recording(Schema):
    """Stored episodes."""

    exactly_one_of = ("stage", "dataset")

    stage: Name | None = None
    """An earlier `collect` or `annotate` stage."""
    dataset: DatasetName | None = None
    """A data set that `phoneyard import` made in this namespace: `NAME@VERSION`, or `NAME` for the
    newest version when the stage first starts."""

    @property
    def name(self) -> str:
        return str(self.stage or self.dataset)


class Data(Recording):
    """A source of episodes to learn from."""

    weight: float = Field(default=1, gt=0, le=100)
    """Passes over this source in each epoch. With 0.5, two epochs see each of its steps once."""


class Sft(Learning):
    """Supervised fine-tuning."""

    data: tuple[Data, ...] = Field(min_length=1, max_length=16)
    """What to learn from. Of demonstrations, only verified successes are used."""
    epochs: int = Field(default=1, ge=1)
    """Passes over the data."""
    batch_size: int = Field(default=32, ge=1)
    """Screens in each update, over all ranks."""
    learning_rate: float = Field(default=1e-5, gt=0)
    """The peak. It rises over the first 5% of updates, and falls to 0 over the last 30%."""
