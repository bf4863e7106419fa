"""Plays one episode on one phone."""

from dataclasses import dataclass, replace

from phoneyard.client import AsyncLeasedPhone
from phoneyard.phone import Episode, ImageSpec, Step, Verdict
from phoneyard.tasks import Task
from phoneyard_trainer.rollout.agents import Agent, Turn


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
            seed=self.seed,
            goal=goal,
            phone=phone.id,
            stand_in=phone.info.stand_in,
            policy=agent.name,
            steps=steps,
            verdict=verdict,
        )


async def play(
    assignment: Assignment, phone: AsyncLeasedPhone, agent: Agent, image: ImageSpec
) -> Episode:
    task, nodes = assignment.task, agent.reads_nodes
    seen = await phone.reset(task, assignment.seed, image=image, nodes=nodes)
    steps: list[Step] = []
    # Counted here as well as on the phone, which never hears of a reply that has no action.
    while len(steps) < task.max_steps and not (seen.done or seen.truncated):
        step = await agent.decide(Turn(phone, seen, steps, assignment.seed))
        if step.action:
            seen = await phone.step(step.action, image=image, nodes=nodes)
            step = replace(step, error=seen.error, blocked=seen.blocked)
        steps.append(step)
    return assignment.record(phone, agent, await phone.verify(), seen.goal, tuple(steps))
