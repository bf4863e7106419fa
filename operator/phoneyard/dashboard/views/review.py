"""Blind review. Its pages, addresses and order come from episodes' keys, goals and frames alone."""

import asyncio

from aiohttp import web
from pydantic import Field, ValidationError

from phoneyard.dashboard.frames import frames_of, screen_of
from phoneyard.dashboard.listing import PAGE_SIZE, rows_at
from phoneyard.dashboard.rendering import see
from phoneyard.dashboard.reviewing import Reviewing
from phoneyard.dashboard.shelves import NAME, Shelf
from phoneyard.dashboard.views.episodes import screen_response
from phoneyard.dashboard.visit import NS, Visit
from phoneyard.errors import InvalidRequest, explain
from phoneyard.kube import NotFound
from phoneyard.phone import Finish, Output
from phoneyard.schema import Schema
from phoneyard.store import Entry, Index, Label, Outcome, StageFolder
from phoneyard.store.labels import MAX_NOTE_LENGTH

_STAGE = f"{NS}/review/{{run:{NAME}}}/{{stage:{NAME}}}"
_EPISODE = f"{_STAGE}/{{key:[0-9a-f]{{16}}}}"

routes = web.RouteTableDef()


class _Said(Schema):
    success: bool | None = Field(strict=True)
    note: str = Field(default="", max_length=MAX_NOTE_LENGTH)
    blind: bool = True


@routes.get(f"{NS}/review")
async def stages(request: web.Request) -> web.Response:
    visit, query = Visit(request), request.query
    if query.get("run") and query.get("stage"):
        shelf = await Shelf.of_stage(visit, query["run"], query["stage"])
        return see(f"{_path(visit, shelf)}/next")
    runs = await visit.runs()
    waiting = [r for r in runs if any(s.reason == "AwaitingReview" for s in r.status.stages)]
    run = await visit.run(query["run"]) if query.get("run") else next(iter(waiting + runs), None)
    shelves = await Shelf.all_of(visit, run) if run else []
    reviews = await asyncio.gather(*(Reviewing.read(s, visit.viewer.user) for s in shelves))
    return visit.page(
        "reviews.html",
        runs=[each.metadata.name for each in runs],
        run=run.metadata.name if run else "",
        reviews=[each for each in reviews if len(each.episodes)],
        may_label=await visit.may_write(),
    )


@routes.get(_STAGE)
async def agreement(request: web.Request) -> web.Response:
    visit, shelf = await _shelf(request)
    review = await Reviewing.read(shelf, visit.viewer.user)
    shown = review.episodes.among(sorted(review.disputed)[:PAGE_SIZE])
    disputed = await rows_at(shelf, shown.newest(PAGE_SIZE))
    return visit.page(
        "agreement.html",
        shelf=shelf,
        review=review,
        disputed=sorted(disputed, key=lambda row: row.entry.key),
        may_label=await visit.may_write(),
    )


@routes.get(f"{_STAGE}/next")
@routes.get(f"{_EPISODE}/next")
async def following(request: web.Request) -> web.Response:
    visit, shelf = await _shelf(request)
    review, path = await Reviewing.read(shelf, visit.viewer.user), _path(visit, shelf)
    after = _key(request) if "key" in request.match_info else None
    # Each reviewer has an order of their own, so that two seldom look at the same episode.
    entry = review.left.draw(review.reviewer, after)
    return see(f"{path}/{entry.key:016x}" if entry else path)


@routes.get(_EPISODE)
async def blind(request: web.Request) -> web.Response:
    visit, shelf = await _shelf(request)
    review = await Reviewing.read(shelf, visit.viewer.user)
    _, outcome = await _find(shelf, review.episodes, _key(request))
    episode = await shelf.episode(outcome)
    return visit.page(
        "review.html",
        shelf=shelf,
        review=review,
        goal=episode.goal,
        frames=frames_of(episode, blind=True),
        ended=isinstance(episode.steps[-1].action, Finish | Output),
        own=review.own.get(_key(request)),
        may_label=await visit.may_write(),
    )


@routes.get(f"{_EPISODE}/screens/{{step:[0-9]{{1,6}}}}")
async def screen(request: web.Request) -> web.Response:
    _, shelf = await _shelf(request)
    _, outcome = await _find(shelf, await shelf.index(), _key(request))
    episode, step = await shelf.episode(outcome), int(request.match_info["step"])
    return screen_response(*await asyncio.to_thread(screen_of, episode, step, blind=True))


@routes.get(f"{_EPISODE}/reveal")
async def reveal(request: web.Request) -> web.Response:
    """The address of an episode's own page may name its checkpoint, so no review page has it."""
    visit, shelf = await _shelf(request)
    entry, _ = await _find(shelf, await shelf.index(), _key(request))
    return see(f"{visit.base}/{shelf.path_of(entry)}")


@routes.post(_EPISODE)
async def label(request: web.Request) -> web.Response:
    visit, shelf = await _shelf(request)
    await visit.require_write()
    try:
        said = _Said.model_validate_json(await request.read())
    except ValidationError as error:
        raise InvalidRequest(explain(error)) from None
    _, outcome = await _find(shelf, (await shelf.index()).with_steps(), _key(request))
    assert isinstance(shelf.folder, StageFolder)
    given = Label.of(outcome, visit.viewer.user, said.success, said.note, said.blind)
    await asyncio.to_thread(shelf.folder.write_label, given)
    return web.json_response({})


async def _shelf(request: web.Request) -> tuple[Visit, Shelf]:
    visit, at = Visit(request), request.match_info
    return visit, await Shelf.of_stage(visit, at["run"], at["stage"])


async def _find(shelf: Shelf, index: Index, key: int) -> tuple[Entry, Outcome]:
    if found := await shelf.outcomes_at(index.among([key]).newest(1)):
        return found.popitem()
    raise NotFound(f"stage {shelf.part} has no such episode to review")


def _key(request: web.Request) -> int:
    return int(request.match_info["key"], 16)


def _path(visit: Visit, shelf: Shelf) -> str:
    return f"{visit.base}/review/{shelf.name}/{shelf.part}"
