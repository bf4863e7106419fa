"""What the cloud model of a pair is asked, besides actions, and how its answers are read."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from phoneyard.phone import Observation, Step
from phoneyard_trainer.dialects import Prompt
from phoneyard_trainer.evaluation.memory import describe

USUAL_STEPS = 5
UNCHANGED = "The screen did not change."

PLANNER = """\
A small model will do a task on an Android phone, one action a step. You will look at its progress \
now and then, and take over if it is failing. Each look costs money, so look late and seldom if \
the task is easy, and early and often if it is hard. Reply with two whole numbers, like this:
<MONITORING START FROM>the step of your first look</MONITORING START FROM>
<MONITORING FREQUENCY>the steps from one look to the next</MONITORING FREQUENCY>\
"""
MONITOR = """\
A small model is doing a task on an Android phone. You are shown the task, its latest steps and \
the screen as it is now. It is failing if it repeats itself, has strayed from the task, or takes \
actions that do nothing. Reply with one word: CLOUD to take over, or DEVICE to let it go on.\
"""


@dataclass(frozen=True, slots=True)
class Watch:
    """The steps before which the cloud model looks. They count from 1."""

    start: int
    every: int

    def covers(self, number: int) -> bool:
        return number >= self.start and (number - self.start) % self.every == 0


def ask_for_watch(goal: str) -> Prompt:
    return Prompt((f"Task: {goal}",), PLANNER)


def read_watch(reply: str) -> Watch:
    def number(tag: str) -> int:
        found = re.findall(rf"<MONITORING {tag}>[^\d<]{{0,40}}(\d{{1,4}})", reply)
        return max(int(found[-1]), 1) if found else USUAL_STEPS

    return Watch(number("START FROM"), number("FREQUENCY"))


def ask_whether_failing(memory: Sequence[Step], taken: int, seen: Observation) -> Prompt:
    """`memory` holds the last of the `taken` steps."""
    screens = [*(step.image for step in memory), seen.image]
    lines = [
        f"Step {number}: {describe(step)} {UNCHANGED if before == after else ''}".rstrip()
        for number, (step, (before, after)) in enumerate(
            zip(memory, pairwise(screens), strict=True), start=taken - len(memory) + 1
        )
    ]
    return Prompt(("\n".join([f"Task: {seen.goal}", *lines]), seen.image), MONITOR)


def takes_over(reply: str) -> bool:
    """The last of the two words decides, since a model may reason before it answers."""
    words = re.findall(r"\b(?:CLOUD|DEVICE)\b", reply) or [reply.strip(" \n.*").upper()]
    return bool(words[-1] == "CLOUD")
