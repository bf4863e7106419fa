"""One episode of exploring an app."""

import logging
import time
import uuid

from phoneyard.errors import PhoneyardError
from phoneyard.phone import Action, Episode, Finish, Observation, Phone, Step, Verdict
from phoneyard.tasks import Guards, Task
from phoneyard.tasks.task import Rubric
from phoneyard_world.builder.explore.explorer import Explorer
from phoneyard_world.builder.recording import BadRecording

_STEPS_A_LINE = 50

_log = logging.getLogger(__name__)


class Session:
    def __init__(self, phone: Phone, package: str, guards: Guards, steps: int) -> None:
        """The phone's host enforces the guards, and keeps the explorer in the app."""
        self._phone, self._package = phone, package
        self._task = Task(
            id="explore",
            goal=f"Explore {package}",
            apps=(package,),
            max_steps=steps,
            guards=guards + Guards(packages=(package,)),
            rubric=Rubric(),
        )
        self._steps: list[Step] = []
        self._seen: Observation | None = None
        self.failed = False

    def run(self, seconds: float) -> str:
        """Returns why it stopped. Neither Ctrl-C nor a lost phone costs what was recorded."""
        self._seen = self._phone.reset(self._task, nodes=True)
        try:
            return self._explore(self._seen, time.monotonic() + seconds)
        except KeyboardInterrupt:
            return "it was interrupted"
        except PhoneyardError as error:
            self.failed = True
            return f"the phone failed: {error}"

    def episode(self) -> Episode:
        """All that was seen so far, even if the phone has been lost."""
        steps = [*self._steps, *([_step(self._seen, Finish(), self._seen)] if self._seen else [])]
        if not any(step.package == self._package for step in steps):
            errors = [step.error for step in steps if step.error] or ["it never came to the front"]
            raise BadRecording(f"{self._package} did not open on {self._phone.id}: {errors[0]}")
        id = uuid.uuid4().hex
        return Episode(
            id=id,
            group=id,
            environment="recording",
            task=self._task.id,
            seed=0,
            goal=self._task.goal,
            phone=self._phone.id,
            stand_in=self._phone.info.stand_in,
            policy="explorer",
            steps=tuple(steps),
            verdict=Verdict(scored=False, reason="exploring has no goal"),
        )

    def _explore(self, seen: Observation, deadline: float) -> str:
        explorer = Explorer(self._package, self._task.guards)
        while len(self._steps) < self._task.max_steps:
            if time.monotonic() >= deadline:
                return "the time was up"
            if seen.truncated:
                return f"the phone ended the episode: {seen.error}"
            if not (action := explorer.choose(seen)):
                return "nothing was left to try"
            after = self._phone.step(action, nodes=True)
            self._steps.append(_step(seen, action, after))
            self._seen = seen = after
            if len(self._steps) % _STEPS_A_LINE == 0:
                _log.warning("%d of at most %d steps", len(self._steps), self._task.max_steps)
        return "the steps were spent"


def _step(seen: Observation, action: Action, after: Observation) -> Step:
    return Step(
        image=seen.image,
        width=seen.width,
        height=seen.height,
        package=seen.package,
        nodes=seen.nodes,
        secure=seen.secure,
        action=action,
        error=after.error,
        blocked=after.blocked,
    )
