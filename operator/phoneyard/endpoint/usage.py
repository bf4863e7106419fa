"""What calls use up, and a limit on what they may cost together."""

from dataclasses import dataclass
from typing import Self

from phoneyard.errors import PhoneyardError


class CostLimitReached(PhoneyardError):
    """The call was not made."""


@dataclass(frozen=True, slots=True)
class Usage:
    """As the API reports it. What it leaves out counts as 0."""

    prompt_tokens: int = 0
    reply_tokens: int = 0
    cost: float = 0.0

    def __add__(self, other: Self) -> "Usage":
        return Usage(
            self.prompt_tokens + other.prompt_tokens,
            self.reply_tokens + other.reply_tokens,
            self.cost + other.cost,
        )


@dataclass(slots=True)
class Budget:
    """A call's cost is known only once it ends, so those in flight can take `spent` past it."""

    limit: float | None = None
    spent: float = 0.0

    def check(self) -> None:
        if self.limit is not None and self.spent >= self.limit:
            raise CostLimitReached(str(self))

    def __str__(self) -> str:
        limit = "" if self.limit is None else f", and the cost limit is {self.limit:g}"
        return f"calls have cost {self.spent:.6g}{limit}"
