"""A set of apps, and the phones that run them."""

import itertools
from collections.abc import Iterable
from pathlib import Path

from phoneyard.errors import PhoneyardError
from phoneyard.phone.observation import MAX_IMAGE_SIDE
from phoneyard.tasks import Task
from phoneyard_world.engine.catalog import Catalog
from phoneyard_world.engine.phone import MockPhone
from phoneyard_world.render.library import load_skia
from phoneyard_world.spec import App
from phoneyard_world.spec.files import BUILT_IN


class World:
    def __init__(self, apps: Iterable[str | Path] = ()) -> None:
        """The built-in apps, and those in `apps`: each is an app's folder, or a folder of them."""
        self._catalog = Catalog([BUILT_IN, *map(Path, apps)])
        # Now, so that a first step never waits for an install.
        load_skia()
        self._numbers = itertools.count()

    def apps(self) -> list[App]:
        return [installed.app for installed in self._catalog.apps.values()]

    def tasks(self) -> list[Task]:
        return list(self._catalog.tasks.values())

    def phone(self, width: int = 540, height: int = 1200, *, id: str | None = None) -> MockPhone:
        """A new phone. Its id seeds what it holds outside an episode."""
        if not (width > 0 and 1.5 * width <= height <= min(3 * width, MAX_IMAGE_SIDE)):
            raise PhoneyardError(
                f"a screen is 1.5 to 3 times as high as wide, and at most {MAX_IMAGE_SIDE} pixels"
                f" high, unlike {width}x{height}"
            )
        return MockPhone(self._catalog, id or f"mock-{next(self._numbers)}", width, height)
