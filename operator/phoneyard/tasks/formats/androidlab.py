"""The task files of THUDM/Android-Lab, each of which has one app's tasks."""

import re
from collections.abc import Mapping
from typing import Any

from pydantic import Field

from phoneyard.tasks.formats.androidlab_judges import HUMAN_STEPS, PACKAGES, QUERIES
from phoneyard.tasks.formats.foreign import Draft, Foreign

MAX_STEPS = 25


class _Task(Foreign):
    task_id: str
    task: str
    metric_type: str = "operation"
    adb_query: str | None = None


class _File(Foreign):
    package: str
    tasks: list[_Task] = Field(min_length=1)


def convert(document: Mapping[str, Any]) -> list[Draft]:
    file = _File.model_validate(document)
    return [_draft(task, PACKAGES.get(file.package, file.package)) for task in file.tasks]


def _draft(task: _Task, package: str) -> Draft:
    judged = QUERIES.get((task.task_id, _script(task.adb_query or "")))
    scoring = judged or {"rubric": {"question": task.metric_type == "query_detect"}}
    apps = [package, *scoring.get("apps", ())]
    needs = [f"the app {app}, with the data that it has in AndroidLab's snapshot" for app in apps]
    if "rubric" in scoring:
        needs.append("a model judge, in place of the Python that metric_func names")
    if task.adb_query and not judged:
        needs.append(f"what `{task.adb_query}` should print: it is not run, and the judge decides")
    fields = scoring | {
        "id": task.task_id,
        "goal": task.task,
        "apps": apps,
        "split": "test",
        "suites": ["androidlab", "single-app"],
        "maxSteps": MAX_STEPS,
        "humanSteps": HUMAN_STEPS.get(task.task_id),
        # It starts in the app, as AndroidLab does, and not on the page where the last one ended.
        "setup": [
            *scoring.get("setup", ()),
            {"shell": ["am", "force-stop", package]},
            {"openApp": package},
        ],
    }
    return Draft(fields, tuple(needs))


def _script(adb_query: str) -> str:
    """Only to recognise it. AndroidLab hands it to the host's shell, which is never done here."""
    return " ".join(re.sub("['\"]", "", adb_query).split()).removeprefix("adb shell ")
