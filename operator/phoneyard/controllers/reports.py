"""Reads what a stage's pods have published. No I/O."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

from pydantic import ValidationError

from phoneyard.api.plan import Plan, Problem, Progress
from phoneyard.controllers.roles import LEARNER, REVIEW, ROLLOUT, roles_of


@dataclass(frozen=True, slots=True)
class Reports:
    by_role: Mapping[str, list[Progress]]

    @classmethod
    def read(cls, plan: Plan, data: Mapping[str, str]) -> Self:
        return cls({role.name: _parse(data, role.progress_keys) for role in roles_of(plan)})

    def progress(self, plan: Plan) -> Progress:
        if plan.stage.learns:
            return next(iter(self.by_role[LEARNER]), Progress(unit="updates"))
        if review := self.by_role.get(REVIEW):
            return review[0]
        workers = self.by_role[ROLLOUT]
        scores = (worker.scores for worker in workers)
        return Progress(
            done=sum(worker.done for worker in workers),
            total=sum(worker.total for worker in workers),
            scores=max(scores, key=lambda each: sum(s.episodes for s in each), default=()),
        )

    def problem(self, *roles: str) -> Problem | None:
        """A fatal one, or else the first: workers only echo a server's. By default, of any role."""
        reports = (report for role in roles or self.by_role for report in self.by_role[role])
        problems = [report.problem for report in reports if report.problem]
        return max(problems, key=lambda problem: problem.fatal, default=None)

    def warning(self) -> Problem | None:
        warnings = (report.warning for reports in self.by_role.values() for report in reports)
        return next(filter(None, warnings), None)


def _parse(data: Mapping[str, str], keys: list[str]) -> list[Progress]:
    reports = []
    for key in filter(data.__contains__, keys):
        # The Jobs still say how the stage ends, so a report that is unreadable must not stop it.
        with suppress(ValidationError):
            reports.append(Progress.model_validate_json(data[key], extra="ignore"))
    return reports
