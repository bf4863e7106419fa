"""The tries that got no verdict, by cause."""

from collections.abc import Sequence

from phoneyard.api.evaluation import PEOPLE
from phoneyard.report.judged import Judged, by_row, grouped, unscored
from phoneyard.schema import Schema


class Failure(Schema):
    """Something other than the agent went wrong."""

    stage: str
    checkpoint: str
    environment: str
    stand_in: bool
    cause: str
    """The verdicts' reason up to its first colon, after which reasons name phones and errors."""
    unscored: int
    replayed: int
    example: str
    """One whole reason."""


def count_failures(stage: str, outcomes: Sequence[Judged]) -> list[Failure]:
    failures = []
    for (checkpoint, environment), row in by_row(outcomes).items():
        lasting = grouped(unscored(row), _causes)
        for cause, tries in sorted(grouped(row, _causes).items()):
            count = len(lasting.get(cause, ()))
            failures.append(
                Failure(
                    stage=stage,
                    checkpoint=checkpoint,
                    environment=environment,
                    stand_in=any(each.stand_in for each in tries),
                    cause=cause,
                    unscored=count,
                    replayed=len(tries) - count,
                    example=tries[0].verdict.reason,
                )
            )
    return failures


def _causes(outcome: Judged) -> list[str]:
    # Nothing has gone wrong with an episode that people have yet to label.
    if outcome.verdict.scored or outcome.judged_by == PEOPLE:
        return []
    return [outcome.verdict.reason.partition(": ")[0] or "no reason was given"]
