"""Reads DroidBot's output folder. Its files are named after the second in which they were made."""

import json
import re
from bisect import bisect_right
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from statistics import mode
from typing import TypeVar

from pydantic import BaseModel

from phoneyard_world.builder.recording import PACKAGE, Box, Direction, Element, Kind, Point, Step
from phoneyard_world.builder.sources import gestures
from phoneyard_world.builder.sources.droidbot_files import Input, Log, State, View
from phoneyard_world.builder.sources.droidbot_graph import logs_in
from phoneyard_world.builder.sources.footage import (
    MAX_STEPS,
    UNKNOWN,
    Event,
    Footage,
    Sighting,
    bare_step,
)

MAX_FILE_BYTES = 16 << 20

_TOUCHES: dict[str, Kind] = {
    "touch": "tap",
    "select": "tap",
    "unselect": "tap",
    "long_touch": "long_press",
    "set_text": "type",
    "scroll": "scroll",
}
_KEYS: dict[str, Kind] = {"BACK": "back", "ENTER": "enter"}
_DIRECTIONS: dict[str, Direction] = {"UP": "up", "DOWN": "down", "LEFT": "left", "RIGHT": "right"}
_START = re.compile(rf"am start .*?\b({PACKAGE})/", re.ASCII)
_NO_GRAPH = "graphs (utg.js) that are missing or cut off, in a crawl with no events"
_Model = TypeVar("_Model", bound=BaseModel)


@dataclass(frozen=True, slots=True)
class _Seen:
    sighting: Sighting
    views: list[View] = field(default_factory=list)
    """Those that became its elements."""
    scale: float = 1


_LOST = _Seen(UNKNOWN)


def is_crawl(folder: Path) -> bool:
    return (folder / "states").is_dir() or (folder / "utg.js").is_file()


def read(folder: Path) -> Footage:
    footage = Footage()
    states = _parse(folder / "states", "state", State, footage)
    logs = _parse(folder / "events", "event", Log, footage)
    by_tag = _see(folder / "states", states, footage)
    by_digest = {state.state_str: by_tag[tag] for tag, state in states.items() if state}
    edges = _edges(folder / "utg.js", states)
    if any(logs.values()):
        events = _follow(logs, by_tag, by_digest)
    else:
        footage.skipped[_NO_GRAPH] += edges is None
        events = []
        for log in edges or ():
            start, end = (by_digest.get(each, _LOST) for each in (log.start_state, log.stop_state))
            events.append(Event(start.sighting, end.sighting, _step(log.event, start)))
    footage.episodes.append(events)
    # The graph still knows what an event typed whose file is cut off.
    inputs = [log.event for log in (*logs.values(), *(edges or ())) if log]
    footage.typed += (event.text for event in inputs)
    started = (_START.match(event.intent) for event in inputs)
    footage.package = next((match[1] for match in started if match), "")
    return footage


def _follow(
    logs: dict[str, Log | None], by_tag: dict[str, _Seen], by_digest: dict[str, _Seen]
) -> list[Event]:
    tags, starts, since = list(by_tag), list[_Seen](), ""
    for tag, log in logs.items():
        # DroidBot looks once to choose an event, and again to log it, but saves only the first
        # look. If the screen changed in between, the log names a state that has no file.
        latest = tags[at - 1] if (at := bisect_right(tags, tag)) else ""
        chosen_on = by_tag[latest] if latest > since else _LOST
        starts.append(by_digest.get(log.start_state, chosen_on) if log else _LOST)
        since = tag
    events = []
    for log, start, following in zip(logs.values(), starts, [*starts[1:], _LOST], strict=False):
        if log:
            # An event's own last look often catches a page that is still loading.
            end = by_digest.get(log.stop_state, _LOST) if following is _LOST else following
            events.append(Event(start.sighting, end.sighting, _step(log.event, start)))
    return events


def _edges(file: Path, states: dict[str, State | None]) -> list[Log] | None:
    known = {state.state_str: state for state in states.values() if state}
    with suppress(OSError, RecursionError, ValueError), file.open("rb") as source:
        return logs_in(source.read(MAX_FILE_BYTES), known)[:MAX_STEPS]
    return None


def _parse(
    folder: Path, prefix: str, model: type[_Model], footage: Footage
) -> dict[str, _Model | None]:
    """By tag, in order. A file that cannot be read keeps its place."""
    files = sorted(folder.glob(f"{prefix}_*.json"))
    footage.skipped[f"{prefix} files past the first {MAX_STEPS:,}"] += len(files[MAX_STEPS:])
    parsed: dict[str, _Model | None] = {}
    for file in files[:MAX_STEPS]:
        parsed[tag := file.stem.removeprefix(f"{prefix}_")] = None
        with suppress(OSError, RecursionError, ValueError), file.open("rb") as source:
            parsed[tag] = model.model_validate(json.loads(source.read(MAX_FILE_BYTES)))
        footage.skipped[f"{prefix} files that are cut off or malformed"] += not parsed[tag]
    return parsed


def _see(folder: Path, states: dict[str, State | None], footage: Footage) -> dict[str, _Seen]:
    seen, pictured = dict.fromkeys(states, _LOST), []
    for tag, state in states.items():
        if not state:
            continue
        seen[tag] = _Seen(Sighting(_package(state)))
        files = (folder / f"screen_{tag}.{suffix}" for suffix in ("png", "jpg", "jpeg"))
        if not (picture := next(filter(Path.is_file, files), None)):
            footage.skipped["screens whose screenshot is missing"] += 1
        elif size := footage.measure(picture):
            pictured.append((tag, state, picture, size))
    scale = mode([_scale(state, size) for _, state, _, size in pictured] or [1])
    for number, (tag, state, picture, size) in enumerate(pictured, 1):
        views, elements = _visible(state.views, scale, Box(0, 0, *size))
        activity = state.foreground_activity.partition("/")[2]
        sighting = footage.add(f"{number:03}", _package(state), picture, size, elements, activity)
        seen[tag] = _Seen(sighting, views, scale)
    return seen


def _package(state: State) -> str:
    """A keyboard or a system window can have the tree while the app still has the activity."""
    of_activity = state.foreground_activity.partition("/")[0]
    return (state.views[0].package if state.views else "") or of_activity


def _scale(state: State, size: tuple[int, int]) -> float:
    """Below 1 for screenshots that were shrunk, as they are to publish a crawl."""
    width = state.width or (state.views[0].bounds[1][0] if state.views else 0)
    return size[0] / width if width > size[0] else 1


def _visible(views: Sequence[View], scale: float, screen: Box) -> tuple[list[View], list[Element]]:
    kept: list[View] = []
    elements: list[Element] = []
    nearest: dict[int, int | None] = {}
    for number, view in enumerate(views):
        nearest[number] = parent = nearest.get(view.parent)
        if view.visible and (bounds := _box(view, scale).clip(screen)):
            nearest[number] = len(elements)
            kept.append(view)
            elements.append(_element(view, bounds, parent))
    return kept, elements


def _element(view: View, bounds: Box, parent: int | None) -> Element:
    return Element(
        bounds=bounds,
        text=view.text,
        description=view.content_description,
        id=view.resource_id.rpartition("/")[2],
        class_name=view.class_name,
        parent=parent,
        clickable=view.clickable,
        long_clickable=view.long_clickable,
        editable=view.editable or view.class_name.endswith("EditText"),
        scrollable=view.scrollable,
        focused=view.focused,
        checked=view.checked if view.checkable else None,
        selected=view.selected,
        password=view.is_password,
    )


def _step(event: Input, seen: _Seen) -> Step | str:
    elements = (seen.sighting.screen and seen.sighting.screen.elements) or ()
    key = event.name.upper().removeprefix("KEYCODE_")
    if event.intent.startswith("am start"):
        return bare_step(kind="launch")
    if event.event_type in ("intent", "kill_app", "exit") or key == "HOME":
        return ""
    if key in _KEYS:
        return bare_step(kind=_KEYS[key])
    if event.event_type == "swipe":
        start = _point(event.start_x, event.start_y, event.start_view, seen.scale)
        end = _point(event.end_x, event.end_y, event.end_view, seen.scale)
        if start and end:
            index = gestures.target("scroll", start, elements)
            way = gestures.direction(start, end)
            return bare_step(kind="scroll", point=start, element=index, direction=way)
    if not (kind := _TOUCHES.get(event.event_type)):
        return "steps that are no touch, typing, Back or Enter"
    point = _point(event.x, event.y, event.view, seen.scale)
    if event.view and elements:
        if (index := _find(event.view, seen.views)) is None:
            return "steps on an element that is not visible"
        point = elements[index].bounds.center
    else:
        index = gestures.target(kind, point, elements) if point else None
    if not point and kind != "scroll":
        return "steps that do not say what was touched"
    direction = _DIRECTIONS.get(event.direction.upper(), "down") if kind == "scroll" else None
    return bare_step(kind=kind, point=point, element=index, text=event.text, direction=direction)


def _find(wanted: View, views: Sequence[View]) -> int | None:
    """A state is saved once, and its views may have moved by a later visit."""

    def likeness(view: View) -> int:
        words = view.class_name, view.resource_id, view.text
        alike = words == (wanted.class_name, wanted.resource_id, wanted.text)
        same = bool(view.view_str) and view.view_str == wanted.view_str
        return 2 * same + 2 * (alike and view.bounds == wanted.bounds) + (alike and bool(view.text))

    scores = [likeness(view) for view in views]
    return scores.index(max(scores)) if any(scores) else None


def _point(x: float | None, y: float | None, view: View | None, scale: float) -> Point | None:
    if x is not None and y is not None:
        return round(x * scale), round(y * scale)
    return _box(view, scale).center if view else None


def _box(view: View, scale: float) -> Box:
    return Box(*(round(edge * scale) for corner in view.bounds for edge in corner))
