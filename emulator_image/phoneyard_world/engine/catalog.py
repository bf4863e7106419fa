"""The apps of a world, shared by all its phones. A built-in app is read when it is first used."""

import re
import threading
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import yaml
from pydantic import ValidationError

from phoneyard.errors import explain
from phoneyard.schema import read_yaml
from phoneyard.tasks import Task
from phoneyard_world.engine.database import Blank, Database
from phoneyard_world.engine.settings import Settings
from phoneyard_world.engine.system import SYSTEM
from phoneyard_world.engine.templates import read_templates
from phoneyard_world.engine.validation import blaming, blaming_statements, validate_app
from phoneyard_world.spec import App, InvalidApp, find_apps, read_app
from phoneyard_world.spec.app import Table
from phoneyard_world.spec.files import BUILT_IN, shared_content
from phoneyard_world.spec.manifest import Manifest

BASIC_APPS = ("contacts", "messages", "settings")
_SECTION = re.compile(r"^(\w+):.*\n(?:(?!\w).*\n)*", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Installed:
    app: App
    blank: Blank

    def open(self, settings: Settings, seed: str) -> Database:
        """A database with the contents that the seed gives."""
        database = Database(self.blank, settings, seed)
        with database.rationed():
            for statement in self.app.seed:
                database.execute(statement, {})
        database.mark_start()
        return database


class Catalog:
    def __init__(self, folders: Iterable[Path] = ()) -> None:
        self.manifests: dict[str, Manifest] = {}
        """By id, as is all that follows."""
        self.folders: dict[str, Path] = {}
        self.unreadable: dict[str, InvalidApp] = {}
        """Built-in apps that are left out, so that one which is being written stops no other."""
        self.added: list[str] = []
        """The apps that are not built in."""
        self._ids: dict[str, str] = {}
        self._installed: dict[str, Installed] = {}
        self._tasks: dict[str, dict[str, Task]] = {}
        self._lock = threading.Lock()
        for folder in find_apps(BUILT_IN):
            try:
                self._add(folder, _skim(folder / "app.yaml"))
            except InvalidApp as error:
                self.unreadable[folder.name] = error
        found = {app.resolve(): app for folder in folders for app in find_apps(folder)}
        for folder in (app for path, app in found.items() if path.parent != BUILT_IN.resolve()):
            app = read_app(folder).app
            self._add(folder, app)
            self.added.append(app.id)
        self.launchable = [app for app in self.manifests.values() if not app.host]
        self.settings = Settings(s for app in self.manifests.values() for s in app.settings)

    def id_of(self, name: str) -> str | None:
        """The id of the app that has this id or package."""
        return self._ids.get(name)

    def missing(self, task: Task) -> str:
        """An app that a task needs and this world lacks, if there is one."""
        return next((app for app in task.apps if app not in self._ids), "")

    def installed(self, id: str) -> Installed:
        with self._lock:
            if id not in self._installed:
                self._installed[id] = self._install(id)
            return self._installed[id]

    def tasks(self, id: str) -> dict[str, Task]:
        """The templates in an app's folder."""
        if id not in self._tasks:
            self._tasks[id] = read_templates(self.folders[id] / "tasks.yaml", id, self.manifests)
        return self._tasks[id]

    def task(self, task_id: str) -> Task | None:
        id = task_id.partition(".")[0]
        return self.tasks(id).get(task_id) if id in self.manifests else None

    def _add(self, folder: Path, app: Manifest) -> None:
        if app.id in self._ids or app.id == SYSTEM or app.package in self._ids:
            key, taken = ("package", app.package) if app.package in self._ids else ("id", app.id)
            place = f"{folder / 'app.yaml'}: line {read_app(folder).app.lines[key]}"
            raise InvalidApp(f"{place}: another app has the {key} {taken}")
        self._ids[app.id] = self._ids[app.package] = app.id
        self.manifests[app.id], self.folders[app.id] = app, folder

    def _install(self, id: str) -> Installed:
        source = read_app(self.folders[id])
        app = source.app
        guests = [(m.id, m.name, m.icon, m.color) for m in self.manifests.values() if m.host == id]
        mini_apps = Table(columns=("id", "name", "icon", "color"), rows=tuple(guests))
        with blaming(source.file), blaming_statements(app):
            content = shared_content() | {"mini_apps": mini_apps} | app.content
            installed = Installed(app, Database.build(app.state, content))
            with closing(installed.open(self.settings, "")) as trial:
                validate_app(app, trial)
        return installed


def _skim(file: Path) -> Manifest:
    """Parse only the manifest's keys, which are a hundredth of the file."""
    try:
        sections = _SECTION.finditer(file.read_text(encoding="utf-8") + "\n")
        (fields,) = read_yaml("".join(s[0] for s in sections if s[1] in Manifest.model_fields))
        return Manifest.model_validate(fields)
    except ValidationError as error:
        raise InvalidApp(f"{file}: {explain(error)}") from None
    except (OSError, ValueError, yaml.YAMLError) as error:
        raise InvalidApp(f"{file}: {error}") from None
