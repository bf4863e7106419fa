"""A physical phone as a `Phone` that is `AdbCapable`. The node agent adds its scrub."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from phoneyard.android import scripts
from phoneyard.android.accounts import Accounts
from phoneyard.android.camera import Camera, Frame
from phoneyard.android.console import SHELL_SECONDS, run_script
from phoneyard.android.device import TIMEOUT, Device
from phoneyard.android.facts import PhoneFacts
from phoneyard.android.hands import Hands
from phoneyard.android.screencap import encode
from phoneyard.android.settle import settled
from phoneyard.android.state import AdbState
from phoneyard.errors import InvalidTask, NoEpisode, StateError
from phoneyard.phone import (
    DEFAULT_IMAGE,
    Action,
    ActionLike,
    AdbStream,
    Finish,
    ImageSpec,
    Node,
    Observation,
    Output,
    PhoneInfo,
    Verdict,
    Wait,
    parse_action,
)
from phoneyard.phone.app_names import with_package
from phoneyard.tasks import Attempt, Outcome, Task

SETTLE = 3.0


class AdbPhone:
    """Takes one call at a time. Any call raises `PhoneLost` if adb drops or misses its deadline."""

    def __init__(
        self,
        device: Device,
        *,
        id: str | None = None,
        facts: PhoneFacts | None = None,
        labels: Mapping[str, str] | None = None,
        accounts: Accounts | None = None,
        settle: float | None = None,
        timeout: float = TIMEOUT,
    ) -> None:
        """Read the phone's facts, and change nothing on it.

        Args:
            id: The phone's name in the farm, if not its serial number.
            facts: If they have just been read. Then no call is made.
            accounts: Decides which apps a task may use. The default asks only that they are there.
            settle: The most seconds to wait for the screen to stop changing after an action. The
                default is 3, and none on a stand-in, which has no animations.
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
        self._settle = settle if settle is not None else 0.0 if self.facts.stand_in else SETTLE
        self._timeout = timeout
        self._accounts = accounts or Accounts()
        self._attempt: Attempt | None = None
        self._camera = Camera(device, self.facts.api_level, timeout)
        self._hands = Hands(device, self._input_size, timeout)
        self._size: tuple[int, int] | None = None
        self._settled: Frame | None = None

    def tasks(self, suite: str | None = None) -> Sequence[Task]:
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
        self._attempt = Attempt(task, seed, self.state, obstacle=obstacle, shell=self._run_script)
        return self._show(settled(self._camera.capture, self._settle), image, nodes)

    def observe(self, *, image: ImageSpec = DEFAULT_IMAGE, nodes: bool = False) -> Observation:
        return self._show(self._camera.capture(), image, nodes)

    def step(
        self, action: ActionLike, *, image: ImageSpec = DEFAULT_IMAGE, nodes: bool = False
    ) -> Observation:
        action = with_package(parse_action(action), self._labels)
        attempt, self._settled = self._attempt, None
        outcome = attempt.step(action, self._act) if attempt else Outcome(self._act(action))
        return replace(self._show(self._outcome(), image, nodes), **outcome._asdict())

    def verify(self) -> Verdict:
        if not self._attempt:
            raise NoEpisode("there is no episode to verify; call reset() first")
        return self._attempt.verify()

    def reference(self) -> Action:
        if not self._attempt:
            raise NoEpisode("there is no episode to solve; call reset() first")
        return self._attempt.reference()

    async def open_adb(self, service: str) -> AdbStream:
        # The holder may be about to turn or resize the screen.
        self._size = None
        return await self.device.open(service, self._timeout)

    def forget_episode(self) -> None:
        """Drop what is remembered of the last holder. It makes no call."""
        self._attempt = None
        self._size = None

    def _act(self, action: Action) -> str:
        """Carry out an action, and return why it had no effect, if it had none."""
        self._settled = None
        try:
            self._hands.perform(action)
        except StateError as error:
            return str(error)
        if not isinstance(action, Wait | Output | Finish):
            self._let_settle()
        return ""

    def _run_script(self, script: str) -> Outcome:
        outcome = run_script(self.device, min(self._timeout, SHELL_SECONDS), script)
        self._let_settle()
        return outcome

    def _let_settle(self) -> None:
        # A failed capture is not the action's failure. The observation tries again.
        with suppress(StateError):
            self._settled = settled(self._camera.capture, self._settle)

    def _outcome(self) -> Frame:
        """The screen after an action: the frame on which it settled, if there is one."""
        frame, self._settled = self._settled, None
        return frame or self._camera.capture()

    def _show(self, frame: Frame, image: ImageSpec, nodes: bool) -> Observation:
        self._size = frame.view.size
        width, height = image.size or frame.image.size
        seen = Observation(
            image=encode(frame.image, image),
            width=width,
            height=height,
            package=frame.view.package,
            nodes=self._nodes() if nodes or frame.secure else None,
            secure=frame.secure,
        )
        return self._attempt.annotate(seen) if self._attempt else seen

    def _labels(self) -> dict[str, str]:
        """An app's label is in its APK, and no command prints it."""
        listing = self.device.run(scripts.LIST_APPS, self._timeout).text
        return dict.fromkeys(scripts.parse_apps(listing), "")

    def _input_size(self) -> tuple[int, int]:
        """The screen's size in the pixels of `input`, as the caller last saw it."""
        return self._size or self.state.view().size

    def _nodes(self) -> tuple[Node, ...] | None:
        with suppress(StateError):
            return self.state.nodes()
        return None
