"""Paints scenes with Skia. The phones of a thread share its canvases."""

import threading
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import numpy as np
import simplejpeg
from numpy.typing import NDArray

from phoneyard_world.render.library import load_skia
from phoneyard_world.render.scene import WIDTH, Box, Label, Scene, Shape
from phoneyard_world.render.text import Style, font

Pixels = NDArray[np.uint8]
_JPEG_QUALITY = 90


def _new_surface(width: int, height: int) -> tuple[Pixels, Any]:
    skia = load_skia()
    pixels = np.zeros((height, width, 4), np.uint8)
    return pixels, skia.Surface(pixels, colorType=skia.kRGBA_8888_ColorType)


class _Surfaces(threading.local):
    def __init__(self) -> None:
        self.of_size = lru_cache(maxsize=4)(_new_surface)


_SURFACES = _Surfaces()


def paint(scene: Scene, width: int, height: int) -> Pixels:
    """RGBA pixels, which are good until this thread paints again."""
    pixels, surface = _SURFACES.of_size(width, height)
    canvas = surface.getCanvas()
    canvas.clear(scene.theme.background)
    with load_skia().AutoCanvasRestore(canvas):
        canvas.scale(width / WIDTH, height / scene.height)
        _draw(canvas, scene.shapes, 0, scene.height)
    return pixels


def encode(pixels: Pixels, format: str) -> bytes:
    if format == "png":
        skia = load_skia()
        image = skia.Image.fromarray(pixels, skia.kRGBA_8888_ColorType, copy=False)
        return bytes(image.encodeToData(skia.kPNG, 100))
    return bytes(simplejpeg.encode_jpeg(pixels, _JPEG_QUALITY, "RGBA", "420"))


def _draw(canvas: Any, shapes: Iterable[Shape], top: float, bottom: float) -> None:
    skia = load_skia()
    for shape in shapes:
        if isinstance(shape, Label):
            if shape.text and top - shape.style.size < shape.baseline < bottom + shape.style.size:
                blob = _blob(shape.text, shape.style)
                canvas.drawTextBlob(blob, shape.x, shape.baseline, _brush(shape.color, 0))
        elif isinstance(shape, Box):
            if shape.rect.bottom > top and shape.rect.y < bottom:
                rect, brush = skia.Rect.MakeXYWH(*shape.rect), _brush(shape.color, shape.stroke)
                canvas.drawRoundRect(rect, shape.radius, shape.radius, brush)
        else:
            with skia.AutoCanvasRestore(canvas):
                clip, shift = shape.clip, shape.shift
                canvas.clipRect(skia.Rect.MakeXYWH(*clip))
                canvas.translate(0, shift)
                _draw(canvas, shape.shapes, clip.y - shift, clip.bottom - shift)


@lru_cache(maxsize=4096)
def _blob(text: str, style: Style) -> Any:
    return load_skia().TextBlob.MakeFromString(text, font(style))


@lru_cache(maxsize=1024)
def _brush(color: int, stroke: float) -> Any:
    skia = load_skia()
    style = skia.Paint.kStroke_Style if stroke else skia.Paint.kFill_Style
    return skia.Paint(Color=color, AntiAlias=True, Style=style, StrokeWidth=stroke)
