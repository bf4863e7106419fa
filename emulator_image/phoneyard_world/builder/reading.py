"""Finds an element's words in the screenshot, and how they are set.

A UI tree has the words, but bounds that also take in padding and icons. So each run of ink in the
bounds is compared with the words as the mock phone would draw them.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from PIL import Image

from phoneyard_world.builder import pixels as px
from phoneyard_world.builder.ink import Line, runs_in
from phoneyard_world.builder.lettering import SOLID, Lettering, lift
from phoneyard_world.builder.pixels import DP, Pixels
from phoneyard_world.builder.recording import Box
from phoneyard_world.builder.specimens import SIZE, correlation, shade_of, specimen_of, stroke
from phoneyard_world.render.text import Style, measure
from phoneyard_world.spec.styles import Face

_LONGEST_LINE = 110
_MOST_TEXTS = 16
_LIKE_ENOUGH = 0.42
_FACES: tuple[Face, ...] = ("light", "regular", "medium", "bold")


def read(pixels: Pixels, bounds: Box, texts: Sequence[str]) -> list[Lettering]:
    """Those that are found, and erased. The longest go first, being the hardest to mistake."""
    found: dict[int, Lettering] = {}
    lines = None
    for place, text in sorted(enumerate(texts), key=lambda pair: -len(pair[1]))[:_MOST_TEXTS]:
        lines = runs_in(pixels, bounds) if lines is None else lines
        if start := _best(pixels, lines, text):
            start = _extended(pixels, start, lines, text)
            whole = _continued(start, lines, text)
            # With room for the rest, the text was not cut short there.
            roomy = bounds.bottom - start.lines[0].top > 6 * start.size * len(whole.lines)
            found[place], lines = lift(pixels, start if whole.cut and roomy else whole), None
    return _rejoined([found[place] for place in sorted(found)])


def _rejoined(parts: list[Lettering]) -> list[Lettering]:
    """Texts that follow each other closely on a line were one, with a comma in it."""
    joined = parts[:1]
    for part in parts[1:]:
        last = joined[-1]
        gap = part.lines[0].left - last.lines[0].right
        level = abs(part.baseline - last.baseline) < 2 * DP and len(part.lines + last.lines) == 2
        alike = px.contrast(part.color, last.color) < 30 and last.text[-1].isalpha()
        if level and alike and 0 <= gap < 0.6 * last.size and part.text.isascii():
            line = px.union(part.lines + last.lines)
            joined[-1] = replace(last, text=f"{last.text}, {part.text}", lines=(line,))
        else:
            joined.append(part)
    return joined


def _best(pixels: Pixels, lines: list[Line], text: str) -> Lettering | None:
    """The run of ink that is most like the start of the text."""
    best, found = _LIKE_ENOUGH, None
    cases = (False, True) if text.upper() != text and len(text) < 60 else (False,)
    starts = [(start, capitals, start == text) for start in _starts(text) for capitals in cases]
    for line, box in ((each, run) for each in lines[:40] for run in each.runs()):
        shade = None
        for start, capitals, whole in starts:
            specimen, _ = specimen_of(start.upper() if capitals else start, "regular")
            stretch = abs(np.log(box.width / box.height * specimen.shape[0] / specimen.shape[1]))
            if stretch > 0.3 + 2 / box.height:
                continue
            shade = shade_of(pixels, box)[1] if shade is None else shade
            if shade.mean() > SOLID:
                break
            score = (
                correlation(shade, specimen, fine=max(start) > "\u2e80")
                - 0.5 * stretch
                - 0.03 * capitals
            )
            # A short word is like much else.
            score += 0.12 * whole + 0.06 * np.log(min(len(start), 30) / 6)
            # And an icon more often comes before it than after.
            score += 0.2 * (len(text) < 3 and box.right == line.box.right and box != line.box)
            if score > best and (whole or len(start) > 5 or box.height > 14 * DP):
                best, found = score, (box, start, capitals)
    return _measured(pixels, *found) if found else None


def _starts(text: str) -> list[str]:
    """What its first line may hold."""
    line = text[:_LONGEST_LINE]
    ends = {m.start() for m in re.finditer(r"(?<=\S) |(?<=[-/\u2e80-\uffff])", line)} | {len(line)}
    return [text[:end] for end in sorted(ends)]


def _measured(pixels: Pixels, box: Box, text: str, capitals: bool) -> Lettering:
    color, shade = shade_of(pixels, box)
    if (step := box.width // 5) > 2 * box.height:
        # A link in a sentence does not give it its colour.
        lefts = range(box.left, box.right - step + 1, step)
        color = sorted(
            (shade_of(pixels, box._replace(left=x, right=x + step))[0] for x in lefts), key=sum
        )[2]
    specimens = {face: specimen_of(text.upper() if capitals else text, face) for face in _FACES}

    def misfit(face: Face) -> float:
        drawn = Image.fromarray(specimens[face][0])
        drawn = drawn.resize((box.width, box.height), Image.Resampling.BILINEAR)
        return abs(stroke(np.asarray(drawn)) - stroke(shade)) + 0.1 * (face == "light")

    face = min(_FACES, key=misfit)
    specimen, ascent = specimens[face]
    across, down = box.width / specimen.shape[1], box.height / specimen.shape[0]
    size = SIZE * (min(across, 1.05 * down) if len(text) > 2 else down)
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


def _extended(pixels: Pixels, first: Lettering, lines: list[Line], text: str) -> Lettering:
    """To the end of its line. A long line is a worse match than its start, as typefaces drift."""
    (box,) = first.lines

    style = Style(first.size, first.face)

    def width(start: str) -> float:
        return measure(start.upper() if first.capitals else start, style)

    # A full-width comma is mostly blank.
    blank = 0.6 if max(text) < "\u2e80" else 1.1
    for word in sorted(w for line in lines for w in line.words):
        band = Box(box.right - DP, box.top - 4 * DP, word.right, box.bottom + 4 * DP)
        space = blank if box.width < 0.92 * width(text) else 0.2 * (len(text) > 4)
        if px.inside(word, band) > 0.9 and word.left - box.right < space * first.size:
            box = px.union([box, word])
    if (box,) == first.lines:
        return first
    taken = min(_starts(text), key=lambda start: abs(width(start) - box.width))
    if abs(width(taken) / box.width - 1) > 0.15:
        return replace(first, lines=(box,))
    return _measured(pixels, box, taken, first.capitals)


def _continued(first: Lettering, lines: list[Line], text: str) -> Lettering:
    """With the lines that the rest of the text takes."""
    style, boxes, done = Style(first.size, first.face), list(first.lines), len(first.text)
    while done < len(text):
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
            return replace(first, text=text, lines=(*boxes,), cut=True)
        nearest = min(box.top for box in following) + first.size / 2
        boxes.append(box := max((b for b in following if b.top < nearest), key=lambda b: b.width))
        taken = min(_starts(rest), key=lambda start: abs(measure(start, style) - box.width))
        done = len(text) - len(rest) + len(taken)
    return replace(first, text=text[:done], lines=tuple(boxes))
