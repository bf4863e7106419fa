"""Writes task templates for what a built app can do."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, groupby, islice
from typing import Any

from phoneyard_world.builder.drafts import Draft
from phoneyard_world.builder.pages import marker
from phoneyard_world.builder.records import Records
from phoneyard_world.builder.routes import Routes, came_later, moves_of
from phoneyard_world.builder.state import Choice, Entry, Removal, State, Switch
from phoneyard_world.builder.tables import Table
from phoneyard_world.builder.wiring import fixed_record, label_of, passes_record
from phoneyard_world.builder.words import Names, as_name, quoted

SUITE = "built"
MOST_OF_A_SORT = 16
_SWITCHES_A_PAGE = 4
_WORDS = ["coffee", "garden", "morning run", "blue lake", "piano", "window seat", "old town"]
_ON_OR_OFF = {"state, wanted": {"sql": "values ('on', 1), ('off', 0)"}}


@dataclass(frozen=True, slots=True)
class Template:
    sort: str
    task: dict[str, Any]


class Tasks:
    def __init__(self, app: dict[str, Any], routes: Routes, records: Records) -> None:
        self._id, self._name, self._package = app["id"], as_name(app["name"]), app["package"]
        self._routes, self._records = routes, records
        self._ids = Names()

    def write(
        self, drafts: Sequence[Draft], tables: Sequence[Table], state: State
    ) -> list[Template]:
        """For the most visited pages first."""
        reached = {page for page in self._routes if page.title}
        switches = (
            switch
            for page, own in groupby(state.switches, key=lambda switch: switch.page)
            if page in reached
            for switch in islice(own, _SWITCHES_A_PAGE)
        )
        changes = chain(
            (self._choice(choice) for choice in state.choices if choice.page in reached),
            (self._removal(each) for each in state.removals if each.table.page in reached),
            (self._entry(entry) for entry in state.entries if entry.page in reached),
        )
        sorts = (
            (t for page in drafts if self._routes.get(page) for t in self._opening(page)),
            (t for switch in switches for t in self._switch(switch)),
            changes,
            (t for table in tables if table.page in reached for t in self._questions(table)),
        )
        return [template for sort in sorts for template in islice(sort, MOST_OF_A_SORT)]

    def _opening(self, page: Draft) -> Iterator[Template]:
        screen = {"package": self._package, "id": marker(page)}
        goal, sort = f"open {self._title(page)}", "navigation"
        if any(self._records.table_of(link.control) for link in self._routes[page]):
            sort = "record"
        elif any(map(came_later, self._routes[page])):
            # The real app shows the way only in some state, which the copy does not have.
            return
        if subject := self._subject(page)[1] if page in self._records.tables else "":
            screen["label"], last = subject, self._routes[page][-1].control
            if self._records.table_of(last) or last.name == subject or not page.title:
                goal = f'open "{subject}"'
            elif subject not in goal:
                goal += f' for "{subject}"'
        if page.title or subject:
            checks = [{"screen": screen}]
            yield self._template(sort, f"open_{page.name}", goal, page, {"checks": checks})

    def _switch(self, switch: Switch) -> Iterator[Template]:
        page, key, table = switch.page, switch.key, switch.table
        label, more = label_of(switch.control, self._records), dict(_ON_OR_OFF)
        goal = f'turn "{switch.control.name}" {{state}} on {self._title(page)}'
        name, column, row = "switches", "is_on", quoted(key)
        if table:
            own = self._records.table_of(switch.control)
            source, subject = (own, f"{{{own.name}}}") if own else self._subject(page)
            if not source or subject in source.records:
                return
            name, column, row = table.name, key, f":{source.name}"
            more |= _any_row(source)
            goal = f'turn "{switch.control.name}" {{state}} for "{subject}"'
            if switch.control is table.row or any(n in switch.control.name for n in table.records):
                goal = f'turn "{subject}" {{state}} on {self._title(page)}'
            label = label.replace("{name}", subject)
        parts = {
            "parameters": more,
            "setup": [{"sql": f"update {name} set {column} = not :wanted where name = {row}"}],
            "checks": [{"sql": f"select {column} = :wanted from {name} where name = {row}"}],
            "changes": [{"edit": name, "columns": [column]}],
            "reference": [{"tap": label}],
        }
        yield self._template("state", f"set_{key}", goal, page, parts)

    def _choice(self, choice: Choice) -> Template:
        others = [piece.name for piece in choice.options if piece.name != choice.first]
        chosen = f"select value = :option from choices where name = {quoted(choice.key)}"
        parts = {
            "parameters": {"option": {"choice": others}},
            "checks": [{"sql": chosen}],
            "changes": [{"edit": "choices", "columns": ["value"]}],
            "reference": [{"tap": "{option}"}],
        }
        goal = f'choose "{{option}}" on {self._title(choice.page)}'
        return self._template("state", f"choose_on_{choice.page.name}", goal, choice.page, parts)

    def _removal(self, removal: Removal) -> Template:
        table, name = removal.table, f"{{{removal.table.name}}}"
        parts = {
            "parameters": _any_row(table),
            "checks": [
                {"sql": f"select place is null from {table.name} where name = :{table.name}"}
            ],
            "changes": [{"edit": table.name, "columns": ["place"]}],
            "reference": [
                {"tap": label_of(removal.control, self._records).replace("{name}", name)}
            ],
        }
        goal = f'remove "{name}" from the list on {self._title(table.page)}'
        return self._template("state", f"remove_from_{table.name}", goal, table.page, parts)

    def _entry(self, entry: Entry) -> Template:
        name, page = entry.control.name, entry.page
        start = (
            [{"longPress": name}, {"tap": "Clear"}] if page.fields[entry.key] else [{"tap": name}]
        )
        parts = {
            "parameters": {"words": {"choice": _WORDS}},
            "checks": [
                {"sql": f"select value = :words from entries where name = {quoted(entry.key)}"}
            ],
            "reference": [*start, {"type": "{words}"}, {"press": "enter"}],
        }
        goal = f'on {self._title(page)}, make the field "{name}" say "{{words}}", and press Enter'
        return self._template("state", f"fill_{entry.key}", goal, page, parts)

    def _questions(self, table: Table) -> Iterator[Template]:
        name, where = f"{{{table.name}}}", f"on {self._title(table.page)}"
        lone = [column for column in table.slots if column != "name"]
        for column in lone:
            meaning = table.meanings.get(column) or ("the other text" if len(lone) == 1 else "")
            values = {str(r[column]) for r in table.records.values() if r["place"] and r[column]}
            if not meaning or len(values) < 2 or max(map(len, values)) > 60:
                continue
            if not all(any(map(str.isalnum, value)) for value in values):
                continue
            known = f"from {table.name} where place > 0 and {column} is not null"
            among = {} if column in table.counts else {"among": f"select {column} {known}"}
            parts = {
                "parameters": {f"{table.name}, answer": {"sql": f"select name, {column} {known}"}},
                "checks": [{"says": "{answer}"} | among],
                "reference": [{"see": name}, {"answer": "{answer}"}],
            }
            goal = f'what is {meaning} of "{name}" {where}?'
            yield self._template("question", f"ask_{table.name}_{column}", goal, table.page, parts)
        listed = f"select name from {table.name} where place > 0"
        if sum(piece.repeat is not None for piece in table.page.tracing.walk()) == 1:
            parts = {
                "parameters": {"answer": {"sql": f"{listed} order by place limit 1"}},
                "checks": [{"says": "{answer}", "among": listed}],
                "reference": [{"see": "{answer}"}, {"answer": "{answer}"}],
            }
            goal = f"which entry comes first in the list {where}?"
            yield self._template("question", f"ask_{table.name}_first", goal, table.page, parts)

    def _title(self, page: Draft) -> str:
        """In terms of the route's record: a seed may leave the recorded one out of its list."""
        table, subject = self._subject(page)
        if not table:
            return page.title
        if page.title.endswith((" detail page", " item page")):
            return f'the page of "{subject}"'
        names = "|".join(map(re.escape, sorted(table.records, key=len, reverse=True)))
        quoted_name = rf'(?<![A-Za-z0-9])({names})(?![A-Za-z0-9])(?=[^"]*"[^"]*$)'
        return re.sub(quoted_name, lambda _: subject, page.title, count=1)

    def _subject(self, page: Draft) -> tuple[Table | None, str]:
        """The record for which the route opens a page: its table, and its name or parameter."""
        for link in reversed(self._routes[page]):
            if name := fixed_record(link, self._records):
                return self._records.tables.get(page), name
            if table := self._records.table_of(link.control):
                return table, f"{{{table.name}}}"
            if not passes_record(link, self._records):
                break
        return None, ""

    def _template(
        self, sort: str, id: str, goal: str, page: Draft, parts: dict[str, Any]
    ) -> Template:
        """`parts` has what is to be done once the page is open."""
        parameters: dict[str, Any] = {}
        moves: list[dict[str, str]] = []
        for link in self._routes[page]:
            table = self._records.table_of(link.control)
            parameters |= _any_row(table) if table else {}
            moves += moves_of(link, self._records, f"{{{table.name}}}" if table else "")
        task = {
            "id": f"{self._id}.{self._ids.new(id)}",
            "goal": f"In {self._name}, {goal}",
            "suites": [SUITE, self._id],
            "parameters": parameters | parts.get("parameters", {}),
            "setup": [*parts.get("setup", ()), {"openApp": self._package}],
            "checks": parts["checks"],
            "changes": parts.get("changes"),
            "reference": [*moves, *parts.get("reference", ())],
        }
        return Template(sort, {key: value for key, value in task.items() if value})


def _any_row(table: Table) -> dict[str, Any]:
    """A parameter that is named after its table."""
    return {table.name: {"sql": f"select name from {table.name} where place > 0"}}
