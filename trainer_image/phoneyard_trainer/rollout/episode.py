"""Plays one episode on one phone."""

import time
from dataclasses import dataclass, replace

from phoneyard.api.tools import ToolSettings
from phoneyard.client import AsyncLeasedPhone
from phoneyard.phone import Episode, ImageSpec, Step, Verdict
from phoneyard.tasks import Task
from phoneyard_trainer.rollout.agents import Agent, Turn
from phoneyard_trainer.tools import open_toolbox

NO_TOOLS = ToolSettings()


@dataclass(frozen=True, slots=True, kw_only=True)
class Assignment:
    """An episode that is yet to be played."""

    id: str
    group: str
    environment: str
    task: Task
    seed: int

    def record(
        self,
        phone: AsyncLeasedPhone,
        agent: Agent,
        verdict: Verdict,
        goal: str = "",
        steps: tuple[Step, ...] = (),
    ) -> Episode:
        return Episode(
            id=self.id,
            group=self.group,
            environment=self.environment,
            task=self.task.id,
            apps=self.task.apps,
            scope=self.task.scope,
            split=self.task.split,
            human_steps=self.task.human_steps,
            seed=self.seed,
            goal=goal,
            phone=phone.id,
            stand_in=phone.info.stand_in,
            policy=agent.name,
            steps=steps,
            verdict=verdict,
        )


async def play(
    assignment: Assignment,
    phone: AsyncLeasedPhone,
    agent: Agent,
    image: ImageSpec,
    tools: ToolSettings = NO_TOOLS,
) -> Episode:
    nodes = agent.reads_nodes
    steps: list[Step] = []
    async with open_toolbox(tools, assignment.task) as toolbox:
        task = toolbox.task
        seen = toolbox.show(await phone.reset(task, assignment.seed, image=image, nodes=nodes))
        # Counted here as well as on the phone, which never hears of a reply that has no action.
        while len(steps) < task.max_steps and not (seen.done or seen.truncated):
            start, offered = time.monotonic(), seen.tools
            step = await agent.decide(Turn(phone, seen, steps, assignment.seed))
            if step.action:
                action = await toolbox.prepare(step.action)
                seen = toolbox.show(await phone.step(action, image=image, nodes=nodes))
                step = replace(step, result=seen.result, error=seen.error, blocked=seen.blocked)
            steps.append(replace(step, tools=offered, seconds=time.monotonic() - start))
        verdict = await phone.verify()
    return assignment.record(phone, agent, verdict, seen.goal, tuple(steps))
