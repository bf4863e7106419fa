"""Makes pictures from a kind and a key, and reads those that an app brings."""

from collections.abc import Callable
from typing import Any

import numpy as np
import simplejpeg

from phoneyard_world.render.library import load_skia, quick_image, quick_surface, surface
from phoneyard_world.render.memo import image_bytes, remembered
from phoneyard_world.render.pictures import graphics, outdoors, people, things
from phoneyard_world.render.pictures.easel import Easel, emoji_image, rounded_up
from phoneyard_world.render.shapes import Sketch

__all__ = ["emoji_image", "is_whole_image", "picture"]

_PAINTERS: dict[str, Callable[[Easel], object]] = {
    "landscape": outdoors.landscape,
    "beach": outdoors.beach,
    "city": outdoors.city,
    "house": outdoors.house,
    "room": things.room,
    "food": things.food,
    "product": things.product,
    "portrait": people.portrait,
    "cover": graphics.cover,
    "map": graphics.street_map,
    "route": graphics.route,
    "qr": graphics.qr,
    "barcode": graphics.barcode,
}
_QUALITY = 90
_THUMBNAIL_PIXELS = 128 * 128
_SCALES = {"qr": 1, "barcode": 1, "map": 0.75, "route": 0.75}
_PHOTO_SCALE = 0.55
"""What is larger than a thumbnail is painted small and enlarged, since Skia fills slowly."""


@remembered(24, image_bytes)
def picture(source: Sketch | bytes, width: int, height: int, radius: int) -> Any:
    """A Skia image of this many pixels, to be drawn on a `quick_surface`."""
    skia = load_skia()
    if isinstance(source, Sketch):
        share = _SCALES.get(source.kind, _PHOTO_SCALE) if width * height > _THUMBNAIL_PIXELS else 1
        original = _painted(source, rounded_up(share * width), rounded_up(share * height))
        pixels, mipmaps = simplejpeg.decode_jpeg(original, "RGBA"), skia.MipmapMode.kNone
    else:
        file = skia.Image.MakeFromEncoded(skia.Data.MakeWithCopy(source))
        pixels = file.toarray(colorType=skia.kRGBA_8888_ColorType, alphaType=skia.kPremul_AlphaType)
        mipmaps = skia.MipmapMode.kLinear
    image = quick_image(pixels)
    made = np.zeros((height, width, 4), np.uint8)
    target = quick_surface(made)
    canvas = target.getCanvas()
    with skia.AutoCanvasRestore(canvas):
        scale = max(width / image.width(), height / image.height())
        canvas.translate(width / 2, height / 2)
        canvas.scale(scale, scale)
        smooth = skia.SamplingOptions(skia.FilterMode.kLinear, mipmaps)
        canvas.drawImage(image, -image.width() / 2, -image.height() / 2, smooth)
    if radius:
        corners = skia.Path().addRoundRect(skia.Rect(width, height), radius, radius)
        corners.toggleInverseFillType()
        canvas.drawPath(corners, skia.Paint(AntiAlias=True, BlendMode=skia.BlendMode.kClear))
    return target.makeImageSnapshot()


def is_whole_image(content: bytes, most_pixels: int) -> bool:
    """It is decoded, since a file that was cut short has a good header."""
    skia = load_skia()
    # The codec reads this without keeping it alive.
    data = skia.Data.MakeWithCopy(content)
    try:
        codec = skia.Codec.MakeFromData(data)
    except RuntimeError:
        return False
    width, height = codec.dimensions()
    if width * height > most_pixels:
        return False
    info = skia.ImageInfo.MakeS32(width, height, skia.kPremul_AlphaType)
    pixels = np.zeros((height, width, 4), np.uint8)
    return bool(codec.getPixels(info, pixels, info.minRowBytes()) == skia.Codec.kSuccess)


@remembered(48, len)
def _painted(sketch: Sketch, width: int, height: int) -> bytes:
    """A JPEG, which takes a thirtieth of the room and is read ten times as fast as painted."""
    pixels = np.full((height, width, 4), 255, np.uint8)
    painted_on = surface(pixels)
    easel = Easel(painted_on.getCanvas(), width, height, sketch)
    _PAINTERS[sketch.kind](easel)
    if easel.subjects and sketch.kind not in ("food", "product"):
        easel.row_of_subjects(54, 52)
    return bytes(simplejpeg.encode_jpeg(pixels, _QUALITY, "RGBA", "420"))
