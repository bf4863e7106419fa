"""One try at a task: the rules of an episode, which are the same on every kind of phone."""

import random
import string
from collections.abc import Mapping
from dataclasses import replace

from phoneyard.errors import InvalidTask, NoEpisode, StateError
from phoneyard.phone import Action, Finish, Observation, Output, Verdict
from phoneyard.tasks.checks import judge
from phoneyard.tasks.state import PhoneState
from phoneyard.tasks.task import Parameter, Setup, Task
from phoneyard.tasks.text import fill


class Attempt:
    def __init__(self, task: Task, seed: int, state: PhoneState) -> None:
        """Draw the task's parameters and set the phone up."""
        self.task = task
        self.values: dict[str, str] = {}
        self._state = state
        self._steps = 0
        self._answer: str | None = None
        rng = random.Random(f"{task.id}/{seed}")
        try:
            for name, parameter in task.parameters.items():
                self.values[name] = _draw(parameter, rng, self.values, state)
            for setup in task.setup:
                _apply(setup, self.values, state)
        except StateError as error:
            raise InvalidTask(f"{task.id} cannot be set up: {error}") from error
        self.goal = fill(task.goal, self.values)

    def spend(self, action: Action) -> None:
        """Count an action that is about to be carried out."""
        if self._answer is not None or self._steps >= self.task.max_steps:
            raise NoEpisode("the episode has ended; call verify() or reset()")
        self._steps += 1
        if isinstance(action, Output | Finish):
            self._answer = action.text

    def annotate(self, seen: Observation) -> Observation:
        """Add the goal and the episode's progress to what the phone shows."""
        left = self.task.max_steps - self._steps
        done = self._answer is not None
        return replace(
            seen, goal=self.goal, steps_left=left, done=done, truncated=not done and left == 0
        )

    def verify(self) -> Verdict:
        return judge(self.task, self.values, self._state, self._answer or "")


def _draw(
    parameter: Parameter, rng: random.Random, values: Mapping[str, str], state: PhoneState
) -> str:
    if parameter.choice:
        return rng.choice(parameter.choice)
    if parameter.digits:
        return "".join(rng.choices(string.digits, k=parameter.digits))
    assert parameter.sql
    rows = state.sql(parameter.sql.app, parameter.sql.query, values)
    # Sorted, because SQLite promises no order and a seed must mean the same everywhere.
    candidates = sorted(str(row[0]) for row in rows if row[0] is not None)
    if not candidates:
        raise StateError(f"no row to choose from in {parameter.sql.query!r}")
    return rng.choice(candidates)


def _apply(setup: Setup, values: Mapping[str, str], state: PhoneState) -> None:
    if setting := setup.setting:
        state.put_setting(setting.namespace, fill(setting.key, values), fill(setting.value, values))
    elif setup.shell:
        state.shell([fill(argument, values) for argument in setup.shell])
    elif setup.sql:
        state.sql(setup.sql.app, setup.sql.query, values)
    elif setup.open_app:
        state.open_app(fill(setup.open_app, values))
