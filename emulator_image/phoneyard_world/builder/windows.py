"""Which window of a screen is in front, what the system's bars leave of it, and what scrolls."""

from collections.abc import Iterator
from functools import cached_property
from itertools import combinations, product

import numpy as np
from PIL import Image

from phoneyard_world.builder.hierarchy import Hierarchy
from phoneyard_world.builder.pixels import (
    DP,
    WIDTH,
    contrast,
    crop,
    distance,
    ground,
    grown,
    inside,
    is_near,
    rim,
    union,
)
from phoneyard_world.builder.recording import Box, Element, Screen

_STATUS_BAR = 48 * DP
_NAVIGATION_BAR = 56 * DP
"""Neither is ever higher."""


class Windows(Hierarchy):
    @cached_property
    def shown(self) -> list[int]:
        """The elements of the window in front. A toast is gone by the next step."""
        every = self.below(self._drawer) if self._drawer is not None else range(len(self.elements))
        hidden = {index for layer in self._buried() for index in self.below(layer)}
        return [i for i in sorted(every) if i not in hidden and self.elements[i].id != "toast"]

    @cached_property
    def popup(self) -> Box | None:
        """The window of a dialog, menu, sheet or drawer."""
        if self._drawer is not None:
            return self.elements[self._drawer].bounds
        parts = [e.bounds for e in self.elements if e.id != "toast" and not self._is_root(e)]
        # A window that fills the screen has its own scrim, and is what lies on that.
        scrims = [index for index in self.shown if self._is_scrim(index)]
        if scrims and not any(element.label for element in self.elements[: scrims[0]]):
            above = self.elements[scrims[0] + 1 :]
            parts = [e.bounds for e in above if e.label or e.bounds.height > 56 * DP]
        if not parts:
            return None
        window = union(parts)
        return window if window.top > 1.25 * _STATUS_BAR or window.width < 0.9 * WIDTH else None

    @cached_property
    def frame(self) -> Box:
        """What the system's bars, and its keyboard, leave to the app."""
        height = self.screen.bottom
        boxes = [element.bounds for element in self.elements if "BarBackground" not in element.id]
        top = min((box.top for box in boxes if box.top >= 16 * DP), default=24 * DP)
        ends = [e.bounds.bottom for e in self.elements if e.label and e.bounds.top > top]
        ends += [box.bottom for box in boxes if box.bottom < height - 8 * DP]
        bottom = max(ends, default=height)
        if not self.is_typing or bottom < height / 3:
            bottom = max(bottom, height - _NAVIGATION_BAR)
        return Box(0, min(top, _STATUS_BAR), WIDTH, min(bottom, height))

    @cached_property
    def body(self) -> Box:
        """The frame without the bars that stay in place."""
        frame = self.frame
        lists = [i for i in self.shown if self.is_list(i) and self._fills_frame(i)]
        main = min(lists, key=lambda i: self.elements[i].bounds.area, default=None)
        area = frame if main is None else self.elements[main].bounds.clip(frame) or frame
        top, bottom = area.top, area.bottom
        scrolled = set() if main is None else set(self.below(main))
        fixed = (self.elements[i].bounds for i in self.shown if i not in scrolled)
        for bar in (b for b in fixed if b.width > 0.98 * WIDTH and 36 <= b.height / DP <= 80):
            if abs(bar.top - top) <= DP and bar.bottom < frame.top + frame.height / 3:
                top = bar.bottom
            elif abs(bar.bottom - frame.bottom) <= DP:
                # A row of buttons may have its outlines on its very edge.
                bottom = min(bottom, bar.top - 2 * DP * (main is None))
        return Box(0, top, WIDTH, bottom) if top < bottom else frame

    @cached_property
    def is_typing(self) -> bool:
        return any(element.editable and element.focused for element in self.elements)

    def check_popup(self, screen: Screen) -> None:
        """The tree alone cannot tell a pop-up from a sparse page, and the screenshot can."""
        guessed = self._drawer is None and any(map(self._is_root, self.elements))
        if guessed and self.popup and _stands_alone(screen, self, self.popup):
            self.popup = None

    def _fills_frame(self, index: int) -> bool:
        box, frame = self.elements[index].bounds, self.frame
        above, below = box.top - frame.top, frame.bottom - box.bottom
        return box.width > 0.8 * WIDTH and above < frame.height / 3 and below < frame.height / 4

    def _is_scrim(self, index: int) -> bool:
        element = self.elements[index]
        plain = element.class_name.endswith(".View") and not (element.text or self.children[index])
        return plain and element.clickable and element.bounds.area > 0.85 * self.screen.area

    def _buried(self) -> Iterator[int]:
        """Pages that stay in the tree under a later one, whose words lie on theirs."""

        def words(layer: int) -> list[Box]:
            return [self.elements[i].bounds for i in self.below(layer) if self.elements[i].label]

        for siblings in self.children:
            layers = [i for i in siblings if self.elements[i].bounds.area > 0.6 * self.screen.area]
            for lower, upper in combinations(layers[-4:], 2):
                pairs = product(words(lower)[:40], words(upper)[:40])
                same = inside(self.elements[lower].bounds, self.elements[upper].bounds) > 0.95
                if same and any(min(inside(a, b), inside(b, a)) > 0.3 for a, b in pairs):
                    yield lower

    def _is_root(self, element: Element) -> bool:
        return element.parent is None and is_near(element.bounds, self.screen)

    @cached_property
    def _drawer(self) -> int | None:
        """A tall panel at one side, drawn after a page that it covers."""
        page = False
        for index, element in enumerate(self.elements):
            box = element.bounds
            if box.height < 0.75 * self.screen.height:
                continue
            aside = (box.left == 0 or box.right == WIDTH) and 0.55 < box.width / WIDTH < 0.93
            if aside and page and element.parent is not None and self.label(index):
                earlier = (i for i in self.children[element.parent] if i < index)
                if any(inside(box, self.elements[i].bounds) > 0.8 for i in earlier):
                    return index
            page = page or box.width == WIDTH
        return None


def _stands_alone(screen: Screen, tree: Hierarchy, window: Box) -> bool:
    """Whether what looks like a pop-up is a sparse page, with nothing around it."""
    small = screen.image().resize((WIDTH // 4, tree.screen.height // 4), Image.Resampling.BOX)
    pixels = np.array(small, np.int16)
    covered = Box(*(edge // 4 for edge in grown(window, 8 * DP)))
    behind = ground(rim(crop(pixels, covered)))
    same = contrast(behind, ground(crop(pixels, covered))) < 8 or max(behind) > 200
    crop(pixels, covered)[:] = behind
    around = pixels[_STATUS_BAR // 4 : -_NAVIGATION_BAR // 4]
    return same and bool((distance(around, behind) > 12).mean() < 0.004)
