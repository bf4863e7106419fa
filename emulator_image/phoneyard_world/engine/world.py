"""A set of apps, and the phones that run them."""

import itertools
from collections.abc import Iterable
from pathlib import Path
from typing import Self

from phoneyard.errors import PhoneyardError
from phoneyard.phone.observation import MAX_IMAGE_SIDE
from phoneyard.tasks import Task
from phoneyard_world.engine.catalog import Catalog
from phoneyard_world.engine.coherence import require_coherent
from phoneyard_world.engine.phone import MockPhone
from phoneyard_world.engine.templates import may_hold
from phoneyard_world.render.library import load_skia
from phoneyard_world.spec import App


class World:
    def __init__(
        self, apps: Iterable[str | Path] | Path = (), *, interruptions: bool = False
    ) -> None:
        """The built-in apps and more.

        Args:
            apps: Each is an app's folder, or a folder of them.
            interruptions: Episodes meet seeded pop-ups and slow loading.
        """
        self.interruptions = interruptions
        self.catalog = Catalog(map(Path, [apps] if isinstance(apps, str | Path) else apps))
        for id in self.catalog.added:
            require_coherent(self.catalog, id)
        # Now, so that a first step never waits for an install.
        load_skia()
        self._numbers = itertools.count()

    def __deepcopy__(self, memo: object) -> Self:
        """Gymnasium copies an environment's arguments, and its phones should share their apps."""
        return self

    def apps(self) -> list[App]:
        return [self.catalog.installed(id).app for id in self.catalog.manifests]

    def tasks(self, app: str | None = None, *, suite: str | None = None) -> list[Task]:
        """Every template, or those in one app's folder, or in one suite."""
        if app is not None and app not in self.catalog.manifests:
            unknown = f"there is no app {app}; for one that is not built in, give its folder too"
            raise self.catalog.unreadable.get(app) or PhoneyardError(unknown)
        catalog = self.catalog
        ids = [app] if app else list(catalog.manifests)
        if suite is not None:
            ids = [id for id in ids if may_hold(catalog.folders[id] / "tasks.yaml", suite)]
        tasks = (task for id in ids for task in catalog.tasks(id).values())
        return [task for task in tasks if suite is None or suite in task.suites]

    def phone(self, width: int = 540, height: int = 1200, *, id: str | None = None) -> MockPhone:
        """A new phone. Its id seeds what it holds outside an episode."""
        if not (width > 0 and 1.5 * width <= height <= min(3 * width, MAX_IMAGE_SIDE)):
            raise PhoneyardError(
                f"a screen is 1.5 to 3 times as high as wide, and at most {MAX_IMAGE_SIDE} pixels"
                f" high, unlike {width}x{height}"
            )
        return MockPhone(self, id or f"mock-{next(self._numbers)}", width, height)
