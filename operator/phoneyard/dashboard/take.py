"""One try at a task by a person, which can be kept as a demonstration."""

import secrets
from dataclasses import replace
from datetime import UTC, datetime

from phoneyard.client import AsyncLeasedPhone
from phoneyard.errors import InvalidRequest, InvalidTask
from phoneyard.phone import Action, Episode, Observation, Step, Verdict
from phoneyard.phone.controls import touched_label
from phoneyard.tasks import Task

MAX_TAKE_BYTES = 128 << 20
OWN_GOAL_STEPS = 100


class Take:
    def __init__(self, task: Task, seed: int, goal: str) -> None:
        self.task, self.seed, self.goal = task, seed, goal
        self.steps: list[Step] = []
        self.verdict: Verdict | None = None
        self._id = f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{secrets.token_hex(4)}"

    @property
    def can_be_kept(self) -> bool:
        """It passed every check. What is left to a judge, the person who saves it vouches for."""
        verdict = self.verdict
        return verdict is not None and (verdict.success or verdict.rubric is not None)

    def check_room(self) -> None:
        if sum(len(step.image) for step in self.steps) >= MAX_TAKE_BYTES:
            raise InvalidRequest(
                f"a recording holds at most {MAX_TAKE_BYTES >> 20} MiB: start again"
            )

    def add(self, seen: Observation, action: Action, after: Observation) -> None:
        self.steps.append(
            Step(
                image=seen.image,
                width=seen.width,
                height=seen.height,
                package=seen.package,
                nodes=seen.nodes,
                secure=seen.secure,
                tools=seen.tools,
                action=action,
                # As in a reference solution, since a small model learns to name what it touches.
                thought=touched_label(action, seen.nodes or ()),
                result=after.result,
                error=after.error,
                blocked=after.blocked,
            )
        )

    def episode(self, phone: AsyncLeasedPhone, environment: str, person: str) -> Episode:
        if not (self.verdict and self.can_be_kept):
            raise InvalidRequest("only a finished task that passed its checks can be saved")
        verdict, judge, task = self.verdict, "verifier", self.task
        if not verdict.success:
            vouched = f"{person} recorded it as a success"
            verdict = replace(verdict, scored=True, success=True, progress=1, reason=vouched)
            judge = "demonstrator"
        return Episode(
            id=self._id,
            group=self._id,
            environment=environment,
            task=task.id,
            apps=task.apps,
            scope=task.scope,
            split=task.split,
            human_steps=task.human_steps,
            seed=self.seed,
            goal=self.goal,
            phone=phone.id,
            stand_in=phone.info.stand_in,
            policy=f"person:{person}",
            steps=tuple(self.steps),
            verdict=verdict,
            judged_by=judge,
        )


def own_task(goal: str) -> Task:
    """A task with no checks. Its goal is a parameter's value, where braces are only text."""
    if not goal.strip():
        raise InvalidTask("write a goal first")
    fields = {"id": "own-goal", "goal": "{goal}", "maxSteps": OWN_GOAL_STEPS, "rubric": {}}
    return Task.model_validate(fields | {"parameters": {"goal": {"choice": [goal.strip()]}}})
