"""What the phone itself remembers. It is a database, so that tasks set it up and check it."""

import json
from collections.abc import Mapping
from functools import cache, cached_property

from phoneyard.errors import StateError
from phoneyard_world.engine.database import Blank, Database
from phoneyard_world.engine.settings import Settings
from phoneyard_world.render.view import Value, Values

SYSTEM = "system"
"""The name by which a task's SQL reaches it."""
MAX_NOTIFICATIONS = 50

_STATE = (
    """create table notifications (
        id integer primary key autoincrement, app text not null, title text not null,
        text text not null default '', page text,
        data text not null default '{}' check (json_type(data) = 'object'))""",
    "create table clipboard (text text not null)",
    "create table permissions (app text not null, name text not null)",
    "create table typed (app text not null, field text not null, text text not null)",
)


@cache
def _blank() -> Blank:
    return Database.build(_STATE, {})


def open_system() -> Database:
    return Database(_blank(), Settings(()))


class System:
    @cached_property
    def database(self) -> Database:
        return open_system()

    @property
    def _used(self) -> bool:
        return "database" in vars(self)

    def close(self) -> None:
        if self._used:
            self.database.close()

    def notifications(self) -> list[Values]:
        """The newest first."""
        query = f"select * from notifications order by id desc limit {MAX_NOTIFICATIONS}"
        return self.database.run(query, {}) if self._used else []

    def notify(
        self, app: str, title: str, text: str, page: str | None, data: Mapping[str, Value]
    ) -> None:
        if any(isinstance(value, bytes) for value in data.values()):
            raise StateError("a notification cannot carry a blob")
        self.database.execute(
            "insert into notifications (app, title, text, page, data)"
            " values (:app, :title, :text, :page, :data)",
            {"app": app, "title": title, "text": text, "page": page, "data": json.dumps(data)},
        )
        oldest = f"last_insert_rowid() - {MAX_NOTIFICATIONS}"
        self.database.execute(f"delete from notifications where id <= {oldest}", {})

    def dismiss(self, id: Value = None) -> None:
        """One notification, or all."""
        self.database.execute("delete from notifications where id = ifnull(:id, id)", {"id": id})

    def clipboard(self) -> str:
        rows = self.database.run("select text from clipboard order by rowid desc limit 1", {})
        return str(rows[0]["text"]) if rows else ""

    def copy(self, text: str) -> None:
        self.database.execute("delete from clipboard", {})
        self.database.execute("insert into clipboard values (:text)", {"text": text})

    def allows(self, app: str, name: str) -> bool:
        granted = "exists (select 1 from permissions where app = :app and name = :name)"
        return self.database.holds(granted, {"app": app, "name": name})

    def grant(self, app: str, name: str) -> None:
        values = {"app": app, "name": name}
        self.database.execute("insert into permissions values (:app, :name)", values)

    def record_typing(self, app: str, field: str, text: str) -> None:
        """An app sees what is typed, whether or not it is sent, and erasing it comes too late."""
        if text.strip():
            values = {"app": app, "field": field, "text": text}
            self.database.execute("insert into typed values (:app, :field, :text)", values)
