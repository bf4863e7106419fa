"""Who can act in an episode: a model, a task's reference solution, or a random explorer."""

import asyncio
import random
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal, Protocol

from phoneyard.client import AsyncLeasedPhone
from phoneyard.errors import InvalidAction
from phoneyard.phone import Action, ButtonPress, Click, Finish, Observation, Step
from phoneyard.phone.controls import touched_label
from phoneyard.phone.episode import ModelCall
from phoneyard_trainer.dialects import Dialect, Prompt
from phoneyard_trainer.policy.policy import Policy, Sample

Role = Literal["act", "plan", "monitor"]


@dataclass(frozen=True, slots=True)
class Turn:
    phone: AsyncLeasedPhone | None
    """None if the screen is a recorded one."""
    seen: Observation
    history: Sequence[Step]
    seed: int


class Agent(Protocol):
    name: str
    reads_nodes: bool

    async def decide(self, turn: Turn) -> Step: ...


class ModelAgent:
    """Sees pixels, the goal and its own history, and the UI tree only if its dialect needs it."""

    def __init__(self, name: str, policy: Policy, dialect: Dialect, *, cloud: bool = False) -> None:
        self.name = name
        self.reads_nodes = dialect.reads_nodes
        self._policy = policy
        self._dialect = dialect
        self._cloud = cloud

    async def decide(self, turn: Turn) -> Step:
        ask = partial(self._dialect.prompt, turn.seen.goal, turn.history, turn.seen)
        # Drawing a tree's marks on a screenshot would hold up every other phone.
        prompt = await asyncio.to_thread(ask) if self.reads_nodes else ask()
        sample, call = await self._call(prompt, "act")
        step = replace(
            _step(turn.seen, None),
            reply=sample.text,
            prompt_ids=sample.prompt_ids,
            sampled_ids=sample.sampled_ids,
            logprobs=sample.logprobs,
            policy_version=sample.version,
            calls=(call,),
        )
        try:
            reply = self._dialect.parse(sample.text, turn.seen)
        except InvalidAction as error:
            return replace(step, error=str(error))
        return replace(step, action=reply.action, thought=reply.thought)

    async def consult(self, prompt: Prompt, role: Role) -> ModelCall:
        """Ask for something other than an action."""
        sample, call = await self._call(prompt, role)
        return replace(call, reply=sample.text)

    async def _call(self, prompt: Prompt, role: Role) -> tuple[Sample, ModelCall]:
        began = time.monotonic()
        sample = await self._policy.sample(prompt)
        return sample, ModelCall(
            model=self.name,
            role=role,
            cloud=self._cloud,
            prompt_tokens=sample.usage.prompt_tokens,
            reply_tokens=sample.usage.reply_tokens,
            cost=sample.usage.cost,
            seconds=time.monotonic() - began,
        )


class ReferenceAgent:
    """Follows the task's solution. Its thought is the label of what it touches."""

    name = "reference"
    reads_nodes = True

    async def decide(self, turn: Turn) -> Step:
        assert turn.phone
        action = await turn.phone.reference()
        return replace(
            _step(turn.seen, action), thought=touched_label(action, turn.seen.nodes or ())
        )


class Explorer:
    """Taps at random, to see many screens. It ignores the goal, so it gives no solution away."""

    name = "explorer"
    reads_nodes = True

    async def decide(self, turn: Turn) -> Step:
        rng = random.Random(f"{turn.seed}/{len(turn.history)}")
        # Walks are short, because only a reset brings new contents to look at.
        if turn.history and rng.random() < 0.35:
            return _step(turn.seen, Finish())
        taps = [Click(points=(n.bounds.center,)) for n in turn.seen.nodes or () if n.clickable]
        return _step(turn.seen, rng.choice(taps) if taps else ButtonPress(type="back"))


def _step(seen: Observation, action: Action | None) -> Step:
    return Step(
        image=seen.image,
        width=seen.width,
        height=seen.height,
        package=seen.package,
        nodes=seen.nodes,
        secure=seen.secure,
        action=action,
    )
