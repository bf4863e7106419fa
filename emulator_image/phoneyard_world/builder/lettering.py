"""How words are set on a screen, and guesses at that for words that cannot be read there."""

from dataclasses import dataclass

from phoneyard_world.builder import pixels as px
from phoneyard_world.builder.ink import runs_in
from phoneyard_world.builder.pixels import DP, Color, Pixels
from phoneyard_world.builder.recording import Box
from phoneyard_world.builder.specimens import shade_of
from phoneyard_world.render.text import Style, measure
from phoneyard_world.spec.styles import Face

SOLID = 0.68
"""No text has so much ink."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Lettering:
    text: str
    lines: tuple[Box, ...]
    """The ink of each."""
    baseline: float
    """Of the first line."""
    size: float
    """In pixels."""
    color: Color
    face: Face = "regular"
    capitals: bool = False
    cut: bool = False
    """The text goes on beyond its lines."""


def guess(pixels: Pixels, bounds: Box, words: str, replaced: bool) -> Lettering | None:
    """For words that are not as the screenshot has them: set them like its longest line."""
    lines = [line.box for line in runs_in(pixels, bounds) if 5 <= line.box.height / DP <= 40]
    lines = [box for box in lines if box.width > 1.2 * box.height or len(words) < 3]
    lines = [box for box in lines if shade_of(pixels, box)[1].mean() < SOLID]
    lines = [b for b in lines if replaced or b.width < 1.6 * measure(words, Style(b.height / 0.8))]
    if not lines:
        return None
    box = max(lines, key=lambda line: line.width)
    size = min(box.height / 0.9, 28 * DP)
    wrapped = measure(words, Style(size)) > 1.3 * bounds.width
    kin = [box]
    for other in sorted(lines, key=lambda line: -line.width) if wrapped else ():
        apart = all(abs(other.center[1] - line.center[1]) > size for line in kin)
        if apart and abs(other.height - box.height) < size / 3:
            kin.append(other)
    kin.sort(key=lambda line: line.top)
    color, _ = shade_of(pixels, box)
    baseline = kin[0].top + 0.74 * size
    found = Lettering(
        text=words, lines=tuple(kin), baseline=baseline, size=size, color=color, cut=True
    )
    return lift(pixels, found)


def invent(pixels: Pixels, bounds: Box, words: str) -> Lettering:
    """For words that the screenshot does not show, or that cannot be told from a photograph."""
    size = min(max(bounds.height / 1.35, 10 * DP), 24 * DP if bounds.height < 36 * DP else 15 * DP)
    size = max(8 * DP, min(size, size * bounds.width / max(1, measure(words, Style(size)))))
    width = min(bounds.width, round(measure(words, Style(size))) + 1)
    middle, half = bounds.center[1], min(round(size / 2), bounds.height // 2 + 1)
    box = Box(bounds.left, middle - half, bounds.left + width, middle + half)
    light = px.crop(pixels, bounds).mean() > 170
    color = (32, 32, 32) if light else (255, 255, 255)
    px.erase(pixels, box, color)
    return Lettering(
        text=words, lines=(box,), baseline=middle + 0.3 * size, size=size, color=color, cut=True
    )


def lift(pixels: Pixels, found: Lettering) -> Lettering:
    for line in found.lines:
        px.erase(pixels, line, found.color)
    return found
