"""The one interface of USB phones, emulators and mock phones."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, Protocol

from phoneyard.phone.actions import Action, ActionLike
from phoneyard.phone.observation import DEFAULT_IMAGE, ImageSpec, Observation, Verdict

if TYPE_CHECKING:
    from phoneyard.tasks import Task

Capability = Literal["adb", "reference", "snapshot"]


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

    def tasks(self, suite: str | None = None) -> Sequence["Task"]:
        """The templates that `reset` knows by id, or those of a suite. Any thread may ask."""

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


class Restorable(Protocol):
    """A phone with the `snapshot` capability."""

    def snapshot(self) -> bytes:
        """The episode so far, which any phone with the same apps can `restore`."""

    def restore(
        self, snapshot: bytes, *, image: ImageSpec = DEFAULT_IMAGE, nodes: bool = False
    ) -> Observation: ...


class AdbStream(Protocol):
    """One open service of a phone's adb daemon, such as `shell,v2:ls` or `sync:`."""

    async def read(self) -> bytes:
        """What the phone sent next, at most 1 MiB. Empty once it has closed the stream."""

    async def write(self, data: bytes) -> None:
        """Waits while the phone is not reading. What is written after the end is dropped."""

    async def close(self) -> None:
        """Returns once nothing more that was written can reach the phone."""


class AdbCapable(Protocol):
    """A phone with the `adb` capability. Its streams run on the event loop, beside other calls."""

    async def open_adb(self, service: str) -> AdbStream:
        """Raises `Unsupported` for a service that is refused, and `PhoneLost`."""


class Prepared(Protocol):
    """A hosted phone that has something to do before each holder."""

    def hand_over(self, maintenance: bool) -> None:
        """Runs before the holder's first call or stream. If it raises, the grant is lost."""
