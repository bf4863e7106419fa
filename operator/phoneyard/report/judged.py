"""What a report needs of an episode, and how episodes are sorted into rows."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Protocol, TypeVar

from phoneyard.phone import Totals, Verdict


class Judged(Protocol):
    """An `Episode`, or the store's `Outcome`."""

    @property
    def id(self) -> str: ...
    @property
    def policy(self) -> str: ...
    @property
    def environment(self) -> str: ...
    @property
    def task(self) -> str: ...
    @property
    def apps(self) -> tuple[str, ...]: ...
    @property
    def scope(self) -> str: ...
    @property
    def split(self) -> str: ...
    @property
    def human_steps(self) -> int | None: ...
    @property
    def seed(self) -> int: ...
    @property
    def goal(self) -> str: ...
    @property
    def stand_in(self) -> bool: ...
    @property
    def verdict(self) -> Verdict: ...
    @property
    def judged_by(self) -> str: ...
    @property
    def step_count(self) -> int: ...
    @property
    def unchanged_screens(self) -> int | None: ...
    @property
    def totals(self) -> Totals: ...


_Key = TypeVar("_Key")
_Judged = TypeVar("_Judged", bound=Judged)


def arrange(
    outcomes: Iterable[_Judged], checkpoints: Sequence[str], environments: Sequence[str]
) -> list[_Judged]:
    """In this order, without those of any other checkpoint or environment."""
    rows = by_row(outcomes)
    return [each for c in checkpoints for e in environments for each in rows.get((c, e), ())]


def by_row(outcomes: Iterable[_Judged]) -> dict[tuple[str, str], list[_Judged]]:
    """By checkpoint and environment, in the order they first appear."""
    return grouped(outcomes, lambda each: [(each.policy, each.environment)])


def grouped(
    outcomes: Iterable[_Judged], keys: Callable[[_Judged], Iterable[_Key]]
) -> dict[_Key, list[_Judged]]:
    groups = defaultdict(list)
    for outcome in outcomes:
        for key in keys(outcome):
            groups[key].append(outcome)
    return dict(groups)


def scored(outcomes: Iterable[Judged]) -> list[Judged]:
    """One try for each episode. A worker that is stopping can score the same as its successor."""
    tries = (each for each in outcomes if each.verdict.scored)
    same = grouped(tries, lambda e: [(e.policy, e.environment, e.task, e.seed, e.id)])
    return [first for first, *_ in same.values()]


def unscored(tries: Sequence[Judged]) -> list[Judged]:
    """The episodes of one row that no try has scored. The tries at an episode share its id."""
    mended = {each.id for each in scored(tries)}
    return list({each.id: each for each in tries if each.id not in mended}.values())
