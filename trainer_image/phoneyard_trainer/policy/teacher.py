"""A policy behind someone else's API. It gives text and no tokens, so RL cannot train on it."""

from phoneyard.endpoint import Chat, EndpointError, message
from phoneyard.errors import Unsupported
from phoneyard.store import Manifest
from phoneyard_trainer.dialects import Prompt
from phoneyard_trainer.policy.policy import PolicyLost, Sample

MAX_TOKENS = 8192
"""Far more than any dialect's reply, since a hosted model may spend most of it on reasoning."""


class TeacherPolicy:
    def __init__(self, chat: Chat, temperature: float) -> None:
        self._chat = chat
        self._temperature = temperature

    async def sample(self, prompt: Prompt) -> Sample:
        # Some dialects have an empty system turn, and some APIs refuse one.
        messages = [message(*each) for each in prompt.messages() if any(each.content)]
        try:
            reply = await self._chat.complete(
                messages, temperature=self._temperature, max_tokens=MAX_TOKENS
            )
        except EndpointError as error:
            raise PolicyLost(str(error)) from error
        return Sample(reply.text, prompt_ids=(), sampled_ids=(), logprobs=(), reported=reply.usage)

    async def follow(self, head: Manifest) -> None:
        raise Unsupported("a teacher's weights cannot be changed")
