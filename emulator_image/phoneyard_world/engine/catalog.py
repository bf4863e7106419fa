"""The apps of a world, read and validated once, and shared by all its phones."""

from collections.abc import Iterable, Mapping
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path

from phoneyard.tasks import Task
from phoneyard_world.engine.database import Blank, Database
from phoneyard_world.engine.settings import Settings
from phoneyard_world.engine.validation import blaming, validate_app, validate_task
from phoneyard_world.spec import App, AppSource, InvalidApp, find_apps, read_app

WHOLE_SUITE = "world"
"""The suite that holds every template."""


@dataclass(frozen=True, slots=True)
class Installed:
    app: App
    blank: Blank

    def open(self, settings: Settings, seed: str) -> Database:
        """A database with the contents that the seed gives."""
        database = Database(self.blank, settings, seed)
        for statement in self.app.seed:
            database.execute(statement, {})
        database.mark_start()
        return database


class Catalog:
    def __init__(self, folders: Iterable[Path]) -> None:
        self.apps: dict[str, Installed] = {}
        """By package."""
        self.packages: dict[str, str] = {}
        """By app id."""
        self.tasks: dict[str, Task] = {}
        found = {app.resolve(): app for folder in folders for app in find_apps(folder)}
        sources = [read_app(folder) for folder in found.values()]
        with ExitStack() as stack:
            trials: dict[str, Database] = {}
            for source in sources:
                app = source.app
                with blaming(source.file):
                    trial = self._install(app).open(Settings(app.settings), "")
                    trials[app.id] = trials[app.package] = stack.enter_context(closing(trial))
                    validate_app(app, trial)
            for source in sources:
                self._add_tasks(source, trials)

    def missing(self, task: Task) -> str:
        """An app that a task needs and this world lacks, if there is one."""
        return next((a for a in task.apps if a not in self.packages and a not in self.apps), "")

    def _install(self, app: App) -> Installed:
        if app.id in self.packages or app.package in self.apps:
            raise InvalidApp(f"another app has the id {app.id} or the package {app.package}")
        self.packages[app.id] = app.package
        self.apps[app.package] = Installed(app, Database.build(app))
        return self.apps[app.package]

    def _add_tasks(self, source: AppSource, trials: Mapping[str, Database]) -> None:
        for task in source.tasks:
            with blaming(f"{source.file.with_name('tasks.yaml')}, task {task.id}"):
                if task.id in self.tasks:
                    raise InvalidApp("another app has a task with this id")
                validate_task(task, trials)
            suites = tuple(dict.fromkeys([*task.suites, WHOLE_SUITE]))
            apps = task.apps or (source.app.id,)
            self.tasks[task.id] = task.model_copy(update={"apps": apps, "suites": suites})
