"""Checks screenshots on their way in, and scales them for a model."""

import io
from dataclasses import replace
from typing import NamedTuple

from PIL import Image, UnidentifiedImageError

from phoneyard.errors import PhoneyardError
from phoneyard.phone import Step

MAX_IMAGE_BYTES = 32 << 20
_JPEG_SCAN, _JPEG_END = b"\xff\xda", b"\xff\xd9"


class Screenshot(NamedTuple):
    image: bytes
    width: int
    height: int


def check(content: bytes) -> Screenshot:
    """A JPEG or PNG is kept as it is. Decoding it would take most of an import's time."""
    try:
        with Image.open(io.BytesIO(content), formats=("JPEG", "PNG", "WEBP", "BMP")) as image:
            if image.format == "PNG":
                image.verify()
            elif image.format in ("WEBP", "BMP"):
                content = _encode(image, "png")
            elif content.rfind(_JPEG_END) < content.rfind(_JPEG_SCAN):
                raise OSError("it is cut short")
            return Screenshot(content, *image.size)
    except UnidentifiedImageError:
        raise PhoneyardError("the image is not a JPEG, PNG, WebP or BMP") from None
    except (Image.DecompressionBombError, OSError, SyntaxError, ValueError) as error:
        raise PhoneyardError(f"the image cannot be read: {error}") from None


def scaled(step: Step, size: tuple[int, int]) -> Step:
    """The step as a phone would have shown it to a model that asks for this size."""
    if (step.width, step.height) == size:
        return step
    with Image.open(io.BytesIO(step.image)) as image:
        content = _encode(image.convert("RGB").resize(size, Image.Resampling.BILINEAR), "jpeg")
    return replace(step, image=content, width=size[0], height=size[1])


def suffix(content: bytes) -> str:
    return ".png" if content.startswith(b"\x89PNG") else ".jpg"


def _encode(image: Image.Image, format: str) -> bytes:
    sink = io.BytesIO()
    image.save(sink, format, quality=90)
    return sink.getvalue()
