"""The tasks that a stage plays, as they were when it read them."""

import hashlib
import json
from collections.abc import Sequence

from phoneyard.store.bucket import Folder
from phoneyard.store.format import FORMAT_VERSION, check_name, check_version, decoding
from phoneyard.tasks import Task


class TaskFolder(Folder):
    def write_tasks(self, environment: str, tasks: Sequence[Task]) -> str:
        """Returns the copy's name. It follows from the content, so no write changes another."""
        listed = [task.model_dump(mode="json", exclude_defaults=True) for task in tasks]
        content = json.dumps({"formatVersion": FORMAT_VERSION, "tasks": listed}).encode()
        name = f"{environment}.{hashlib.sha256(content).hexdigest()[:16]}"
        self._bucket.put(self._tasks_key(name), content)
        return name

    def read_tasks(self, name: str) -> list[Task]:
        key = self._tasks_key(name)
        content = self._bucket.get(key)
        with decoding(self._bucket.uri(key)):
            copy = json.loads(content)
            check_version(copy["formatVersion"])
            return [Task.model_validate(task) for task in copy["tasks"]]

    def _tasks_key(self, name: str) -> str:
        return f"{self._path}/tasks/{check_name('name for tasks', name)}.json"
