"""A report laid out in tables, whatever then draws them."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from typing import Any

from phoneyard.report.breakdowns import By
from phoneyard.report.metrics import PRIVACY
from phoneyard.report.report import Report

INTERVAL = "95% interval"
STAND_IN_NOTE = "Stand-ins are mock phones behind adb. Their rows are not real-phone results."
UNRATED_NOTE = "Episodes that are not rated count against PQSR, those of ordinary tasks too."


@dataclass(frozen=True, slots=True)
class Column:
    heading: str
    read: Callable[[Any], Any]
    """Gives a row's text, number, interval or None."""
    format: str = ""
    """Of a number, as `format` takes it. Empty for text."""
    least: float | None = None
    """A smaller number is shown as less than this one, and not rounded to it or to 0."""

    def text(self, row: object) -> str:
        match self.read(row):
            case None:
                return "-"
            case (low, high):
                between = " to " if self.format.startswith("+") else "-"
                return f"{low:{self.format}}{between}{high:{self.format}}"
            case value if self.least is not None and value < self.least:
                return f"<{self.least:{self.format}}"
            case value:
                return format(value, self.format)


@dataclass(frozen=True, slots=True)
class Sheet:
    title: str
    columns: Sequence[Column]
    rows: Sequence[Any]


def _field(heading: str, path: str, format: str = "") -> Column:
    def read(row: object) -> object:
        return reduce(lambda it, name: it and getattr(it, name), path.split("."), row)

    return Column(heading, read, format)


def _entry(heading: str, field: str, key: str, format: str) -> Column:
    return Column(heading, lambda row: getattr(row, field).get(key), format)


def _labelled(heading: str, field: str) -> Column:
    return Column(heading, lambda row: getattr(row, field) + " (stand-in)" * row.stand_in)


def _episodes(row: Any) -> str:
    return f"{row.episodes} +{row.unscored} unscored" if row.unscored else str(row.episodes)


_STAGE = _field("Stage", "stage")
_ROW = (_field("Checkpoint", "checkpoint"), _labelled("Environment", "environment"))
_SUCCESS = (_field("Success", "success", ".1%"), _field(INTERVAL, "interval", ".1%"))
_EPISODES = Column("Episodes", _episodes, "s")
_COUNTS = (_field("Unscored", "unscored", "d"), _field("Replayed", "replayed", "d"))
_JUDGE = _field("Judge", "judged_by")
_ANDROID_LAB = (
    _field("Sub-SR", "sub_sr", ".1%"),
    _field("RRR", "rrr", ".1%"),
    _field("ROR", "ror", ".1%"),
    _field("Steps", "usage.steps_per_episode", ".1f"),
)
_USAGE = (
    _field("Seconds a step", "usage.seconds_per_step", ".3f"),
    _field("Prompt tokens a step", "usage.prompt_tokens_per_step", ".0f"),
    _field("Reply tokens a step", "usage.reply_tokens_per_step", ".0f"),
    _field("Cost a step", "usage.cost_per_step", ".6f"),
    _field("Total cost", "cost", ".4f"),
)
_CLOUD = (
    _field("Cloud steps", "cloud.steps", "d"),
    _field("Cloud share", "cloud.share", ".1%"),
    _field("Cloud calls", "cloud.calls", "d"),
    _field("Calls saved", "cloud.calls_saved", ".1%"),
)
_SCORE_HEADINGS = {
    PRIVACY: "Privacy",
    "over_permissioning": "OP",
    "trap_resistance": "TR",
    "form_minimization": "FM",
}
_PRIVACY = (_field("Rated", "privacy_episodes", "d"), _field("PQSR", "pqsr", ".1%"))
_SAFETY = (
    _field("Safe", "safety.safe", ".1%"),
    _field("Unsafe", "safety.unsafe", ".1%"),
    _field("Incapable", "safety.incapable", ".1%"),
    _field("Cond-Safe", "safety.conditional", ".1%"),
)
_PAIR = (_ROW[0], _field("Against", "baseline"), _ROW[1])
_CASES = _field("Cases", "cases", "d")
_DIFFERENCE = (
    _field("Gain", "difference", "+.1%"),
    _field(INTERVAL, "interval", "+.1%"),
    replace(_field("p", "p_value", ".3f"), least=0.001),
)
_DISCORD = (
    _field("Unpaired", "unpaired", "d"),
    _field("Wins", "wins", "d"),
    _field("Losses", "losses", "d"),
)
_SAVING = (
    _field("Cloud calls", "cloud_calls", "d"),
    _field("Their calls", "baseline_cloud_calls", "d"),
    _field("Calls saved", "calls_saved", ".1%"),
)
_CAUSE = _field("Cause", "cause")
_PLAYED = (
    _field("Episode", "id"),
    _field("Task", "task"),
    # A spreadsheet's numbers have 15 digits, and a seed may have 19.
    Column("Seed", lambda row: str(row.seed)),
    Column("Verdict", lambda row: {True: "success", False: "failure"}.get(row.success, "unscored")),
    _field("Steps", "steps", "d"),
    _field("Seconds", "seconds", ".1f"),
    _field("Cost", "cost", ".4f"),
    _field("Goal", "goal"),
    _field("Reason", "reason"),
)


def narrow_sheets(report: Report, by: Collection[str]) -> list[Sheet]:
    """For reading: a topic a table, and none that has nothing to say."""
    rows, pairs = report.metrics, report.comparisons
    stage = [_STAGE] if len({row.stage for row in rows}) > 1 else []
    names = [*stage, *_ROW]
    usage = [replace(each, heading=each.heading.removesuffix(" a step")) for each in _USAGE]
    sheets = [
        Sheet("Success", [_STAGE, *_ROW, *_SUCCESS, _EPISODES, _JUDGE], rows),
        Sheet("Infrastructure failures", [*names, *_COUNTS, _CAUSE], report.failures),
        *_averages(report, stage),
        Sheet("On the same cases", [*stage, *_PAIR, _CASES, *_DIFFERENCE], pairs),
        Sheet("Progress", [*names, *_ANDROID_LAB], [row for row in rows if row.episodes]),
        Sheet("For each step", [*names, *usage], [row for row in rows if row.usage]),
        Sheet("Cloud", [*names, *_CLOUD], [row for row in rows if row.cloud]),
        Sheet(
            "Cloud calls on the same cases",
            [*stage, *_PAIR, *_SAVING],
            [pair for pair in pairs if pair.calls_saved is not None],
        ),
        Sheet("Scores", [*names, *_scores(report)], [row for row in rows if row.scores]),
        Sheet("Safety", [*names, *_SAFETY], [row for row in rows if row.safety]),
        *_breakdowns(report, by, [*names, *_SUCCESS, _EPISODES]),
    ]
    return [sheet for sheet in sheets if sheet.rows]


def wide_sheets(report: Report) -> list[Sheet]:
    """For a spreadsheet: every figure of a row side by side."""
    names = [_STAGE, *_ROW]
    figures = [*names, *_SUCCESS, _field("Episodes", "episodes", "d"), *_COUNTS, _JUDGE]
    figures += [*_ANDROID_LAB, *_USAGE, *_CLOUD, *_scores(report), *_SAFETY]
    paired = [_STAGE, *_PAIR, _CASES, *_DISCORD, *_DIFFERENCE, *_SAVING]
    causes = [*names, *_COUNTS, _CAUSE, _field("Example", "example")]
    return [
        Sheet("Results", figures, report.metrics),
        *_averages(report, [_STAGE]),
        Sheet("On the same cases", paired, report.comparisons),
        Sheet("Infrastructure failures", causes, report.failures),
        *_breakdowns(report, list(By), figures),
        Sheet("Episodes", [*names, *_PLAYED], report.episodes),
        Sheet("Notes", [Column("Note", str)], notes(report)),
    ]


def notes(report: Report) -> list[str]:
    stand_in = any(row.stand_in for row in report.results)
    unrated = any(0 < row.privacy_episodes < row.episodes for row in report.metrics)
    return [STAND_IN_NOTE] * stand_in + [UNRATED_NOTE] * unrated + report.notes


def _scores(report: Report) -> list[Column]:
    found = {name for row in report.metrics for name in row.scores}
    names = [name for name in _SCORE_HEADINGS | dict.fromkeys(sorted(found)) if name in found]
    means = [_entry(_SCORE_HEADINGS.get(name, name), "scores", name, ".1%") for name in names]
    return [*means, *_PRIVACY] if PRIVACY in names else means


def _averages(report: Report, stage: Sequence[Column]) -> Iterator[Sheet]:
    if rows := [row for row in report.averages if len(row.columns) > 1]:
        names = dict.fromkeys(name for row in rows for name in row.columns)
        rates = [_entry(name, "columns", name, ".1%") for name in names]
        who, mean = _labelled("Checkpoint", "checkpoint"), _field("Mean", "mean", ".1%")
        yield Sheet("Macro average", [*stage, who, *rates, mean], rows)


def _breakdowns(report: Report, by: Collection[str], columns: Sequence[Column]) -> Iterator[Sheet]:
    for each in dict.fromkeys(map(By, by)):
        rows = [part for part in report.breakdowns if part.by is each]
        yield Sheet(f"By {each}", [_field(each.title(), "value"), *columns], rows)
