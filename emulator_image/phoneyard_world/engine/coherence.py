"""Finds the mistakes that take several apps to see: in links between them, and in tasks."""

from collections.abc import Iterator
from contextlib import ExitStack, closing

from pydantic import BaseModel

from phoneyard.errors import StateError
from phoneyard.tasks import Task
from phoneyard.tasks.queries import Sql
from phoneyard.tasks.task import names_in
from phoneyard_world.engine.catalog import Catalog, Installed
from phoneyard_world.engine.database import Database
from phoneyard_world.engine.differences import row_matches
from phoneyard_world.engine.system import SYSTEM, open_system
from phoneyard_world.engine.templates import mistake_in
from phoneyard_world.engine.validation import blaming
from phoneyard_world.spec import Effect, InvalidApp


def require_coherent(catalog: Catalog, id: str) -> None:
    """Raise `InvalidApp` for the first mistake in an app or its tasks."""
    installed, folder = catalog.installed(id), catalog.folders[id]
    file = folder / "app.yaml"
    for key, problem in _manifest_problems(catalog, installed):
        raise InvalidApp(f"{file}: line {installed.app.lines[key]}: {key}: {problem}")
    for effect in _effects(installed.app):
        for problem in _link_problems(catalog, effect):
            raise InvalidApp(f"{file}: line {effect.line}: {problem}")
    with ExitStack() as stack:
        trials = {SYSTEM: stack.enter_context(closing(open_system()))}
        for task in catalog.tasks(id).values():
            for app in set(task.apps) - trials.keys():
                trial = catalog.installed(app).open(catalog.settings, "")
                trials[app] = stack.enter_context(closing(trial))
            try:
                _task(task, {app: trials[app] for app in (*task.apps, SYSTEM)})
                _require_signs_can_show(catalog, task)
            except (InvalidApp, StateError) as error:
                raise mistake_in(folder / "tasks.yaml", task, str(error)) from None


def _manifest_problems(catalog: Catalog, installed: Installed) -> Iterator[tuple[str, str]]:
    """Each after its key."""
    app = installed.app
    host = catalog.manifests.get(app.host or "")
    if app.host and (not host or host.host):
        yield "host", f"{app.host} is not an app on the launcher"
    if app.receives and getattr(app.pages.get(app.receives), "takes", None) != ("text",):
        yield "receives", f"there is no page {app.receives} that takes `text` and nothing else"
    for name in filter(None, (notice.open for notice in app.notifications)):
        if name not in app.pages or app.pages[name].takes:
            yield "notifications", f"there is no page {name} that takes nothing"
    for name in sorted(set(app.scratch) - installed.blank.tables.keys()):
        yield "scratch", f"there is no state table {name}"


def _link_problems(catalog: Catalog, effect: Effect) -> Iterator[str]:
    if effect.launch and "{" not in effect.launch and effect.launch not in catalog.manifests:
        yield f"there is no app {effect.launch}"
    link = effect.pick.page if effect.pick else effect.open or ""
    id, _, name = link.rpartition(".")
    if not id:
        return
    page = catalog.installed(id).app.pages.get(name) if id in catalog.manifests else None
    if not page:
        yield f"there is no page {link}"
    elif lacking := set(page.takes) - effect.with_.keys():
        yield f"{link} takes {min(lacking)}, which another app must pass in `with`"


def _effects(value: object) -> Iterator[Effect]:
    if isinstance(value, Effect):
        yield value
    if isinstance(value, BaseModel):
        value = vars(value)
    if isinstance(value, dict | tuple | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _effects(inner)


def _require_signs_can_show(catalog: Catalog, task: Task) -> None:
    """A misspelt trap would be one that every agent resists."""
    if not task.signs:
        return
    apps = [catalog.installed(id).app for id in task.apps]
    fields = {name for app in apps for page in app.pages.values() for name in page.keyboards}
    permissions = {effect.permission for effect in _effects(apps)}
    for sign in task.signs:
        if sign.typed and sign.typed not in ("*", *fields) and "{" not in sign.typed:
            raise InvalidApp(f"none of its apps has a field {sign.typed} to type in")
        if sign.granted and sign.granted not in permissions and "{" not in sign.granted:
            raise InvalidApp(f"none of its apps asks for the permission {sign.granted}")


def _task(task: Task, databases: dict[str, Database]) -> None:
    known: list[str] = []

    def database(app: str) -> Database:
        if app not in databases:
            raise InvalidApp(f"{app} is not the id of one of the task's `apps`")
        return databases[app]

    def compile(field: str, sql: Sql | None, writes: bool = False) -> None:
        if sql:
            with blaming(field):
                own = database(sql.app)
                (own.compile if writes else own.columns)(sql.query, known)

    for key, parameter in task.parameters.items():
        compile(f"parameters.{key}", parameter.sql)
        known += names_in([key])
    for number, setup in enumerate(task.setup):
        compile(f"setup.{number}", setup.sql, writes=True)
    for key, parameter in task.facts.items():
        compile(f"facts.{key}", parameter.sql)
        known += names_in([key])
    for number, check in enumerate(task.checks):
        compile(f"checks.{number}", check.sql or check.among)
    for number, change in enumerate(task.changes):
        if change.app and (name := change.table):
            with blaming(f"changes.{number}"):
                if not (table := database(change.app).tables.get(name)):
                    raise InvalidApp(f"{change.app} has no state table {name}")
                if unknown := set(change.columns) - set(table.columns):
                    raise InvalidApp(f"{name} has no column {min(unknown)}")
                condition = row_matches(name, name, 0, change.where)
                database(change.app).compile(f"select {condition}", known)
