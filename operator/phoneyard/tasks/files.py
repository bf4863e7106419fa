"""Reads task files."""

from collections import Counter
from collections.abc import Mapping

import yaml
from pydantic import ValidationError

from phoneyard.errors import InvalidTask, explain
from phoneyard.schema import read_yaml
from phoneyard.tasks.task import Task


def load_tasks(files: Mapping[str, str | bytes]) -> list[Task]:
    """Read files, given by name. Each YAML document is a task or a list of tasks."""
    tasks = [task for name in sorted(files) for task in _load_file(name, files[name])]
    for task_id, count in Counter(task.id for task in tasks).items():
        if count > 1:
            raise InvalidTask(f"{count} tasks have the id {task_id}")
    return tasks


def _load_file(name: str, content: str | bytes) -> list[Task]:
    try:
        documents = read_yaml(content)
    except yaml.YAMLError as error:
        raise InvalidTask(f"{name} is not valid YAML: {error}") from None
    entries = [entry for doc in documents for entry in (doc if isinstance(doc, list) else [doc])]
    tasks = []
    for number, entry in enumerate(entries, start=1):
        try:
            tasks.append(Task.model_validate(entry))
        except ValidationError as error:
            which = entry.get("id", number) if isinstance(entry, dict) else number
            raise InvalidTask(f"{name}, task {which}: {explain(error)}") from None
    return tasks
