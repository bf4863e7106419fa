"""What is down, for the banner on every page."""

import asyncio
from collections.abc import Coroutine
from typing import Any

from aiohttp import web

from phoneyard.dashboard.failures import classify
from phoneyard.dashboard.visit import NS, Visit
from phoneyard.errors import PhoneyardError

routes = web.RouteTableDef()


@routes.get(f"{NS}/outages")
async def outages(request: web.Request) -> web.Response:
    visit = Visit(request)

    async def store() -> None:
        await asyncio.to_thread((await visit.datasets()).names)

    found = await _outage(visit.viewer.identify())
    if not found:  # Without the API server, neither of the others can be found.
        broker = visit.viewer.claims(visit.namespace)
        of_broker, of_store = await asyncio.gather(_outage(broker), _outage(store()))
        found = of_broker + of_store
    return web.json_response(found)


async def _outage(probe: Coroutine[Any, Any, object]) -> list[dict[str, str]]:
    try:
        await probe
    except PhoneyardError as error:
        status, title = classify(error)
        if status == 401:
            raise
        # A refusal is an answer, and the page that it concerns says so.
        if status >= 500:
            return [{"title": title, "detail": str(error)}]
    return []
