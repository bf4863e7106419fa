"""`/metrics`, `/healthz` and `/readyz`. The kubelet's gRPC probe cannot speak TLS."""

import ssl
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from functools import lru_cache

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, REGISTRY, generate_latest
from prometheus_client.registry import Collector

from phoneyard.proto.network import join_address, split_address
from phoneyard.server.health import Health
from phoneyard.server.identity import Identity
from phoneyard.server.listening import listening


@asynccontextmanager
async def monitoring(
    listen: str,
    identity: Callable[[], Identity] | None,
    health: Health,
    collectors: Sequence[Collector] = (),
) -> AsyncIterator[str]:
    """Yield the address that was bound. With an `identity` it speaks HTTPS.

    It answers on the event loop, so a stalled one shows.
    """

    async def metrics(_: web.Request) -> web.Response:
        body = b"".join(map(generate_latest, (REGISTRY, *collectors)))
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})

    async def healthz(_: web.Request) -> web.Response:
        return _verdict(health.why_stalled())

    async def readyz(_: web.Request) -> web.Response:
        return _verdict(health.why_unready())

    application = web.Application()
    pages = {"/metrics": metrics, "/healthz": healthz, "/readyz": readyz}
    application.add_routes(web.get(path, page) for path, page in pages.items())
    tls = _renewing(identity) if identity else None
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=1)
    async with listening(runner, listen, tls) as port:
        yield join_address(split_address(listen)[0], port)


def _renewing(identity: Callable[[], Identity]) -> ssl.SSLContext:
    """Each new connection gets the present certificate, whether or not it names a server."""
    context_of = lru_cache(maxsize=1)(Identity.context)

    def choose(connection: ssl.SSLSocket | ssl.SSLObject, *_: object) -> None:
        connection.context = context_of(identity())

    context = identity().context()
    context.sni_callback = choose
    return context


def _verdict(findings: list[str]) -> web.Response:
    text = "".join(f"{line}\n" for line in findings or ["ok"])
    return web.Response(text=text, status=503 if findings else 200)
