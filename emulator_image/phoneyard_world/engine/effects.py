"""Carries out what a touch on a page asks for."""

from collections.abc import Sequence

from phoneyard.errors import StateError
from phoneyard_world.engine import overlays
from phoneyard_world.engine.device import Device
from phoneyard_world.engine.process import Process
from phoneyard_world.engine.visit import OpenSheet, Picking
from phoneyard_world.render.shapes import Rect
from phoneyard_world.render.view import Popup, Run, Value, Values
from phoneyard_world.spec import Effect
from phoneyard_world.spec.languages import translated


def run(device: Device, effects: Sequence[Effect], values: Values) -> None:
    if device.front and device.front.stack:
        anchor = _anchor(device, effects, values) if any(e.menu for e in effects) else None
        _Run(device, device.front, values, anchor).carry_out(effects)


def _anchor(device: Device, effects: Sequence[Effect], values: Values) -> Rect | None:
    """Where the block that has these effects shows. In a plain task every menu has one place."""
    for element in () if device.variation.plain else device.scene().elements:
        for intent in (element.tap, element.hold):
            if isinstance(intent, Run) and intent.effects is effects and intent.values is values:
                return element.rect
    return None


class _Run:
    """One list of effects. They belong to the page that was touched, wherever they navigate."""

    def __init__(
        self, device: Device, process: Process, values: Values, anchor: Rect | None
    ) -> None:
        self._device = device
        self._process = process
        self._values = values
        self._anchor = anchor
        self._visit = visit = process.stack[-1]
        loaded = device.load(visit.app)
        self._app, self._database, self._composer = loaded.app, loaded.database, loaded.composer
        self._fill = loaded.composer.fill
        visit.popup = visit.picking = None

    def carry_out(self, effects: Sequence[Effect]) -> None:
        with self._database.rationed():
            self._carry_out(effects)

    def _carry_out(self, effects: Sequence[Effect]) -> None:
        for place, effect in enumerate(effects):
            if not self._database.holds(effect.when, self._values):
                continue
            more = {name: self._value(text) for name, text in effect.with_.items()}
            values = Values(self._values | more)
            if self._interrupts(effect, values, effects[place + 1 :]):
                return
            self._change(effect, values)
            self._navigate(effect, values)
            self._show(effect, values)

    def _value(self, template: str) -> Value:
        """A value that is passed on alone keeps its SQL type."""
        if template == f"{{{template[1:-1]}}}" and template[1:-1] in self._values:
            return self._values[template[1:-1]]
        return self._fill(template, self._values)

    def _interrupts(self, effect: Effect, values: Values, rest: Sequence[Effect]) -> bool:
        """Whether the rest is dropped, or put off."""
        device = self._device
        if effect.require and not self._database.holds(effect.require, values):
            device.toast = self._fill(effect.else_ or "", values)
        elif effect.permission and not device.system.allows(self._app.id, effect.permission):
            device.overlay = overlays.permission(
                device, self._app, effect.permission, lambda: self.carry_out(rest)
            )
        elif effect.pick:
            self._visit.picking = Picking(effect.pick.takes, rest, self._values)
            self._follow(effect.pick.page, values)
        else:
            return bool(effect.stop)
        return True

    def _change(self, effect: Effect, values: Values) -> None:
        if effect.sql:
            self._database.execute(effect.sql, values)
        elif effect.query:
            names, rows = self._database.execute(effect.query, values)
            row = rows[0] if rows else [None] * len(names)
            self._values = Values(self._values | dict(zip(names, row, strict=True)))
        elif setting := effect.setting:
            key = setting.namespace, self._fill(setting.key, values)
            self._device.settings[key] = self._fill(setting.value, values)
        elif effect.set:
            texts = {name: self._fill(text, values) for name, text in effect.set.items()}
            self._visit.fields |= texts
            typed = self._composer.fields(self._visit)
            self._values = Values(self._values | {name: typed[name] for name in texts})
        elif notice := effect.notify:
            takes = self._app.pages[notice.open].takes if notice.open else ()
            title, text = self._fill(notice.title, values), self._fill(notice.text, values)
            data = {name: values[name] for name in takes}
            self._device.system.notify(self._app.id, title, text, notice.open, data)
        elif effect.clip is not None:
            self._device.system.copy(self._fill(effect.clip, values))
            self._device.toast = translated("Copied", self._app.language)

    def _navigate(self, effect: Effect, values: Values) -> None:
        process, stack = self._process, self._process.stack
        if effect.open:
            self._follow(effect.open, values)
        elif effect.launch:
            process.open(self._fill(effect.launch, values))
        elif page := effect.replace or effect.root:
            del stack[-1 if effect.replace else process.first_of(self._app.id) :]
            self._follow(page, values)
        elif effect.back is True:
            del stack[-1:]
        elif effect.back:
            first = process.first_of(self._app.id)
            while len(stack) > first + 1 and stack[-1].name != effect.back:
                stack.pop()
        elif effect.give is not None:
            self._give({name: values[name] for name in effect.give})

    def _follow(self, link: str, values: Values) -> None:
        id, _, page = link.rpartition(".")
        self._process.open(id or self._app.id, page, values)

    def _give(self, result: dict[str, Value]) -> None:
        stack = self._process.stack
        for place in reversed(range(len(stack))):
            if picking := stack[place].picking:
                if missing := [name for name in picking.takes if name not in result]:
                    raise StateError(f"page {self._visit.name} does not give {missing[0]}")
                del stack[place + 1 :]
                taken = {name: result[name] for name in picking.takes}
                return run(self._device, picking.rest, Values(picking.values | taken))
        del stack[-1:]
        return None

    def _show(self, effect: Effect, values: Values) -> None:
        stack = self._process.stack
        # A dialog that follows a navigation belongs over the new page.
        top = stack[-1] if stack and stack[-1].app == self._app.id else self._visit
        if dialog := effect.dialog:
            title, text = self._fill(dialog.title, values), self._fill(dialog.text, values)
            top.popup = Popup(self._composer.offered(dialog.buttons, values), title, text)
        elif effect.menu:
            top.show_menu(self._composer.offered(effect.menu, values), self._anchor)
        elif effect.sheet:
            page = self._composer.values(self._visit) or Values()
            own = Values(pair for pair in values.items() if pair not in page.items())
            self._visit.sheet, self._visit.focus = OpenSheet(effect.sheet, own), None
            self._visit.offsets.pop("sheet", None)
        elif effect.close:
            self._visit.sheet = self._visit.focus = None
        elif effect.focus:
            self._visit.focus = effect.focus
        elif effect.toast:
            self._device.toast = self._fill(effect.toast, values)
        elif effect.share is not None:
            text = self._fill(effect.share, values)
            self._device.overlay = overlays.share(self._device, self._process, text)
