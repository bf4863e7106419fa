"""Loads Skia, also on a minimal machine that lacks the system libraries which it links."""

import ctypes
import importlib
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from phoneyard import programs

Pixels = NDArray[np.uint8]
"""Height x width x RGBA."""
_PACKAGES = {"libEGL.so.1": "libegl", "libGL.so.1": "libgl", "libexpat.so.1": "libexpat"}


@cache
def load_skia() -> Any:
    try:
        return importlib.import_module("skia")
    except ImportError as error:
        if not any(library in str(error) for library in _PACKAGES):
            raise
    prefix = programs.install(*_PACKAGES.values())
    for library in _PACKAGES:
        # The dynamic linker takes a library that is already loaded before it searches for one.
        ctypes.CDLL(str(prefix / "lib" / library))
    return importlib.import_module("skia")


def surface(pixels: Pixels) -> Any:
    """Draws into the array, which must outlive it."""
    skia = load_skia()
    return skia.Surface(pixels, skia.kRGBA_8888_ColorType, skia.kPremul_AlphaType)


def quick_surface(pixels: Pixels) -> Any:
    """For copying and scaling `quick_image`s, which Skia does ten times as fast in BGRA.

    Both only claim to be BGRA: a copy does not care which channel is red.
    """
    skia = load_skia()
    return skia.Surface(pixels, skia.kBGRA_8888_ColorType, skia.kPremul_AlphaType)


def quick_image(pixels: Pixels) -> Any:
    skia = load_skia()
    return skia.Image.fromarray(
        pixels, skia.kBGRA_8888_ColorType, skia.kPremul_AlphaType, copy=False
    )
