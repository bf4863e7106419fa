"""One run of `phoneyard eval` in its output folder."""

import fcntl
import sys
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from phoneyard.api.endpoint import Endpoint
from phoneyard.api.reward import Judge
from phoneyard.endpoint import Budget, CostLimitReached
from phoneyard.errors import PhoneyardError
from phoneyard.report import Report, arrange, build_report, write_report
from phoneyard.store import Outcome, StageFolder, stage_in
from phoneyard_trainer.evaluation.contest import Contest
from phoneyard_trainer.evaluation.ledger import keep_ledger
from phoneyard_trainer.reward import Reward, RubricJudge
from phoneyard_trainer.rollout.recorder import Recorder, Venue
from phoneyard_trainer.stages.endpoints import open_endpoint

REPORTS = ("report.json", "report.md", "report.xlsx")
_LOG_SECONDS = 10


@dataclass(frozen=True, kw_only=True)
class Session:
    folder: Path
    contest: Contest
    environment: str
    lease: Callable[[Reward | None], AbstractAsyncContextManager[Sequence[Venue]]]
    judge: Endpoint | None
    cost_limit: float | None
    settings: object

    async def run(self) -> tuple[Report, bool]:
        """Also returns whether it ran to the end, rather than into the cost limit."""
        stored = stage_in(self.folder)
        with _locked(self.folder):
            recorder = Recorder(stored, self.settings, _progress(), evaluates=True)
            known = len(recorder.outcomes())
            try:
                stop = await self._play(stored, recorder)
            except BaseException:
                # A command that played nothing leaves the reports of the one before.
                if len(outcomes := recorder.outcomes()) > known:
                    self._report(outcomes, "the command failed or was interrupted")
                raise
            return self._report(recorder.outcomes(), stop), not stop

    async def _play(self, stored: StageFolder, recorder: Recorder) -> str | None:
        """Says what has been spent, if the cost limit stopped it."""
        stop = None
        async with keep_ledger(stored, self.cost_limit) as budget:
            try:
                async with self._open_judge(stored, budget) as judge:
                    await self.contest.play(recorder, partial(self.lease, judge), budget)
            except* CostLimitReached:
                stop = str(budget)
        return stop

    def _report(self, outcomes: Sequence[Outcome], stop: str | None) -> Report:
        names = [each.name for each in self.contest.contestants]
        notes = [f"Stopped early, so these figures are partial: {stop}."] if stop else []
        rows = {(each.policy, each.environment) for each in outcomes}
        if others := sorted(rows - {(name, self.environment) for name in names}):
            left_out = ", ".join(f"{policy} in {environment}" for policy, environment in others)
            notes.append(f"The folder also has episodes that this report leaves out: {left_out}.")
        report = build_report({"eval": arrange(outcomes, names, [self.environment])}, notes)
        for name in REPORTS:
            write_report(report, self.folder / name)
        return report

    @asynccontextmanager
    async def _open_judge(
        self, stored: StageFolder, budget: Budget
    ) -> AsyncIterator[Reward | None]:
        if self.judge is None:
            yield None
            return
        async with open_endpoint(self.judge, "judge", budget) as chat:
            yield RubricJudge(chat, self.judge.model, Judge(), stored)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Two commands in one folder would play, and pay for, the same episodes."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock = (folder / ".lock").open("w")
    except OSError as error:
        raise PhoneyardError(f"cannot write in {folder}: {error.strerror}") from None
    with lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise PhoneyardError(f"another evaluation is running in {folder}") from None
        yield


def _progress() -> Callable[[int, int], Awaitable[None]]:
    due = 0.0

    async def show(done: int, total: int) -> None:
        nonlocal due
        if done == total or time.monotonic() >= due:
            print(f"{done} of {total} episodes", file=sys.stderr)
            due = time.monotonic() + _LOG_SECONDS

    return show
