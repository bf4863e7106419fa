"""Answers a page's queries, which gives the view to draw."""

import re
from collections.abc import Iterable

from phoneyard_world.engine.database import Database
from phoneyard_world.engine.items import Assembly, fill
from phoneyard_world.engine.visit import Visit
from phoneyard_world.render.view import Action, PageView, Run, SheetView, TabView, Value, Values
from phoneyard_world.spec import App, Command, Effect
from phoneyard_world.spec.app import Tab

_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,14})(\.[0-9]{1,15})?")
_TYPED_NUMBER = re.compile(r" *-?([0-9]{1,15}|(?=\.[0-9]))(\.[0-9]{0,15})? *")


class Composer:
    def __init__(self, app: App, database: Database) -> None:
        self._app = app
        self._database = database

    def view(self, visit: Visit, values: Values, can_go_back: bool) -> PageView:
        with self._database.rationed() as ration:
            made = Assembly(self._app, self._database, visit, ration)
            return self._view(made, visit, values, can_go_back)

    def _view(self, made: Assembly, visit: Visit, values: Values, can_go_back: bool) -> PageView:
        page, tabs = visit.page, self._app.tabs
        sheet = None
        if visit.sheet:
            inner, own = visit.sheet.sheet, Values(values | visit.sheet.values | self.fields(visit))
            body, footer = (
                made.group("column", inner.body, own),
                made.group("column", inner.footer, own),
            )
            sheet = SheetView(self.fill(inner.title, own), body, footer)
        on_tab = any(tab.page == visit.name for tab in tabs)
        return PageView(
            app=self._app,
            name=visit.name,
            page=page,
            title=self.fill(page.title, values),
            fill=made.page_fill(values),
            toolbar=made.group("row", page.toolbar, values, gap=10),
            actions=self.offered(page.actions, values),
            fab=next(iter(self.offered([page.fab] if page.fab else [], values)), None),
            header=made.group("column", page.header, values),
            body=made.group("column", page.body, values, page.pad, page.gap),
            footer=made.group("column", page.footer, values),
            floating=made.group("stack", page.floating, values),
            tabs=[self._tab(tab, visit.name) for tab in tabs if on_tab],
            focus=visit.focus,
            keys="digits" if page.keyboards.get(visit.focus or "") == "number" else visit.keys,
            sheet=sheet,
            popup=visit.popup,
            can_go_back=can_go_back,
        )

    def values(self, visit: Visit) -> Values | None:
        rows = self._database.run(visit.page.query, visit.taken) if visit.page.query else [Values()]
        return Values(visit.taken | rows[0] | self.fields(visit)) if rows else None

    def fields(self, visit: Visit) -> Values:
        """Numbers are numbers, since in SQLite every text is greater than every number."""
        keyboards = visit.page.keyboards
        return Values({k: _typed(text, keyboards.get(k)) for k, text in visit.fields.items()})

    def fill(self, template: str, values: Values) -> str:
        return fill(template, values, self._database)

    def offered(self, commands: Iterable[Command], values: Values) -> list[Action]:
        return [
            Action(self.fill(command.label, values), command.icon, Run(command.do, values))
            for command in commands
            if self._database.holds(command.when, values)
        ]

    def _tab(self, tab: Tab, current: str) -> TabView:
        action = Action(tab.label, tab.icon, Run([Effect(root=tab.page)], Values()))
        return TabView(action, tab.page == current, self.fill(tab.badge, Values()))


def _typed(text: str, keyboard: str | None) -> Value:
    if keyboard == "number":
        number, otherwise = _TYPED_NUMBER.fullmatch(text), None
    else:
        number, otherwise = None if keyboard else _NUMBER.fullmatch(text), text
    return otherwise if not number else float(text) if number[2] else int(text)
