"""The on-screen keyboard."""

from functools import lru_cache

from phoneyard_world.render.scene import CELL, Element, Part, Rect, Scene
from phoneyard_world.render.shapes import Layer
from phoneyard_world.render.text import Style
from phoneyard_world.render.theme import Theme
from phoneyard_world.render.view import Intent, Press, SwitchKeys, Write

HEIGHT = 5 * CELL
"""Four rows of keys, and the navigation bar."""
_LAYERS = {
    "lower": ("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    "upper": ("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"),
    "symbols": ("1234567890", "@#$_&-+()/", "*\"':;!?"),
}
_DIGITS = ("123", "456", "789", "-0.")


def keyboard(scene: Scene, layer: str, theme: Theme) -> None:
    top = scene.height - HEIGHT
    keys = _keys(layer, theme, scene.width, top)
    scene.elements += keys.elements
    scene.shapes.append(Layer(keys.shapes, 0, 0, key=keys))


@lru_cache(maxsize=256)
def _keys(layer: str, theme: Theme, width: float, top: float) -> Part:
    part, side = Part(), width / 10
    part.box(Rect(0, top, width, HEIGHT), theme.surface)
    part.add(Element(Rect(0, top, width, HEIGHT), listed=False, opaque=True))

    def key(row: int, start: float, span: float, intent: Intent) -> tuple[float, float]:
        rect = Rect(start * side, top + row * CELL, span * side, CELL)
        writes = isinstance(intent, Write) and intent.text
        part.box(rect.inset(2.5, 4), theme.background if writes else theme.tint, 6)
        part.add(Element(rect, tap=intent, listed=False))
        return rect.center

    def character(row: int, start: float, text: str, span: float = 1) -> None:
        part.text(text, *key(row, start, span, Write(text)), Style(20), theme.text, align=0.5)

    if layer == "digits":
        for row, characters in enumerate(_DIGITS):
            for place, text in enumerate(characters):
                character(row, 2.5 * place, text, 2.5)
        part.icon("backspace_outline", *key(0, 7.5, 2.5, Write("", erase=1)), theme.text)
        part.icon("keyboard_return", *key(3, 7.5, 2.5, Press("enter")), theme.text)
        return part
    for row, characters in enumerate(_LAYERS[layer]):
        for place, text in enumerate(characters):
            character(row, (10 - len(characters)) / 2 + place, text)
    shift = SwitchKeys("upper" if layer == "lower" else "lower")
    arrow = "arrow_up_bold" if layer == "upper" else "arrow_up_bold_outline"
    part.icon(arrow, *key(2, 0, 1.5, shift), theme.text)
    part.icon("backspace_outline", *key(2, 8.5, 1.5, Write("", erase=1)), theme.text)
    label, other = ("ABC", "lower") if layer == "symbols" else ("?123", "symbols")
    part.text(label, *key(3, 0, 1.5, SwitchKeys(other)), Style(14, "medium"), theme.text, 0.5)
    character(3, 1.5, ",")
    key(3, 2.5, 5, Write(" "))
    character(3, 7.5, ".")
    part.icon("keyboard_return", *key(3, 8.5, 1.5, Press("enter")), theme.text)
    return part
