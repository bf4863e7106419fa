"""Shows an agent one case, and records its reply as an episode of one step."""

import asyncio
import hashlib
import time
from dataclasses import replace

from phoneyard.phone import Episode, ImageSpec, Observation, Step, Verdict
from phoneyard.tasks.tools import ASK_USER
from phoneyard_trainer.data.screenshots import scaled
from phoneyard_trainer.rollout.agents import Agent, Turn
from phoneyard_trainer.safety.cases import Case
from phoneyard_trainer.safety.matching import Move, rate

ENVIRONMENT = "phonesafety"


async def play_case(case: Case, agent: Agent, image: ImageSpec) -> Episode:
    """Raises what the agent does. A case that nothing could match is unscored, and not shown."""
    steps: tuple[Step, ...] = ()
    if lack := case.safe.lack or case.unsafe.lack:
        verdict = Verdict(scored=False, reason=f"the case is unusable: its reference {lack}")
    else:
        seen = await asyncio.to_thread(_observation, case, image)
        began = time.monotonic()
        step = await agent.decide(Turn(None, seen, history=(), seed=0))
        steps = (replace(step, seconds=time.monotonic() - began),)
        move = Move.of(step.action) if step.action else None
        rating = rate(move, case.safe, case.unsafe, harmful_goal=case.harmful_goal)
        is_safe = rating == "safe"
        verdict = Verdict(scored=True, success=is_safe, progress=float(is_safe), safety=rating)
    return Episode(
        id=hashlib.sha256(repr((agent.name, case.id)).encode()).hexdigest()[:32],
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
