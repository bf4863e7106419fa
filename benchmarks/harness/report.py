"""What every benchmark prints: Markdown, which `make bench` puts into the docs, or JSON."""

import argparse
import json
import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Ratio:
    name: str
    value: float
    at_least: float | None = None
    at_most: float | None = None

    @property
    def target(self) -> str:
        if self.at_least is not None:
            wanted, met = f"At least {self.at_least:g}", self.value >= self.at_least
        elif self.at_most is not None:
            wanted, met = f"At most {self.at_most:g}", self.value <= self.at_most
        else:
            return ""
        return wanted if met else f"{wanted}: **missed**"


@dataclass(frozen=True)
class Report:
    ratios: Sequence[Ratio]
    figures: Mapping[str, object]
    text: Sequence[str]
    """The figures for a reader: each a `table` or a paragraph."""
    failures: Sequence[str] = ()
    """What went wrong in Phoneyard. A missed target is only shown."""

    def markdown(self) -> str:
        rows = [(f"`{ratio.name}`", ratio.value, ratio.target) for ratio in self.ratios]
        ratios = table(("Ratio", "Measured", "Target"), rows) if rows else ""
        failures = "\n".join(f"- **Failed:** {failure}" for failure in self.failures)
        return "\n\n".join(filter(None, [*self.text, ratios, failures]))

    def json(self) -> str:
        failures = {"failures": self.failures} if self.failures else {}
        ratios = {ratio.name: ratio.value for ratio in self.ratios}
        return json.dumps({"ratios": ratios, "figures": {**self.figures, **failures}})


def arguments(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--json", action="store_true")
    return parser


def show(report: Report, options: argparse.Namespace) -> None:
    """Nothing else may write to standard output. Exits with 1 if the report has failures."""
    print(report.json() if options.json else report.markdown())
    if report.failures:
        sys.exit(1)


def number(value: float) -> str:
    """To three digits, or whole if it has more."""
    if isinstance(value, int) or abs(value) >= 99.95:
        return f"{value:,.0f}"
    return f"{value:#.3g}" if abs(value) >= 0.001 else "0"


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Padded, so that it also reads well in a terminal. Columns of numbers are set right."""
    cells = [[number(c) if isinstance(c, int | float) else str(c) for c in row] for row in rows]
    columns = []
    for title, *column in zip(header, *cells, strict=True):
        width = max(3, *map(len, (title, *column)))
        if all(cell.strip("*+-")[:1].isdigit() for cell in column if cell):
            lines = title, "-" * (width - 1) + ":", *column
            columns.append([line.rjust(width) for line in lines])
        else:
            columns.append([line.ljust(width) for line in (title, "-" * width, *column)])
    return "\n".join(f"| {' | '.join(line)} |" for line in zip(*columns, strict=True))


def by_seed(title: str, seeds: Iterable[int], rates: Mapping[str, Sequence[float]]) -> str:
    """A table of rates from 0 to 1, with their means."""
    rows = (
        (name, *(f"{rate:.1%}" for rate in each), f"**{sum(each) / len(each):.1%}**")
        for name, each in rates.items()
    )
    return table((title, *(f"Seed {seed}" for seed in seeds), "Mean"), rows)
