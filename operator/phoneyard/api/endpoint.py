"""A model that someone else serves."""

from pydantic import Field

from phoneyard.api.names import ObjectName, key_variable
from phoneyard.schema import Schema

TIMEOUT_SECONDS = 180


class Price(Schema):
    """Of a million tokens, in whichever currency you use throughout."""

    prompt: float = Field(ge=0, le=1e9)
    """Of those sent, images included."""
    reply: float = Field(ge=0, le=1e9)
    """Of those that the model writes, reasoning included."""

    def of(self, prompt_tokens: int, reply_tokens: int) -> float:
        return (prompt_tokens * self.prompt + reply_tokens * self.reply) / 1e6


class Endpoint(Schema):
    """An OpenAI-compatible API."""

    url: str = Field(pattern=r"^https?://[!$-.0->A-~]+(/[!$->@-~]*)?$", max_length=2048)
    """Its base, which usually ends in /v1. Errors show it, so it may hold no password or query."""
    model: str = Field(min_length=1, max_length=512)
    """What the API calls the model."""
    secret_name: ObjectName | None = None
    """A Secret whose key `apiKey` is sent as a bearer token."""
    concurrency: int = Field(default=16, ge=1, le=1024)
    """The most calls that each rollout worker has in flight."""
    timeout_seconds: int = Field(default=TIMEOUT_SECONDS, ge=1, le=3600)
    """For each try of a call."""
    price: Price | None = None
    """Left out: its calls count as free."""

    @property
    def key_variable(self) -> str | None:
        """The environment variable in which a stage's pods find that key."""
        return key_variable(self.secret_name)
