"""A screen's elements: which holds which, and what each says."""

import re
from collections.abc import Iterator, Sequence

from phoneyard_world.builder.pixels import WIDTH
from phoneyard_world.builder.recording import Box, Element

_LIST = re.compile(r"ListView|GridView|RecyclerView|ScrollView|WebView")


class Hierarchy:
    def __init__(self, elements: Sequence[Element], height: int) -> None:
        self.elements = elements
        self.screen = Box(0, 0, WIDTH, height)
        self.children: list[list[int]] = [[] for _ in elements]
        for index, element in enumerate(elements):
            if element.parent is not None:
                self.children[element.parent].append(index)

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
