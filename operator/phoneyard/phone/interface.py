"""The one interface of USB phones, emulators and mock phones."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, Protocol

from phoneyard.phone.actions import Action, ActionLike
from phoneyard.phone.observation import DEFAULT_IMAGE, ImageSpec, Observation, Verdict

if TYPE_CHECKING:
    from phoneyard.tasks import Task

Capability = Literal["reference"]


@dataclass(frozen=True, slots=True, kw_only=True)
class PhoneInfo:
    labels: Mapping[str, str] = field(default_factory=dict)
    capabilities: frozenset[Capability] = frozenset()
    stand_in: bool = False
    """A mock phone that takes the place of hardware. No result from it is a real-phone result."""


class Phone(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def info(self) -> PhoneInfo: ...

    def tasks(self) -> Sequence["Task"]:
        """The templates that `reset` knows by id."""

    def reset(
        self,
        task: "str | Task",
        seed: int = 0,
        *,
        image: ImageSpec = DEFAULT_IMAGE,
        nodes: bool = False,
    ) -> Observation:
        """Start an episode. The same task and seed give the same goal and start."""

    def observe(self, *, image: ImageSpec = DEFAULT_IMAGE, nodes: bool = False) -> Observation:
        """Look without acting. Works outside an episode too."""

    def step(
        self, action: ActionLike, *, image: ImageSpec = DEFAULT_IMAGE, nodes: bool = False
    ) -> Observation:
        """Act, then look. Before the first `reset` the phone is free to use, without a limit."""

    def verify(self) -> Verdict:
        """Run the task's checks on the phone as it is now."""

    def reference(self) -> Action:
        """The next action of the task's reference solution. Needs the `reference` capability."""


class HostedPhone(Phone, Protocol):
    """A phone as the process that owns it sees it."""

    def scrub(self) -> None:
        """End the episode and clean the phone for its next holder."""
