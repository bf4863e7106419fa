"""A run's stored metrics, as the lines of a few charts."""

import math
import threading
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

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


class _Stretch(NamedTuple):
    last_update: int
    total: float
    points: int

    def joined(self, later: "_Stretch") -> "_Stretch":
        return _Stretch(later.last_update, self.total + later.total, self.points + later.points)


class _Line:
    """A long one is cut into stretches, and each gives its last update and its mean."""

    def __init__(self) -> None:
        self._stretches: list[_Stretch] = []
        self._size = 1

    def add(self, update: int, value: float) -> None:
        stretches, point = self._stretches, _Stretch(update, value, 1)
        if stretches and stretches[-1].points < self._size:
            point = stretches.pop().joined(point)
        elif len(stretches) == MAX_POINTS:
            stretches[:] = map(_Stretch.joined, stretches[::2], stretches[1::2])
            self._size *= 2
        stretches.append(point)

    def drawn(self) -> tuple[list[int], list[float]]:
        stretches = self._stretches
        return [s.last_update for s in stretches], [s.total / s.points for s in stretches]


class _Follower:
    """Reads only what a stage has stored since the last time, however long it has run."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._lines: dict[str, _Line] = {}
        self._last_file, self._last_update, self._last_shard = "", -1, ""
        self._stand_ins: set[str] = set()

    def catch_up(self, folder: StageFolder, on_devices: Set[str]) -> History:
        with self._lock:
            self._read_metrics(folder)
            if on_devices - self._stand_ins and (shards := folder.shards(self._last_shard)):
                sample = folder.outcomes(shards[:: len(shards) // _SHARDS_SAMPLED + 1])
                self._stand_ins |= {outcome.environment for outcome in sample if outcome.stand_in}
                self._last_shard = shards[-1]
            lines = {name: line.drawn() for name, line in self._lines.items()}
            return History(lines, frozenset(self._stand_ins))

    def _read_metrics(self, folder: StageFolder) -> None:
        rows = folder.metrics(files := folder.metric_files(self._last_file))
        # A restarted learner has repeated an update, which cannot be taken out of a mean.
        if rows and rows[0]["update"] <= self._last_update:
            rows = folder.metrics(files := folder.metric_files())
            self._lines = {}
        drawn = tuple(chart.metric for chart in _CHARTS)
        for row in rows:
            for name, value in row.items():
                if name.startswith(drawn) and math.isfinite(value):
                    self._lines.setdefault(name, _Line()).add(row["update"], value)
        if rows:
            self._last_file, self._last_update = files[-1], rows[-1]["update"]


@lru_cache(maxsize=64)
def _follower_of(uid: str, stage: str) -> _Follower:
    return _Follower()


def read_history(run: RLRun, stage: Stage, folder: StageFolder) -> History:
    on_devices = {name for name in stage.environments if run.spec.environment(name).devices}
    return _follower_of(run.metadata.uid, stage.name).catch_up(folder, on_devices)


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
