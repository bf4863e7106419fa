"""A policy behind someone else's API. It gives text and no tokens, so RL cannot train on it."""

from phoneyard.endpoint import Chat, EndpointError, message
from phoneyard.errors import Unsupported
from phoneyard.store import Manifest
from phoneyard_trainer.dialects import Prompt
from phoneyard_trainer.policy.policy import PolicyLost, Sample


class TeacherPolicy:
    def __init__(self, chat: Chat, temperature: float, max_tokens: int) -> None:
        self._chat = chat
        self._temperature = temperature
        self._max_tokens = max_tokens

    async def sample(self, prompt: Prompt) -> Sample:
        # Some dialects have an empty system turn, and some APIs refuse one.
        messages = [message(*each) for each in prompt.messages() if any(each.content)]
        try:
            reply = await self._chat.complete(
                messages, temperature=self._temperature, max_tokens=self._max_tokens
            )
        except EndpointError as error:
            raise PolicyLost(str(error)) from error
        return Sample(reply.text, prompt_ids=(), sampled_ids=(), logprobs=(), reported=reply.usage)

    async def follow(self, head: Manifest) -> None:
        raise Unsupported("a teacher's weights cannot be changed")
