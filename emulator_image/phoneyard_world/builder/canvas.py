"""Joins the screens of one kind into one tall picture of the whole page, with its elements."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

import numpy as np
from PIL import Image

from phoneyard_world.builder.pixels import DP, WIDTH, Pixels, crop, distance, ground, moved, spans
from phoneyard_world.builder.recording import Box, Element, Screen
from phoneyard_world.builder.tree import Tree

_HIGHEST_ROW = 320 * DP
_MOST_STRIPS = 16
_MOST_HEIGHT = 4000 * DP


def pixels_of(screen: Screen, tree: Tree) -> Pixels:
    size = WIDTH, tree.screen.bottom
    image = screen.image()
    # Sharper filters ring at every edge.
    smooth = Image.Resampling.BOX if image.width >= WIDTH else Image.Resampling.BILINEAR
    return np.array(image.resize(size, smooth), np.int16)


class Canvas:
    def __init__(self, screen: Screen, tree: Tree) -> None:
        self.pixels = pixels_of(screen, tree)
        self.tree = tree
        self.frame = tree.frame
        self.card = tree.popup and _card(self.pixels, tree.popup, tree.frame)
        """Where a pop-up's window is painted."""
        self.body = self.card or tree.body
        self._strips = 0

    def scroll(self, screens: Iterable[Screen], trees: Mapping[Screen, Tree]) -> None:
        """Add what each screen shows below the one before."""
        for screen in screens:
            tree = trees[screen]
            shift = _shift(self.tree, self.body, tree)
            if shift is None:
                self._append(screen, tree, tree.body.top, tree.body.bottom)
                continue
            seam = _above_rows(tree, _above_rows(self.tree, self.body.bottom - DP) - shift)
            seam = max(seam, tree.body.top) + shift
            if tree.body.bottom + shift > self.body.bottom + 4 * DP:
                self._append(
                    screen, tree, seam - shift, tree.body.bottom, min(seam, self.body.bottom)
                )

    def graft(self, screen: Screen, tree: Tree, index: int) -> None:
        """Add a control that only some screens of the page have."""
        box = tree.elements[index].bounds
        if not self.card and box.height < tree.body.height / 2 and tree.body.contains(box.center):
            self._append(screen, tree, box.top, box.bottom)

    def _append(self, screen: Screen, tree: Tree, top: int, bottom: int, seam: int = 0) -> None:
        """Put a strip of another screen in place of the body from `seam` on."""
        seam, end = seam or self.body.bottom, self.body.bottom
        if self._strips == _MOST_STRIPS or end > _MOST_HEIGHT or top >= bottom:
            return
        self._strips += 1
        growth = seam + bottom - top - end
        strip = pixels_of(screen, tree)[top:bottom]
        self.pixels = np.concatenate([self.pixels[:seam], strip, self.pixels[end:]])

        def kept(box: Box) -> Box | None:
            if box.top >= end - DP // 2:
                return moved(box, 0, growth)
            if box.top >= seam - DP:
                return None
            return box._replace(bottom=box.bottom + growth) if _spans(box, seam, end) else box

        def added(element: Element) -> Box | None:
            box = element.bounds
            if element.private and (shown := box.clip(Box(0, top, WIDTH, bottom))):
                # However little of it shows, that must be known to be private.
                box = shown
            if box.top < top - DP or box.bottom > bottom + DP or box.height >= tree.body.height:
                return None
            return moved(box, 0, seam - top)

        elements: list[Element] = []
        _extend(elements, self.tree.elements, [kept(e.bounds) for e in self.tree.elements])
        _extend(elements, tree.elements, [added(e) for e in tree.elements])
        self.tree = Tree(elements, len(self.pixels))
        self.body = self.body._replace(bottom=end + growth)
        self.frame = self.frame._replace(bottom=self.frame.bottom + growth)


def _above_rows(tree: Tree, y: int) -> int:
    """Where a seam that would run at `y` cuts no row in two."""
    boxes = (element.bounds for element in tree.elements if element.bounds.height < _HIGHEST_ROW)
    return min((box.top for box in boxes if box.top < y < box.bottom), default=y)


def _spans(box: Box, seam: int, end: int) -> bool:
    return box.bottom >= end - DP and box.height >= _HIGHEST_ROW and box.top < seam


def _extend(elements: list[Element], more: Sequence[Element], boxes: list[Box | None]) -> None:
    places: dict[int | None, int] = {}
    for index, (element, box) in enumerate(zip(more, boxes, strict=True)):
        if box:
            places[index] = len(elements)
            elements.append(replace(element, bounds=box, parent=places.get(element.parent)))


def _shift(page: Tree, body: Box, later: Tree) -> int | None:
    """How far down the page a screen is scrolled, by the words that both show whole."""

    def landmarks(tree: Tree, area: Box) -> dict[object, int]:
        whole = [
            ((e.text, e.description, e.bounds.left), e.bounds.top)
            for e in tree.elements
            if e.label and area.top < e.bounds.top and e.bounds.bottom < area.bottom
        ]
        counts = Counter(key for key, _ in whole)
        return {key: top for key, top in whole if counts[key] == 1}

    old, new = landmarks(page, body), landmarks(later, later.body)
    shifts = sorted(old[key] - new[key] for key in old if key in new)
    # What floats above the body has not moved, however far that has.
    shifts = [shift for shift in shifts if abs(shift) > DP] or shifts
    return shifts[len(shifts) // 2] if shifts else None


def _card(pixels: Pixels, window: Box, frame: Box) -> Box:
    """A window's bounds may take in its shadow, or leave out its padding."""
    window = window.clip(frame) or window
    same = distance(pixels, ground(crop(pixels, window))) < 6
    reach = 28 * DP

    def painted(shares: np.ndarray, start: int, end: int) -> tuple[int, int]:
        found = [(a, b) for a, b in spans(shares > 0.1) if a < end and b > start]
        first, last = (found[0][0], found[-1][1]) if found else (start, end)
        if last - first == len(shares):
            return start, end
        # Beyond reach is either the page itself, or a part of the window in another colour.
        return (
            first if abs(first - start) <= reach else start,
            last if abs(last - end) <= reach else end,
        )

    left, right = painted(same[window.top : window.bottom].mean(0), window.left, window.right)
    top, bottom = painted(same[:, window.left : window.right].mean(1), window.top, window.bottom)
    return Box(left, top, right, bottom).clip(frame) or window
