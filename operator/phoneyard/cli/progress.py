"""Shows a run's status: as bars on a terminal, and as a few plain lines elsewhere."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime

from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.table import Column, Table

from phoneyard.api import RLRun
from phoneyard.api.meta import current_time
from phoneyard.api.run_status import StageStatus
from phoneyard.report import plain

Show = Callable[[RLRun, str], None]
"""Takes the run as it was last read, and why it cannot be read now, if so."""

_LINES_PER_STAGE = 10
_STYLES = {"Pending": "dim", "Waiting": "yellow", "Succeeded": "green", "Failed": "red"}


@contextmanager
def display(console: Console) -> Iterator[Show]:
    if not console.is_interactive:
        yield _Lines(console).show
        return
    with Live(console=console, auto_refresh=False) as live:
        yield lambda run, outage: live.update(_bars(run, outage), refresh=True)


class _Lines:
    """A line when a stage changes state or gains a tenth, so that a log stays short."""

    def __init__(self, console: Console) -> None:
        self._console = console
        self._marks: dict[str, tuple[str, int]] = {}
        self._notice = ""

    def show(self, run: RLRun, outage: str) -> None:
        for stage in _stages(run):
            mark = stage.state, _LINES_PER_STAGE * stage.done // max(stage.total, 1)
            if stage.state != "Pending" and self._marks.get(stage.name) != mark:
                details = filter(None, (stage.state, *_figures(stage, current_time())))
                self._print(f"{stage.name}: {', '.join(details)}")
            self._marks[stage.name] = mark
        notice = outage or _notice(run)
        if notice and notice != self._notice:
            self._print(notice)
        self._notice = notice

    def _print(self, line: str) -> None:
        self._console.print(plain(line), soft_wrap=True)


def _bars(run: RLRun, outage: str) -> RenderableType:
    count = Column(justify="right")
    table = Table.grid(Column(), Column(), Column(), count, Column(), Column(), padding=(0, 1))
    for stage in _stages(run):
        done, total = (1, 1) if stage.state == "Succeeded" else (stage.done, max(stage.total, 1))
        state = plain(stage.state)
        state.stylize(_STYLES.get(stage.state, "bold"))
        figures = map(plain, _figures(stage, current_time()))
        table.add_row(plain(stage.name), state, ProgressBar(total, done, width=16), *figures)
    notice = outage or _notice(run)
    return Group(table, plain(notice)) if notice else table


def _stages(run: RLRun) -> list[StageStatus]:
    known = {stage.name: stage for stage in run.status.stages}
    return [known.get(stage.name) or StageStatus(name=stage.name) for stage in run.spec.stages]


def _figures(stage: StageStatus, now: datetime) -> tuple[str, str, str]:
    """How much is done, how well, and in what time."""
    count = f"{stage.done}/{stage.total} {stage.unit}" if stage.total else ""
    quality = ""
    if "success" in stage.metrics:
        quality = f"success {stage.metrics['success']:.0%}"
    elif "accuracyBefore" in stage.metrics:
        quality = f"held-out accuracy {stage.metrics['accuracyBefore']:.0%}"
        if "accuracyAfter" in stage.metrics:
            quality += f" to {stage.metrics['accuracyAfter']:.0%}"
    elif "loss" in stage.metrics:
        quality = f"loss {stage.metrics['loss']:.3f}"
    if stage.start_time is None:
        return count, quality, ""
    # The cluster's clock may be ahead of this machine's.
    taken = max(0, int(((stage.completion_time or now) - stage.start_time).total_seconds()))
    return count, quality, f"{taken // 3600}:{taken // 60 % 60:02}:{taken % 60:02}"


def _notice(run: RLRun) -> str:
    if not run.status.conditions:
        return "Waiting for the operator to take up the run."
    for stage in run.status.stages:
        if stage.state == "Waiting":
            return f"{stage.name} is waiting ({stage.reason}): {stage.message}"
    warned = [stage for stage in run.status.stages if stage.reason and stage.state != "Failed"]
    return f"{warned[-1].name} warns ({warned[-1].reason}): {warned[-1].message}" if warned else ""
