"""Judges a phone's state by a task's checks."""

from collections.abc import Mapping

from phoneyard.errors import StateError
from phoneyard.phone import CheckResult, Verdict
from phoneyard.tasks.state import PhoneState
from phoneyard.tasks.task import Check, ScreenCheck, Task, fill


def judge(task: Task, values: Mapping[str, str], state: PhoneState, answer: str) -> Verdict:
    results = []
    for number, check in enumerate(task.checks, start=1):
        name = check.name or f"check {number}"
        try:
            problem = _problem(check, values, state, answer)
        except StateError as error:
            return Verdict(scored=False, reason=f"{name} could not be read: {error}")
        results.append(CheckResult(name, passed=not problem, detail=problem))
    failed = [result for result in results if not result.passed]
    return Verdict(
        scored=True,
        success=not failed,
        progress=1 - len(failed) / len(results),
        checks=tuple(results),
        reason="; ".join(f"{result.name}: {result.detail}" for result in failed),
    )


def _problem(check: Check, values: Mapping[str, str], state: PhoneState, answer: str) -> str:
    """Why the check fails, or nothing when it passes."""
    if setting := check.setting:
        found = state.get_setting(setting.namespace, fill(setting.key, values))
        return _difference(found, fill(setting.value, values))
    if sql := check.sql:
        rows = state.sql(sql.app, sql.query, values)
        found = str(rows[0][0]) if rows and rows[0][0] is not None else None
        return _difference(found, fill(sql.equals, values))
    if shell := check.shell:
        output = state.shell([fill(argument, values) for argument in shell.command])
        wanted = fill(shell.contains, values)
        return "" if wanted in output else f"the output lacks {wanted!r}"
    if check.screen:
        return _screen_problem(check.screen, values, state)
    assert check.answer is not None
    return _difference(_plain(answer), _plain(fill(check.answer, values)))


def _screen_problem(check: ScreenCheck, values: Mapping[str, str], state: PhoneState) -> str:
    wanted = {
        field: fill(value, values) if isinstance(value, str) else value
        for field, value in check.model_dump(exclude_none=True).items()
    }
    package = wanted.pop("package", None)
    if package and (problem := _difference(state.foreground(), str(package))):
        return problem
    if not wanted or any(
        all(getattr(node, field) == value for field, value in wanted.items())
        for node in state.nodes()
    ):
        return ""
    return f"no node has {wanted}"


def _difference(found: str | None, wanted: str) -> str:
    return "" if found == wanted else f"found {found!r}, not {wanted!r}"


def _plain(answer: str) -> str:
    return " ".join(answer.casefold().split()).removesuffix(".")
