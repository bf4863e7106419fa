"""Results as tables for a terminal."""

from collections.abc import Iterable, Mapping, Sequence

from rich import box
from rich.table import Column, Table
from rich.text import Text

from phoneyard.report.results import Result

_STAND_IN_NOTE = "Stand-ins are mock phones behind adb. Their rows are not real-phone results."


def results_table(results: Iterable[Result]) -> Table:
    return _table("Stage", [(result.stage, result) for result in results])


def tasks_table(by_task: Mapping[str, Sequence[Result]]) -> Table:
    """The table of what `summarize_by_task` returns."""
    table = _table("Task", [(task, result) for task in by_task for result in by_task[task]])
    del table.columns[-1]  # Without the judge, tasks' ids fit in 80 columns.
    return table


def _table(heading: str, rows: Sequence[tuple[str, Result]]) -> Table:
    # A narrow terminal folds cells, since cutting them short could hide the stand-in label.
    names = [Column(name, overflow="fold") for name in (heading, "Checkpoint", "Environment")]
    figures = [
        Column(name, justify="right", overflow="fold")
        for name in ("Success", "95% interval", "Episodes")
    ]
    table = Table(
        *names,
        *figures,
        Column("Judge", overflow="fold"),
        box=box.SIMPLE_HEAD,
        collapse_padding=True,
        pad_edge=False,
        show_edge=False,
        caption=_STAND_IN_NOTE if any(result.stand_in for _, result in rows) else None,
        caption_justify="left",
    )
    for label, result in rows:
        table.add_row(*map(plain, (label, *_cells(result))))
    return table


def _cells(result: Result) -> tuple[str, ...]:
    return (
        result.checkpoint,
        f"{result.environment} (stand-in)" if result.stand_in else result.environment,
        "-" if result.success is None else f"{result.success:.1%}",
        "-" if result.interval is None else "{:.1%}-{:.1%}".format(*result.interval),
        f"{result.episodes} +{result.unscored} unscored"
        if result.unscored
        else str(result.episodes),
        result.judged_by,
    )


def plain(text: str) -> Text:
    """Keep markup and a terminal's control codes from being obeyed."""
    return Text("".join(char if char.isprintable() else repr(char)[1:-1] for char in text))
