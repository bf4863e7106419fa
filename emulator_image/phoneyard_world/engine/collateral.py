"""Finds what an episode changed that its task did not allow."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from phoneyard.errors import StateError
from phoneyard.phone import CheckResult, Verdict
from phoneyard.tasks import Task, fill
from phoneyard.tasks.changes import Change
from phoneyard.tasks.text import Value
from phoneyard_world.engine.database import Database
from phoneyard_world.engine.device import Device
from phoneyard_world.engine.differences import Difference, row_matches

NOTHING_ELSE = "nothing else changed"
_SHOWN = 3


def with_collateral(
    verdict: Verdict, task: Task, values: Mapping[str, Value], device: Device
) -> Verdict:
    """Add the check that nothing else changed. It earns no progress.

    Each stray change shrinks the progress, so that acting on every row is no way to most of it.
    """
    if not verdict.scored:
        return verdict
    try:
        found = list(_unallowed(task, values, device))
    except StateError as error:
        return Verdict(scored=False, reason=f"changes could not be read: {error}")
    detail = ", ".join(found[:_SHOWN]) + (" and more" if len(found) > _SHOWN else "")
    checks = (*verdict.checks, CheckResult(NOTHING_ELSE, not found, detail))
    if not found:
        return replace(verdict, checks=checks)
    reason = "; ".join(filter(None, [verdict.reason, f"{NOTHING_ELSE}: {detail}"]))
    progress = verdict.progress / (1 + len(found))
    return replace(verdict, success=False, progress=progress, checks=checks, reason=reason)


@dataclass(slots=True)
class _Allowance:
    change: Change
    left: float


def _unallowed(task: Task, values: Mapping[str, Value], device: Device) -> Iterator[str]:
    keys = [change.setting for change in task.changes if change.setting]
    keys += [check.setting.key for check in task.checks if check.setting]
    for key in sorted(set(device.settings.changed()) - {fill(key, values) for key in keys}):
        yield f"the setting {key} changed"
    # Those with a condition first, so that a row does not use up one that any row could.
    changes = sorted((c for c in task.changes if c.table), key=lambda change: not change.where)
    allowances = [_Allowance(change, _limit(change, values)) for change in changes]
    for app, database, row in device.differences():
        own = [a for a in allowances if device.catalog.id_of(a.change.app or "") == app]
        if not _spend(own, database, row, values):
            verb = "added" if row.before is None else "removed" if row.after is None else "edited"
            yield f"a row of {app}.{row.table} was {verb} {str(row.values)[:200]}"


def _limit(change: Change, values: Mapping[str, Value]) -> float:
    if not (rows := fill(change.rows, values)).isdecimal() and rows != "any":
        raise StateError(f"`rows` is a whole number or any, not {rows!r}")
    return math.inf if rows == "any" else int(rows)


def _spend(
    allowances: list[_Allowance], database: Database, row: Difference, values: Mapping[str, Value]
) -> bool:
    def first(kind: str, rowid: int) -> _Allowance | None:
        source = row.table if kind == "add" else f"start_{row.table}"
        for allowance in allowances:
            change = allowance.change
            if getattr(change, kind) != row.table or allowance.left < 1:
                continue
            fits = kind != "edit" or row.values.keys() <= set(change.columns)
            if fits and database.holds(row_matches(source, row.table, rowid, change.where), values):
                return allowance
        return None

    needed = [] if row.before is None else [first("remove", row.before)]
    needed += [] if row.after is None else [first("add", row.after)]
    # SQLite can give a new row the id of one just removed, so an edit may also be those two.
    if row.before is not None and row.after is not None and (edit := first("edit", row.before)):
        needed = [edit]
    if None in needed:
        return False
    for allowance in filter(None, needed):
        allowance.left -= 1
    return True
