"""Paints scenes with Skia. The phones of a thread share its canvases."""

import math
import threading
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import numpy as np
import simplejpeg

from phoneyard_world.render.fonts import font
from phoneyard_world.render.library import Pixels, load_skia, quick_surface, surface
from phoneyard_world.render.memo import Memo
from phoneyard_world.render.pictures import emoji_image, picture
from phoneyard_world.render.scene import Scene
from phoneyard_world.render.shapes import Box, Gradient, Label, Layer, Line, Photo, Rect, Shape
from phoneyard_world.render.text import EMOJI, Style, measure, runs

_JPEG_QUALITY = 90
_MAX_PICTURE_PIXELS = 1 << 24
_SNAPPED_FROM_PIXELS = 14
_KEYED_LAYERS = Memo(16)


def _new_surface(width: int, height: int) -> tuple[Pixels, Any, Any]:
    pixels = np.zeros((height, width, 4), np.uint8)
    return pixels, surface(pixels), quick_surface(pixels)


class _Surfaces(threading.local):
    def __init__(self) -> None:
        self.of_size = lru_cache(maxsize=4)(_new_surface)


_SURFACES = _Surfaces()


def paint(scene: Scene, width: int, height: int) -> Pixels:
    """RGBA pixels, which are good until this thread paints again."""
    pixels, for_shapes, for_pictures = _SURFACES.of_size(width, height)
    canvas = for_shapes.getCanvas()
    canvas.clear(scene.theme.background)
    painter = _Painter(scene, pixels, canvas, for_pictures.getCanvas())
    with load_skia().AutoCanvasRestore(canvas):
        canvas.scale(painter.across, painter.down)
        painter.draw(scene.shapes, 0, 0)
    return pixels


def encode(pixels: Pixels, format: str) -> bytes:
    if format == "png":
        skia = load_skia()
        image = skia.Image.fromarray(pixels, skia.kRGBA_8888_ColorType, copy=False)
        return bytes(image.encodeToData(skia.kPNG, 100))
    return bytes(simplejpeg.encode_jpeg(pixels, _JPEG_QUALITY, "RGBA", "420"))


class _Painter:
    def __init__(self, scene: Scene, pixels: Pixels, canvas: Any, for_pictures: Any) -> None:
        """Both canvases draw into the pixels."""
        self._pixels = pixels
        self._canvas, self._for_pictures, self._skia = canvas, for_pictures, load_skia()
        self._clips: list[tuple[Any, float]] = []
        self.across, self.down = pixels.shape[1] / scene.width, pixels.shape[0] / scene.height
        self._level = scene.theme.design is not None
        """Puts baselines on whole pixels, and all but small glyphs too, as Android does. Skia makes
        a glyph anew for each quarter of a pixel at which it starts."""

    def draw(self, shapes: Iterable[Shape], x: float, y: float) -> None:
        for shape in shapes:
            if type(shape) is Layer:
                if shape.clip:
                    self._clipped(shape, shape.clip, x, y)
                elif shape.key:
                    self._keyed(shape, x + shape.x, y + shape.y)
                else:
                    self.draw(shape.shapes, x + shape.x, y + shape.y)
            elif type(shape) is Label:
                self._label(shape, x + shape.x, y + shape.baseline)
            elif type(shape) is Box:
                self._box(shape, x, y)
            elif type(shape) is Photo:
                self._photo(shape, x, y)
            elif type(shape) is Line:
                path = self._skia.Path().addPoly([(x + a, y + b) for a, b in shape.points], False)
                self._canvas.drawPath(path, _brush(shape.color, shape.stroke))

    def _keyed(self, layer: Layer, x: float, y: float) -> None:
        ground = layer.shapes[0]
        assert isinstance(ground, Box)
        rows = self._pixels[max(0, math.ceil((y + ground.rect.y) * self.down)) :]
        key = layer.key, self._pixels.shape, self.across, self.down, self._level
        if (kept := _KEYED_LAYERS.find(key)) is None:
            self.draw(layer.shapes, x, y)
            _KEYED_LAYERS.keep(key, rows.copy(), rows.nbytes)
            return
        # The row of pixels that its edge runs through still depends on what lies under it.
        self._box(ground, x, y)
        rows[:] = kept

    def _clipped(self, layer: Layer, clip: Rect, x: float, y: float) -> None:
        self._clips.append((self._skia.Rect.MakeXYWH(*clip.moved(x, y)), layer.radius))
        with self._skia.AutoCanvasRestore(self._canvas):
            self._clip(self._canvas, *self._clips[-1])
            self.draw(layer.shapes, x + layer.x, y + layer.y)
        self._clips.pop()

    def _clip(self, canvas: Any, rect: Any, radius: float) -> None:
        if radius:
            canvas.clipRRect(self._skia.RRect.MakeRectXY(rect, radius, radius), True)
        else:
            canvas.clipRect(rect)

    def _label(self, label: Label, x: float, y: float) -> None:
        if self._level:
            y = round(y * self.down) / self.down
        snap = self._level and label.style.size * self.across >= _SNAPPED_FROM_PIXELS
        for start, run in _runs(label.text, label.style, snap):
            if isinstance(run, str):
                # In steps of three pixels, so that screens of all widths share the drawings.
                size = label.style.size
                image = emoji_image(run, 3 * max(1, round(1.15 * size * self.across / 3)))
                self._blit(self._canvas, image, x + start + 0.05 * size, y - 0.93 * size)
            else:
                self._canvas.drawTextBlob(run, x + start, y, _brush(label.color, 0))

    def _box(self, box: Box, x: float, y: float) -> None:
        skia, (left, top, width, height) = self._skia, box.rect
        rect = skia.Rect.MakeXYWH(x + left, y + top, width, height)
        if isinstance(box.color, Gradient):
            start, end, across = box.color
            ends = (
                (rect.left(), rect.top()),
                (rect.right() if across else rect.left(), rect.bottom()),
            )
            shader = skia.GradientShader.MakeLinear(ends, [start, end], flags=1)
            brush = skia.Paint(Shader=shader, AntiAlias=True)
        else:
            brush = _brush(box.color, box.stroke)
        self._canvas.drawRoundRect(rect, box.radius, box.radius, brush)

    def _photo(self, photo: Photo, x: float, y: float) -> None:
        """Pictures are made at the size in pixels that shows, so that drawing one is a copy."""
        rect = photo.rect.moved(x, y)
        width, height = round(rect.width * self.across), round(rect.height * self.down)
        if 0 < width * height <= _MAX_PICTURE_PIXELS:
            image = picture(photo.source, width, height, round(photo.radius * self.across))
            with self._skia.AutoCanvasRestore(canvas := self._for_pictures):
                canvas.scale(self.across, self.down)
                for clip in self._clips:
                    self._clip(canvas, *clip)
                self._blit(canvas, image, rect.x, rect.y)

    def _blit(self, canvas: Any, image: Any, x: float, y: float) -> None:
        with self._skia.AutoCanvasRestore(canvas):
            canvas.resetMatrix()
            canvas.drawImage(image, round(x * self.across), round(y * self.down))


@lru_cache(maxsize=8192)
def _runs(text: str, style: Style, snap: bool) -> list[tuple[float, Any]]:
    """Where each stretch starts, and its glyphs or its emoji."""
    made: list[tuple[float, Any]] = []
    x = 0.0
    for run, own in runs(text, style) if text else ():
        if own.family == EMOJI:
            made.append((x, run))
        else:
            made.append((x, load_skia().TextBlob.MakeFromString(run, font(*own, snap))))
        x += measure(run, own)
    return made


@lru_cache(maxsize=1024)
def _brush(color: int, stroke: float) -> Any:
    skia = load_skia()
    style = skia.Paint.kStroke_Style if stroke else skia.Paint.kFill_Style
    return skia.Paint(Color=color, AntiAlias=True, Style=style, StrokeWidth=stroke)
