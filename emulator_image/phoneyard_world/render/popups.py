"""What lies over a page: dialogs, menus and toasts."""

from phoneyard_world.render.modules import BODY, BUTTON, LINE, MARGIN, SMALL
from phoneyard_world.render.scene import CELL, WIDTH, Element, Rect, Scene
from phoneyard_world.render.text import Style, measure, shorten, wrap
from phoneyard_world.render.theme import SCRIM
from phoneyard_world.render.view import Popup, Press, Run


def popup(scene: Scene, shown: Popup) -> None:
    """It takes every touch, and like a window on Android it replaces the UI tree."""
    screen = Rect(0, 0, WIDTH, scene.height)
    scene.elements = [Element(screen, tap=Press("back"), listed=False)]
    scene.viewport, scene.beyond = None, []
    if shown.title is None:
        _menu(scene, shown)
    else:
        scene.box(screen, SCRIM)
        _dialog(scene, shown, shown.title)


def toast(scene: Scene, text: str, bottom: float) -> None:
    shown = shorten(text, SMALL, WIDTH - 2 * CELL)
    width = measure(shown, SMALL) + 2 * MARGIN
    rect = Rect((WIDTH - width) / 2, bottom - 44, width, 40)
    scene.box(rect, scene.theme.text, 20)
    scene.text(shown, *rect.center, SMALL, scene.theme.background, align=0.5)


def _menu(scene: Scene, menu: Popup) -> None:
    card = Rect(WIDTH - 4 * CELL - 8, 2 * CELL, 4 * CELL, len(menu.commands) * CELL)
    scene.box(card, scene.theme.surface, 8)
    for number, command in enumerate(menu.commands):
        label = menu.values.fill(command.label)
        rect = Rect(card.x, card.y + number * CELL, card.width, CELL)
        shown = shorten(label, BODY, rect.width - 2 * MARGIN)
        scene.text(shown, rect.x + MARGIN, rect.center[1], BODY, scene.theme.text)
        scene.add(Element(rect, text=label, tap=Run(command.do, menu.values)))


def _dialog(scene: Scene, dialog: Popup, title: str) -> None:
    theme, style = scene.theme, Style(22)
    left, width = CELL, WIDTH - 2 * CELL
    lines = wrap(dialog.text, SMALL, width)[:6]
    rows = 2 + (len(lines) + 1) // 2
    top = (scene.height / CELL - rows) // 2 * CELL
    card = Rect(left, top, width, rows * CELL).inset(-24, -MARGIN)
    scene.box(card, theme.surface, 28)
    scene.add(Element(card, listed=False, opaque=True))
    scene.text(shorten(title, style, width), left, top + CELL / 2, style, theme.text)
    scene.add(Element(Rect(left, top, width, CELL), text=title, id="dialog_title"))
    for number, line in enumerate(lines):
        scene.text(line, left, top + CELL + (number + 0.5) * LINE, SMALL, theme.muted)
    if dialog.text:
        scene.add(Element(Rect(left, top + CELL, width, len(lines) * LINE), text=dialog.text))
    for place, command in enumerate(dialog.commands, start=3 - len(dialog.commands)):
        label = dialog.values.fill(command.label)
        rect = Rect(left + place * 2 * CELL, top + (rows - 1) * CELL, 2 * CELL, CELL)
        scene.text(shorten(label, BUTTON, rect.width), *rect.center, BUTTON, theme.accent, 0.5)
        scene.add(Element(rect, text=label, tap=Run(command.do, dialog.values)))
