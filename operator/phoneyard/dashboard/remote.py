"""A leased phone under a person's hand: carries out the page's commands, and tells it the state."""

import asyncio
from collections.abc import Mapping
from dataclasses import asdict
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter, ValidationError

from phoneyard.client import AsyncLeasedPhone
from phoneyard.dashboard.take import Take, own_task
from phoneyard.dashboard.visit import Visit
from phoneyard.errors import InvalidRequest, InvalidTask, NoEpisode, StateError, explain
from phoneyard.phone import Observation, parse_action
from phoneyard.schema import Schema
from phoneyard.store.demonstrations import Demonstrations
from phoneyard.tasks import Task


class Look(Schema):
    do: Literal["look"]


class Act(Schema):
    do: Literal["act"]
    action: dict[str, Any]


class Start(Schema):
    do: Literal["start"]
    task: str = ""
    goal: str = Field(default="", max_length=2000)
    """In place of a task."""
    seed: int = 0


class Save(Schema):
    do: Literal["save"]
    dataset: str
    publish: bool


Command = Look | Act | Start | Save
_COMMANDS: TypeAdapter[Command] = TypeAdapter(Annotated[Command, Field(discriminator="do")])


def parse_command(text: str | bytes) -> Command:
    try:
        return _COMMANDS.validate_json(text)
    except ValidationError as error:
        raise InvalidRequest(explain(error)) from None


class Remote:
    def __init__(
        self, visit: Visit, phone: AsyncLeasedPhone, tasks: Mapping[str, Task], environment: str
    ) -> None:
        self._visit, self._phone, self._tasks = visit, phone, tasks
        self._environment = environment
        self._seen: Observation | None = None
        self._take: Take | None = None
        self._saved: dict[str, object] | None = None

    @property
    def image(self) -> bytes:
        return self._seen.image if self._seen else b""

    def state(self) -> dict[str, object]:
        take, notice = self._take, self._phone.notice
        return {
            "notice": notice and f"{notice.reason}: {notice.seconds_left:.0f} s are left",
            "take": take
            and {
                "goal": take.goal,
                "heldOut": take.task.split == "test",
                "maxSteps": take.task.max_steps,
                "steps": [
                    {"action": s.action and s.action.to_call(), "on": s.thought, "error": s.error}
                    for s in take.steps
                ],
                "verdict": take.verdict
                and {
                    "success": take.verdict.success,
                    "scored": take.verdict.scored,
                    "reason": take.verdict.reason,
                    "rubric": take.verdict.rubric,
                    "checks": list(map(asdict, take.verdict.checks)),
                },
                "canBeKept": take.can_be_kept,
                "saved": self._saved,
            },
        }

    async def obey(self, command: Command) -> None:
        match command:
            case Look():
                await self._look()
            case Act():
                await self._act(command)
            case Start():
                await self._start(command)
            case Save():
                await self._save(command)

    @property
    def _recording(self) -> Take | None:
        return self._take if self._take and not self._take.verdict else None

    async def _look(self) -> None:
        # Saving needs no phone, and to find that it is lost would end the socket with the take.
        if self._take and self._take.can_be_kept and not self._saved:
            return
        seen = await self._phone.observe()
        # A real phone takes seconds to give its tree, so that waits for the screen to change.
        if seen.image != self.image:
            self._seen = await self._phone.observe(nodes=True) if self._recording else seen
        await self._judge_if_ended(seen)

    async def _act(self, command: Act) -> None:
        action, take, seen = parse_action(command.action), self._recording, self._seen
        if self._take and not take:
            raise NoEpisode("the task has ended: start another to go on")
        if take:
            take.check_room()
        try:
            self._seen = after = await self._phone.step(action, nodes=take is not None)
        except StateError as error:
            # The action was carried out, and what followed is unknown.
            self._take = None
            raise StateError(f"{error}. A recording ends here: start the task again") from None
        if take and seen:
            take.add(seen, action, after)
            await self._judge_if_ended(after)
        elif after.error:
            raise InvalidRequest(after.error)

    async def _judge_if_ended(self, seen: Observation) -> None:
        if (take := self._recording) and (seen.done or seen.truncated):
            take.verdict = await self._phone.verify()

    async def _start(self, command: Start) -> None:
        task = self._tasks.get(command.task) if command.task else own_task(command.goal)
        if task is None:
            raise InvalidTask(f"there is no task {command.task!r}")
        self._take = self._saved = None
        self._seen = await self._phone.reset(task, command.seed, nodes=True)
        self._take = Take(task, command.seed, self._seen.goal)

    async def _save(self, command: Save) -> None:
        """After a failure the take is still there, and saving it again adds it only once."""
        visit = self._visit
        await visit.require_write()
        if not self._take:
            raise NoEpisode("there is nothing to save: start a task first")
        episode = self._take.episode(self._phone, self._environment, visit.viewer.user)
        recorded = Demonstrations(await visit.datasets(), command.dataset)

        def save() -> int | None:
            """In one thread, which goes on if the tab closes."""
            recorded.add(episode)
            return recorded.publish().version if command.publish else None

        self._saved = {"dataset": command.dataset, "version": await asyncio.to_thread(save)}
