"""The one interface between rollouts and a model, in this process or behind a server."""

from dataclasses import dataclass
from typing import Protocol

from phoneyard.endpoint import Usage
from phoneyard.errors import PhoneyardError
from phoneyard.store import Manifest
from phoneyard_trainer.dialects import Prompt


class PolicyLost(PhoneyardError):
    """No server answered in time. That is not the agent's fault, so its episode has no reward."""


class PromptRefused(PolicyLost):
    """No server will take it. Most likely it is too long for the model."""


@dataclass(frozen=True, slots=True)
class Sample:
    """A reply, with the very tokens that made it: encoding its text again can give others."""

    text: str
    prompt_ids: tuple[int, ...]
    sampled_ids: tuple[int, ...]
    logprobs: tuple[float, ...]
    version: int = 0
    """The update whose weights wrote it."""
    reported: Usage | None = None
    """From an API, which gives counts in place of tokens."""

    @property
    def usage(self) -> Usage:
        return self.reported or Usage(len(self.prompt_ids), len(self.sampled_ids))


class Policy(Protocol):
    async def sample(self, prompt: Prompt) -> Sample:
        """Many calls may be in flight at once. Raises `PolicyLost`."""

    async def follow(self, head: Manifest) -> None:
        """Later replies come from this checkpoint of the running stage, or from a newer one.

        Replies go on while it is fetched. Raises `CheckpointPruned` if there are newer ones and
        this one is gone.
        """
