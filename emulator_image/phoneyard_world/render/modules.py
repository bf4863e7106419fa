"""How each shared module looks. A module takes the space it needs from the end of a column."""

from collections.abc import Iterable

from phoneyard.tasks.task import Setting
from phoneyard_world.render.scene import CELL, WIDTH, Element, Rect, Scene
from phoneyard_world.render.text import Style, measure, shorten, tail, wrap
from phoneyard_world.render.theme import WHITE, Theme, avatar_color
from phoneyard_world.render.view import Focus, Item, Run, Values
from phoneyard_world.spec import Effect
from phoneyard_world.spec.effects import Control
from phoneyard_world.spec.modules import Bubble, Input, Preference, Profile, Row

TITLE = Style(18, "medium")
BODY = Style(16)
SMALL = Style(14)
BUTTON = Style(15, "medium")
LINE = 24
MARGIN = 16
_ICON_X, _TEXT_X = 28, 56


def column(items: Iterable[Item], theme: Theme, focus: str | None) -> Scene:
    scene = Scene(theme)
    for item in items:
        block = item.block
        if block.row:
            element = _row(scene, block.row, item)
        elif block.preference:
            element = _preference(scene, block.preference, item)
        elif block.profile:
            element = _profile(scene, block.profile, item)
        elif block.bubble:
            element = _bubble(scene, block.bubble, item)
        elif block.input:
            element = _input(scene, block.input, item, focus == block.input.field)
        elif block.button:
            element = _button(scene, block.button, item)
        elif block.heading:
            element = _heading(scene, item.values.fill(block.heading))
        else:
            element = _text(scene, item.values.fill(block.text or ""))
        element.id = block.id
        scene.add(element)
    return scene


def icon_button(scene: Scene, rect: Rect, control: Control, values: Values, color: int) -> None:
    scene.icon(control.icon or "check", *rect.center, color)
    scene.add(Element(rect, description=values.fill(control.label), tap=Run(control.do, values)))


def _take(scene: Scene, height: float) -> Rect:
    rect = Rect(0, scene.height, WIDTH, height)
    scene.height += height
    return rect


def _avatar(scene: Scene, name: str, x: float, y: float, radius: float) -> None:
    scene.circle(x, y, radius, avatar_color(name))
    scene.text(name[:1].upper(), x, y, Style(radius * 1.1, "medium"), WHITE, align=0.5)


def _row(scene: Scene, row: Row, item: Item) -> Element:
    theme, values = scene.theme, item.values
    title, subtitle, detail = map(values.fill, (row.title, row.subtitle, row.detail))
    rect = _take(scene, 72 if subtitle else CELL)
    y, right = rect.center[1], float(WIDTH - MARGIN)
    left = _TEXT_X if row.avatar or row.icon else MARGIN
    if row.avatar:
        _avatar(scene, title, _ICON_X, y, 18)
    elif row.icon:
        scene.icon(row.icon, _ICON_X, y, theme.accent)
    if detail:
        shown = shorten(detail, SMALL, WIDTH / 2)
        scene.text(shown, right, y, SMALL, theme.muted, align=1)
        right -= measure(shown, SMALL) + 8
    if row.badge and item.on:
        scene.icon(row.badge, right - 10, y, theme.accent, 20)
        right -= 28
    if subtitle:
        scene.text(shorten(subtitle, SMALL, right - left), left, y + 12, SMALL, theme.muted)
        y -= 10
    scene.text(shorten(title, TITLE, right - left), left, y, TITLE, theme.text)
    return Element(
        rect,
        text=title,
        description=", ".join(filter(None, (subtitle, detail))),
        tap=Run(row.do, values) if row.do else None,
        hold=Run(row.hold, values) if row.hold else None,
    )


def _preference(scene: Scene, preference: Preference, item: Item) -> Element:
    element = _row(scene, Row(title=preference.title, icon=preference.icon), item)
    theme, y = scene.theme, element.rect.center[1]
    track = Rect(WIDTH - MARGIN - 52, y - 15, 52, 30)
    if preference.control == "radio":
        icon = "radiobox_marked" if item.on else "radiobox_blank"
        scene.icon(icon, track.right - 12, y, theme.accent if item.on else theme.muted)
    elif item.on:
        scene.box(track, theme.accent, 15)
        scene.circle(track.right - 15, y, 11, theme.background)
    else:
        scene.box(track, theme.surface, 15)
        scene.box(track.inset(1, 1), theme.muted, 14, stroke=2)
        scene.circle(track.x + 15, y, 8, theme.muted)
    value = preference.off if item.on and preference.control == "switch" else preference.on
    setting = Setting(namespace=preference.namespace, key=preference.key, value=value)
    element.tap, element.checked = Run([Effect(setting=setting)], item.values), item.on
    return element


def _heading(scene: Scene, text: str) -> Element:
    rect = _take(scene, CELL)
    shown = shorten(text, BUTTON, WIDTH - 2 * MARGIN)
    scene.text(shown, MARGIN, rect.y + 30, BUTTON, scene.theme.accent)
    return Element(rect, text=text)


def _text(scene: Scene, text: str) -> Element:
    lines = wrap(text, BODY, WIDTH - 2 * MARGIN)
    rect = _take(scene, (len(lines) + 1) * LINE)
    for number, line in enumerate(lines, start=1):
        scene.text(line, MARGIN, rect.y + number * LINE, BODY, scene.theme.muted)
    return Element(rect, text=text)


def _profile(scene: Scene, profile: Profile, item: Item) -> Element:
    name, style = item.values.fill(profile.name), Style(28)
    _avatar(scene, name, *_take(scene, 3 * CELL).center, 56)
    rect = _take(scene, CELL)
    shown = shorten(name, style, WIDTH - 2 * MARGIN)
    scene.text(shown, *rect.center, style, scene.theme.text, align=0.5)
    return Element(rect, text=name)


def _bubble(scene: Scene, bubble: Bubble, item: Item) -> Element:
    theme, text = scene.theme, item.values.fill(bubble.text)
    lines = wrap(text, BODY, 250)
    width = max(measure(line, BODY) for line in lines) + 2 * MARGIN
    space = _take(scene, (len(lines) + 1) * LINE)
    left = WIDTH - MARGIN - width if item.on else MARGIN
    rect = Rect(left, space.y + 4, width, space.height - 8)
    fill, ink = (theme.accent, theme.background) if item.on else (theme.surface, theme.text)
    scene.box(rect, fill, 20)
    for number, line in enumerate(lines, start=1):
        scene.text(line, left + MARGIN, space.y + number * LINE, BODY, ink)
    return Element(rect, text=text)


def _input(scene: Scene, field: Input, item: Item, focused: bool) -> Element:
    theme, values = scene.theme, item.values
    text, hint = str(values[field.field]), values.fill(field.hint)
    space = _take(scene, CELL if field.submit else 72)
    y, left = space.center[1], _TEXT_X if field.icon else MARGIN
    rect = Rect(left, y - CELL / 2, WIDTH - left - (CELL if field.submit else MARGIN), CELL)
    if field.icon:
        scene.icon(field.icon, _ICON_X, y, theme.muted)
    if field.submit:
        scene.box(rect.inset(0, 2), theme.surface, 22)
        color = theme.accent if text else theme.muted
        icon_button(scene, Rect(rect.right, rect.y, CELL, CELL), field.submit, values, color)
    else:
        scene.box(rect, theme.accent if focused else theme.muted, 6, stroke=2 if focused else 1)
    room = rect.width - 2 * MARGIN
    shown = tail(text, BODY, room)
    ink = theme.text if text else theme.muted
    scene.text(shown or shorten(hint, BODY, room), left + MARGIN, y, BODY, ink)
    if focused:
        scene.box(Rect(left + MARGIN + measure(shown, BODY), y - 11, 2, 22), theme.accent)
    return Element(rect, text, hint, tap=Focus(field.field), editable=True, focused=focused)


def _button(scene: Scene, control: Control, item: Item) -> Element:
    label = item.values.fill(control.label)
    rect = _take(scene, 72).inset(MARGIN, 12)
    scene.box(rect, scene.theme.accent, 24)
    shown = shorten(label, BUTTON, rect.width - CELL)
    scene.text(shown, *rect.center, BUTTON, scene.theme.background, align=0.5)
    return Element(rect, text=label, tap=Run(control.do, item.values))
