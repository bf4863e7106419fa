"""OpenPhone's agent: a small model acts, and a cloud model watches it and may take over."""

from collections.abc import Sequence
from dataclasses import replace

from phoneyard.phone import ImageSpec, Step
from phoneyard.phone.episode import ModelCall
from phoneyard_trainer.evaluation import oversight
from phoneyard_trainer.evaluation.memory import recall
from phoneyard_trainer.rollout.agents import ModelAgent, Turn


class DeviceCloudAgent:
    """It keeps no state: an episode's steps hold the plan and what the monitor has said."""

    def __init__(
        self,
        name: str,
        device: ModelAgent,
        cloud: ModelAgent,
        memory_tokens: int,
        cloud_image: ImageSpec | None = None,
    ) -> None:
        """Give `cloud_image` if the cloud model acts on screenshots of another size."""
        self.name = name
        self.reads_nodes = device.reads_nodes or cloud.reads_nodes
        self._device = device
        self._cloud = cloud
        self._memory_tokens = memory_tokens
        self._cloud_image = cloud_image

    async def decide(self, turn: Turn) -> Step:
        memory = recall(turn.history, self._memory_tokens)
        calls = await self._oversee(turn, memory)
        first = not turn.history
        if first or any(map(_is_takeover, [*_calls_of(turn.history), *calls])):
            step = await self._cloud.decide(replace(await self._for_cloud(turn), history=memory))
        else:
            step = await self._device.decide(replace(turn, history=memory))
        return replace(step, calls=(*calls, *step.calls))

    async def _oversee(self, turn: Turn, memory: Sequence[Step]) -> list[ModelCall]:
        """Plan or monitor, if this step is one for that."""
        if not turn.history:
            return [await self._cloud.consult(oversight.ask_for_watch(turn.seen.goal), "plan")]
        plan, *later = _calls_of(turn.history)
        taken = len(turn.history)
        if any(map(_is_takeover, later)) or not oversight.read_watch(plan.reply).covers(taken + 1):
            return []
        question = oversight.ask_whether_failing(memory, taken, turn.seen)
        return [await self._cloud.consult(question, "monitor")]

    async def _for_cloud(self, turn: Turn) -> Turn:
        if not (self._cloud_image and turn.phone):
            return turn
        new = await turn.phone.observe(image=self._cloud_image)
        seen = replace(turn.seen, image=new.image, width=new.width, height=new.height)
        return replace(turn, seen=seen)


def _calls_of(history: Sequence[Step]) -> list[ModelCall]:
    return [call for step in history for call in step.calls]


def _is_takeover(call: ModelCall) -> bool:
    return call.role == "monitor" and oversight.takes_over(call.reply)
