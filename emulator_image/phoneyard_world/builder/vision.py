"""What a vision model adds: elements for screens with no UI tree, and better words.

Nothing that it says is trusted. A reply that does not fit is counted, and the build goes on.
"""

import asyncio
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Annotated, Literal, TypeVar

from pydantic import BaseModel, Field

from phoneyard.endpoint import Api, Chat, message
from phoneyard.endpoint.answers import read_answer
from phoneyard.phone import SCALE
from phoneyard.tasks.text import placeholders
from phoneyard_world.builder.photographs import photograph
from phoneyard_world.builder.recording import Box, Element, Recording, Screen, Step
from phoneyard_world.builder.sources.gestures import target

MAX_SCREENS = 300
"""The most screens that one build has read by a model."""
_TIMEOUT = 120
_CONCURRENCY = 4
_WIDTH = 720

_ELEMENTS = """List all that this Android screen shows, from top to bottom, without the system bars.
Reply with JSON only: {"elements": [{"kind": ..., "box": [left, top, right, bottom], "text": ...}]}.
A box runs from 0 to 1000 on each axis. The kind is text, button, field, switch_on, switch_off,
icon_button or picture. Give the text exactly as it shows; for an icon, a switch or a picture, give
what a screen reader would say."""
_NAME = """This is one page of an Android app. Name the kind of page in one to three English words
that also fit when it shows other contents. Reply with JSON only: {"name": ...}."""
_GOAL = """Reword this goal as someone would put it to an assistant on their phone. Keep its meaning
and its language. Keep each {parameter}, and all that is in quotes, exactly as it is. Reply with
JSON only: {"goal": ...}.

"""

_Edge = Annotated[float, Field(ge=0, le=SCALE)]
_Reply = TypeVar("_Reply", bound=BaseModel)


class _Found(BaseModel):
    kind: Literal["text", "button", "field", "switch_on", "switch_off", "icon_button", "picture"]
    box: tuple[_Edge, _Edge, _Edge, _Edge]
    text: Annotated[str, Field(max_length=2000)] = ""


class _Elements(BaseModel):
    elements: Annotated[list[_Found], Field(min_length=1, max_length=300)]


class _Name(BaseModel):
    name: Annotated[str, Field(max_length=40, pattern=r"^\w[\w '&-]*$")]


class _Goal(BaseModel):
    goal: Annotated[str, Field(min_length=8, max_length=400, pattern=r"^\PC+$")]


class Vision:
    """A `Namer`. An endpoint that fails raises `EndpointError`."""

    def __init__(self, chat: Chat, runner: asyncio.Runner) -> None:
        self._chat, self._runner = chat, runner
        self.refused = Counter[str]()
        """How many replies were not used, by what was asked for."""

    def with_elements(self, recording: Recording) -> Recording:
        blind = [screen for screen in recording.screens if not screen.elements][:MAX_SCREENS]
        screens = {screen: screen for screen in recording.screens}
        replies = self._ask(_Elements, [[_ELEMENTS, photograph(each, _WIDTH)] for each in blind])
        for screen, reply in zip(blind, replies, strict=True):
            if reply and (elements := _elements(reply.elements, recording.size)):
                screens[screen] = replace(screen, elements=elements)
            else:
                self.refused["elements of screens"] += 1
        steps = tuple(_aimed(step, screens) for step in recording.steps)
        return replace(recording, screens=tuple(screens.values()), steps=steps)

    def name_page(self, screen: Screen, name: str) -> str:
        (reply,) = self._ask(_Name, [[_NAME, photograph(screen, _WIDTH)]])
        self.refused["names of pages"] += not reply
        return reply.name if reply else name

    def word_goal(self, goal: str) -> str:
        (reply,) = self._ask(_Goal, [[_GOAL + goal]])
        if reply and _keeps_particulars(reply.goal, goal):
            return reply.goal
        self.refused["goals"] += 1
        return goal

    def _ask(
        self, form: type[_Reply], questions: Sequence[Sequence[str | bytes]]
    ) -> list[_Reply | None]:
        async def ask(parts: Sequence[str | bytes]) -> _Reply | None:
            asked = [message("user", parts)]
            said = await self._chat.complete(asked, temperature=0, max_tokens=8192, whole=False)
            return read_answer(said.text, form)

        async def ask_all() -> list[_Reply | None]:
            return await asyncio.gather(*map(ask, questions))

        return self._runner.run(ask_all())


@contextmanager
def open_vision(api: Api) -> Iterator[Vision]:
    chat = Chat(api, timeout=_TIMEOUT, concurrency=_CONCURRENCY)
    with asyncio.Runner() as runner:
        runner.run(chat.__aenter__())
        try:
            yield Vision(chat, runner)
        finally:
            runner.run(chat.__aexit__())


def _keeps_particulars(reworded: str, goal: str) -> bool:
    quoted = (f'"{text}"' for text in goal.split('"')[1::2])
    same = set(placeholders(reworded)) == set(placeholders(goal))
    return same and all(text in reworded for text in quoted)


def _elements(found: Sequence[_Found], size: tuple[int, int]) -> tuple[Element, ...] | None:
    whole = Box(0, 0, *size)
    elements = [Element(bounds=whole)]
    for each in found:
        if bounds := Box.of(each.box, size).clip(whole):
            written = each.kind in ("text", "button", "field")
            elements.append(
                Element(
                    bounds=bounds,
                    text=each.text if written else "",
                    description="" if written else each.text,
                    class_name="android.widget.ImageView" if each.kind == "picture" else "",
                    parent=0,
                    clickable=each.kind not in ("text", "picture"),
                    editable=each.kind == "field",
                    checked={"switch_on": True, "switch_off": False}.get(each.kind),
                )
            )
    return tuple(elements) if elements[1:] else None


def _aimed(step: Step, screens: dict[Screen, Screen]) -> Step:
    before, element = step.before and screens[step.before], step.element
    if before and before is not step.before and step.point:
        element = target(step.kind, step.point, before.elements)
    return replace(step, before=before, after=step.after and screens[step.after], element=element)
