"""Checkpoints against each other, pair by pair, on the cases that both have a verdict for."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from phoneyard.report.judged import Judged, by_row, grouped, scored
from phoneyard.report.statistics import mcnemar, paired_interval
from phoneyard.schema import Schema


class Comparison(Schema):
    stage: str
    checkpoint: str
    baseline: str
    """The one of the two that is listed first."""
    environment: str
    stand_in: bool
    cases: int
    """The tasks and seeds on which both were scored."""
    unpaired: int
    """The scored episodes of either that are left out, for want of one by the other."""
    wins: int
    """The cases that only `checkpoint` solved."""
    losses: int
    difference: float | None
    """Its success less the baseline's."""
    interval: tuple[float, float] | None
    p_value: float | None
    cloud_calls: int
    baseline_cloud_calls: int
    calls_saved: float | None
    """The share of the baseline's cloud calls that it did without. None unless both made some."""


def compare(stage: str, outcomes: Sequence[Judged]) -> list[Comparison]:
    return [
        _comparison(stage, row, baseline)
        for played in grouped(outcomes, lambda each: [each.environment]).values()
        for baseline, row in combinations(by_row(played).values(), 2)
    ]


def _comparison(stage: str, row: Sequence[Judged], baseline: Sequence[Judged]) -> Comparison:
    ours, theirs = (grouped(scored(r), lambda e: [(e.task, e.seed)]) for r in (row, baseline))
    pairs = [pair for case in ours for pair in zip(ours[case], theirs.get(case, ()), strict=False)]
    counts = Counter((our.verdict.success, their.verdict.success) for our, their in pairs)
    both, neither = counts[True, True], counts[False, False]
    wins, losses = counts[True, False], counts[False, True]
    calls = sum(our.totals.cloud_calls for our, _ in pairs)
    baseline_calls = sum(their.totals.cloud_calls for _, their in pairs)
    return Comparison(
        stage=stage,
        checkpoint=row[0].policy,
        baseline=baseline[0].policy,
        environment=row[0].environment,
        stand_in=any(each.stand_in for each in (*row, *baseline)),
        cases=len(pairs),
        unpaired=len(scored((*row, *baseline))) - 2 * len(pairs),
        wins=wins,
        losses=losses,
        difference=(wins - losses) / len(pairs) if pairs else None,
        interval=paired_interval(both, wins, losses, neither) if pairs else None,
        p_value=mcnemar(wins, losses) if pairs else None,
        cloud_calls=calls,
        baseline_cloud_calls=baseline_calls,
        calls_saved=1 - calls / baseline_calls if calls and baseline_calls else None,
    )
