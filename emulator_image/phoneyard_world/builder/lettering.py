"""Finds an element's words in the screenshot, and how they are set.

A UI tree has the words, but bounds that also take in padding and icons. So each run of ink in the
bounds is compared with the words as the mock phone would draw them.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from phoneyard_world.builder import pixels as px
from phoneyard_world.builder.ink import Line, runs_in
from phoneyard_world.builder.pixels import DP, Color, Pixels
from phoneyard_world.builder.recording import Box
from phoneyard_world.render.fonts import font
from phoneyard_world.render.library import load_skia, surface
from phoneyard_world.render.text import EMOJI, Style, measure, runs
from phoneyard_world.spec.styles import Face

Shade = NDArray[np.float32]
"""How much ink each pixel has, from 0 to 1."""

_SIZE = 32
"""Of the specimens."""
_BASELINE = 40
_LONGEST_LINE = 110
_LUMA = np.array([0.299, 0.587, 0.114])
_LIKE_ENOUGH = 0.42
_SOLID = 0.68
"""No text has so much ink."""
_FACES: tuple[Face, ...] = ("light", "regular", "medium", "bold")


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


def read(pixels: Pixels, bounds: Box, words: str, joined: bool) -> Iterator[Lettering]:
    """Each that is found is erased. With `joined`, commas may part texts that stand apart."""
    rest = " ".join(words.split())
    lines = runs_in(pixels, bounds)
    while rest and lines:
        found = _best(pixels, lines, rest, joined)
        if not found:
            rest = rest.partition(", ")[2] if joined else ""
            continue
        start = _extended(pixels, found, lines, rest, joined)
        found = _continued(start, lines, rest, joined)
        if found.cut and bounds.bottom - found.lines[0].top > 6 * found.size * len(found.lines):
            # There was room for the rest, which therefore stands elsewhere.
            found = start
        rest = rest[len(found.text) :].removeprefix(",").lstrip()
        yield lift(pixels, found)
        lines = runs_in(pixels, bounds) if rest else []


def guess(pixels: Pixels, bounds: Box, words: str, replaced: bool) -> Lettering | None:
    """For words that are not as the screenshot has them: set them like its longest line."""
    lines = [line.box for line in runs_in(pixels, bounds) if 5 <= line.box.height / DP <= 40]
    lines = [box for box in lines if box.width > 1.2 * box.height or len(words) < 3]
    lines = [box for box in lines if _shade(pixels, box)[1].mean() < _SOLID]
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
    color, _ = _shade(pixels, box)
    baseline = kin[0].top + 0.74 * size
    found = Lettering(
        text=words, lines=tuple(kin), baseline=baseline, size=size, color=color, cut=True
    )
    return lift(pixels, found)


def invent(pixels: Pixels, bounds: Box, words: str) -> Lettering:
    """For words that the screenshot does not show, or that cannot be told from a photograph."""
    size = min(max(bounds.height / 1.35, 10 * DP), 24 * DP if bounds.height < 36 * DP else 15 * DP)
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


def _best(pixels: Pixels, lines: list[Line], text: str, joined: bool) -> Lettering | None:
    """The run of ink that is most like the start of the text."""
    best, found = _LIKE_ENOUGH, None
    starts = list(_starts(text, joined))
    for line, box in ((each, run) for each in lines[:40] for run in each.runs()):
        shade = None
        for start, capitals, whole in starts:
            specimen, _ = _specimen(start.upper() if capitals else start, "regular")
            stretch = abs(np.log(box.width / box.height * specimen.shape[0] / specimen.shape[1]))
            if stretch > 0.3 + 2 / box.height:
                continue
            shade = _shade(pixels, box)[1] if shade is None else shade
            if shade.mean() > _SOLID:
                break
            score = _correlation(shade, specimen) - 0.5 * stretch - 0.03 * capitals
            # A short word is like much else.
            score += 0.12 * whole + 0.06 * np.log(min(len(start), 30) / 6)
            # And an icon more often comes before it than after.
            score += 0.2 * (len(text) < 3 and box.right == line.box.right and box != line.box)
            if score > best and (whole or len(start) > 5 or box.height > 14 * DP):
                best, found = score, (box, start, capitals)
    return _measured(pixels, *found) if found else None


def _starts(text: str, joined: bool) -> Iterator[tuple[str, bool, bool]]:
    """What the first line may hold: its words, whether in capitals, and whether that is all."""
    line = text[:_LONGEST_LINE]
    ends = {m.start() for m in re.finditer(r"(?<=\S) |(?<=[-/\u2e80-\uffff])", line)} | {len(line)}
    for end in sorted(ends):
        parted = joined and text[end - 1 : end + 1] == ", " and end > 1
        start = text[: end - parted]
        for capitals in {False, start.upper() != start and len(text) < 60}:
            yield start, capitals, parted or end == len(text)


def _measured(pixels: Pixels, box: Box, text: str, capitals: bool) -> Lettering:
    color, shade = _shade(pixels, box)
    if (step := box.width // 5) > 2 * box.height:
        # A link in a sentence does not give it its colour.
        lefts = range(box.left, box.right - step + 1, step)
        color = sorted(
            (_shade(pixels, box._replace(left=x, right=x + step))[0] for x in lefts), key=sum
        )[2]
    specimens = {face: _specimen(text.upper() if capitals else text, face) for face in _FACES}

    def misfit(face: Face) -> float:
        drawn = Image.fromarray(specimens[face][0])
        drawn = drawn.resize((box.width, box.height), Image.Resampling.BILINEAR)
        return abs(_stroke(np.asarray(drawn)) - _stroke(shade)) + 0.1 * (face == "light")

    face = min(_FACES, key=misfit)
    specimen, ascent = specimens[face]
    across, down = box.width / specimen.shape[1], box.height / specimen.shape[0]
    size = _SIZE * (min(across, 1.05 * down) if len(text) > 2 else down)
    baseline = box.top + ascent * down
    return Lettering(
        text=text,
        lines=(box,),
        baseline=baseline,
        size=size,
        color=color,
        face=face,
        capitals=capitals,
    )


def _extended(
    pixels: Pixels, first: Lettering, lines: list[Line], text: str, joined: bool
) -> Lettering:
    """To the end of its line. A long line is a worse match than its start, as typefaces drift."""
    (box,) = first.lines
    end = text.find(", ", len(first.text)) if joined else -1
    text = text[:end] if end > 0 else text
    style = Style(first.size, first.face)

    def width(start: str) -> float:
        return measure(start.upper() if first.capitals else start, style)

    for word in sorted(w for line in lines for w in line.words):
        band = Box(box.right - DP, box.top - 4 * DP, word.right, box.bottom + 4 * DP)
        space = 0.6 if box.width < 0.92 * width(text) else 0.2 * (len(text) > 4)
        if px.inside(word, band) > 0.9 and word.left - box.right < space * first.size:
            box = px.union([box, word])
    if (box,) == first.lines:
        return first
    starts = [start for start, capitals, _ in _starts(text, False) if not capitals]
    taken = min(starts, key=lambda start: abs(width(start) - box.width))
    if abs(width(taken) / box.width - 1) > 0.15:
        return replace(first, lines=(box,))
    return _measured(pixels, box, taken, first.capitals)


def _continued(first: Lettering, lines: list[Line], text: str, joined: bool) -> Lettering:
    """With the lines that the rest of the text takes."""
    style, boxes, done = Style(first.size, first.face), list(first.lines), len(first.text)
    while done < len(text) and not (joined and text[done : done + 2] == ", "):
        last, rest = boxes[-1], text[done:].lstrip()
        following = [
            line.box
            for line in lines
            if 0.8 * first.size < line.box.center[1] - last.center[1] < 2.1 * first.size
            and 0.5 * first.size < line.box.height < 1.35 * first.size
            and line.box.left < last.right
            and last.left < line.box.right
        ]
        if not following:
            # An ellipsis, and the part of a word before it, belong to the line.
            tail = next((line.box for line in lines if px.inside(last, line.box) > 0.9), last)
            boxes[-1] = last._replace(right=tail.right)
            end = text.find(", ", done) if joined else -1
            return replace(first, text=text[:end] if end > 0 else text, lines=(*boxes,), cut=True)
        nearest = min(box.top for box in following) + first.size / 2
        boxes.append(box := max((b for b in following if b.top < nearest), key=lambda b: b.width))
        starts = (start for start, capitals, _ in _starts(rest, joined) if not capitals)
        taken = min(starts, key=lambda start: abs(measure(start, style) - box.width))
        done = len(text) - len(rest) + len(taken)
    return replace(first, text=text[:done], lines=tuple(boxes))


def _shade(pixels: Pixels, box: Box) -> tuple[Color, Shade]:
    """The colour of the ink in a box, and how much of it each pixel has."""
    inner = px.crop(pixels, box)
    behind = px.median(px.rim(px.crop(pixels, px.grown(box, 2))))
    # JPEG keeps brightness sharp, and smears colour.
    apart = np.abs((inner - np.array(behind)) @ _LUMA)
    if apart.max() < 30:
        apart = px.distance(inner, behind)
    full = np.sort(apart, None)[-1 - apart.size // 25]
    return px.median(inner[apart >= full]), np.minimum(apart / max(full, 1), 1).astype(np.float32)


def _stroke(shade: Shade) -> float:
    """How thick the strokes are: the ink's area over half its outline."""
    padded = np.pad(shade, 1)
    outline = np.abs(np.diff(padded, axis=0)).sum() + np.abs(np.diff(padded, axis=1)).sum()
    return float(2 * shade.sum() / max(outline, 1))


def _correlation(one: Shade, other: Shade) -> float:
    """Coarse from left to right, since the real typeface spaces its letters differently."""
    aspect = other.shape[1] / other.shape[0]
    size = min(round(5 + 3.2 * aspect), 48), 10 if aspect < 3 else 7
    a, b = (
        np.asarray(Image.fromarray(each).resize(size, Image.Resampling.BILINEAR)).ravel()
        for each in (one, other)
    )
    a, b = a - a.mean(), b - b.mean()
    return float(a @ b / max(np.sqrt((a @ a) * (b @ b)), 1e-6))


@lru_cache(maxsize=512)
def _specimen(text: str, face: Face) -> tuple[Shade, int]:
    """The ink of a text, and how much of it is above the baseline."""
    skia, style = load_skia(), Style(_SIZE, face)
    drawn = np.zeros((56, int(measure(text, style)) + 8, 4), np.uint8)
    target, x = surface(drawn), 4.0
    for run, own in runs(text, style):
        if own.family == EMOJI:
            target.getCanvas().drawCircle(x + 20, _BASELINE - 11, 17, skia.Paint())
        else:
            target.getCanvas().drawString(run, x, _BASELINE, font(*own), skia.Paint())
        x += measure(run, own)
    box = px.extent(drawn[..., 3] > 60, Box(0, 0, 0, 0)) or Box(0, 0, 1, 1)
    shade = drawn[box.top : box.bottom, box.left : box.right, 3] / np.float32(255)
    return shade, _BASELINE - box.top
