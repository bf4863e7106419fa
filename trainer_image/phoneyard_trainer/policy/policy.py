"""The one interface between rollouts and a model, in this process or behind a server."""

from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from phoneyard_trainer.dialects import Prompt


@dataclass(frozen=True, slots=True)
class Sample:
    """A reply, with the very tokens that made it: encoding its text again can give others."""

    text: str
    prompt_ids: tuple[int, ...]
    sampled_ids: tuple[int, ...]
    logprobs: tuple[float, ...]
    version: int = 0
    """The update whose weights wrote it."""


class Policy(Protocol):
    async def sample(self, prompt: Prompt) -> Sample:
        """Many calls may be in flight at once."""

    async def load(self, folder: Path, version: int) -> None:
        """Serve other weights of the same model from now on."""
