"""A physical phone as a `HostedPhone` that is `AdbCapable`."""

import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from phoneyard.android import scripts
from phoneyard.android.accounts import Accounts
from phoneyard.android.device import TIMEOUT, Device
from phoneyard.android.facts import PhoneFacts
from phoneyard.android.focus import focus_script, parse_foreground
from phoneyard.android.screencap import encode, parse_screencap
from phoneyard.android.state import AdbState
from phoneyard.errors import InvalidTask, NoEpisode, StateError
from phoneyard.phone import (
    DEFAULT_IMAGE,
    Action,
    ActionLike,
    AdbStream,
    ImageSpec,
    Node,
    Observation,
    PhoneInfo,
    Verdict,
    Wait,
    parse_action,
)
from phoneyard.tasks import Attempt, Task

SETTLE = 0.5


class AdbPhone:
    """Takes one call at a time. Any call raises `PhoneLost` if adb drops or misses its deadline."""

    def __init__(
        self,
        device: Device,
        *,
        id: str | None = None,
        facts: PhoneFacts | None = None,
        labels: Mapping[str, str] | None = None,
        clear_packages: Sequence[str] = (),
        accounts: Accounts | None = None,
        settle: float | None = None,
        timeout: float = TIMEOUT,
    ) -> None:
        """Read the phone's facts, and change nothing on it.

        Args:
            id: The phone's name in the farm, if not its serial number.
            facts: If they have just been read. Then no call is made.
            clear_packages: The apps whose data `scrub` deletes.
            accounts: Decides which apps a task may use. The default asks only that they are there.
            settle: Seconds between an action and its screenshot. The default is half a second,
                and none on a stand-in, which has no animations.
            timeout: The deadline of each adb call, in seconds.
        """
        self.device = device
        self.facts = facts or device.facts()
        self.id = id or self.facts.serial_number
        self.info = PhoneInfo(
            labels=dict(labels or {}),
            capabilities=frozenset({"adb", "reference"}),
            stand_in=self.facts.stand_in,
        )
        self.state = AdbState(device, self.facts, timeout)
        self.clear_packages = tuple(clear_packages)
        self._settle = settle if settle is not None else 0.0 if self.facts.stand_in else SETTLE
        self._timeout = timeout
        self._accounts = accounts or Accounts()
        self._attempt: Attempt | None = None
        self._rotated: bool | None = None

    def tasks(self) -> Sequence[Task]:
        return ()

    def reset(
        self,
        task: str | Task,
        seed: int = 0,
        *,
        image: ImageSpec = DEFAULT_IMAGE,
        nodes: bool = False,
    ) -> Observation:
        if isinstance(task, str):
            raise InvalidTask(f"{self.id} has no tasks of its own; pass a whole Task, not {task!r}")
        self._attempt = None
        self._accounts.admit(task.apps, self.state)
        self.state.run(scripts.HOME)
        obstacle = partial(self._accounts.obstacle, task.apps, self.state)
        self._attempt = Attempt(task, seed, self.state, obstacle=obstacle)
        time.sleep(self._settle)
        return self.observe(image=image, nodes=nodes)

    def observe(self, *, image: ImageSpec = DEFAULT_IMAGE, nodes: bool = False) -> Observation:
        # The two streams of one shell carry both answers in a single round trip.
        result = self.state.run(f"{focus_script(self.facts.api_level)} >&2; screencap")
        screen = parse_screencap(result.stdout)
        self._rotated = (screen.width > screen.height) != (self.facts.width > self.facts.height)
        width, height = image.size or screen.size
        seen = Observation(
            image=encode(screen, image),
            width=width,
            height=height,
            package=parse_foreground(result.stderr.decode(errors="replace")),
            nodes=self._nodes() if nodes else None,
        )
        return self._attempt.annotate(seen) if self._attempt else seen

    def step(
        self, action: ActionLike, *, image: ImageSpec = DEFAULT_IMAGE, nodes: bool = False
    ) -> Observation:
        action = parse_action(action)
        attempt = self._attempt
        error, blocked = attempt.step(action, self._act) if attempt else (self._act(action), False)
        return replace(self.observe(image=image, nodes=nodes), error=error, blocked=blocked)

    def verify(self) -> Verdict:
        if not self._attempt:
            raise NoEpisode("there is no episode to verify; call reset() first")
        return self._attempt.verify()

    def reference(self) -> Action:
        if not self._attempt:
            raise NoEpisode("there is no episode to solve; call reset() first")
        return self._attempt.reference()

    async def open_adb(self, service: str) -> AdbStream:
        return await self.device.open(service, self._timeout)

    def forget_episode(self) -> None:
        """Drop what is remembered of the last holder. It makes no call."""
        self._attempt = None
        self._rotated = None

    def scrub(self) -> None:
        """Raises `StateError` when the phone could not be cleaned."""
        self.forget_episode()
        for package in scripts.parse_apps(self.state.run(scripts.LIST_APPS).text):
            self.state.run(scripts.stop_app(package))
        for package in self.clear_packages:
            self.state.run(scripts.clear_app(package))
        self.state.run(scripts.HOME)

    def _act(self, action: Action) -> str:
        """Carry out an action, and return why it had no effect, if it had none."""
        if isinstance(action, Wait):
            time.sleep(action.time / 1000)
            return ""
        try:
            if script := scripts.script_for(action, *self._input_size()):
                self.state.run(script.text, script.seconds)
                time.sleep(self._settle)
        except StateError as error:
            return str(error)
        return ""

    def _input_size(self) -> tuple[int, int]:
        """The screen's size in the pixels of `input`, turned as the caller last saw it."""
        if self._rotated is None:
            # A screen that cannot be captured must still take a press of Back.
            with suppress(StateError):
                self.observe()
        size = self.facts.width, self.facts.height
        return size[::-1] if self._rotated else size

    def _nodes(self) -> tuple[Node, ...] | None:
        with suppress(StateError):
            return self.state.nodes()
        return None
