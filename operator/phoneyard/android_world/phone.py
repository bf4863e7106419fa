"""AndroidWorld's emulator as a `HostedPhone`."""

import logging
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from PIL import Image

from phoneyard.android.screencap import encode
from phoneyard.android_world.actions import json_action
from phoneyard.android_world.protocols import PROTOCOLS
from phoneyard.android_world.server import Server
from phoneyard.android_world.state import HiddenState
from phoneyard.android_world.suite import BENCHMARK, TRAINING, suites_of
from phoneyard.api.pool import AndroidWorldProtocol
from phoneyard.errors import InvalidTask, NoEpisode, PhoneLost, StateError, Unsupported
from phoneyard.phone import (
    DEFAULT_IMAGE,
    Action,
    ActionLike,
    CheckResult,
    Finish,
    ImageSpec,
    Observation,
    Output,
    PhoneInfo,
    Verdict,
    parse_action,
)
from phoneyard.tasks import Attempt, Guards, Outcome, Task
from phoneyard.tasks.task import AndroidWorldCheck

CAPTURE_TRIES = 3

log = logging.getLogger(__name__)


@dataclass(slots=True)
class _Episode:
    attempt: Attempt
    finished: bool = False
    void: str = ""
    """Why it cannot be scored."""


class AndroidWorldPhone:
    """Takes one call at a time. It knows neither the UI tree nor the app in front."""

    def __init__(
        self,
        server: Server,
        *,
        id: str = "android-world",
        protocol: AndroidWorldProtocol = "stock",
        on_lease: Callable[[], object] = lambda: None,
        on_failure: Callable[[PhoneLost], object] = lambda error: None,
        sleep: Callable[[float], object] = time.sleep,
    ) -> None:
        """Raises `Unsupported` if the server cannot follow the protocol."""
        self.id = id
        self.info = PhoneInfo(labels={"protocol": protocol}, stand_in=server.health().stand_in)
        self._server = server
        self._protocol = PROTOCOLS[protocol]
        self._suites = suites_of(server.task_names(), self._protocol)
        self._on_lease, self._on_failure, self._sleep = on_lease, on_failure, sleep
        self._episode: _Episode | None = None
        self._initialized: str | None = None
        """The server's task that is yet to be torn down."""
        self._size: tuple[int, int] | None = None
        if self._protocol.swipes:
            _require_swipes(server)

    def tasks(self, suite: str | None = None) -> Sequence[Task]:
        return self._suites.get(suite or BENCHMARK, ())

    def reset(
        self,
        task: str | Task,
        seed: int = 0,
        *,
        image: ImageSpec = DEFAULT_IMAGE,
        nodes: bool = False,
    ) -> Observation:
        """For a task's id the seed is AndroidWorld's own, so 30 gives the published instance."""
        if isinstance(task, str):
            task = self._find(task, TRAINING)
        check = self._check_of(task)
        attempt = Attempt(task, seed, HiddenState())
        self.scrub()
        with self._reporting_loss():
            if check:
                attempt.goal = self._start(check.task, seed if check.seed is None else check.seed)
            self._episode = _Episode(attempt)
            return self._show(image, pause=self._protocol.first_pause)

    def observe(self, *, image: ImageSpec = DEFAULT_IMAGE, nodes: bool = False) -> Observation:
        with self._reporting_loss():
            return self._show(image, pause=0)

    def step(
        self, action: ActionLike, *, image: ImageSpec = DEFAULT_IMAGE, nodes: bool = False
    ) -> Observation:
        action, episode = parse_action(action), self._episode
        with self._reporting_loss():
            act = self._act
            outcome = episode.attempt.step(action, act) if episode else Outcome(act(action))
            if episode and isinstance(action, Output | Finish):
                episode.finished = True
                episode.void = outcome.error and f"the answer was not taken: {outcome.error}"
            return replace(self._show(image, self._protocol.pause), **outcome._asdict())

    def verify(self) -> Verdict:
        if not (episode := self._episode):
            raise NoEpisode("there is no episode to verify; call reset() first")
        if not self._initialized:
            return episode.attempt.verify()
        if episode.void:
            return Verdict(scored=False, reason=episode.void)
        try:
            with self._reporting_loss():
                score = self._server.score(self._initialized)
        except StateError as error:
            return Verdict(scored=False, reason=str(error))
        problem = "" if score == 1 else f"AndroidWorld scores it {score:g}"
        if self._protocol.must_finish and not episode.finished:
            score, problem = 0, problem or "the agent never said that it had finished"
        check = CheckResult(self._initialized, not problem, problem)
        return Verdict(
            scored=True, success=check.passed, progress=score, checks=(check,), reason=problem
        )

    def reference(self) -> Action:
        raise Unsupported("AndroidWorld's tasks have no reference solutions")

    def hand_over(self, maintenance: bool) -> None:
        self._on_lease()

    def scrub(self) -> None:
        self._episode = None
        with self._reporting_loss():
            if task := self._initialized:
                self._tear_down(task)
                self._initialized = None
            self._server.go_home()

    def _find(self, name: str, suite: str) -> Task:
        for task in self._suites[suite]:
            if task.id == name:
                return task
        raise InvalidTask(f"AndroidWorld at {self._server.url} has no task {name!r}")

    def _check_of(self, task: Task) -> AndroidWorldCheck | None:
        """Refuses a task that the server could not hold an agent to."""
        if task.guards != Guards():
            raise InvalidTask(f"{task.id} has guards, which AndroidWorld's server cannot enforce")
        check = next((each.android_world for each in task.checks if each.android_world), None)
        if check:
            self._find(check.task, BENCHMARK)
            if len(task.checks) > 1 or task.rubric or task.privacy or task.safety:
                raise InvalidTask(f"{task.id}: nothing else can score a task of AndroidWorld's")
        return check

    def _start(self, task: str, seed: int) -> str:
        """Returns the goal."""
        self._server.draw_tasks(seed)
        # A client that died may have left this task's data behind.
        self._tear_down(task)
        self._initialized = task
        self._server.initialize(task)
        if self._protocol.starts_at_home:
            self._server.go_home()
        return self._server.goal(task)

    def _tear_down(self, task: str) -> None:
        try:
            self._server.tear_down(task)
        except StateError as error:
            # Some tasks raise unless their set-up has run. The next set-up restores its own apps.
            log.info("%s was not torn down: %s", task, error)

    def _act(self, action: Action) -> str:
        """Carry out an action, and return why it had no effect, if it had none."""
        size = self._size or self._capture(stable=False).size
        try:
            self._server.execute(json_action(action, size, self._protocol.swipes))
        except StateError as error:
            return str(error)
        return ""

    def _show(self, image: ImageSpec, pause: float | None) -> Observation:
        if pause:
            self._sleep(pause)
        screen = self._capture(stable=pause is None)
        width, height = image.size or screen.size
        seen = Observation(image=encode(screen, image), width=width, height=height, package="")
        return self._episode.attempt.annotate(seen) if self._episode else seen

    def _capture(self, stable: bool) -> Image.Image:
        # /health goes on succeeding when the emulator has died, so this is how that shows.
        for _ in range(CAPTURE_TRIES):
            try:
                screen = self._server.screenshot(stable)
            except StateError as error:
                problem = str(error)
            else:
                self._size = screen.size
                return screen
        raise PhoneLost(f"{self.id} gave no screenshot in {CAPTURE_TRIES} tries: {problem}")

    @contextmanager
    def _reporting_loss(self) -> Iterator[None]:
        try:
            yield
        except PhoneLost as error:
            self._episode = None
            self._on_failure(error)
            raise


def _require_swipes(server: Server) -> None:
    """`status` does nothing, once the server has accepted its fields."""
    try:
        server.execute({"action_type": "status", "x2": 0, "y2": 0, "duration": 1})
    except StateError:
        raise Unsupported(
            f"AndroidWorld at {server.url} takes no swipe between two points. The protocol "
            "phonebuddy needs the json_action.py and actuation.py of PhoneBuddyAI/phonebuddy."
        ) from None
