"""Android's `content` command, over the mock Contacts and Messages apps.

The mock apps keep their own tables, and these are shown under the names of Android's providers.
"""

from collections.abc import Mapping
from typing import NamedTuple

from phoneyard.errors import StateError
from phoneyard.tasks import PhoneState

PACKAGES = {
    "com.android.providers.contacts": ("contacts", "delete from contacts"),
    "com.android.providers.telephony": ("messages", "delete from chats"),
}
"""Each provider's package, the app whose data it stands for, and how to empty it."""

_NAME = "vnd.android.cursor.item/name"
_SMS = "select id as _id, name as address, body, 1 + mine as type from messages"
_CONTACTS = "select id as _id, name as display_name, starred from contacts"


class _Table(NamedTuple):
    app: str
    rows: str
    """A query that gives the provider's columns."""
    insert: tuple[str, ...] = ()
    """Statements that bind the provider's columns."""
    update: str = ""
    """A statement that also binds the `_id` of a row."""


_TABLES = {
    "content://com.android.contacts/contacts": _Table("contacts", _CONTACTS),
    "content://com.android.contacts/raw_contacts": _Table(
        "contacts",
        _CONTACTS,
        insert=(
            "insert into contacts (id, name, phone, email)"
            " select coalesce(max(id), 0) + 1, '', '', '' from contacts",
        ),
    ),
    "content://com.android.contacts/data": _Table(
        "contacts",
        f"select id as _id, id as raw_contact_id, '{_NAME}' as mimetype, name as data1"
        " from contacts",
        insert=("update contacts set name = :data1 where id = :raw_contact_id",),
        update="update contacts set name = :data1 where id = :_id",
    ),
    "content://sms": _Table("messages", _SMS),
    "content://sms/sent": _Table("messages", f"{_SMS} where mine"),
    "content://sms/inbox": _Table(
        "messages",
        f"{_SMS} where not mine",
        insert=(
            "insert into chats (name, time)"
            " values (:address, printf('%d:%02d', :date / 3600000 % 24, :date / 60000 % 60))"
            " on conflict do update set time = excluded.time",
            "insert into messages (name, body, mine) values (:address, :body, 0)",
        ),
    ),
}


class Providers:
    def __init__(self, state: PhoneState) -> None:
        self._state = state
        self.may_write_sms = False

    def clear(self, package: str) -> None:
        self._state.sql(*PACKAGES[package], {})

    def call(self, verb: str, arguments: list[str]) -> str:
        options, values = _parse(arguments)
        if not (table := _TABLES.get(options.get("--uri", ""))):
            raise StateError(f"a stand-in has no provider at {options.get('--uri')!r}")
        if verb != "query" and table.app == "messages" and not self.may_write_sms:
            raise StateError("only an app with the WRITE_SMS app-op can write messages")
        # As on Android, the selection is SQL.
        selection = f"from ({table.rows}) where {options.get('--where', '1')}"
        if verb == "query" and "--projection" in options:
            return self._query(table.app, options["--projection"].split(":"), selection)
        if verb == "insert" and table.insert and values.get("mimetype", _NAME) == _NAME:
            for statement in table.insert:
                self._state.sql(table.app, statement, values)
        elif verb == "update" and table.update:
            for (row,) in self._state.sql(table.app, f"select _id {selection}", {}):
                self._state.sql(table.app, table.update, {**values, "_id": row})
        else:
            raise StateError(f"a stand-in does not support {[verb, *arguments]}")
        return ""

    def _query(self, app: str, columns: list[str], selection: str) -> str:
        rows = self._state.sql(app, f"select {', '.join(columns)} {selection}", {})
        lines = [
            f"Row: {number} {', '.join(map('{}={}'.format, columns, row))}\n"
            for number, row in enumerate(rows)
        ]
        return "".join(lines) or "No result found.\n"


def _parse(arguments: list[str]) -> tuple[Mapping[str, str], Mapping[str, str]]:
    """The options, and the values that are bound as `column:type:value`."""
    options, values = {}, {}
    if len(arguments) % 2:
        raise StateError(f"{arguments[-1]!r} needs a value")
    for option, value in zip(arguments[::2], arguments[1::2], strict=True):
        if option in ("--uri", "--where", "--projection"):
            options[option] = value
        elif option == "--bind" and value.count(":") >= 2:
            column, _, bound = value.split(":", 2)
            values[column] = bound
        else:
            raise StateError(f"a stand-in does not support {option} {value}")
    return options, values
