"""Recorded screens as small JPEGs, for a person or a model to look at."""

import io

from PIL import ImageDraw

from phoneyard_world.builder.recording import Screen

_BLOT = "#9AA0A6"


def photograph(screen: Screen, width: int) -> bytes:
    """At most this wide, with the elements whose words are private painted over."""
    image = screen.image()
    for element in screen.elements or ():
        if element.private:
            ImageDraw.Draw(image).rectangle(element.bounds, fill=_BLOT)
    image.thumbnail((width, image.height))
    image.save(file := io.BytesIO(), "JPEG", quality=85)
    return file.getvalue()
