"""The kubelet's endpoint behind `kubectl logs`."""

import asyncio
import os
import ssl
import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import BinaryIO

from aiohttp import web

from phoneyard.local.files import log_files
from phoneyard.local.node.pod import Pod
from phoneyard.local.node.settings import Settings
from phoneyard.proto.network import LOOPBACK
from phoneyard.server import listening

_CHUNK = 64 * 1024


@asynccontextmanager
async def serve_logs(settings: Settings, pods: dict[str, Pod]) -> AsyncIterator[None]:
    async def logs(request: web.Request) -> web.StreamResponse:
        wanted = request.match_info
        for pod in reversed(pods.values()):
            named = (pod.namespace, pod.name) == (wanted["namespace"], wanted["pod"])
            if named and wanted["container"] in pod.containers:
                return await _send_log(request, pod, wanted["container"])
        raise web.HTTPBadRequest(text=f"pod {wanted['pod']} has not started")

    async def refuse(request: web.Request) -> web.StreamResponse:
        raise web.HTTPBadRequest(
            text=f"the local node does not support {request.match_info['verb']}"
        )

    app = web.Application()
    app.router.add_get("/containerLogs/{namespace}/{pod}/{container}", logs)
    app.router.add_route("*", "/{verb}/{rest:.*}", refuse)
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH, cafile=settings.identity.authority)
    tls.load_cert_chain(settings.identity.certificate, settings.identity.key)
    tls.verify_mode = ssl.CERT_REQUIRED
    runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.1)
    async with listening(runner, f"{LOOPBACK}:{settings.port}", tls):
        yield


async def _send_log(request: web.Request, pod: Pod, name: str) -> web.StreamResponse:
    query = request.query
    if timed := query.keys() & {"timestamps", "sinceSeconds", "sinceTime"}:
        raise web.HTTPBadRequest(
            text=f"the local node's logs have no times, which {min(timed)} needs"
        )
    current, previous = log_files(pod.folder, name)
    path = previous if "previous" in query or not current.exists() else current
    if not path.exists():
        problem = "has no previous run" if "previous" in query else "has not started"
        raise web.HTTPBadRequest(text=f"container {name} of pod {pod.name} {problem}")

    container = pod.containers[name]
    run = container.status["restartCount"]

    def growing() -> bool:
        running = "running" in container.status["state"] and container.status["restartCount"] == run
        return running and "follow" in query and path == current

    response = web.StreamResponse(headers={"Content-Type": "text/plain"})
    with path.open("rb") as file, suppress(ConnectionError):
        await response.prepare(request)
        if "tailLines" in query:
            file.seek(start_of_tail(file, int(query["tailLines"])))
        await _copy(file, response, int(query.get("limitBytes", sys.maxsize)), growing)
    return response


async def _copy(
    file: BinaryIO, response: web.StreamResponse, limit: int, growing: Callable[[], bool]
) -> None:
    while limit:
        # Asked before reading, or the last words of a process could fall between the two.
        more = growing()
        if chunk := file.read(min(_CHUNK, limit)):
            limit -= len(chunk)
            await response.write(chunk)
        elif more:
            await asyncio.sleep(0.2)
        else:
            return


def start_of_tail(file: BinaryIO, lines: int) -> int:
    size = file.seek(0, os.SEEK_END)
    if lines == 0:
        return size
    end = size - 1  # A newline at the very end starts no line.
    while end > 0:
        start = file.seek(max(0, end - _CHUNK))
        chunk = file.read(end - start)
        if (breaks := chunk.count(b"\n")) >= lines:
            return start + len(chunk.rsplit(b"\n", lines)[0]) + 1
        lines, end = lines - breaks, start
    return 0
