"""Turns blocks into items: repeats them, drops the hidden ones, and fills in their values."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from phoneyard.errors import StateError
from phoneyard_world.engine.database import EXPRESSION, Database
from phoneyard_world.engine.guard import Ration
from phoneyard_world.engine.visit import Visit
from phoneyard_world.render.memo import Memo
from phoneyard_world.render.shapes import Sketch
from phoneyard_world.render.view import MAX_TEXT_LENGTH, Datum, Focus, Item, Run, Value, Values
from phoneyard_world.spec import App, Block, Effect, Page, styles, templates
from phoneyard_world.spec.blocks import Avatar, Chart, Edit, Group, Icon, Image, Picture, Text
from phoneyard_world.spec.languages import translated

MAX_ITEMS = 30_000
_ITEM_BYTES = 3000
"""About what an item takes, with its layouts."""
_SHELF = Memo(mib=32)
"""Where phones share what a pure block gives. The item keeps the block, and its id, alive."""


class _State(NamedTuple):
    """What a block inherits."""

    checked: bool = False
    enabled: bool = True
    merged: bool = False
    """Whether its text belongs to the node of a block around it."""


def fill(template: str, values: Values, database: Database) -> str:
    if "{" not in template:
        return template
    slots, end = templates.split(template)
    text = ""
    for before, name, sql, format in slots:
        value = values[name] if name else evaluate(sql, values, database)
        text += before + _spell(value, format)
    return (text + end)[:MAX_TEXT_LENGTH]


def evaluate(expression: str, values: Values, database: Database) -> Value:
    if expression[:1] == ":" and expression[1:] in values:
        return values[expression[1:]]
    rows = database.execute(expression, values, EXPRESSION)[1]
    return rows[0][0] if rows else None


def _spell(value: Value, format: str) -> str:
    if isinstance(value, int | float) and format and abs(value) < 1e18:
        return f"{round(value) if format[-1] == 'd' else value:{format}}"
    if isinstance(value, float):
        return f"{value:.12g}"
    return "" if value is None else str(value)


def _number(value: Value, least: float = 0) -> float:
    """What is not a number counts as none."""
    try:
        return min(max(least, float(value or 0)), 1e12)
    except ValueError:
        return 0


@lru_cache(maxsize=256)
def _plain_group(kind: str, pad: tuple[float, ...], gap: float) -> Group:
    return Group.model_validate({"kind": kind, "pad": pad, "gap": gap})


class Assembly:
    """The items of one frame."""

    def __init__(self, app: App, database: Database, visit: Visit, ration: Ration) -> None:
        self._app, self._database, self._visit, self._ration = app, database, visit, ration
        self._count = 0

    def group(
        self,
        kind: str,
        blocks: Iterable[Block],
        values: Values,
        pad: tuple[float, ...] = (0,),
        gap: float = 0,
    ) -> Item:
        return Item(_plain_group(kind, pad, gap), self._all(blocks, values, _State(), True))

    def page_fill(self, values: Values) -> str:
        page = self._visit.page
        return self._word(page.fill or "", styles.fill, page, values)

    def _all(
        self, blocks: Iterable[Block], values: Values, state: _State, share: bool
    ) -> list[Item]:
        """`share` is false inside a block that is itself shared."""
        items = []
        for block in blocks:
            if block.when and not self._holds(block.when, values):
                continue
            rows = [values]
            if block.each:
                rows = [Values(values | row) for row in self._database.run(block.each, values)]
                if not rows:
                    items += self._all(block.empty, values, state, share)
            for own in rows:
                if share and block.pure:
                    item = self._shared(block, own, state)
                else:
                    item = self._one(block, own, state, share)
                if item:
                    items.append(item)
                    self._count += item.count if share and block.pure else share
                if share:
                    self._ration.require_time()
                    if self._count > MAX_ITEMS:
                        raise StateError(f"line {block.line}: the page is too large")
        return items

    def _shared(self, block: Block, values: Values, state: _State) -> Item | None:
        key = id(block), state, (spelt := repr(values))
        item: Item | None = _SHELF.find(key)
        if not item and (item := self._one(block, values, state, False)):
            _SHELF.keep(key, item, item.count * _ITEM_BYTES + 2 * len(spelt))
        return item

    def _one(self, block: Block, values: Values, state: _State, share: bool) -> Item | None:
        checked, enabled, merged = state
        if block.checked:
            checked = self._holds(block.checked, values)
            values = Values(values, checked=int(checked))
        item = Item(block)
        if block.enabled and not self._holds(block.enabled, values):
            item.disabled, enabled = True, False
        named = bool(block.do or block.hold or block.id or block.label)
        state = _State(checked, enabled, merged or named)
        if block.children:
            item.children = self._all(block.children, values, state, share)
            item.count += sum(child.count for child in item.children)
            item.says = [text for child in item.children for text in child.says]
            if not (item.children or block.width or block.height or block.weight):
                return None
        else:
            self._content(item, values, checked)
            if isinstance(block, Text) and not item.text:
                return None
        self._style(item, values, checked)
        if named or isinstance(block, Edit):
            item.element = self._element(item, values, state) | {"id": block.id}
            item.says = []
        elif item.says and not (item.children or merged):
            item.element = {"text": ", ".join(item.says)}
        return item

    def _content(self, item: Item, values: Values, checked: bool) -> None:
        block = item.block
        if isinstance(block, Text):
            item.text, item.face = self._fill(block.text[checked], values), block.face[checked]
            item.says = [item.text]
        elif isinstance(block, Icon):
            item.text = self._word(block.icon[checked], styles.icon, block, values)
        elif isinstance(block, Picture):
            kind = self._word(block.picture, styles.subject, block, values)
            item.data = Sketch(kind, self._fill(block.key, values), self._fill(block.emoji, values))
        elif isinstance(block, Avatar):
            item.text = self._fill(block.avatar, values)
        elif isinstance(block, Image):
            if (name := self._fill(block.image, values)) not in self._app.images:
                raise StateError(f"line {block.line}: there is no image {name!r}")
            item.data = self._app.images[name]
        elif isinstance(block, Edit):
            # A dialog that followed a navigation can open a sheet with its own page's fields.
            text = self._visit.fields.setdefault(block.edit, "")
            item.text = "•" * len(text) if block.keyboard == "password" else text
            item.face, item.focused = block.face[checked], self._visit.focus == block.edit
            icon = block.icon and self._word(block.icon, styles.icon, block, values)
            item.data = icon, self._fill(block.hint, values)
        elif isinstance(block, Chart):
            item.data = [self._datum(row, block) for row in self._database.run(block.data, values)]
            item.says = [f"{d.label} {d.note}".strip() for d in item.data if d.note]

    def _datum(self, row: Values, block: Block) -> Datum:
        color = self._word("{color}", styles.color, block, row) if row.get("color") else ""
        label, note = _spell(row["label"], ""), _spell(row.get("note"), "")
        return Datum(label, _number(row["value"], -1e12), color, note)

    def _style(self, item: Item, values: Values, checked: bool) -> None:
        block = item.block
        if block.color:
            item.color = self._word(block.color[checked], styles.color, block, values)
        if block.fill:
            item.fill = self._word(block.fill[checked], styles.fill, block, values)
        if block.border:
            item.border = self._word(block.border[checked], styles.color, block, values)
        if block.width is not None:
            item.width = min(self._amount(block.width, values), styles.MAX_LENGTH)
        if block.height is not None:
            item.height = min(self._amount(block.height, values), styles.MAX_LENGTH)
        if block.ratio:
            item.ratio = max(0.1, self._amount(block.ratio, values))
        if block.weight:
            item.weight = self._amount(block.weight, values)
        if block.at:
            x, y = (min(self._amount(share, values), 1) for share in block.at)
            item.at = x, y

    def _element(self, item: Item, values: Values, state: _State) -> dict[str, Any]:
        """A block that takes touches, or has a name, is one node with all the texts in it."""
        block, rest = item.block, list(item.says)
        label = self._fill(translated(block.label or "", self._app.language), values)

        def run(effects: tuple[Effect, ...]) -> Run | None:
            return Run(effects, values) if effects and state.enabled else None

        element: dict[str, Any]
        if isinstance(block, Edit):
            element = {"text": item.text, "description": label or item.data[1], "editable": True}
            tap = Focus(block.edit) if state.enabled else None
            return element | {"focused": item.focused, "tap": tap, "enter": run(block.submit)}
        if label in rest or (rest and not label):
            text = rest.pop(rest.index(label) if label else 0)
            element = {"text": text, "description": ", ".join(rest)}
        else:
            element = {"text": ", ".join(rest), "description": label, "label": label}
        checked = state.checked if block.checked else None
        return element | {"tap": run(block.do), "hold": run(block.hold), "checked": checked}

    def _holds(self, condition: str, values: Values) -> bool:
        if condition[0] == ":" and type(value := values.get(condition[1:])) is int:
            return bool(value)
        return self._database.holds(condition, values)

    def _fill(self, template: str, values: Values) -> str:
        return fill(template, values, self._database)

    def _amount(self, amount: float | str, values: Values) -> float:
        return _number(self._fill(amount, values)) if isinstance(amount, str) else amount

    def _word(
        self, word: str, check: Callable[[str], str], at: Block | Page, values: Values
    ) -> str:
        """One that a value gives could not be checked when the app was read."""
        if "{" not in word:
            return word
        try:
            return check(self._fill(word, values))
        except ValueError as error:
            raise StateError(f"line {at.line}: {error}") from None
