"""A screen's elements, scaled to `WIDTH`: its controls, its window, and the part that scrolls."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence, Set
from dataclasses import replace
from functools import cached_property
from itertools import combinations, product

import numpy as np
from PIL import Image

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
from phoneyard_world.builder.recording import Box, Element, Point, Screen

Key = tuple[str, str, int]
"""A control's id and label, and how many before it have both."""

_LIST = re.compile(r"ListView|GridView|RecyclerView|ScrollView|WebView")
_STATUS_BAR = 48 * DP
_NAVIGATION_BAR = 56 * DP
"""Neither is ever higher."""


class Tree:
    def __init__(self, elements: Sequence[Element], height: int, scale: float = 1) -> None:
        self._scale = scale
        self.elements = elements
        self.screen = Box(0, 0, WIDTH, height)
        self.children: list[list[int]] = [[] for _ in elements]
        for index, element in enumerate(elements):
            if element.parent is not None:
                self.children[element.parent].append(index)

    @classmethod
    def of(cls, screen: Screen, size: tuple[int, int], touched: Set[int] = frozenset()) -> "Tree":
        """What was `touched` to some effect is a control, whatever the tree says."""
        scale = WIDTH / size[0]

        def scaled(element: Element) -> Element:
            left, top, right, bottom = (round(edge * scale) for edge in element.bounds)
            return replace(
                element, bounds=Box(left, top, max(right, left + 1), max(bottom, top + 1))
            )

        tree = cls([scaled(e) for e in screen.elements or ()], round(size[1] * scale), scale)
        if deaf := {index for index in touched if tree.control_at(index, None) is None}:
            marked = [
                replace(e, clickable=e.clickable or i in deaf) for i, e in enumerate(tree.elements)
            ]
            tree = cls(marked, tree.screen.height, scale)
        guessed = tree._drawer is None and any(map(tree._is_root, tree.elements))
        if guessed and tree.popup and _stands_alone(screen, tree, tree.popup):
            tree.popup = None
        return tree

    def below(self, index: int) -> Iterator[int]:
        """An element and its descendants."""
        waiting = [index]
        while waiting:
            yield (index := waiting.pop())
            waiting += reversed(self.children[index])

    def above(self, index: int) -> Iterator[int]:
        while (parent := self.elements[index].parent) is not None:
            yield (index := parent)

    def label(self, index: int) -> str:
        """Its own words, or else the first in it."""
        inner = [self.elements[each] for each in self.below(index)]
        if len(inner[0].description) > 1 and inner[0].description in inner[0].text:
            return inner[0].description
        words = (inner[0].label, *(e.text for e in inner), *(e.description for e in inner))
        return next(filter(None, map(str.strip, words)), "")

    def label_at(self, element: Element) -> str:
        """Of the control that has taken the place of one on another screen."""
        alike = (i for i in self.controls if self.elements[i].id == element.id)
        near = (i for i in alike if is_near(self.elements[i].bounds, element.bounds, 16 * DP))
        return next(map(self.label, near), "")

    def is_list(self, index: int) -> bool:
        element = self.elements[index]
        return element.scrollable or element.id == "body" or bool(_LIST.search(element.class_name))

    def is_strip(self, index: int) -> bool:
        """Whether it scrolls sideways."""
        element = self.elements[index]
        upright = re.search(r"ListView|\.ScrollView|Pager", element.class_name)
        wide = element.bounds.width > max(1.5 * element.bounds.height, 0.8 * WIDTH)
        return element.scrollable and wide and not upright and element.id != "body"

    def is_row(self, index: int) -> bool:
        parent = self.elements[index].parent
        return parent is not None and self.is_list(parent) and bool(self.children[index])

    @cached_property
    def shown(self) -> list[int]:
        """The elements of the window in front. A toast is gone by the next step."""
        every = self.below(self._drawer) if self._drawer is not None else range(len(self.elements))
        hidden = {index for layer in self._buried() for index in self.below(layer)}
        return [i for i in sorted(every) if i not in hidden and self.elements[i].id != "toast"]

    @cached_property
    def controls(self) -> dict[int, Key]:
        seen, found = Counter[tuple[str, str]](), {}
        for index in filter(self._is_control, self.shown):
            element = self.elements[index]
            name = element.id, element.description if element.editable else self.label(index)
            found[index] = (*name, seen[name])
            seen[name] += 1
        return found

    def control_at(self, index: int | None, point: Point | None) -> int | None:
        """What took a touch. Crawlers also aim at containers, and at the words on a button."""
        point = point and (round(point[0] * self._scale), round(point[1] * self._scale))
        if index is not None:
            point = point or self.elements[index].bounds.center
        under = [i for i in self.controls if point and self.elements[i].bounds.contains(point)]
        if index is not None:
            kin = {*self.above(index), *self.below(index)}
            under = [index] if index in self.controls else [i for i in under if i in kin] or under
        return under[-1] if under else None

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

    def counterpart(self, other: "Tree", index: int) -> int | None:
        """The control here that is `index` there, although its words or its place may differ."""
        wanted, key = other.elements[index], other.controls[index]
        best, found = 0, None
        for mine, own in self.controls.items():
            element = self.elements[mine]
            if (element.id, element.editable) == (wanted.id, wanted.editable):
                same_words = own[1] == key[1] and bool(key[1] or element.id)
                same_form = re.sub(r"\d+", "", own[1]) == re.sub(r"\d+", "", key[1]) != ""
                near = is_near(element.bounds, wanted.bounds)
                score = 4 * same_words + 2 * near + 2 * same_form
                if (score := score + (score and own == key)) > best:
                    best, found = score, mine
        return found

    def _is_control(self, index: int) -> bool:
        element = self.elements[index]
        if self.is_list(index) and not element.editable:
            return False
        # A ListView takes its rows' touches itself.
        parent = None if element.parent is None else self.elements[element.parent]
        if parent and parent.clickable and re.search("ListView|GridView", parent.class_name):
            held = [self.elements[i] for i in self.below(index)]
            if any(e.label for e in held) and not any(e.clickable for e in held):
                return len(held) > 1 or bool(element.id)
        touchable = element.clickable or element.long_clickable or element.editable
        return touchable or element.checked is not None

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


def _stands_alone(screen: Screen, tree: Tree, window: Box) -> bool:
    """Whether what looks like a pop-up is a sparse page, with nothing around it."""
    small = screen.image().resize((WIDTH // 4, tree.screen.height // 4), Image.Resampling.BOX)
    pixels = np.array(small, np.int16)
    covered = Box(*(edge // 4 for edge in grown(window, 8 * DP)))
    behind = ground(rim(crop(pixels, covered)))
    same = contrast(behind, ground(crop(pixels, covered))) < 8 or max(behind) > 200
    crop(pixels, covered)[:] = behind
    around = pixels[_STATUS_BAR // 4 : -_NAVIGATION_BAR // 4]
    return same and bool((distance(around, behind) > 12).mean() < 0.004)
