"""The app bar, and the bottom navigation."""

from collections.abc import Sequence

from fonticon_mdi7 import MDI7

from phoneyard_world.render.layout import lay
from phoneyard_world.render.scene import CELL, Element, Part, Rect
from phoneyard_world.render.text import measure, shorten
from phoneyard_world.render.theme import BLACK, WHITE, Theme, faded, inked
from phoneyard_world.render.view import Action, PageView, Press, TabView
from phoneyard_world.spec.languages import translated
from phoneyard_world.spec.styles import Bar

TAB_BAR = 56
_MARGIN = 16
_BACK = Action("Back", "arrow_left", Press("back"))
_MORE = Action("More", "dots_vertical", Press("menu"))


def app_bar(view: PageView, style: Bar, width: float, theme: Theme) -> Part:
    if style == "none":
        return Part()
    bar, left, right = Part(width=width, height=CELL), float(_MARGIN), width
    if style == "overlay":
        theme = inked(theme, "white")

    def button(action: Action, x: float, room: float) -> None:
        rect = Rect(x, 0, room, CELL)
        if style == "overlay":
            bar.box(rect.inset(5, 5), faded(BLACK, 0.45), 19)
        if action.icon:
            bar.icon(action.icon, *rect.center, theme.text, 22 if style == "overlay" else 24)
            label = translated(action.label, view.app.language)
            bar.add(Element(rect, description=label, tap=action.tap))
        else:
            bar.text(action.label, *rect.center, word, inked(theme, "accent").text, 0.5)
            bar.add(Element(rect, text=action.label, tap=action.tap))

    word = theme.style(15, "bold")
    if view.can_go_back:
        button(_BACK._replace(icon="chevron_left") if style == "center" else _BACK, 0, CELL)
        left = CELL + 8
    for action in reversed([*view.actions, *([_MORE] if view.page.menu else [])]):
        room = CELL if action.icon else measure(action.label, word) + 2 * _MARGIN
        right -= room
        button(action, right, room)
    if right < CELL * view.can_go_back:
        bar.flaws.append("the app bar has no room for its actions; put some in `menu`")
    if view.toolbar.children:
        left, right = left - 8 * view.can_go_back, min(right, width - _MARGIN)
        inner = lay(view.toolbar, max(0, right - left), theme, CELL)
        bar.parts.append((inner, left, 0))
        bar.height = inner.height
    elif view.title and style != "overlay":
        _title(bar, view, style, Rect(left, 0, max(0, right - left), CELL), theme)
    return bar


def _title(bar: Part, view: PageView, style: Bar, rect: Rect, theme: Theme) -> None:
    font, align = theme.style(20, "bold") if theme.design else theme.style(22), 0.0
    if style == "center":
        side = min(max(rect.x, bar.width - rect.right), bar.width / 2)
        font, align, rect = theme.style(17, "bold"), 0.5, Rect(side, 0, bar.width - 2 * side, CELL)
    elif style == "large":
        font = theme.style(28, "bold")
        if view.can_go_back:
            rect, bar.height = Rect(_MARGIN, CELL, bar.width - 2 * _MARGIN, CELL), 2 * CELL
    x = rect.x + align * rect.width
    bar.text(shorten(view.title, font, rect.width), x, rect.center[1], font, theme.text, align)
    bar.add(Element(rect, text=view.title, id=f"{view.name}_title"))


def tab_bar(tabs: Sequence[TabView], width: float, height: float, theme: Theme) -> Part:
    """`height` reaches to the bottom of the screen."""
    theme = theme.page or theme
    bar, room = Part(width=width, height=height), width / len(tabs)
    bar.box(Rect(0, 0, width, height), theme.card)
    bar.box(Rect(0, 0, width, 1), theme.line)
    pills = not theme.design or theme.design.corners == "round"
    for place, ((label, icon, tap), current, badge) in enumerate(tabs):
        rect = Rect(place * room, 0, room, TAB_BAR)
        x, ink = rect.center[0], inked(theme, "accent").text if current else theme.muted
        if current and pills:
            bar.box(Rect(x - 28, 6, 56, 29), faded(theme.accent, 0.16), 15)
        outline = f"{icon}_outline"
        bar.icon(outline if not current and hasattr(MDI7, outline) else str(icon), x, 21, ink)
        font = theme.style(11, "bold" if current else "medium")
        bar.text(label, x, 46, font, ink, 0.5)
        count = "" if badge == "0" else badge
        if count:
            font = theme.style(10, "bold")
            pill = Rect(x + 5, 5, max(16, measure(count, font) + 8), 16)
            bar.box(pill, theme.color("red"), 8)
            bar.text(count, *pill.center, font, WHITE, 0.5)
        bar.add(Element(rect, label, count, tap=tap, checked=current))
    return bar
