"""Decodes a screenshot that comes as JSON: one number for each colour of each pixel.

A JSON parser would make 2.6 million lists of a phone's screen, and stall the host meanwhile. So
the punctuation is compared with that of a rectangle, and Arrow reads the numbers as one column.
"""

import re

import pyarrow as pa
from PIL import Image
from pyarrow import csv

from phoneyard.errors import StateError
from phoneyard.phone.observation import MAX_IMAGE_SIDE

_SPACE = b" \t\r\n"
_START = re.compile(rb'\s*\{\s*"pixels"\s*:')
_TO_LINES = bytes.maketrans(b",", b"\n")


def decode_frame(body: bytes) -> Image.Image:
    if not (start := _START.match(body)):
        raise StateError('the screenshot is not of the form {"pixels": ...}')
    array = body[start.end() :]
    width, height = _size(array.translate(None, b"0123456789" + _SPACE))
    try:
        colours = csv.read_csv(
            pa.BufferReader(array.translate(_TO_LINES, b"[]}" + _SPACE)),
            csv.ReadOptions(use_threads=False, column_names=["colour"]),
            convert_options=csv.ConvertOptions(column_types={"colour": pa.uint8()}),
        )["colour"].combine_chunks()
    except pa.ArrowInvalid as error:
        raise StateError(f"the screenshot is not made of bytes: {str(error)[:200]}") from None
    if len(colours) != 3 * width * height:
        raise StateError("the screenshot is missing some of its numbers")
    return Image.frombytes("RGB", (width, height), colours.buffers()[1])


def _size(punctuation: bytes) -> tuple[int, int]:
    row_ends = punctuation.find(b"]]") + 2
    width, height = punctuation.count(b"[,,]", 0, row_ends), punctuation.count(b"[[,")
    if max(width, height) > MAX_IMAGE_SIDE:
        raise StateError(f"the screenshot is more than {MAX_IMAGE_SIDE} pixels wide or high")
    row = b"[%b]" % b",".join([b"[,,]"] * width)
    if not width or punctuation != b"[%b]}" % b",".join([row] * height):
        raise StateError("the screenshot is not a rectangle of RGB pixels")
    return width, height
