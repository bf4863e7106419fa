"""A run's stored metrics, as the lines of a few charts."""

import math
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from statistics import fmean
from typing import Any, NamedTuple

from phoneyard.api import RLRun
from phoneyard.api.stages import Stage
from phoneyard.store import StageFolder

MAX_POINTS = 400
_SHARDS_SAMPLED = 24


class _Chart(NamedTuple):
    title: str
    kind: str
    """Of the stages that it compares."""
    metric: str
    """One that ends in a slash has a line for each environment."""
    format: str
    """Of its values, as d3 writes it."""


_CHARTS = (
    _Chart("Success", "rl", "success", ".0%"),
    _Chart("Success by environment", "rl", "success/", ".0%"),
    _Chart("Mix of the trained groups", "rl", "mix/", ".0%"),
    _Chart("RL loss", "rl", "loss", ".3~r"),
    _Chart("Staleness, in updates", "rl", "staleness/", ".2~f"),
    _Chart("Episodes an hour", "rl", "episodes_per_hour", ".3~s"),
    _Chart("SFT loss", "sft", "loss", ".3~r"),
    _Chart("Offline reward", "offline_rl", "reward", ".2~f"),
    _Chart("Held-out accuracy", "offline_rl", "held_out_accuracy", ".0%"),
    _Chart("Offline loss", "offline_rl", "loss", ".3~r"),
)


@dataclass(frozen=True, slots=True)
class History:
    """Of one stage."""

    lines: Mapping[str, tuple[list[int], list[float]]]
    """The updates and the values of each metric."""
    stand_ins: Set[str]
    """The environments that were seen to play on stand-ins."""


def read_history(run: RLRun, stage: Stage, folder: StageFolder) -> History:
    rows = folder.metrics()
    drawn = tuple(chart.metric for chart in _CHARTS)
    names = {name for row in rows for name in row if name.startswith(drawn)}
    sample = []
    if any(run.spec.environment(name).devices for name in stage.environments):
        shards = folder.shards()
        sample = folder.outcomes(shards[:: len(shards) // _SHARDS_SAMPLED + 1])
    stand_ins = {outcome.environment for outcome in sample if outcome.stand_in}
    return History({name: _line(rows, name) for name in names}, stand_ins)


def charts(histories: Sequence[tuple[Stage, History]]) -> list[dict[str, object]]:
    """Stages of one kind share their charts, which puts branches side by side."""
    found: list[dict[str, object]] = []
    for chart in _CHARTS:
        alike = [(stage, history) for stage, history in histories if getattr(stage, chart.kind)]
        mixed = any(len(stage.environments) > 1 for stage, _ in alike)
        if chart.metric in ("success/", "mix/") and not mixed:
            continue
        lines = [
            {"name": name, "x": history.lines[metric][0], "y": history.lines[metric][1]}
            for stage, history in alike
            for name, metric in _named(chart, stage, history, alone=len(alike) == 1)
            if metric in history.lines
        ]
        if lines:
            found.append({"title": chart.title, "format": chart.format, "lines": lines})
    return found


def _named(chart: _Chart, stage: Stage, history: History, alone: bool) -> Iterator[tuple[str, str]]:
    if not chart.metric.endswith("/"):
        yield stage.name + " (with stand-ins)" * bool(history.stand_ins), chart.metric
        return
    for name in stage.environments:
        label = name + " (stand-in)" * (name in history.stand_ins)
        yield label if alone else f"{stage.name}: {label}", chart.metric + name


def _line(rows: Sequence[Mapping[str, Any]], name: str) -> tuple[list[int], list[float]]:
    """A long one is cut into stretches, and each gives its last update and its mean."""
    points = [(row["update"], row[name]) for row in rows if math.isfinite(row.get(name, math.nan))]
    size = math.ceil(len(points) / MAX_POINTS) or 1
    stretches = [points[start : start + size] for start in range(0, len(points), size)]
    return [each[-1][0] for each in stretches], [fmean(y for _, y in each) for each in stretches]
