"""Reads Phoneyard's own episodes, from a folder or from the store."""

import hashlib
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import pairwise

from phoneyard import phone
from phoneyard.phone import Episode, Node
from phoneyard.phone.actions import to_pixel
from phoneyard.store import EpisodeFolder, NewerFormat, StoreError, StoreUnreachable, shards
from phoneyard_world.builder.recording import Box, Element, Kind, Point, Step
from phoneyard_world.builder.sources import gestures
from phoneyard_world.builder.sources.footage import MAX_STEPS, Event, Footage, Sighting, bare_step

MAX_SCREENSHOT_BYTES = 2 << 30
"""They are held in memory, as they are stored."""

_KEYS: dict[str, Kind] = {"back": "back", "enter": "enter"}


def read(source: EpisodeFolder, package: str | None = None) -> Footage:
    """Given a package, episodes that never show it do not count toward the limits."""
    footage, known = Footage(), dict[object, Sighting]()
    steps = size = 0
    for episode in _episodes(source, footage):
        if package and all(step.package != package for step in episode.steps):
            footage.skipped["episodes in other apps"] += 1
            continue
        steps, size = steps + len(episode.steps), size + shards.image_bytes(episode)
        if steps > MAX_STEPS or size > MAX_SCREENSHOT_BYTES:
            footage.skipped["episodes past the limits on steps and screenshots"] += 1
            continue
        footage.typed += (s.action.text for s in episode.steps if isinstance(s.action, phone.Type))
        seen = [(step, _see(step, footage, known)) for step in _settled(episode.steps)]
        events = [Event(a, b, _step(step, a)) for (step, a), (_, b) in pairwise(seen)]
        # An episode may begin with its app already open.
        opening = [Event(first, first, bare_step(kind="launch")) for _, first in seen[:1]]
        footage.episodes.append(opening + events)
    return footage


def _episodes(source: EpisodeFolder, footage: Footage) -> Iterator[Episode]:
    for shard in source.shards():
        try:
            yield from source.read_shard(shard)
        except (NewerFormat, StoreUnreachable):
            raise
        except StoreError as error:
            footage.skipped[f"shards that cannot be read ({error})"] += 1


def _settled(steps: Iterable[phone.Step]) -> list[phone.Step]:
    """Whoever waits has seen a page that is still loading. The next screen is the outcome."""
    return [step for step in steps if not isinstance(step.action, phone.Wait)]


def _see(step: phone.Step, footage: Footage, known: dict[object, Sighting]) -> Sighting:
    key = step.package, step.nodes, hashlib.sha256(step.image).digest()
    if key not in known:
        known[key] = Sighting(step.package)
        if step.secure:
            footage.skipped["screens that forbid screenshots"] += 1
        elif not step.image:
            footage.skipped["screens whose screenshot is missing"] += 1
        elif size := footage.measure(step.image):
            elements = _elements(step.nodes or (), size)
            known[key] = footage.add(f"{len(known):03}", step.package, step.image, size, elements)
    return known[key]


def _elements(nodes: Iterable[Node], size: tuple[int, int]) -> list[Element]:
    elements: list[Element] = []
    nearest: dict[int | None, int | None] = {}
    for number, node in enumerate(nodes):
        nearest[number] = parent = nearest.get(node.parent)
        if bounds := Box.of(node.bounds, size).clip(Box(0, 0, *size)):
            nearest[number] = len(elements)
            elements.append(
                Element(
                    bounds=bounds,
                    text=node.text,
                    description=node.description,
                    id=node.id.rpartition("/")[2],
                    parent=parent,
                    clickable=node.clickable,
                    editable=node.editable,
                    scrollable=node.scrollable,
                    focused=node.focused,
                    checked=node.checked,
                )
            )
    return elements


def _step(step: phone.Step, seen: Sighting) -> Step | str:
    elements = (seen.screen and seen.screen.elements) or ()

    def pixel(point: phone.Point) -> Point:
        return to_pixel(point[0], seen.size[0]), to_pixel(point[1], seen.size[1])

    def touch(kind: Kind, point: phone.Point) -> partial[Step]:
        index = gestures.target(kind, pixel(point), elements)
        return partial(bare_step, kind=kind, point=pixel(point), element=index)

    match step.action:
        case _ if step.blocked:
            return "steps that a guard blocked"
        case _ if step.error or not step.action:
            return "steps that had no effect"
        case phone.OpenApp():
            return bare_step(kind="launch")
        case phone.Click(points=(point,)) | phone.DoubleClick(points=(point,)):
            return touch("tap", point)()
        case phone.LongPress(points=(point,)):
            return touch("long_press", point)()
        case phone.Scroll(points=(start, end)) | phone.Drag(points=(start, end)):
            return touch("scroll", start)(direction=gestures.direction(pixel(start), pixel(end)))
        case phone.Type(text=text):
            fields = (n for n, each in enumerate(elements) if each.editable and each.focused)
            return bare_step(kind="type", element=next(fields, None), text=text)
        case phone.ButtonPress(type=key) if key in _KEYS:
            return bare_step(kind=_KEYS[key])
        case phone.ButtonPress(type="home") | phone.CloseApp():
            return ""
    return "steps that are no touch, typing, Back or Enter"
