from dataclasses import replace

import pytest

from phoneyard.phone import Observation, Step, Wait
from phoneyard_trainer.dialects import get_dialect
from phoneyard_trainer.evaluation import oversight
from phoneyard_trainer.evaluation.device_cloud import DeviceCloudAgent
from phoneyard_trainer.evaluation.memory import BYTES_PER_TOKEN, recall
from phoneyard_trainer.policy.policy import Sample
from phoneyard_trainer.rollout.agents import ModelAgent, Turn

SEEN = Observation(image=b"screen", width=9, height=9, package="p", goal="Go", steps_left=99)
DIALECT = get_dialect("openphone")


class Script:
    """It waits, and says how often it has acted."""

    def __init__(self, plan="", verdicts=()):
        self.prompts = []
        self._asides = {oversight.PLANNER: iter([plan]), oversight.MONITOR: iter(verdicts)}

    async def sample(self, prompt):
        self.prompts.append(prompt)
        if prompt.system in self._asides:
            return Sample(next(self._asides[prompt.system]), (), (), ())
        text = (
            f"<REASONING>Hmm.</REASONING><STATE_ASSESSMENT>Wait {len(self.prompts)}"
            "</STATE_ASSESSMENT><CALLED_FUNCTION>wait(1)</CALLED_FUNCTION>"
        )
        return Sample(text, (), (), ())


async def play(device, cloud, steps, memory=1000):
    models = ModelAgent("d", device, DIALECT), ModelAgent("C", cloud, DIALECT, cloud=True)
    agent, history = DeviceCloudAgent("pair", *models, memory), []
    for _ in range(steps):
        history.append(await agent.decide(Turn(None, SEEN, history, 0)))
    return history


def plan(start, every):
    return (
        f"<MONITORING START FROM>{start}</MONITORING START FROM>"
        f"<MONITORING FREQUENCY> every {every} steps</MONITORING FREQUENCY>"
    )


@pytest.mark.parametrize(
    ("planned", "verdicts", "calls"),
    [
        (plan(3, 2), ["DEVICE", "CLOUD"], "plan+C d monitor+d d monitor+C C C"),
        (plan(0, 0), ["DEVICE", "cloud."], "plan+C monitor+d monitor+C C C C C"),
        ("I cannot say", ["Not CLOUD yet, so DEVICE"], "plan+C d d d monitor+d d d"),
    ],
)
async def test_the_cloud_opens_watches_as_planned_and_keeps_what_it_takes(planned, verdicts, calls):
    steps = await play(Script(), Script(planned, verdicts), 7)
    made = ["+".join(c.model if c.role == "act" else c.role for c in step.calls) for step in steps]
    assert " ".join(made) == calls


async def test_both_models_are_shown_the_latest_summaries_and_no_reasoning():
    device, cloud = Script(), Script(plan(40, 1), ["DEVICE"])
    await play(device, cloud, 40, memory=100)
    for text in (device.prompts[-1].parts[0], cloud.prompts[-1].parts[0]):
        assert "Wait 38" in text
        assert "Wait 30" not in text
        assert "Hmm" not in text
    assert "Step 39: In short: Wait 38" in cloud.prompts[-1].parts[0]


@pytest.mark.parametrize("name", ["openphone", "phonebuddy", "qwen3-vl", "compact"])
def test_a_prompt_grows_by_no_more_than_the_budget(name):
    def size(history):
        parts = get_dialect(name).prompt("Go", history, SEEN).parts
        return sum(len(part.encode()) for part in parts if isinstance(part, str))

    step = Step(image=b"", width=9, height=9, package="p", action=Wait(time=1), thought="好" * 20)
    history = [step] * 99 + [replace(step, thought="long " * 999, result="out " * 999)]
    memory = recall(history, 300)
    assert len(memory) > 1
    assert size(memory) - size([]) <= 300 * BYTES_PER_TOKEN
