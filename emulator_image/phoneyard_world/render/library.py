"""Loads Skia, also on a minimal machine that lacks the system libraries which it links."""

import ctypes
import importlib
from functools import cache
from typing import Any

from phoneyard import programs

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
