"""A campaign's results, as Markdown."""

from collections.abc import Iterable, Mapping, Sequence
from statistics import median

from chaos.faults import FAULTS
from chaos.outcome import Recovery
from chaos.rules import Violation


def recovery_table(recoveries: Sequence[Recovery]) -> str:
    rows = []
    for fault in FAULTS:
        own = [each.own_work for each in recoveries if each.fault == fault]
        whole = [each.all_work for each in recoveries if each.fault == fault]
        if own:
            rows.append([fault[0].upper() + fault[1:], str(len(own)), _times(own), _times(whole)])
    spread = "median (worst), s"
    return _table(["Fault", "Times", f"Its work: {spread}", f"All work: {spread}"], rows)


def guards_table(noticed: Mapping[str, Violation]) -> str:
    rows = ([guard, *violation] for guard, violation in noticed.items())
    return _table(["Broken guard", "Rule", "What the checks said"], rows)


def _times(seconds: Sequence[float | None]) -> str:
    known = [each for each in seconds if each is not None]
    worst = f"{max(known):.1f}" if len(known) == len(seconds) else "never"
    return f"{median(known):.1f} ({worst})" if known else worst


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    head, *body = (f"| {' | '.join(cells)} |" for cells in (header, *rows))
    return "\n".join([head, "|---" * len(header) + "|", *body])
