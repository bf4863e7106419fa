"""A page on the back stack."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from phoneyard_world.render.shapes import Rect
from phoneyard_world.render.view import Action, Popup, Values
from phoneyard_world.spec import Effect, Page
from phoneyard_world.spec.effects import Sheet


@dataclass(frozen=True, slots=True, eq=False)
class OpenSheet:
    sheet: Sheet
    values: Values
    """Those of the place that opened it, where they are not the page's."""


@dataclass(frozen=True, slots=True)
class Picking:
    """Effects that wait for a page above to give a result."""

    takes: Sequence[str]
    rest: Sequence[Effect]
    values: Values


@dataclass(slots=True, eq=False)
class Visit:
    app: str
    name: str
    page: Page
    taken: Values
    fields: dict[str, str] = field(default_factory=dict)
    focus: str | None = None
    keys: str = "lower"
    offsets: dict[str, float] = field(default_factory=dict)
    popup: Popup | None = None
    sheet: OpenSheet | None = None
    picking: Picking | None = None

    def show_menu(self, actions: Sequence[Action], anchor: Rect | None = None) -> None:
        self.popup = Popup(actions, anchor=anchor) if actions else None
        self.offsets.pop("menu", None)
