"""Results worked out from episodes, and their tables. Nothing here reads the store."""

from phoneyard.report.agreement import Agreement, agreements
from phoneyard.report.breakdowns import By
from phoneyard.report.files import check_report_file, write_report
from phoneyard.report.judged import Judged, arrange
from phoneyard.report.metrics import Metrics, measure
from phoneyard.report.report import Report, build_report
from phoneyard.report.results import Result, summarize
from phoneyard.report.statistics import wilson_interval
from phoneyard.report.tables import plain, print_report

__all__ = [
    "Agreement",
    "By",
    "Judged",
    "Metrics",
    "Report",
    "Result",
    "agreements",
    "arrange",
    "build_report",
    "check_report_file",
    "measure",
    "plain",
    "print_report",
    "summarize",
    "wilson_interval",
    "write_report",
]
