"""A live phone. Its lease lasts as long as the page's WebSocket."""

import asyncio
from collections import Counter
from contextlib import suppress

from aiohttp import web

from phoneyard.client import AsyncLeasedPhone, Waiting
from phoneyard.dashboard.guard import session_key
from phoneyard.dashboard.remote import Look, Remote, parse_command
from phoneyard.dashboard.site import SITE
from phoneyard.dashboard.views.farm import devices_of, pools_of
from phoneyard.dashboard.visit import NS, Visit
from phoneyard.errors import LeaseLost, Overloaded, PhoneLost, PhoneyardError
from phoneyard.tasks import Task, load_tasks
from phoneyard.tasks.files import config_map_files

MAX_PHONES_EACH = 8
WAIT_SECONDS = 600
IDLE_SECONDS = 30 * 60
_HEARTBEAT_SECONDS = 20
_MAX_COMMAND_BYTES = 64 << 10
_MAX_COMMANDS_WAITING = 16

routes = web.RouteTableDef()


@routes.get(f"{NS}/phone")
async def page(request: web.Request) -> web.Response:
    visit = Visit(request)
    await visit.viewer.require("create", "phoneleases", visit.namespace)
    devices = await devices_of(visit)
    usable = Counter(tile.health for tile in devices or () if tile.admits(visit.namespace))
    environments = (each for run in await visit.runs() for each in run.spec.environments)
    return visit.page(
        "phone.html",
        pools=await pools_of(visit),
        devices=None if devices is None else usable,
        config_maps=sorted({name for each in environments if (name := each.tasks.config_map)}),
        may_write=await visit.may_write(),
    )


@routes.get(f"{NS}/phone/socket")
async def socket(request: web.Request) -> web.WebSocketResponse:
    link = web.WebSocketResponse(
        heartbeat=_HEARTBEAT_SECONDS, max_msg_size=_MAX_COMMAND_BYTES, compress=False
    )
    await link.prepare(request)
    commands: asyncio.Queue[str] = asyncio.Queue(_MAX_COMMANDS_WAITING)
    # The socket is read all the while, since a tab can close while it waits in the queue.
    holding = asyncio.create_task(_hold(request, link, commands))
    try:
        with suppress(asyncio.QueueFull):  # The page sends one command at a time.
            async for message in link:
                if message.type is web.WSMsgType.TEXT:
                    commands.put_nowait(message.data)
    finally:
        holding.cancel()
        with suppress(asyncio.CancelledError, ConnectionError):
            await holding
    return link


async def _hold(
    request: web.Request, link: web.WebSocketResponse, commands: asyncio.Queue[str]
) -> None:
    viewer = Visit(request).viewer
    viewer.phones += 1
    try:
        if viewer.phones > MAX_PHONES_EACH:
            raise Overloaded(f"you have {MAX_PHONES_EACH} live phones already: close one")
        await _lease(request, link, commands)
    except PhoneyardError as error:
        await link.send_json({"ended": str(error)})
    finally:
        viewer.phones -= 1
        await link.close()


async def _lease(
    request: web.Request, link: web.WebSocketResponse, commands: asyncio.Queue[str]
) -> None:
    visit, query = Visit(request), request.query
    await visit.viewer.require("create", "phoneleases", visit.namespace)
    # Before the lease, so that a wrong name costs no phone a scrub.
    given = await _tasks_in(visit, query["tasks"]) if query.get("tasks") else []
    pool = query.get("pool") or None
    async with visit.viewer.farm(visit.namespace) as farm:
        places: asyncio.Queue[Waiting] = asyncio.Queue()
        telling = asyncio.create_task(_tell_places(places, link))
        try:
            lease = await farm.lease(
                pool=pool,
                selector=None if pool else query.get("selector", ""),
                timeout=WAIT_SECONDS,
                holder=f"dashboard/{visit.viewer.user}"[:253],
                on_wait=places.put_nowait,
            )
        finally:
            telling.cancel()
        [phone] = lease.phones
        tasks = {task.id: task for task in given or await phone.tasks()}
        await link.send_json({"leased": _describe(phone, tasks)})
        await _follow(request, link, commands, Remote(visit, phone, tasks, pool or "devices"))


async def _follow(
    request: web.Request, link: web.WebSocketResponse, commands: asyncio.Queue[str], remote: Remote
) -> None:
    """Each command is answered by the screen, if it has changed, and then by the state."""
    clock, shown = asyncio.get_running_loop().time, b""
    deadline = clock() + IDLE_SECONDS
    while True:
        try:
            async with asyncio.timeout_at(deadline):
                text = await commands.get()
        except TimeoutError:
            raise LeaseLost(f"nobody touched the phone for {IDLE_SECONDS // 60} minutes") from None
        if not request.app[SITE].sessions.find(session_key(request)):
            raise LeaseLost("your session has ended")
        problem = ""
        try:
            command = parse_command(text)
            if not isinstance(command, Look):
                deadline = clock() + IDLE_SECONDS
            await remote.obey(command)
        except (LeaseLost, PhoneLost):
            raise
        except PhoneyardError as error:
            problem = str(error)
        if remote.image != shown:
            await link.send_bytes(shown := remote.image)
        await link.send_json({"state": remote.state(), "problem": problem})


async def _tell_places(places: asyncio.Queue[Waiting], link: web.WebSocketResponse) -> None:
    with suppress(ConnectionError):
        while waiting := await places.get():
            await link.send_json({"waiting": {"place": waiting.position, "reason": waiting.reason}})


async def _tasks_in(visit: Visit, name: str) -> list[Task]:
    found = await visit.viewer.kube.get("v1", "ConfigMap", name, visit.namespace)
    return await asyncio.to_thread(lambda: load_tasks(config_map_files(found)))


def _describe(phone: AsyncLeasedPhone, tasks: dict[str, Task]) -> dict[str, object]:
    listed = [{"id": t.id, "goal": t.goal, "heldOut": t.split == "test"} for t in tasks.values()]
    return {"id": phone.id, "standIn": phone.info.stand_in, "tasks": listed}
