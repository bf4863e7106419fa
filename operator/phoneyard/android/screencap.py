"""Turns the output of `screencap` into the image that a caller asked for."""

import io
import re
import struct

from PIL import Image

from phoneyard.errors import StateError
from phoneyard.phone import ImageSpec

JPEG_QUALITY = 90
"""With 4:2:0 chroma, the same as a mock phone's, so a policy cannot tell them apart by it."""

# No header starts with this much text: the upper bytes of a width are zero.
_WARNINGS = re.compile(rb"(?:[ -~]{8,}\r?\n)*")
_PNG = b"\x89PNG"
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


class UnknownPixels(StateError):
    """The raw pixels are in a format, such as ten bits a colour, that only the phone can read."""


def parse_screencap(output: bytes) -> Image.Image | None:
    """Reads a raw capture or a PNG. None if the phone gave no image at all."""
    warnings = _WARNINGS.match(output)
    data = memoryview(output)[warnings.end() if warnings else 0 :]
    if not data:
        return None
    if data[: len(_PNG)] == _PNG:
        return _parse_png(data)
    if len(data) < _HEADER.size:
        raise StateError(f"{len(data)} bytes are not a screenshot")
    width, height, pixel_format = _HEADER.unpack_from(data)
    if pixel_format not in _FORMATS:
        raise UnknownPixels(f"the screenshot has the unknown pixel format {pixel_format}")
    depth, mode, layout = _FORMATS[pixel_format]
    start = len(data) - width * height * depth
    # Newer releases end the header with a colour space, and only the length shows it.
    if not width * height or start not in (_HEADER.size, _HEADER.size + _COLOR_SPACE_BYTES):
        raise StateError(f"{len(data)} bytes are not a whole {width}x{height} screenshot")
    return Image.frombuffer(mode, (width, height), data[start:], "raw", layout, 0, 1)  # type: ignore[arg-type]


def _parse_png(data: memoryview) -> Image.Image:
    try:
        return Image.open(io.BytesIO(data), formats=["PNG"]).convert("RGB")
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
        raise StateError(f"the screenshot is not a whole PNG: {error}") from None


def encode(screen: Image.Image, spec: ImageSpec) -> bytes:
    image = scale(screen, *(spec.size or screen.size))
    encoded = io.BytesIO()
    if spec.format == "png":
        image.convert("RGB").save(encoded, "PNG", compress_level=1)
    else:
        image.save(encoded, "JPEG", quality=JPEG_QUALITY, subsampling="4:2:0")
    return encoded.getvalue()


def scale(screen: Image.Image, width: int, height: int) -> Image.Image:
    """Average the pixels under each new one, so that thin strokes of text survive."""
    if screen.size == (width, height):
        return screen
    if screen.width % width or screen.height % height:
        return screen.resize((width, height), Image.Resampling.BOX)
    return screen.reduce((screen.width // width, screen.height // height))
