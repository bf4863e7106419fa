"""Recorded screens as small JPEGs, for a person or a model to look at."""

import io

from PIL import ImageDraw, ImageFilter

from phoneyard_world.builder.pixels import WIDTH
from phoneyard_world.builder.recording import Box, Screen
from phoneyard_world.builder.tree import Tree

_BLOT = "#9AA0A6"
_BLUR = 1 / 40
"""Of the screen's width, which leaves not even a headline legible."""
_KEYBOARD = 0.5
"""How far down the screen a keyboard may begin."""


def photograph(screen: Screen, width: int) -> bytes:
    """At most this wide, with private words painted over, and blurred where more may show."""
    image = screen.image()
    size, vouched = image.size, _vouched(screen, image.size)
    for element in screen.elements or ():
        if element.private:
            ImageDraw.Draw(image).rectangle(element.bounds, fill=_BLOT)
    image.thumbnail((width, image.height))
    sharp = Box(*(round(edge * image.width / size[0]) for edge in vouched))
    shown = image.filter(ImageFilter.GaussianBlur(_BLUR * image.width))
    shown.paste(image.crop(sharp), sharp)
    shown.save(file := io.BytesIO(), "JPEG", quality=85)
    return file.getvalue()


def _vouched(screen: Screen, size: tuple[int, int]) -> Box:
    """What the tree describes. It lacks the page behind a pop-up, and a keyboard's suggestions."""
    if not screen.elements:
        return Box(0, 0, *size)
    tree = Tree.of(screen, size)
    box = tree.popup or tree.screen
    if fields := [e.bounds.bottom for e in tree.elements if e.editable and e.focused and e.private]:
        keyboard = max(*fields, round(_KEYBOARD * tree.screen.height))
        box = box.clip(tree.screen._replace(bottom=keyboard)) or box
    return Box(*(round(edge * size[0] / WIDTH) for edge in box))
