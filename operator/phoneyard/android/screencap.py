"""Turns the output of `screencap` into the image that a caller asked for.

Captures are raw because a phone takes longer to compress a PNG than USB takes to carry the pixels.
"""

import io
import struct

from PIL import Image

from phoneyard.errors import StateError
from phoneyard.phone import ImageSpec

JPEG_QUALITY = 90
"""With 4:2:0 chroma, the same as a mock phone's, so a policy cannot tell them apart by it."""

_HEADER = struct.Struct("<3I")
_COLOR_SPACE_BYTES = 4
# Android's PixelFormat: bytes a pixel, Pillow's mode, and its name for the layout.
_FORMATS = {
    1: (4, "RGBX", "RGBX"),
    2: (4, "RGBX", "RGBX"),
    3: (3, "RGB", "RGB"),
    4: (2, "RGB", "BGR;16"),
    5: (4, "RGB", "BGRX"),
}


def parse_screencap(output: bytes) -> Image.Image:
    if len(output) < _HEADER.size:
        raise StateError("the screenshot is empty, as it is when an app marks its screen secure")
    width, height, pixel_format = _HEADER.unpack_from(output)
    if pixel_format not in _FORMATS:
        raise StateError(f"the screenshot has the unknown pixel format {pixel_format}")
    depth, mode, layout = _FORMATS[pixel_format]
    start = len(output) - width * height * depth
    # Newer releases end the header with a colour space, and only the length shows it.
    if not width * height or start not in (_HEADER.size, _HEADER.size + _COLOR_SPACE_BYTES):
        raise StateError(f"{len(output)} bytes are not a whole {width}x{height} screenshot")
    pixels = memoryview(output)[start:]
    return Image.frombuffer(mode, (width, height), pixels, "raw", layout, 0, 1)  # type: ignore[arg-type]


def encode(screen: Image.Image, spec: ImageSpec) -> bytes:
    image = _scale(screen, *(spec.size or screen.size)).convert("RGB")
    encoded = io.BytesIO()
    if spec.format == "png":
        image.save(encoded, "PNG", compress_level=1)
    else:
        image.save(encoded, "JPEG", quality=JPEG_QUALITY, subsampling="4:2:0")
    return encoded.getvalue()


def _scale(screen: Image.Image, width: int, height: int) -> Image.Image:
    """Average the pixels under each new one, so that thin strokes of text survive."""
    if screen.width % width or screen.height % height:
        return screen.resize((width, height), Image.Resampling.BOX)
    return screen.reduce((screen.width // width, screen.height // height))
