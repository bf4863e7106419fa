"""Plays the same cases with several policies, in an order that drift in the phones cannot bias."""

import logging
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack
from dataclasses import dataclass
from typing import NamedTuple

from phoneyard.endpoint import Budget
from phoneyard_trainer.evaluation.contestants import Contestant, Solo
from phoneyard_trainer.policy.policy import Policy
from phoneyard_trainer.rollout.episode import Assignment
from phoneyard_trainer.rollout.recorder import Job, Recorder, Venue
from phoneyard_trainer.rollout.seeds import evaluation_cases

Lease = Callable[[], AbstractAsyncContextManager[Sequence[Venue]]]

log = logging.getLogger(__name__)


class _Entry(NamedTuple):
    sitting: int
    environment: str
    contestant: Contestant
    assignment: Assignment


@dataclass(frozen=True)
class Contest:
    contestants: Sequence[Contestant]
    repeats: int = 1
    max_episodes: int | None = None
    interleave: bool = True
    """False if only one checkpoint can be open at a time."""

    async def play(self, recorder: Recorder, lease: Lease, budget: Budget) -> None:
        """Play what the recorder lacks. Policies are opened before phones are leased."""
        sittings = self._sittings()
        entries: list[_Entry] | None = None
        async with AsyncExitStack() as throughout:
            standing = {
                model.name: await throughout.enter_async_context(model.open(budget))
                for model in self._models()
                if model not in sittings
            }
            for number, guest in enumerate(sittings):
                if entries is not None and all(entry.sitting != number for entry in entries):
                    continue
                # Phones go back between sittings. Servers move on only when every worker is done,
                # and a worker that waits for these phones never would be.
                async with AsyncExitStack() as stack:
                    opened = dict(standing)
                    if guest:
                        opened[guest.name] = await stack.enter_async_context(guest.open(budget))
                    venues = await stack.enter_async_context(lease())
                    if entries is None:
                        entries = [e for v in venues for e in self._enter(recorder, v, sittings)]
                    due = [entry for entry in entries if entry.sitting == number]
                    await recorder.play([(v, _jobs(due, v.name, opened)) for v in venues])

    def _models(self) -> list[Solo]:
        """Hosted ones first, since a wrong key shows sooner than weights load."""
        models = {model.name: model for each in self.contestants for model in each.models}
        return sorted(models.values(), key=lambda model: not model.hosted)

    def _sittings(self) -> list[Solo | None]:
        """The checkpoint that each sitting opens for itself: A, B, C, B, A.

        Each plays half of its cases on the way out and half on the way back, so that all are on
        average equally late.
        """
        checkpoints = [model for model in self._models() if not model.hosted]
        if self.interleave or len(checkpoints) < 2:
            return [None]
        return [*checkpoints, *reversed(checkpoints[:-1])]

    def _enter(
        self, recorder: Recorder, venue: Venue, sittings: Sequence[Solo | None]
    ) -> list[_Entry]:
        cases = evaluation_cases(venue.tasks, self.repeats, self.max_episodes)
        self._warn_of_dialects(venue)
        seats = []
        for each in self.contestants:
            own = [number for number, guest in enumerate(sittings) if guest in each.models]
            left = recorder.take(venue, cases, each.name, each.settings)
            seats.append((each, own or list(range(len(sittings))), left))
        entries = []
        for case in range(len(cases)):
            # Who goes first changes from one of a worker's templates to the next, and from one
            # repeat of a template to the next.
            repeat, template = divmod(case, len(venue.tasks))
            first = (template // len(venue.shares) + repeat) % len(seats)
            for each, own, left in seats[first:] + seats[:first]:
                if case in left:
                    sitting = own[case * len(own) // len(cases)]
                    entries.append(_Entry(sitting, venue.name, each, left[case]))
        return entries

    def _warn_of_dialects(self, venue: Venue) -> None:
        if count := sum(task.involves_user for task in venue.tasks):
            for model in (each for each in self._models() if not each.dialect.tool_calls):
                log.warning(
                    "%s will fail most of the %d tasks in %s that need ask_user or the user's "
                    "profile, which its dialect %s lacks",
                    model.name,
                    count,
                    venue.name,
                    model.dialect.name,
                )


def _jobs(entries: Sequence[_Entry], environment: str, opened: Mapping[str, Policy]) -> list[Job]:
    return [
        Job(entry.assignment, entry.contestant.agent(opened), entry.contestant.image)
        for entry in entries
        if entry.environment == environment
    ]
