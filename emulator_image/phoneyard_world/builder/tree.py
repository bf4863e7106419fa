"""A screen's elements, scaled to `WIDTH`: its controls, and their like on other screens."""

import re
from collections import Counter
from collections.abc import Sequence, Set
from dataclasses import replace
from functools import cached_property

from phoneyard_world.builder.pixels import DP, WIDTH, is_near
from phoneyard_world.builder.recording import Box, Element, Point, Screen
from phoneyard_world.builder.windows import Windows

Key = tuple[str, str, int]
"""A control's id and label, and how many before it have both."""


class Tree(Windows):
    def __init__(self, elements: Sequence[Element], height: int, scale: float = 1) -> None:
        super().__init__(elements, height)
        self._scale = scale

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
        tree.check_popup(screen)
        return tree

    def label_at(self, element: Element) -> str:
        """Of the control that has taken the place of one on another screen."""
        alike = (i for i in self.controls if self.elements[i].id == element.id)
        near = (i for i in alike if is_near(self.elements[i].bounds, element.bounds, 16 * DP))
        return next(map(self.label, near), "")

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
