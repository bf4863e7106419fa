"""Reads DroidBot's output folder. Its files are named after the second in which they were made."""

import json
import re
from bisect import bisect_right
from contextlib import suppress
from pathlib import Path
from statistics import mode
from typing import TypeVar

from pydantic import BaseModel

from phoneyard_world.builder.recording import PACKAGE, Box
from phoneyard_world.builder.sources.droidbot_files import Log, State
from phoneyard_world.builder.sources.droidbot_graph import logs_in
from phoneyard_world.builder.sources.droidbot_views import Seen, step_of, visible
from phoneyard_world.builder.sources.footage import MAX_STEPS, UNKNOWN, Event, Footage, Sighting

MAX_FILE_BYTES = 16 << 20

_START = re.compile(rf"am start .*?\b({PACKAGE})/", re.ASCII)
_NO_GRAPH = "graphs (utg.js) that are missing or cut off, in a crawl with no events"
_Model = TypeVar("_Model", bound=BaseModel)


_LOST = Seen(UNKNOWN)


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
            events.append(Event(start.sighting, end.sighting, step_of(log.event, start)))
    footage.episodes.append(events)
    # The graph still knows what an event typed whose file is cut off.
    inputs = [log.event for log in (*logs.values(), *(edges or ())) if log]
    footage.typed += (event.text for event in inputs)
    started = (_START.match(event.intent) for event in inputs)
    footage.package = next((match[1] for match in started if match), "")
    return footage


def _follow(
    logs: dict[str, Log | None], by_tag: dict[str, Seen], by_digest: dict[str, Seen]
) -> list[Event]:
    tags, starts, since = list(by_tag), list[Seen](), ""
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
            events.append(Event(start.sighting, end.sighting, step_of(log.event, start)))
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


def _see(folder: Path, states: dict[str, State | None], footage: Footage) -> dict[str, Seen]:
    seen, pictured = dict.fromkeys(states, _LOST), []
    for tag, state in states.items():
        if not state:
            continue
        seen[tag] = Seen(Sighting(_package(state)))
        files = (folder / f"screen_{tag}.{suffix}" for suffix in ("png", "jpg", "jpeg"))
        if not (picture := next(filter(Path.is_file, files), None)):
            footage.skipped["screens whose screenshot is missing"] += 1
        elif size := footage.measure(picture):
            pictured.append((tag, state, picture, size))
    scale = mode([_scale(state, size) for _, state, _, size in pictured] or [1])
    for number, (tag, state, picture, size) in enumerate(pictured, 1):
        views, elements = visible(state.views, scale, Box(0, 0, *size))
        activity = state.foreground_activity.partition("/")[2]
        sighting = footage.add(f"{number:03}", _package(state), picture, size, elements, activity)
        seen[tag] = Seen(sighting, views, scale)
    return seen


def _package(state: State) -> str:
    """A keyboard or a system window can have the tree while the app still has the activity."""
    of_activity = state.foreground_activity.partition("/")[0]
    return (state.views[0].package if state.views else "") or of_activity


def _scale(state: State, size: tuple[int, int]) -> float:
    """Below 1 for screenshots that were shrunk, as they are to publish a crawl."""
    width = state.width or (state.views[0].bounds[1][0] if state.views else 0)
    return size[0] / width if width > size[0] else 1
