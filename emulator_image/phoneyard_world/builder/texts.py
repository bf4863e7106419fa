"""Lifts a page's texts and fields off its screenshot."""

import re
from collections.abc import Iterator, Set
from dataclasses import replace

from phoneyard_world.builder import lettering
from phoneyard_world.builder import pixels as px
from phoneyard_world.builder.lettering import Lettering
from phoneyard_world.builder.pieces import Piece
from phoneyard_world.builder.pixels import DP, Pixels
from phoneyard_world.builder.reading import read
from phoneyard_world.builder.recording import Box, Element
from phoneyard_world.builder.tree import Tree
from phoneyard_world.builder.words import LONGEST_TEXT, drawable

_LISTED = re.compile(r", (?![a-z])")
"""A comma between two texts, and not in a sentence."""


def lift_texts(pixels: Pixels, tree: Tree, used: Set[int], end: int) -> Iterator[Piece]:
    """The smallest elements first, since a larger one may repeat their words."""
    worded = sorted(
        (
            index
            for index in tree.shown
            if tree.elements[index].label or tree.elements[index].editable
        ),
        key=lambda index: (tree.elements[index].bounds.area, -index),
    )
    missed, found = [], list[Box]()
    for index in worded:
        element = tree.elements[index]
        sets = _read(pixels, element, is_leaf=not tree.children[index])
        if element.editable or (element.text.strip() and not sets):
            missed.append((index, sets))
            continue
        for each in sets:
            found.append(box := px.union(each.lines))
            yield Piece("text", box, lettering=each, element=element)
    stale = not found
    for index, sets in missed:
        element = tree.elements[index]
        bounds, words = element.bounds, drawable(element.text)
        if element.editable:
            yield _field(pixels, element, index, sets)
        elif not any(px.inside(box, bounds) > 0.5 for box in found) and (
            element.private or len(words) > 0.8 * len(element.text.strip())
        ):
            # A larger element holds more than text, and an edge of the screen may hide its words.
            plain = bounds.height < 64 * DP or (element.class_name and not tree.children[index])
            guessed = None
            if element.private or (plain and abs(bounds.bottom - end) > DP):
                guessed = lettering.guess(pixels, bounds, words, element.private)
            needed = (
                stale
                or element.private
                or (plain and not used.isdisjoint({index, *tree.above(index)}))
            )
            region = px.crop(pixels, bounds)
            on_photo = bounds.height < 48 * DP and px.share_of_ground(region) < 0.4
            if not guessed and bounds.height > 10 * DP and (needed or on_photo):
                guessed = lettering.invent(pixels, bounds, words)
            if guessed and words:
                found.append(box := px.union(guessed.lines))
                yield Piece("text", box, lettering=guessed, element=element)


def _read(pixels: Pixels, element: Element, is_leaf: bool) -> list[Lettering]:
    """One node may stand for several texts, which its text and its description then list."""
    text, description = drawable(element.text), drawable(element.description)
    if len(text) < 0.8 * len(" ".join(element.text[:LONGEST_TEXT].split())):
        # No font has its script, so it stays a picture.
        return []
    texts = [text or description] if element.editable else [text]
    merged = is_leaf and text and description not in ("", text) and not element.editable
    if merged and element.bounds.width > 48 * DP and not element.class_name:
        texts = [part for words in (text, description) for part in _LISTED.split(words)]
    return read(pixels, element.bounds, list(filter(None, texts)))


def _field(pixels: Pixels, element: Element, index: int, sets: list[Lettering]) -> Piece:
    bounds, words = room_for_words(element), drawable(element.label)
    shown = sets[0] if sets else lettering.guess(pixels, bounds, words or "text", replaced=True)
    if not shown:
        left = min(bounds.left + 6 * DP, bounds.center[0])
        shown = lettering.invent(pixels, bounds._replace(left=left), words or "text")
    line = shown.lines[0]
    # Whatever is left on its line is a cursor, a selection or an icon. Only the last stays.
    box = line._replace(right=max(line.right, bounds.right - 40 * DP, line.left + 24 * DP))
    band = Box(box.left - DP, box.top - 5 * DP, box.right, box.bottom + 3 * DP)
    px.erase(pixels, band.clip(bounds) or box)
    shown = replace(
        shown,
        text=words,
        lines=(line,),
        size=min(max(shown.size, 13 * DP), 20 * DP if sets else 16 * DP),
    )
    return Piece("field", box, lettering=shown, element=element, control=index)


def room_for_words(element: Element) -> Box:
    """Where its words may be. A field of some size has an outline."""
    outlined = element.editable and min(element.bounds.width, element.bounds.height) >= 40 * DP
    return (
        px.grown(element.bounds, -7 * DP) if outlined and not element.class_name else element.bounds
    )
