"""The list of episodes, one episode step by step, and the episodes of a group side by side."""

import asyncio
import math
from collections.abc import Sequence
from itertools import zip_longest

from aiohttp import hdrs, web
from pydantic import ValidationError

from phoneyard.dashboard.frames import Frame, frames_of, screen_of
from phoneyard.dashboard.listing import Filters, list_episodes, rows_at
from phoneyard.dashboard.shelves import NAME, Shelf
from phoneyard.dashboard.visit import NS, Visit
from phoneyard.errors import InvalidRequest, explain
from phoneyard.kube import NotFound
from phoneyard.store import Outcome

GROUP_PAGE_SIZE = 16
_EPISODES_IN_MEMORY = 4
_EPISODE = (
    f"{NS}/episodes/{{kind:run|dataset}}/{{name:{NAME}}}/{{part:{NAME}}}"
    r"/{shard:[A-Za-z0-9][-._A-Za-z0-9]*}/{row:[0-9]{1,9}}"
)
_SAME_PLACE = 30
"""Touches this near each other, in a frame's pixels, count as the same action."""

routes = web.RouteTableDef()


@routes.get(f"{NS}/episodes")
async def episodes(request: web.Request) -> web.Response:
    visit, query, filters = Visit(request), request.query, _filters(request)
    runs = [] if query.get("dataset") else await visit.runs()
    name = query.get("run") or next((run.metadata.name for run in runs), "")
    if reference := query.get("dataset"):
        shelves = [await Shelf.of_dataset(visit, reference)]
    elif run := next((run for run in runs if run.metadata.name == name), None):
        shelves = await Shelf.all_of(visit, run)
    elif name:
        raise NotFound(f"there is no run {name!r} in namespace {visit.namespace}")
    else:
        shelves = []
    return visit.page(
        "episodes.html",
        runs=[run.metadata.name for run in runs],
        run=name,
        dataset=shelves[0].query["dataset"] if reference else "",
        stages=[shelf.part for shelf in shelves],
        filters=filters,
        listing=await list_episodes(shelves, filters),
    )


@routes.get(_EPISODE)
async def episode(request: web.Request) -> web.Response:
    visit, shelf, outcome = await _locate(request)
    whole, labels = await asyncio.gather(shelf.episode(outcome), shelf.labels([outcome.key]))
    return visit.page(
        "episode.html",
        shelf=shelf,
        outcome=outcome,
        steps=whole.steps,
        frames=frames_of(whole),
        labels=labels.get(outcome.key, ()),
        may_label=bool(shelf.stage and whole.steps) and await visit.may_write(),
    )


@routes.get(f"{_EPISODE}/screens/{{step:[0-9]{{1,6}}}}")
async def screen(request: web.Request) -> web.Response:
    _, shelf, outcome = await _locate(request)
    return screen_response(
        *screen_of(await shelf.episode(outcome), int(request.match_info["step"]))
    )


@routes.get(f"{_EPISODE}/group")
async def group(request: web.Request) -> web.Response:
    (visit, shelf, outcome), page = await _locate(request), _filters(request).page
    members, end = (await shelf.index()).of_group(outcome.group), page * GROUP_PAGE_SIZE
    rows = await rows_at(shelf, members.newest(end)[end - GROUP_PAGE_SIZE :])
    if shelf.stage and shelf.stage.eval:
        places = {policy: place for place, policy in enumerate(shelf.stage.eval.policies)}
        rows.sort(key=lambda row: places.get(row.outcome.policy, len(places)))

    room = asyncio.Semaphore(_EPISODES_IN_MEMORY)

    async def draw(member: Outcome) -> list[Frame]:
        async with room:
            return frames_of(await shelf.episode(member))

    frames = await asyncio.gather(*(draw(row.outcome) for row in rows))
    return visit.page(
        "group.html",
        shelf=shelf,
        outcome=outcome,
        columns=list(zip(rows, frames, strict=True)),
        length=max(map(len, frames), default=0),
        fork=_fork([each for each in frames if each]),
        outcomes=members.counts("result"),
        size=len(members),
        page=page,
        has_more=len(members) > end,
    )


def screen_response(image: bytes, media_type: str) -> web.Response:
    """Its address names one write of the episode, so a browser may keep it for a while."""
    headers = {hdrs.CACHE_CONTROL: "private, max-age=300"}
    return web.Response(body=image, content_type=media_type, headers=headers)


async def _locate(request: web.Request) -> tuple[Visit, Shelf, Outcome]:
    visit, at = Visit(request), request.match_info
    if at["kind"] == "run":
        shelf = await Shelf.of_stage(visit, at["name"], at["part"])
    else:
        shelf = await Shelf.of_dataset(visit, f"{at['name']}@{at['part']}")
    return visit, shelf, await asyncio.to_thread(shelf.folder.outcome, at["shard"], int(at["row"]))


def _filters(request: web.Request) -> Filters:
    given = {name: value for name in Filters.model_fields if (value := request.query.get(name))}
    try:
        return Filters.model_validate(given, strict=False)
    except ValidationError as error:
        raise InvalidRequest(explain(error)) from None


def _fork(episodes: Sequence[Sequence[Frame]]) -> int | None:
    """The first step, from 1, at which they do not all do the same."""
    for number, (first, *others) in enumerate(zip_longest(*episodes), 1):
        if not all(first and other and _same_action(first, other) for other in others):
            return number
    return None


def _same_action(one: Frame, other: Frame) -> bool:
    if one.verb == other.verb and len(one.points) == 1:
        return math.dist(one.points[0], other.points[0]) <= _SAME_PLACE
    return (one.verb, one.detail) == (other.verb, other.detail)
