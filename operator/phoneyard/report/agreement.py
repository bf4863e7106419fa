"""How often a judge gives the verdict that people give."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from phoneyard.report.statistics import wilson_interval
from phoneyard.schema import Schema


class Agreement(Schema):
    stage: str
    judge: str
    """A `judged_by`, such as `verifier` or `judge:MODEL`."""
    episodes: int
    """Those that it scored, and that people have decided."""
    both_success: int
    both_failure: int
    only_judge_success: int
    only_people_success: int
    agreement: float
    interval: tuple[float, float]
    kappa: float | None
    """Cohen's. None if both gave every episode the same verdict, which chance would also do."""


def agreements(stage: str, verdicts: Iterable[tuple[str, bool, bool]]) -> list[Agreement]:
    """Each of `verdicts` is a judge's name, whether it saw a success, and whether people did."""
    counts: dict[str, Counter[tuple[bool, bool]]] = defaultdict(Counter)
    for judge, its, theirs in verdicts:
        counts[judge][its, theirs] += 1
    return [_agreement(stage, judge, counts[judge]) for judge in sorted(counts)]


def _agreement(stage: str, judge: str, counts: Counter[tuple[bool, bool]]) -> Agreement:
    both, neither = counts[True, True], counts[False, False]
    lenient, strict = counts[True, False], counts[False, True]
    episodes, agreed = counts.total(), both + neither
    chance = (both + lenient) * (both + strict) + (neither + strict) * (neither + lenient)
    return Agreement(
        stage=stage,
        judge=judge,
        episodes=episodes,
        both_success=both,
        both_failure=neither,
        only_judge_success=lenient,
        only_people_success=strict,
        agreement=agreed / episodes,
        interval=wilson_interval(agreed, episodes),
        kappa=(agreed * episodes - chance) / room if (room := episodes**2 - chance) else None,
    )
