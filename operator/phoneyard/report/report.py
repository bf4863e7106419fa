"""All the figures of some evaluations, as one document."""

from collections.abc import Mapping, Sequence

from pydantic import Field

from phoneyard.report.breakdowns import Average, By, Part, break_down, macro_averages
from phoneyard.report.comparisons import Comparison, compare
from phoneyard.report.failures import Failure, count_failures
from phoneyard.report.judged import Judged
from phoneyard.report.metrics import Metrics, measure
from phoneyard.report.results import Result, summarize
from phoneyard.schema import Schema


class Played(Schema):
    """One try at an episode."""

    stage: str
    checkpoint: str
    environment: str
    stand_in: bool
    id: str
    task: str
    seed: int
    goal: str
    success: bool | None
    steps: int
    seconds: float
    cost: float
    reason: str


class Report(Schema):
    results: list[Result]
    metrics: list[Metrics]
    averages: list[Average]
    comparisons: list[Comparison]
    failures: list[Failure]
    breakdowns: list[Part]
    notes: list[str]
    """What a reader must know, such as that the figures are partial."""
    episodes: list[Played] = Field(exclude=True)
    """Only for the workbook: programs read the shards."""


def build_report(outcomes: Mapping[str, Sequence[Judged]], notes: Sequence[str] = ()) -> Report:
    """`outcomes` are by stage. Rows come in the order in which their episodes first appear."""
    stages = outcomes.items()
    return Report(
        results=[row for stage in stages for row in summarize(*stage)],
        metrics=[row for stage in stages for row in measure(*stage)],
        averages=[row for stage in stages for row in macro_averages(*stage)],
        comparisons=[row for stage in stages for row in compare(*stage)],
        failures=[row for stage in stages for row in count_failures(*stage)],
        breakdowns=[row for by in By for stage in stages for row in break_down(*stage, by)],
        notes=list(notes),
        episodes=[_played(stage, each) for stage, played in stages for each in played],
    )


def _played(stage: str, outcome: Judged) -> Played:
    return Played(
        stage=stage,
        checkpoint=outcome.policy,
        environment=outcome.environment,
        stand_in=outcome.stand_in,
        id=outcome.id,
        task=outcome.task,
        seed=outcome.seed,
        goal=outcome.goal,
        success=outcome.verdict.success if outcome.verdict.scored else None,
        steps=outcome.step_count,
        seconds=outcome.totals.seconds,
        cost=outcome.totals.cost,
        reason=outcome.verdict.reason,
    )
