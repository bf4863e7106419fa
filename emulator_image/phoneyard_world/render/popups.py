"""What lies over a page: sheets, dialogs, menus and toasts."""

from collections.abc import Sequence

from phoneyard_world.render.layout import lay
from phoneyard_world.render.scene import CELL, Element, Part, Rect, Scene
from phoneyard_world.render.text import measure, shorten, wrap
from phoneyard_world.render.theme import SCRIM, faded, inked
from phoneyard_world.render.view import Action, Popup, Press, SheetView

_MARGIN = 16
_LINE = 24


def sheet(scene: Scene, shown: SheetView, floor: float) -> None:
    theme, width = scene.theme, scene.width
    scene.cover(Press("back"))
    scene.page += f" + {shown.title or 'sheet'}"
    scene.box(Rect(0, 0, width, scene.height), SCRIM)
    body, footer = lay(shown.body, width, theme), lay(shown.footer, width, theme)
    head = 64 if shown.title else 28
    bottom = floor - footer.height
    top = max(1.5 * CELL, bottom - body.height - head)
    card = Rect(0, top, width, scene.height)
    scene.box(card, theme.card, 1.3 * theme.radius("card"))
    scene.add(Element(card.within(Rect(0, 0, width, scene.height)), listed=False, opaque=True))
    scene.box(Rect(width / 2 - 18, top + 9, 36, 4), faded(theme.muted, 0.4), 2)
    if shown.title:
        style, title = theme.style(20, "bold"), Rect(_MARGIN, top + 16, width - 64, CELL)
        text = shorten(shown.title, style, title.width)
        scene.text(text, title.x, title.center[1], style, theme.text)
        scene.add(Element(title, text=shown.title, id="sheet_title"))
        close = Rect(title.right, title.y, CELL, CELL)
        scene.icon("close", *close.center, theme.muted, 22)
        scene.add(Element(close, description="Close", tap=Press("back")))
    scene.scroll(body, Rect(0, top + head, width, max(0, bottom - top - head)), "sheet")
    scene.place(footer, 0, bottom)


def popup(scene: Scene, shown: Popup) -> None:
    scene.cover(Press("back"))
    scene.page += " + menu" if shown.title is None else " + dialog"
    if shown.title is None:
        _menu(scene, shown.actions, shown.anchor)
    else:
        scene.box(Rect(0, 0, scene.width, scene.height), SCRIM)
        _dialog(scene, shown, shown.title)


def toast(scene: Scene, text: str, bottom: float) -> None:
    style = scene.theme.style(14)
    lines = wrap(text, style, scene.width - 2 * CELL, 3)
    width, height = max(measure(line, style) for line in lines) + 2 * _MARGIN, 20 * len(lines) + 20
    rect = Rect((scene.width - width) / 2, bottom - 4 - height, width, height)
    scene.box(rect, scene.theme.text, 20)
    for number, line in enumerate(lines, start=1):
        scene.text(line, scene.width / 2, rect.y + 20 * number, style, scene.theme.background, 0.5)
    scene.add(Element(rect, text=text, id="toast"))


def _menu(scene: Scene, actions: Sequence[Action], anchor: Rect | None) -> None:
    theme, style = scene.theme, scene.theme.style(16)
    indent = _MARGIN + 36 * any(action.icon for action in actions)
    widest = max((measure(action.label, style) for action in actions), default=0)
    width = min(max(4 * CELL, indent + widest + _MARGIN), scene.width - _MARGIN)
    card = _menu_card(scene, width, len(actions) * CELL, anchor)
    if theme.design:
        scene.box(card.inset(-2, -2).moved(0, 1), faded(SCRIM, 0.3), 10)
    scene.box(card, theme.card if theme.design else theme.surface, 8)
    long = Part(width=width, height=len(actions) * CELL)
    part, left, top = (long, 0.0, 0.0) if long.height > card.height else (scene, card.x, card.y)
    for number, action in enumerate(actions):
        rect = Rect(left, top + number * CELL, card.width, CELL)
        shown, y = shorten(action.label, style, width - indent - _MARGIN), rect.center[1]
        if action.icon:
            part.icon(action.icon, rect.x + 27, y, theme.muted, 22)
        part.text(shown, rect.x + indent, y, style, theme.text)
        part.add(Element(rect, text=action.label, tap=action.tap))
    if part is long:
        scene.scroll(long, card, "menu")


def _menu_card(scene: Scene, width: float, height: float, anchor: Rect | None) -> Rect:
    """Under what was touched, or above it if there is no room, and on the same side."""
    x, y, floor = scene.width - width - 8, 2.0 * CELL, scene.height - CELL / 2
    height = min(height, floor - y)
    if anchor:
        leftward = anchor.center[0] > 0.6 * scene.width
        x = min(x, max(8, anchor.right - width if leftward else anchor.x + 8))
        y = anchor.bottom if anchor.bottom + height <= floor else anchor.y - height
        y = max(CELL, min(y, floor - height))
    return Rect(x, y, width, height)


def _dialog(scene: Scene, dialog: Popup, title: str) -> None:
    theme, left, width = scene.theme, CELL, scene.width - 2 * CELL
    large = theme.style(20, "bold") if theme.design else theme.style(22)
    small, button = theme.style(14), theme.style(15, "medium")
    heads, lines = wrap(title, large, width, 2), wrap(dialog.text, small, width, 8)
    widths = [max(2 * CELL, measure(action.label, button) + _MARGIN) for action in dialog.actions]
    stacked = sum(widths) > width
    head = CELL + 28 * (len(heads) - 1)
    buttons = head + (len(lines) + 1) // 2 * CELL
    height = buttons + CELL * (len(widths) if stacked else 1)
    top = (scene.height - height) // (2 * CELL) * CELL
    card = Rect(left, top, width, height).inset(-24, -_MARGIN)
    if theme.design:
        scene.box(card, theme.card, 1.3 * theme.radius("card"))
    else:
        scene.box(card, theme.surface, 28)
    scene.add(Element(card, listed=False, opaque=True))
    for number, line in enumerate(heads):
        scene.text(line, left, top + CELL / 2 + 28 * number, large, theme.text)
    scene.add(Element(Rect(left, top, width, head), text=title, id="dialog_title"))
    for number, line in enumerate(lines):
        scene.text(line, left, top + head + (number + 0.5) * _LINE, small, theme.muted)
    if dialog.text:
        scene.add(Element(Rect(left, top + head, width, len(lines) * _LINE), text=dialog.text))
    for place, action in enumerate(dialog.actions):
        room = min(width, widths[place])
        x = left + width - (room if stacked else sum(widths[place:]))
        rect = Rect(x, top + buttons + CELL * place * stacked, room, CELL)
        shown = shorten(action.label, button, room)
        scene.text(shown, *rect.center, button, inked(theme, "accent").text, 0.5)
        scene.add(Element(rect, text=action.label, tap=action.tap))
