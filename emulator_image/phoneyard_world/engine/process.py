"""An open app's back stack. A link puts another app's page on it, so that Back returns."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from phoneyard.errors import StateError
from phoneyard_world.engine.composer import Composer
from phoneyard_world.engine.database import Database
from phoneyard_world.engine.visit import Visit
from phoneyard_world.render.view import MAX_TEXT_LENGTH, PageView, Value, Values
from phoneyard_world.spec import App

MAX_STACK = 64


@dataclass(frozen=True, slots=True)
class Loaded:
    """An app with its data on one phone."""

    app: App
    database: Database
    composer: Composer


class Process:
    def __init__(self, id: str, load: Callable[[str], Loaded]) -> None:
        self.id = id
        self.stack: list[Visit] = []
        self._load = load
        self.open(id)

    def view(self) -> PageView | None:
        """Closes pages whose subject is gone. None when no page is left."""
        while self.stack:
            visit = self.stack[-1]
            composer = self._load(visit.app).composer
            if (values := composer.values(visit)) is not None:
                return composer.view(visit, values, len(self.stack) > 1)
            self.stack.pop()
        return None

    def open(self, id: str, name: str = "", values: Mapping[str, Value] = Values()) -> None:
        """Open a page of an app, by default its home page."""
        if len(self.stack) >= MAX_STACK:
            raise StateError(f"more than {MAX_STACK} pages are open")
        loaded = self._load(id)
        name = name or loaded.app.home
        if not (page := loaded.app.pages.get(name)):
            raise StateError(f"{id} has no page {name}")
        if missing := [key for key in page.takes if key not in values]:
            raise StateError(f"{id}'s page {name} takes {missing[0]}, and was not given it")
        visit = Visit(id, name, page, Values({key: values[key] for key in page.takes}))
        if (known := loaded.composer.values(visit)) is not None:
            with loaded.database.rationed():
                visit.fields = {
                    key: loaded.composer.fill(text, known) for key, text in page.fields.items()
                }
            if self.stack:
                self.stack[-1].focus = self.stack[-1].sheet = None
            self.stack.append(visit)

    def first_of(self, id: str) -> int:
        """Where the pages of this app that are on top begin."""
        place = len(self.stack)
        while place and self.stack[place - 1].app == id:
            place -= 1
        return place

    def back(self) -> None:
        visit = self.stack[-1]
        if visit.popup:
            visit.popup = None
        elif visit.focus:
            visit.focus = None
        elif visit.sheet:
            visit.sheet = None
        else:
            self.stack.pop()

    def menu(self) -> None:
        visit = self.stack[-1]
        loaded = self._load(visit.app)
        if visit.popup:
            visit.popup = None
        elif (values := loaded.composer.values(visit)) is not None:
            with loaded.database.rationed():
                visit.show_menu(loaded.composer.offered(visit.page.menu, values))

    def write(self, text: str, erase: int) -> bool:
        """Whether a field had the focus."""
        visit = self.stack[-1]
        if not visit.focus or visit.popup:
            return False
        old = visit.fields.get(visit.focus, "")
        visit.fields[visit.focus] = (old[: max(0, len(old) - erase)] + text)[:MAX_TEXT_LENGTH]
        if visit.keys == "upper":
            visit.keys = "lower"
        return True
