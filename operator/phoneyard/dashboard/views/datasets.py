"""A namespace's data sets, and the demonstrations that wait to be published."""

import asyncio
from dataclasses import dataclass

from aiohttp import web

from phoneyard.dashboard.rendering import see
from phoneyard.dashboard.visit import NS, Visit
from phoneyard.store import Dataset, Datasets
from phoneyard.store.demonstrations import FORMAT, Demonstrations

routes = web.RouteTableDef()


@dataclass(frozen=True, slots=True)
class _Row:
    name: str
    newest: Dataset | None
    unpublished: int


@routes.get(f"{NS}/datasets")
async def datasets(request: web.Request) -> web.Response:
    visit = Visit(request)
    rows = await asyncio.to_thread(_rows, await visit.datasets())
    return visit.page("datasets.html", rows=rows, may_write=await visit.may_write())


@routes.post(f"{NS}/datasets/{{name}}/publish")
async def publish(request: web.Request) -> web.Response:
    visit = Visit(request)
    await visit.require_write()
    recorded = Demonstrations(await visit.datasets(), request.match_info["name"])
    await asyncio.to_thread(recorded.publish)
    return see(f"{visit.base}/datasets")


def _rows(datasets: Datasets) -> list[_Row]:
    rows = []
    for name in datasets.names():
        newest, saved = datasets.newest(name), Demonstrations(datasets, name).count()
        published = newest.episodes if newest and newest.source_format == FORMAT else 0
        if newest or saved:
            rows.append(_Row(name, newest, max(saved - published, 0)))
    return rows
