"""Results worked out from episodes, and their tables. Nothing here reads the store."""

from phoneyard.report.results import Judged, Result, summarize, summarize_by_task, wilson_interval
from phoneyard.report.tables import plain, results_table, tasks_table

__all__ = [
    "Judged",
    "Result",
    "plain",
    "results_table",
    "summarize",
    "summarize_by_task",
    "tasks_table",
    "wilson_interval",
]
