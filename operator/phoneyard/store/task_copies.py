"""The tasks that a stage plays, as they were when it read them."""

import hashlib
from collections.abc import Sequence
from typing import Any

from phoneyard.store.folder import Folder
from phoneyard.store.format import check_name
from phoneyard.store.versions import Record, decoding
from phoneyard.tasks import Task


class _Copy(Record):
    tasks: list[dict[str, Any]]
    """Not `Task`: a field that is unknown here may be a guard, and must not be ignored."""


class TaskFolder(Folder):
    def write_tasks(self, environment: str, tasks: Sequence[Task]) -> str:
        """Returns the copy's name. It follows from the content, so no write changes another."""
        listed = [task.model_dump(mode="json", exclude_defaults=True) for task in tasks]
        content = _Copy(tasks=listed).encode()
        name = f"{environment}.{hashlib.sha256(content).hexdigest()[:16]}"
        self._bucket.put(self._tasks_key(name), content)
        return name

    def read_tasks(self, name: str) -> list[Task]:
        key = self._tasks_key(name)
        content = self._bucket.get(key)
        with decoding(self._bucket.uri(key)):
            return [Task.model_validate(task) for task in _Copy.decode(content).tasks]

    def _tasks_key(self, name: str) -> str:
        return f"{self._path}/tasks/{check_name('name for tasks', name)}.json"
