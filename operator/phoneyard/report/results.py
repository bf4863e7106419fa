"""Success rates, with their intervals."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from statistics import NormalDist
from typing import Protocol, TypeVar

from phoneyard.phone import Verdict
from phoneyard.schema import Schema

_Z = NormalDist().inv_cdf(0.975)
_Key = TypeVar("_Key")


class Judged(Protocol):
    """What a report needs of an episode. An `Episode` and the store's `Outcome` both have it."""

    @property
    def policy(self) -> str: ...
    @property
    def environment(self) -> str: ...
    @property
    def task(self) -> str: ...
    @property
    def stand_in(self) -> bool: ...
    @property
    def verdict(self) -> Verdict: ...
    @property
    def judged_by(self) -> str: ...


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
    rows = _split(outcomes, lambda outcome: (outcome.policy, outcome.environment))
    return [_result(stage, row) for row in rows.values()]


def summarize_by_task(stage: str, outcomes: Iterable[Judged]) -> dict[str, list[Result]]:
    """What `summarize` gives for each task alone, with the tasks sorted."""
    tasks = _split(outcomes, lambda outcome: outcome.task)
    return {task: summarize(stage, tasks[task]) for task in sorted(tasks)}


def wilson_interval(successes: int, trials: int) -> tuple[float, float]:
    """The 95% score interval, which stays sound near 0 and 1 and for few trials."""
    center = successes + _Z**2 / 2
    margin = _Z * math.sqrt(successes * (trials - successes) / trials + _Z**2 / 4)
    scale = trials + _Z**2
    # Rounding must not leave a rate of exactly 0 or 1 outside its own interval.
    low = (center - margin) / scale if successes > 0 else 0.0
    high = (center + margin) / scale if successes < trials else 1.0
    return low, high


def _split(outcomes: Iterable[Judged], key: Callable[[Judged], _Key]) -> dict[_Key, list[Judged]]:
    parts = defaultdict(list)
    for outcome in outcomes:
        parts[key(outcome)].append(outcome)
    return parts


def _result(stage: str, outcomes: Sequence[Judged]) -> Result:
    scored = [outcome for outcome in outcomes if outcome.verdict.scored]
    successes = sum(outcome.verdict.success for outcome in scored)
    return Result(
        stage=stage,
        checkpoint=outcomes[0].policy,
        environment=outcomes[0].environment,
        episodes=len(scored),
        unscored=len(outcomes) - len(scored),
        success=successes / len(scored) if scored else None,
        interval=wilson_interval(successes, len(scored)) if scored else None,
        judged_by="+".join(sorted({outcome.judged_by for outcome in scored or outcomes})),
        stand_in=any(outcome.stand_in for outcome in outcomes),
    )
