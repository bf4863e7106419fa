"""The metrics of each app, scope, split and task, and the macro average that papers give."""

from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from statistics import fmean

from phoneyard.report.judged import Judged, grouped, scored
from phoneyard.report.metrics import Metrics, measure
from phoneyard.schema import Schema


class By(StrEnum):
    APP = "app"
    SCOPE = "scope"
    SPLIT = "split"
    TASK = "task"


_UNKNOWN = "unknown"
_SCOPES = ("single-app", "cross-app", "mini-app")
_SPLITS = {"train": "seen", "test": "unseen"}
_VALUES: dict[By, Callable[[Judged], Iterable[str]]] = {
    By.APP: lambda each: set(each.apps) or [_UNKNOWN],
    By.SCOPE: lambda each: [each.scope if each.scope in _SCOPES else _UNKNOWN],
    By.SPLIT: lambda each: [_SPLITS.get(each.split, _UNKNOWN)],
    By.TASK: lambda each: [each.task],
}


class Part(Metrics):
    """The metrics of those episodes whose `by` is `value`."""

    by: By
    value: str


class Average(Schema):
    stage: str
    checkpoint: str
    stand_in: bool
    columns: dict[str, float | None]
    """Success in each environment or, where its tasks have several scopes, in each of them."""
    mean: float | None
    """Every column weighs the same. None if one is empty, since the rest would not compare."""


def break_down(stage: str, outcomes: Sequence[Judged], by: By) -> list[Part]:
    """An episode that uses several apps counts for each."""
    groups = grouped(outcomes, _VALUES[by])
    return [
        Part(**dict(metrics), by=by, value=value)
        for value in sorted(groups, key=_place if by is By.SCOPE else str)
        for metrics in measure(stage, groups[value])
    ]


def macro_averages(stage: str, outcomes: Sequence[Judged]) -> list[Average]:
    columns = {}
    for environment, played in grouped(outcomes, lambda each: [each.environment]).items():
        scopes = grouped(played, _VALUES[By.SCOPE])
        for scope in sorted(scopes, key=_place):
            name = f"{environment} {scope}" if len(scopes) > 1 else environment
            columns[name] = grouped(scored(scopes[scope]), lambda each: [each.policy])
    averages = []
    for checkpoint, played in grouped(outcomes, lambda each: [each.policy]).items():
        rates = {
            name: fmean(each.verdict.success for each in column[checkpoint])
            for name, column in columns.items()
            if checkpoint in column
        }
        averages.append(
            Average(
                stage=stage,
                checkpoint=checkpoint,
                stand_in=any(each.stand_in for each in played),
                columns={name: rates.get(name) for name in columns},
                mean=fmean(rates.values()) if len(rates) == len(columns) else None,
            )
        )
    return averages


def _place(scope: str) -> int:
    return (*_SCOPES, _UNKNOWN).index(scope)
