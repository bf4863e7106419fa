"""Chooses actions: always toward the untried control that promises the most for its distance."""

import re
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from phoneyard.phone import Action, ButtonPress, CloseApp, Node, Observation, OpenApp, Type, Wait
from phoneyard.tasks import Guards
from phoneyard_world.builder.explore.sights import Option, Sight, commonest_letter, look

_BACK = ButtonPress(type="back")
_WORD = "Larkspur"
_SEARCH = re.compile("search|find|query|搜索", re.IGNORECASE)
_SAME_PAGE = 0.5
"""The likeness from which two screens are taken for one page."""
_WORTH = {"field": 1.5, "tap": 1.0, "toggle": 0.5, "scroll": 0.5}
_PATIENCE = 12
"""The most steps spent on the way to one control. The app may have changed so that it is gone."""
_LOST = 4
"""So many tries in a row to get into the app, and it will not open."""


@dataclass(eq=False)
class _Page:
    sight: Sight
    tried: set[Option] = field(default_factory=set)
    dull: Counter[object] = field(default_factory=Counter)
    """For each shape of control, how many showed no new page."""
    leads: "dict[Option, _Place]" = field(default_factory=dict)
    back_leaves: bool = False


@dataclass(frozen=True)
class _Place:
    """A page in one state, such as scrolled or on another tab."""

    page: _Page
    options: tuple[Option, ...]


_Route = Option | Action
"""How a way starts: with a control, Back, or closing the app to start again."""


class Explorer:
    def __init__(self, package: str, guards: Guards) -> None:
        self._package, self._guards = package, guards
        self._restart = CloseApp(package=package)
        self._pages: list[_Page] = []
        self._places: dict[object, _Place] = {}
        self._start: _Place | None = None
        self._stack: list[_Place] = []
        """The app's back stack, as far as it can be guessed."""
        self._last: _Route | None = None
        self._fresh = False
        """Whether the last control was used for the first time."""
        self._used = Counter[Option]()
        self._chased = Counter[tuple[_Page, Option]]()
        self._queued = deque[Action]([self._restart, OpenApp(package=package)])
        self._misses = 0

    def choose(self, seen: Observation) -> Action | None:
        """None when nothing is left to try."""
        if self._queued:
            return self._queued.popleft()
        if seen.package != self._package or not any(n.clickable for n in seen.nodes or ()):
            return self._recover(seen)
        nodes, self._misses = seen.nodes or (), 0
        last, sight = self._last, look(nodes, self._guards)
        typing = isinstance(last, Option) and last.kind == "field" and self._fresh
        if typing and (focused := next((n for n in nodes if n.editable and n.focused), None)):
            self._fresh = False
            return self._type(focused, nodes)
        self._arrive(sight)
        self._last = route = self._plan()
        if route == self._restart:
            self._stack, self._last = [], None
            self._queued.append(OpenApp(package=self._package))
        if not isinstance(route, Option):
            return route
        page = self._stack[-1].page
        self._fresh = route not in page.tried
        self._used[route] += self._fresh
        page.tried.add(route)
        return sight.options[route]

    def _recover(self, seen: Observation) -> Action | None:
        """From another app, a page that is loading, or one with nothing to touch."""
        self._misses += 1
        inside = seen.package == self._package
        if self._misses > _LOST:
            return None
        if self._misses == 1 and inside:
            return Wait(time=2000)
        last, self._last = self._last, None
        if self._stack and last == _BACK:
            self._stack[-1].page.back_leaves = True
        elif self._stack and self._misses <= 2 and last:
            return _BACK
        self._stack = []
        self._queued += [OpenApp(package=self._package), *[Wait(time=3000)] * (self._misses > 2)]
        return self._restart

    def _type(self, focused: Node, nodes: Sequence[Node]) -> Action:
        if _SEARCH.search(f"{focused.id} {focused.text} {focused.description}"):
            self._queued.append(ButtonPress(type="enter"))
            return Type(text=commonest_letter(nodes))
        return Type(text=_WORD)

    def _arrive(self, sight: Sight) -> None:
        last = self._last
        familiar = any(page.sight.is_laid_out_as(sight) for page in self._pages)
        known = len(self._pages)
        before = self._stack[-1].page if self._stack else None
        scrolled = isinstance(last, Option) and last.kind == "scroll"
        key = sight.ids, tuple(sight.options)
        if key not in self._places:
            page = before if before and scrolled else self._page(sight)
            self._places[key] = _Place(page, tuple(sight.options))
        place = self._places[key]
        if before and isinstance(last, Option):
            before.leads[last] = place
            before.dull[last.shape] += self._fresh and (familiar or len(self._pages) == known)
        elif not before:
            self._start = place
        pages = [each.page for each in self._stack]
        if place.page in pages:
            del self._stack[pages.index(place.page) :]
        elif last == _BACK:
            self._stack = []
        self._stack.append(place)

    def _page(self, sight: Sight) -> _Page:
        nearest = max(self._pages, key=lambda page: page.sight.likeness(sight), default=None)
        if nearest and nearest.sight.likeness(sight) >= _SAME_PAGE:
            return nearest
        self._pages.append(_Page(sight))
        return self._pages[-1]

    def _plan(self) -> _Route | None:
        best, target, route = 0.0, None, None
        for place, distance, first in self._reachable():
            for option in place.options:
                if (score := self._worth(place.page, option) / (1 + distance / 4)) > best:
                    best, target, route = score, (place.page, option), first or option
        if target:
            self._chased[target] += 1
        return route

    def _worth(self, page: _Page, option: Option) -> float:
        if option in page.tried or self._chased[page, option] >= _PATIENCE:
            return 0
        repeats = page.dull[option.shape] + self._used[option]
        return _WORTH[option.kind] / (1 + repeats) ** 2

    def _reachable(self) -> Iterator[tuple[_Place, int, _Route | None]]:
        """Each place with a known way to it, how long that is, and how it starts."""
        rings: list[list[tuple[_Place, _Route | None]]] = [[] for _ in range(_PATIENCE + 1)]
        for distance, place in enumerate(self._stack[: -_PATIENCE - 1 : -1]):
            rings[distance].append((place, _BACK if distance else None))
            if place.page.back_leaves:
                break
        if self._start:
            rings[2].append((self._start, self._restart))
        done = set[_Place]()
        for distance, ring in enumerate(rings[:-1]):
            for place, first in ring:
                if place not in done:
                    done.add(place)
                    yield place, distance, first
                    leads = place.page.leads
                    rings[distance + 1] += [
                        (leads[o], first or o) for o in place.options if o in leads
                    ]
