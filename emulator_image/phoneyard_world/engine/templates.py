"""Reads an app's `tasks.yaml`, and fills in what follows from the apps that a task needs."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from phoneyard.errors import InvalidTask
from phoneyard.schema import Located
from phoneyard.tasks import Task, load_tasks, read_files
from phoneyard_world.spec import InvalidApp
from phoneyard_world.spec.files import read_located
from phoneyard_world.spec.manifest import Manifest
from phoneyard_world.spec.mistakes import locate

WHOLE_SUITE = "world"
"""The suite that holds every template."""
CATEGORIES = ("single-app", "cross-app", "mini-app", "question", "impossible")
"""Each is a suite too. A template is in one of the first three, and may be in one of the rest."""


def read_templates(file: Path, owner: str, apps: Mapping[str, Manifest]) -> dict[str, Task]:
    if not file.exists():
        return {}
    try:
        tasks = load_tasks(read_files(file), defaults={"apps": [owner]})
    except InvalidTask as error:
        # This raises, with the line, if the file is not YAML.
        entries = _entries(file)
        named = re.compile(rf"^{re.escape(str(file))}, task (.+?): (.*)", re.MULTILINE)
        problems = named.sub(lambda match: _placed(file, entries, *match.groups()), str(error))
        raise InvalidApp(problems) from None
    for task in tasks:
        if not task.id.startswith(f"{owner}."):
            raise mistake_in(file, task, f"its id must start with `{owner}.`")
        if unknown := [app for app in task.apps if app not in apps]:
            raise mistake_in(file, task, f"apps: there is no app with the id {unknown[0]}")
    return {task.id: _completed(task, apps) for task in tasks}


def may_hold(file: Path, suite: str) -> bool:
    """False where the file need not be parsed to see that it has nothing of the suite."""
    derived = suite in (WHOLE_SUITE, *CATEGORIES)
    if derived or not file.exists():
        return derived
    (content,) = read_files(file).values()
    # UTF-16 has a NUL beside each letter.
    return suite.encode() in content or b"\0" in content


def mistake_in(file: Path, task: Task, problem: str) -> InvalidApp:
    return InvalidApp(_placed(file, _entries(file), task.id, problem))


def _entries(file: Path) -> list[Any]:
    documents = read_located(file)
    return [entry for doc in documents for entry in (doc if isinstance(doc, list) else [doc])]


def _placed(file: Path, entries: list[Any], task: str, problem: str) -> str:
    """A task goes by its id, or else its number. A problem may start with a path in the task."""
    path = [int(step) if step.isdecimal() else step for step in problem.split(":")[0].split(".")]
    lines = [
        locate(entry, path, entry.line)[0]
        for number, entry in enumerate(entries, start=1)
        if isinstance(entry, Located) and str(entry.get("id", number)) == task
    ]
    # Of two with one id, the later is the mistake.
    return f"{file}: line {max(lines, default=1)}, task {task}: {problem}"


def _completed(task: Task, apps: Mapping[str, Manifest]) -> Task:
    hosts = [host for id in task.apps if (host := apps[id].host) in apps]
    needed = list(dict.fromkeys([*task.apps, *filter(None, hosts)]))
    reach = "cross-app" if len(set(needed) - set(hosts)) > 1 else "single-app"
    suites = [*task.suites, WHOLE_SUITE, "mini-app" if hosts and reach != "cross-app" else reach]
    if any(check.impossible for check in task.checks):
        suites.append("impossible")
    elif any(check.says or check.answer for check in task.checks):
        suites.append("question")
    update: dict[str, object] = {"apps": tuple(needed), "suites": tuple(dict.fromkeys(suites))}
    if any(apps[id].split == "test" for id in needed):
        update["split"] = "test"
    if "max_steps" not in task.model_fields_set:
        moves = sum(int(move.times) if move.times.isdecimal() else 4 for move in task.reference)
        update["max_steps"] = min(2 * moves + 10, 1000)
    return task.model_copy(update=update)
