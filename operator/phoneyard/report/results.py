"""Success rates, with their intervals."""

from collections.abc import Iterable, Sequence

from phoneyard.report.judged import Judged, by_row, scored, unscored
from phoneyard.report.statistics import wilson_interval
from phoneyard.schema import Schema


class Result(Schema):
    """How one checkpoint did in one environment."""

    stage: str
    checkpoint: str
    environment: str
    episodes: int
    """The scored episodes, of which `success` is a share."""
    unscored: int
    """The further episodes that got no verdict. They are neither successes nor failures."""
    success: float | None
    """From 0 to 1. None when nothing was scored."""
    interval: tuple[float, float] | None
    """Wilson's 95% interval around `success`."""
    judged_by: str
    """Who gave the verdicts. Several judges are joined by `+`."""
    stand_in: bool
    """Some episode ran on a stand-in phone, so this is not a real-phone result."""


def summarize(stage: str, outcomes: Iterable[Judged]) -> list[Result]:
    """One result for each checkpoint and environment, in the order they first appear."""
    return [result_of(stage, row) for row in by_row(outcomes).values()]


def result_of(stage: str, row: Sequence[Judged]) -> Result:
    episodes = scored(row)
    successes = sum(each.verdict.success for each in episodes)
    return Result(
        stage=stage,
        checkpoint=row[0].policy,
        environment=row[0].environment,
        episodes=len(episodes),
        unscored=len(unscored(row)),
        success=successes / len(episodes) if episodes else None,
        interval=wilson_interval(successes, len(episodes)) if episodes else None,
        judged_by="+".join(sorted({each.judged_by for each in episodes or row})),
        stand_in=any(each.stand_in for each in row),
    )
