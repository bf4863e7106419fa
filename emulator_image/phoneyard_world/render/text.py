"""Fonts, and the measuring of text. Fonts come from pinned packages, never from the machine."""

from functools import cache, lru_cache
from typing import Any, Literal, NamedTuple

from font_roboto import font_files
from fonticon_mdi7 import MDI7

from phoneyard_world.render.library import load_skia

_FILES = {
    "regular": font_files["Roboto"],
    "medium": font_files["RobotoMedium"],
    "icons": MDI7.__font_file__,
}


class Style(NamedTuple):
    size: float
    face: Literal["regular", "medium", "icons"] = "regular"


@cache
def _typeface(face: str) -> Any:
    return load_skia().FontMgr.New_Custom_Empty().makeFromFile(_FILES[face])


@cache
def font(style: Style) -> Any:
    skia = load_skia()
    # Nothing snaps to pixels, so a small frame looks like a large one scaled down.
    made = skia.Font(_typeface(style.face), style.size)
    made.setHinting(skia.FontHinting.kNone)
    made.setEdging(skia.Font.Edging.kAntiAlias)
    made.setSubpixel(True)
    made.setLinearMetrics(True)
    made.setBaselineSnap(False)
    return made


def glyph(icon: str) -> str:
    return str(getattr(MDI7, icon))


@lru_cache(maxsize=8192)
def measure(text: str, style: Style) -> float:
    return float(font(style).measureText(text))


def shorten(text: str, style: Style, width: float) -> str:
    """The text, ending in an ellipsis if it is too wide."""
    if measure(text, style) <= width:
        return text
    return text[: _fitting(text, style, width - measure("…", style))] + "…"


def tail(text: str, style: Style, width: float) -> str:
    """As much of the text's end as fits."""
    return text[len(text) - _fitting(text[::-1], style, width) :]


@lru_cache(maxsize=1024)
def wrap(text: str, style: Style, width: float) -> tuple[str, ...]:
    lines = []
    while (count := max(1, _fitting(text, style, width))) < len(text):
        space = text.rfind(" ", 1, count + 1)
        lines.append(text[: space if space > 0 else count])
        text = text[len(lines[-1]) :].lstrip(" ")
    return (*lines, text)


def _fitting(text: str, style: Style, width: float) -> int:
    """How many of the first characters fit."""
    for count, character in enumerate(text):
        width -= measure(character, style)
        if width < 0:
            return count
    return len(text)
