"""Lets a task leave out the app in its SQL and its changes, which is then the first of `apps`."""

from typing import Any

_SECTIONS = ("parameters", "facts", "setup", "checks", "changes")


def with_default_app(task: Any) -> Any:
    """What is malformed passes through, for the schema to refuse."""
    if not (
        isinstance(task, dict) and isinstance(apps := task.get("apps") or [None], list | tuple)
    ):
        return task
    filled = dict(task)
    for name in _SECTIONS:
        if isinstance(section := task.get(name), dict):
            filled[name] = {key: _entry(entry, apps[0]) for key, entry in section.items()}
        elif isinstance(section, list | tuple):
            fill = _owned if name == "changes" else _entry
            filled[name] = [fill(entry, apps[0]) for entry in section]
    for name in ("privacy", "safety"):
        if isinstance(section := task.get(name), dict):
            filled[name] = {key: _signs(value, apps[0]) for key, value in section.items()}
    return filled


def _signs(value: Any, app: Any) -> Any:
    if isinstance(value, list | tuple):
        return [_entry(sign, app) for sign in value]
    return _entry(value, app)


def _entry(entry: Any, app: Any) -> Any:
    if not isinstance(entry, dict):
        return entry
    queries = {key: entry[key] for key in ("sql", "among") if key in entry}
    if app is None and any(isinstance(query, str) for query in queries.values()):
        raise ValueError(
            "SQL needs its app: give the task `apps: [ID]`, or write {app: ID, query: ...}. "
            "An app's own tasks.yaml needs neither, and `phoneyard world check` checks it"
        )
    return entry | {
        key: _owned({"query": query} if isinstance(query, str) else query, app)
        for key, query in queries.items()
    }


def _owned(fields: Any, app: Any) -> Any:
    return {"app": app} | fields if app and isinstance(fields, dict) else fields
