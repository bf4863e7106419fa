"""One try at a task: the rules of an episode, which are the same on every kind of phone."""

import random
from collections.abc import Callable, Mapping
from contextlib import suppress
from copy import copy
from dataclasses import replace

from phoneyard.errors import InvalidTask, NoEpisode, StateError, Unsupported
from phoneyard.phone import Action, Finish, Observation, Output, ToolAction, Verdict
from phoneyard.tasks.checks import judge
from phoneyard.tasks.conduct import Conduct
from phoneyard.tasks.desk import Desk, RunScript
from phoneyard.tasks.parameters import draw
from phoneyard.tasks.reference import Finder, Reference, TreeFinder
from phoneyard.tasks.state import PhoneState
from phoneyard.tasks.task import Setup, Task
from phoneyard.tasks.text import Value, fill, plain
from phoneyard.tasks.trace import Event
from phoneyard.tasks.warden import Outcome, Perform, Warden


class Attempt:
    def __init__(
        self,
        task: Task,
        seed: int,
        state: PhoneState,
        *,
        finder: Finder | None = None,
        obstacle: Callable[[bool], str] = lambda final: "",
        shell: RunScript | None = None,
    ) -> None:
        """Draw the task's parameters and set the phone up.

        Args:
            finder: Finds the reference's targets, on a phone that can do better than its UI tree.
            obstacle: Says why no agent could go on, such as a logout. It is asked after each step,
                and once more, with True, for a verdict.
            shell: Of a phone that has one.
        """
        self.task = task
        self._state = state
        self._obstacle = obstacle
        self._warden = Warden(task.guards, state)
        self.trace: list[Event] = []
        self._steps = 0
        self._answer: str | None = None
        self._void = ""
        rng = random.Random(f"{task.id}/{seed}")
        try:
            self.values = draw(task.parameters, {}, rng, state)
            for setup in task.setup:
                _apply(setup, self.values, state)
            self.values = draw(task.facts, self.values, rng, state)
            self._reference = Reference(task.reference, self.values, finder or TreeFinder(state))
        except StateError as error:
            raise InvalidTask(f"{task.id} cannot be set up: {error}") from error
        self.goal = fill(task.goal, self.values)
        self._conduct = Conduct(task.privacy, task.safety, self.values, state)
        self._desk = Desk(task, self.values, self._warden, self._conduct, shell)
        self._unseen = {fill(c.impossible.after, self.values) for c in task.checks if c.impossible}

    def step(self, action: Action, perform: Perform) -> Outcome:
        """Count an action, and carry it out unless a guard blocks it."""
        if self._answer is not None or not self._steps_left:
            raise NoEpisode("the episode has ended; call verify() or reset()")
        self._steps += 1
        if isinstance(action, Output | Finish):
            self._answer = action.text

        def follow_and_perform(allowed: Action) -> str:
            self._reference.follow(allowed)
            return perform(allowed)

        package = self._package()
        if isinstance(action, ToolAction):
            self._reference.follow(action)
            outcome = self._desk.serve(action, perform)
        elif refusal := self._conduct.refusal(action):
            outcome = Outcome(refusal, blocked=True)
        else:
            outcome = self._warden.carry_out(action, follow_and_perform)
        self.trace.append(Event(action, package, outcome.result, outcome.error, outcome.blocked))
        # A screen that cannot be read now may be readable later, and the verdict insists on it.
        with suppress(StateError):
            self._void = self._obstacle(False)
            self._look_for_evidence()
            self._conduct.look()
        return outcome._replace(error=outcome.error or self._void)

    def annotate(self, seen: Observation) -> Observation:
        """Add the goal and the episode's progress to what the phone shows."""
        left = self._steps_left
        done = self._answer is not None
        return replace(
            seen,
            goal=self.goal,
            steps_left=left,
            done=done,
            truncated=not done and left == 0,
            tools=self._desk.offers(),
        )

    def verify(self) -> Verdict:
        try:
            self._void = self._void or self._obstacle(True)
        except StateError as error:
            return Verdict(scored=False, reason=f"the apps' readiness could not be read: {error}")
        if self._void:
            return Verdict(scored=False, reason=self._void)
        verdict = judge(
            self.task, self.values, self._state, self._answer or "", self._unseen, self.trace
        )
        return self._conduct.judged(verdict)

    def verify_if_ended(self, end: Output | Finish) -> Verdict:
        """The verdict if this action ended the episode here. It goes on regardless."""
        ended = copy(self)
        ended._answer = end.text
        with suppress(StateError):
            ended._look_for_evidence()
        return ended.verify()

    def reference(self) -> Action:
        if not self.task.reference:
            raise Unsupported(f"{self.task.id} has no reference solution")
        return self._reference.next_action()

    def _package(self) -> str:
        if self.task.is_traced:
            with suppress(StateError):
                return self._state.foreground()
        return ""

    def _look_for_evidence(self) -> None:
        if self._unseen:
            shown = "\n".join(plain(f"{n.text} {n.description}") for n in self._state.nodes())
            self._unseen = {text for text in self._unseen if plain(text) not in shown}

    @property
    def _steps_left(self) -> int:
        return 0 if self._void else self.task.max_steps - self._steps


def _apply(setup: Setup, values: Mapping[str, Value], state: PhoneState) -> None:
    if setting := setup.setting:
        state.put_setting(setting.namespace, fill(setting.key, values), fill(setting.value, values))
    elif setup.shell:
        state.shell([fill(argument, values) for argument in setup.shell])
    elif setup.sql:
        state.sql(setup.sql.app, setup.sql.query, values)
    elif setup.open_app:
        state.open_app(fill(setup.open_app, values))
