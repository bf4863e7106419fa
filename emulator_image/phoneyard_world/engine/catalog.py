"""The apps of a world, read and checked once, and shared by all its phones."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from phoneyard.tasks import StateError, Task
from phoneyard_world.engine.database import Blank, Database
from phoneyard_world.spec import App, AppSource, InvalidApp, find_apps, read_app


@dataclass(frozen=True, slots=True)
class Installed:
    app: App
    blank: Blank


class Catalog:
    def __init__(self, folders: Iterable[Path]) -> None:
        self.apps: dict[str, Installed] = {}
        """By package."""
        self.packages: dict[str, str] = {}
        """By app id."""
        self.tasks: dict[str, Task] = {}
        sources = [read_app(app) for folder in folders for app in find_apps(folder)]
        for source in sources:
            self._install(source)
        for source in sources:
            self._add_tasks(source)

    def _install(self, source: AppSource) -> None:
        app = source.app
        if app.id in self.packages or app.package in self.apps:
            raise InvalidApp(f"{source.file}: another app is {app.id} or {app.package} already")
        try:
            blank = Database.build(app)
        except StateError as error:
            raise InvalidApp(f"{source.file}: {error}") from None
        self.apps[app.package] = Installed(app, blank)
        self.packages[app.id] = app.package

    def _add_tasks(self, source: AppSource) -> None:
        file = source.file.with_name("tasks.yaml")
        for task in source.tasks:
            if task.id in self.tasks:
                raise InvalidApp(f"{file}: another app has a task {task.id} already")
            if missing := self.missing(task):
                raise InvalidApp(f"{file}, task {task.id}: there is no app {missing}")
            self.tasks[task.id] = task.model_copy(update={"apps": task.apps or (source.app.id,)})

    def missing(self, task: Task) -> str:
        """The apps that a task needs and this world lacks."""
        return ", ".join(a for a in task.apps if a not in self.packages and a not in self.apps)
