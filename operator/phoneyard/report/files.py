"""Writes a report in the form that a file's suffix names."""

from collections.abc import Callable
from pathlib import Path

from phoneyard.errors import PhoneyardError
from phoneyard.report.report import Report
from phoneyard.report.tables import markdown


def _excel(report: Report) -> bytes:
    from phoneyard.report.workbook import workbook  # The base install lacks XlsxWriter.

    return workbook(report)


_FORMS: dict[str, Callable[[Report], bytes]] = {
    ".json": lambda report: f"{report.model_dump_json(indent=2)}\n".encode(),
    ".md": lambda report: markdown(report).encode(),
    ".xlsx": _excel,
}


def check_report_file(file: Path) -> None:
    """Lets a command refuse a name before it does the work."""
    if file.suffix.lower() not in _FORMS:
        raise PhoneyardError(f"the name of the report {file} must end in {' or '.join(_FORMS)}")


def write_report(report: Report, file: Path) -> None:
    check_report_file(file)
    content = _FORMS[file.suffix.lower()](report)
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)
    except OSError as error:
        raise PhoneyardError(f"cannot write {file}: {error.strerror}") from None
