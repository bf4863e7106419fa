"""What every dialect provides."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from phoneyard.phone import Action, Step


@dataclass(frozen=True, slots=True)
class Prompt:
    """One user turn. A string is text, and bytes are an encoded image."""

    parts: tuple[str | bytes, ...]
    system: str = ""


@dataclass(frozen=True, slots=True)
class Reply:
    action: Action
    thought: str = ""


class Dialect(Protocol):
    name: str
    image_size: tuple[int, int]
    """The width and height of screenshots, unless a run says otherwise."""
    max_reply_tokens: int

    def prompt(self, goal: str, history: Sequence[Step], image: bytes) -> Prompt:
        """Ask for the next action. The learner calls this again, and must get the same prompt."""

    def parse(self, text: str) -> Reply:
        """Read what a model wrote. Raises `InvalidAction`."""

    def write(self, reply: Reply) -> str:
        """What a model should write in order to take an action."""

    def locate(self, labels: Sequence[str], image: bytes) -> Prompt:
        """Ask where some controls are, or with no labels where all are. Each line answers one."""
