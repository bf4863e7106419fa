"""Reads `utg.js`, which has a crawl's effective events even when `events/` was not kept."""

import json
import re
from collections.abc import Mapping

from pydantic import BaseModel, Field

from phoneyard_world.builder.sources.droidbot_files import Input, Log, State, Words

_ARGUMENTS = {
    "name": re.compile(r"name=(\w+)\)$"),
    "direction": re.compile(r"direction=(\w+)\)$"),
    "text": re.compile(r", text=(.*)\)$", re.DOTALL),
    "intent": re.compile(r"intent='(.*)'\)$"),
}
_VIEW = re.compile(r"view=(\w+)")


class _Label(BaseModel):
    event_id: int
    event_type: str
    event_str: Words
    """Such as `ScrollEvent(state=<digest>, view=<digest>, direction=DOWN)`."""


class _Edge(BaseModel):
    start: str = Field(alias="from")
    stop: str = Field(alias="to")
    events: list[_Label]


class _Graph(BaseModel):
    edges: list[_Edge]


def logs_in(script: bytes, states: Mapping[str, State]) -> list[Log]:
    """In the order of the crawl. Raises `ValueError` or `RecursionError` if it is malformed."""
    graph = _Graph.model_validate(json.loads(script.partition(b"=")[2]))
    events = [(label, edge) for edge in graph.edges for label in edge.events]
    return [
        Log(event=_input(label, states.get(e.start)), start_state=e.start, stop_state=e.stop)
        for label, e in sorted(events, key=lambda pair: pair[0].event_id)
    ]


def _input(label: _Label, state: State | None) -> Input:
    found = {name: pattern.search(label.event_str) for name, pattern in _ARGUMENTS.items()}
    digest = _VIEW.search(label.event_str)
    views = (view for view in state.views if view.view_str == digest[1]) if state and digest else ()
    return Input.model_validate(
        {"event_type": label.event_type, "view": next(iter(views), None)}
        | {name: match[1] for name, match in found.items() if match}
    )
