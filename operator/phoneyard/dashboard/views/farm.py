"""The wall of devices, and a namespace's pools, leases and queue."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from aiohttp import web

from phoneyard.api import API_VERSION, MockAppPool, PhoneDevice
from phoneyard.client import LeaseInfo, Waiting
from phoneyard.dashboard.devices import Tile
from phoneyard.dashboard.visit import NS, Visit
from phoneyard.errors import PhoneyardError

PAGE_SIZE = 32
MOST_ROWS = 50
"""Of leases, and of the queue."""

routes = web.RouteTableDef()


@dataclass(frozen=True, slots=True)
class _Wall:
    tiles: Sequence[Tile]
    """Those on this page."""
    counts: Counter[str | None]
    """By health, of those that the search found."""
    page: int
    pages: int


@routes.get(f"{NS}/farm")
async def farm(request: web.Request) -> web.Response:
    visit = Visit(request)
    pools, devices = await pools_of(visit), await devices_of(visit)
    leases: list[LeaseInfo] = []
    queue: list[Waiting] = []
    unknown = ""
    try:
        leases, queue = await visit.viewer.claims(visit.namespace)
    except PhoneyardError as error:  # The devices and the pools need no broker.
        unknown = str(error)
    leased: Counter[str | None] = Counter()
    for lease in leases:
        leased[lease.pool] += len(lease.phones)
    return visit.page(
        "farm.html",
        devices=devices,
        health=Counter(tile.health for tile in devices or ()),
        wall=_wall(devices or (), request),
        pools=[(pool, leased[pool.metadata.name]) for pool in pools],
        leases=sorted(leases, key=lambda lease: lease.asked_at, reverse=True),
        queue=sorted(queue, key=lambda waiting: (waiting.position, waiting.asked_at)),
        unknown=unknown,
        most_rows=MOST_ROWS,
    )


@routes.get(f"{NS}/farm/{{device}}")
async def device(request: web.Request) -> web.Response:
    visit = Visit(request)
    body = await visit.viewer.kube.get(API_VERSION, "PhoneDevice", request.match_info["device"])
    found = PhoneDevice.read(body)
    return visit.page("device.html", device=found, tile=Tile.of(found))


async def pools_of(visit: Visit) -> list[MockAppPool]:
    await visit.viewer.require("list", "mockapppools", visit.namespace)
    bodies = await visit.viewer.kube.list(API_VERSION, "MockAppPool", visit.namespace)
    return MockAppPool.read_each(bodies)


async def devices_of(visit: Visit) -> Sequence[Tile] | None:
    """None for a viewer who may not see them, which no binding in a namespace can allow."""
    viewer = visit.viewer
    return await viewer.devices.tiles() if await viewer.may("list", "phonedevices") else None


def _wall(devices: Sequence[Tile], request: web.Request) -> _Wall:
    words, health = request.query.get("q", "").lower().split()[:16], request.query.get("show")
    found = [tile for tile in devices if all(word in tile.words for word in words)]
    shown = [tile for tile in found if tile.health == health or not health]
    # Only trouble moves a phone, so that the wall holds still while leases come and go.
    shown.sort(key=lambda tile: tile.health != "attention")
    pages = max(math.ceil(len(shown) / PAGE_SIZE), 1)
    asked = request.query.get("page", "")[:9]
    page = min(max(int(asked), 1), pages) if asked.isdecimal() else 1
    counts = Counter[str | None](tile.health for tile in found)
    return _Wall(shown[(page - 1) * PAGE_SIZE : page * PAGE_SIZE], counts, page, pages)
