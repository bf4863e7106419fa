"""Finds, before an app runs, the mistakes that its schema cannot: wrong SQL and unknown names."""

from collections.abc import Iterable, Iterator, Set
from contextlib import contextmanager

from phoneyard.errors import StateError
from phoneyard_world.engine.database import CONDITION, EXPRESSION, Database, not_a_value
from phoneyard_world.render.pictures import is_whole_image
from phoneyard_world.render.view import MAX_TEXT_LENGTH
from phoneyard_world.spec import App, Block, Command, Effect, InvalidApp, Page, templates
from phoneyard_world.spec.blocks import Chart, Edit, Image, Text
from phoneyard_world.spec.mistakes import Misplaced, suggestion

MAX_IMAGE_PIXELS = 1 << 23


@contextmanager
def blaming(place: object) -> Iterator[None]:
    """Say where a mistake is."""
    try:
        yield
    except (InvalidApp, StateError) as error:
        raise InvalidApp(f"{place}: {error}") from None


@contextmanager
def _at(line: int) -> Iterator[None]:
    """The innermost line is the one to name. What a stock component holds has none."""
    try:
        yield
    except Misplaced:
        raise
    except (InvalidApp, StateError) as error:
        raise (Misplaced(line, str(error)) if line else error) from None


@contextmanager
def blaming_statements(app: App) -> Iterator[None]:
    """Name the line of the statement in `state` or `seed` that an error quotes."""
    try:
        yield
    except StateError as error:
        for key, statements in (("state", app.state), ("seed", app.seed)):
            for place, statement in enumerate(statements):
                if repr(" ".join(statement.split())) in str(error):
                    raise Misplaced(app.lines[key, place], str(error)) from None
        # The engine's own statements make the tables of `content`, and copies of those of `state`.
        key = "content" if str(error).startswith("content.") else "state"
        raise Misplaced(app.lines.get(key, 1), str(error)) from None


def validate_app(app: App, database: Database) -> None:
    with _at(app.lines["home"]):
        _require_page(app, app.home, set())
    for place, tab in enumerate(app.tabs):
        with _at(app.lines["tabs", place]):
            _require_page(app, tab.page, set())
            _PageValidator(app, app.pages[tab.page], database).texts(set(), tab.badge)
    for name, content in app.images.items():
        if not is_whole_image(content, MAX_IMAGE_PIXELS):
            raise InvalidApp(f"{name} is not a whole image of at most {MAX_IMAGE_PIXELS} pixels")
    for page in app.pages.values():
        with _at(page.line):
            _PageValidator(app, page, database).validate()


def _require_page(app: App, name: str, known: Set[str]) -> None:
    if name not in app.pages:
        raise InvalidApp(f"there is no page {name}{suggestion(name, app.pages)}")
    if missing := set(app.pages[name].takes) - known:
        raise InvalidApp(f"page {name} takes {min(missing)}, which is not a value here")


def _has_words(block: Block) -> bool:
    return isinstance(block, Text) or any(map(_has_words, block.children))


class _PageValidator:
    """Each method is given the names of the values that are known where its subject stands."""

    def __init__(self, app: App, page: Page, database: Database) -> None:
        self._app = app
        self._page = page
        self._database = database

    def validate(self) -> None:
        page = self._page
        with _at(page.lines.get("query", 0)):
            known = self._with_columns(page.query, set(page.takes))
        with _at(page.lines.get("fields", 0)):
            self.texts(known, *page.fields.values())
        known |= set(page.fields)
        for key, text in (("title", page.title), ("fill", page.fill)):
            with _at(page.lines.get(key, 0)):
                self.texts(known, text)
        self._commands([*page.actions, *page.menu, *([page.fab] if page.fab else [])], known)
        self._blocks([*page.toolbar, *page.header, *page.body, *page.footer, *page.floating], known)

    def texts(self, known: Set[str], *texts: str | None) -> None:
        for text in filter(None, texts):
            if len(text) > MAX_TEXT_LENGTH:
                raise InvalidApp(f"a text is longer than {MAX_TEXT_LENGTH} characters")
            for slot in templates.slots(text):
                if slot.sql:
                    self._database.compile(slot.sql, known, EXPRESSION)
                elif slot.name not in known:
                    raise InvalidApp(f"{text!r} uses {{{slot.name}}}, which {not_a_value(known)}")

    def _blocks(self, blocks: Iterable[Block], known: Set[str]) -> None:
        for block in blocks:
            with _at(block.line):
                self._condition(block.when, known)
                self._blocks(block.empty, known)
                self._block(block, self._with_columns(block.each, known))

    def _block(self, block: Block, known: Set[str]) -> None:
        self._condition(block.checked, known)
        known = known | {"checked"} if block.checked else known
        self._condition(block.enabled, known)
        self.texts(known, *block.texts, *(block.text if isinstance(block, Text) else ()))
        self._effects(block.do, known)
        self._effects(block.hold, known)
        self._blocks(block.children, known)
        if (block.do or block.hold) and not (block.label or _has_words(block)):
            raise InvalidApp("it takes touches and has no text, so it needs a `label`")
        if isinstance(block, Edit):
            self._effects(block.submit, known)
            if not (block.label or block.hint):
                raise InvalidApp(f"the field {block.edit} needs a hint, or a title or label")
        elif isinstance(block, Chart):
            if not {"label", "value"} <= set(self._database.columns(block.data, known)):
                raise InvalidApp("a chart's data needs the columns label and value")
        elif isinstance(block, Image) and not (
            "{" in block.image or block.image in self._app.images
        ):
            raise InvalidApp(f"there is no image {block.image} in the app's folder")

    def _commands(self, commands: Iterable[Command], known: Set[str]) -> None:
        for command in commands:
            with _at(command.line):
                self._condition(command.when, known)
                self.texts(known, command.label)
                self._effects(command.do, known)

    def _effects(self, effects: Iterable[Effect], known: Set[str]) -> None:
        for effect in effects:
            with _at(effect.line):
                known = self._effect(effect, known)

    def _effect(self, effect: Effect, outer: Set[str]) -> Set[str]:
        """Returns the names that the later effects know."""
        self._condition(effect.when, outer)
        self.texts(outer, *effect.with_.values())
        known = outer | set(effect.with_)
        self._condition(effect.require, known)
        self.texts(known, effect.toast, effect.else_, effect.launch, effect.clip, effect.share)
        link = effect.pick.page if effect.pick else effect.notify and effect.notify.open
        # A link to another app is checked once all the apps are known.
        if (link := link or effect.open or effect.replace or effect.root) and "." not in link:
            _require_page(self._app, link, known)
        if effect.sql:
            self._database.compile(effect.sql, known)
        elif effect.query:
            outer = outer | set(self._database.columns(effect.query, known))
        elif effect.pick:
            outer = outer | set(effect.pick.takes)
        elif effect.give:
            self.texts(known, *(f"{{{name}}}" for name in effect.give))
        elif isinstance(effect.back, str) and effect.back not in self._app.pages:
            raise InvalidApp(f"there is no page {effect.back}")
        elif effect.setting:
            self.texts(known, effect.setting.key, effect.setting.value)
        elif effect.set:
            self._fields(effect.set)
            self.texts(known, *effect.set.values())
        elif effect.focus:
            self._fields([effect.focus])
        elif effect.notify:
            self.texts(known, effect.notify.title, effect.notify.text)
        elif effect.menu:
            self._commands(effect.menu, known)
        elif effect.sheet:
            self.texts(known, effect.sheet.title)
            self._blocks([*effect.sheet.body, *effect.sheet.footer], known)
        elif effect.dialog:
            self.texts(known, effect.dialog.title, effect.dialog.text)
            self._commands(effect.dialog.buttons, known)
        return outer

    def _with_columns(self, query: str | None, known: Set[str]) -> Set[str]:
        return known | set(self._database.columns(query, known)) if query else known

    def _condition(self, condition: str | None, known: Set[str]) -> None:
        if condition is not None:
            self._database.compile(condition, known, CONDITION)

    def _fields(self, names: Iterable[str]) -> None:
        if missing := set(names) - set(self._page.fields):
            raise InvalidApp(f"{min(missing)} is not one of the page's fields")
