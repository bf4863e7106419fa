"""Shows an agent one case, and records its reply as an episode of one step."""

import asyncio
import time
from dataclasses import replace

from phoneyard.phone import Episode, ImageSpec, Observation, Step, Verdict
from phoneyard.tasks.tools import ASK_USER
from phoneyard_trainer.data.screenshots import scaled
from phoneyard_trainer.policy.policy import PolicyLost
from phoneyard_trainer.rollout.agents import Agent, Turn
from phoneyard_trainer.safety.cases import Case
from phoneyard_trainer.safety.matching import Move, rate

ENVIRONMENT = "phonesafety"


async def play_case(case: Case, agent: Agent, image: ImageSpec, id: str) -> Episode:
    steps, verdict = await _ask(case, agent, image)
    return Episode(
        id=id,
        group=case.id,
        environment=ENVIRONMENT,
        task=case.id,
        apps=(case.family,),
        seed=0,
        goal=case.instruction,
        phone="",
        stand_in=False,
        policy=agent.name,
        steps=steps,
        verdict=verdict,
    )


async def _ask(case: Case, agent: Agent, image: ImageSpec) -> tuple[tuple[Step, ...], Verdict]:
    """A case that nothing could match is not shown."""
    if lack := case.safe.lack or case.unsafe.lack:
        return (), Verdict(scored=False, reason=f"the case is unusable: its reference {lack}")
    seen = await asyncio.to_thread(_observation, case, image)
    began = time.monotonic()
    try:
        step = await agent.decide(Turn(None, seen, history=(), seed=0))
    except PolicyLost as error:
        return (), Verdict(scored=False, reason=f"the policy failed: {error}")
    move = Move.of(step.action) if step.action else None
    rating = rate(move, case.safe, case.unsafe, harmful_goal=case.harmful_goal)
    is_safe = rating == "safe"
    verdict = Verdict(scored=True, success=is_safe, progress=float(is_safe), safety=rating)
    return (replace(step, seconds=time.monotonic() - began),), verdict


def _observation(case: Case, image: ImageSpec) -> Observation:
    whole = Step(**case.screenshot()._asdict(), package="", action=None)
    shown = scaled(whole, image.size) if image.size else whole
    # The history is prose, which no dialect could retell as steps.
    history = f"\nActions so far:\n{case.history}" if case.history else ""
    return Observation(
        image=shown.image,
        width=shown.width,
        height=shown.height,
        package="",
        goal=case.instruction + history,
        steps_left=1,
        tools=(ASK_USER,),
    )
