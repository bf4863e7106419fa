"""What every dialect provides."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Protocol

from phoneyard.errors import InvalidAction, PhoneyardError
from phoneyard.phone import Action, Node, Step, Tool

Content = tuple[str | bytes, ...]
"""A string is text, and bytes are an encoded image."""


class Message(NamedTuple):
    role: Literal["system", "user", "assistant"]
    content: Content


@dataclass(frozen=True, slots=True)
class Prompt:
    parts: Content
    """The user's last turn."""
    system: str = ""
    earlier: tuple[Message, ...] = ()

    def messages(self) -> list[Message]:
        """The whole conversation, as every back end must show it to the model."""
        system = [Message("system", (self.system,))] if self.system else []
        return [*system, *self.earlier, Message("user", self.parts)]


@dataclass(frozen=True, slots=True)
class Reply:
    action: Action
    thought: str = ""


class Screen(Protocol):
    """An `Observation` or a `Step`. The width and height are those of the image."""

    @property
    def image(self) -> bytes: ...
    @property
    def width(self) -> int: ...
    @property
    def height(self) -> int: ...
    @property
    def package(self) -> str: ...
    @property
    def nodes(self) -> tuple[Node, ...] | None: ...
    @property
    def tools(self) -> tuple[Tool, ...]: ...


class Unwritable(PhoneyardError):
    """The dialect has no words for this action on this screen."""


class NeedsTree(InvalidAction):
    """The reply is well formed, but names an element of a screen that has no UI tree."""


class Dialect(ABC):
    name: str
    image_size: tuple[int, int] = (540, 1200)
    """The width and height of screenshots, unless a run says otherwise."""
    max_reply_tokens: int = 512
    reads_nodes: bool = False
    max_located: int = 1
    """How many controls `locate` may be asked about. Only with several may it be asked for all."""
    model_types: tuple[str, ...] = ()
    """The `model_type`s that fit. Empty: any model that reads images."""
    instructions: str = ""
    """The fixed text that teaches a model its actions."""
    tool_calls: Literal["json", "xml"] | None = "json"
    """How its models call the shell, tools and `ask_user`. None: they cannot."""

    def __init__(
        self, instructions: str | None = None, image_options: Mapping[str, Any] | None = None
    ) -> None:
        """These are a run's `model.prompt` and `model.imageProcessor`."""
        if instructions is not None:
            self.instructions = instructions
        self.image_options = image_options or {}

    @abstractmethod
    def prompt(self, goal: str, history: Sequence[Step], screen: Screen) -> Prompt:
        """Ask for the next action. The learner calls this again, and must get the same prompt."""

    @abstractmethod
    def parse(self, text: str, screen: Screen) -> Reply:
        """Read what a model wrote. Raises `InvalidAction`, and nothing else."""

    @abstractmethod
    def write(self, reply: Reply, screen: Screen) -> str:
        """What a model should write in order to take an action. Raises `Unwritable`."""

    def locate(self, labels: Sequence[str], screen: Screen) -> Prompt:
        """Ask where some controls are, or with no labels where all are. A click answers each."""
        (label,) = labels
        return self.prompt(f'Tap "{label}"', (), screen)

    def check(
        self, config: Mapping[str, Any], image_processor: Mapping[str, Any] | None = None
    ) -> None:
        """Refuse a model that does not fit, given its config and its image processor's."""
        kind = config.get("model_type")
        if not any("vision" in key or "visual" in key for key in config):
            raise PhoneyardError(f"a model of type {kind} reads no images; name one that does")
        if self.model_types and kind not in self.model_types:
            raise PhoneyardError(
                f"the dialect {self.name} has the coordinates of {', '.join(self.model_types)} "
                f"models, and this one is {kind}. Set model.dialect to that of its family, or to "
                "phonebuddy, which any model can be taught."
            )
