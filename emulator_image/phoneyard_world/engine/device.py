"""The phone's system: settings, the launcher, and which apps are open. It implements PhoneState."""

import random
from collections.abc import Mapping, Sequence
from typing import Any

from phoneyard.errors import StateError
from phoneyard.phone import Node
from phoneyard.tasks import DatabaseFile
from phoneyard_world.engine.catalog import Catalog
from phoneyard_world.engine.database import Database
from phoneyard_world.engine.process import Process
from phoneyard_world.engine.settings import Settings
from phoneyard_world.render.scene import Scene
from phoneyard_world.render.screen import lay_out
from phoneyard_world.render.view import PageView, View

LAUNCHER = "com.android.launcher3"


class Device:
    def __init__(self, catalog: Catalog, height: float) -> None:
        self._catalog = catalog
        self._height = height
        self._databases: dict[str, Database] = {}
        self.wipe("")

    def wipe(self, seed: str) -> None:
        """Become a fresh phone, whose contents follow from the seed."""
        for database in self._databases.values():
            database.close()
        apps = [installed.app for installed in self._catalog.apps.values()]
        self._rng = random.Random(seed)
        self._seeds = {app.package: f"{seed}/{app.id}" for app in apps}
        self._databases = {}
        self._processes: dict[str, Process] = {}
        self._scene: Scene | None = None
        self._icons = self._rng.sample(apps, len(apps))
        self.settings = Settings(setting for app in apps for setting in app.settings)
        self.front: Process | None = None
        self._launcher_scrolled = 0.0
        self.toast = ""
        self.error = ""

    def mark_start(self) -> None:
        self.settings.mark_start()
        for database in self._databases.values():
            database.mark_start()

    def invalidate(self) -> None:
        """Say that the screen may have changed."""
        self._scene = None

    def scene(self) -> Scene:
        if self._scene is None:
            page = self._page()
            view = View(
                content=page or self._icons,
                scrolled=self.front.stack[-1].scrolled if self.front else self._launcher_scrolled,
                settings=self.settings,
                toast=self.toast,
            )
            self._scene = lay_out(view, self._height)
        return self._scene

    def scroll(self, distance: float) -> None:
        """Move the body up by this many dp, as far as it goes."""
        reach = self.scene().reach
        if self.front:
            visit = self.front.stack[-1]
            away = distance if visit.page.anchor == "top" else -distance
            visit.scrolled = _moved(visit.scrolled, away, reach)
        else:
            self._launcher_scrolled = _moved(self._launcher_scrolled, distance, reach)
        self.invalidate()

    def close_app(self, package: str) -> None:
        self._require(package)
        if self._processes.pop(package, None) is self.front:
            self.front = None
        self.invalidate()

    def open_apps(self) -> list[str]:
        return list(self._processes)

    def clear(self, package: str) -> None:
        self.close_app(package)
        if database := self._databases.pop(package, None):
            database.close()
        self._seeds[package] = str(self._rng.getrandbits(64))

    def get_setting(self, namespace: str, key: str) -> str | None:
        return self.settings.get((namespace, key))

    def put_setting(self, namespace: str, key: str, value: str) -> None:
        self.settings[namespace, key] = value
        self.invalidate()

    def shell(self, command: Sequence[str]) -> str:
        raise StateError("a mock phone has no shell")

    output = shell

    def sql(self, app: str, query: str, values: Mapping[str, str]) -> Sequence[Sequence[Any]]:
        self.invalidate()
        return self._database(self._catalog.packages.get(app, app)).execute(query, values)[1]

    def query_file(
        self, file: DatabaseFile, query: str, values: Mapping[str, str]
    ) -> Sequence[Sequence[Any]]:
        raise StateError("a mock phone has no database files; leave out `file`")

    def open_app(self, package: str) -> None:
        if package not in self._processes:
            database = self._database(package)
            app = self._catalog.apps[package].app
            self._processes[package] = Process(app, database, self.settings)
        self.front = self._processes[package]
        self.invalidate()

    def foreground(self) -> str:
        # Laying the screen out is what closes an app that has no page left.
        self.scene()
        return self.front.app.package if self.front else LAUNCHER

    focus_owner = foreground

    def launcher(self) -> str:
        return LAUNCHER

    def nodes(self) -> Sequence[Node]:
        return self.scene().nodes()

    def _page(self) -> PageView | None:
        if not self.front:
            return None
        app, page = self.front.app, None
        try:
            page = self.front.view()
        except StateError as error:
            self.toast, self.error = f"{app.name} has stopped", f"{app.name} has stopped: {error}"
        if not page:
            self.close_app(app.package)
        return page

    def _require(self, package: str) -> None:
        if package not in self._catalog.apps:
            raise StateError(f"{package} is not installed")

    def _database(self, package: str) -> Database:
        if package not in self._databases:
            self._require(package)
            installed = self._catalog.apps[package]
            self._databases[package] = installed.open(self.settings, self._seeds[package])
        return self._databases[package]


def _moved(scrolled: float, distance: float, reach: float) -> float:
    return min(max(min(scrolled, reach) + round(distance), 0), reach)
