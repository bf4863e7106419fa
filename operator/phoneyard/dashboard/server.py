"""Puts the pages together, and listens."""

import os
import secrets
from collections.abc import AsyncIterator, Collection
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

from aiohttp import web

from phoneyard.access.kubeconfig import Source, load
from phoneyard.dashboard import failures, guard
from phoneyard.dashboard.assets import assets
from phoneyard.dashboard.sessions import ManyViewers, OneViewer
from phoneyard.dashboard.site import SITE, Site
from phoneyard.dashboard.viewer import Viewer
from phoneyard.dashboard.views import VIEWS, entrance
from phoneyard.proto.network import join_address, split_address
from phoneyard.server import listening

MAX_BODY_BYTES = 64 << 10


@dataclass(frozen=True, slots=True)
class Served:
    origin: str
    """Such as `http://127.0.0.1:7610`."""
    token: str
    """Empty where each viewer signs in with their own."""

    @property
    def address(self) -> str:
        """What to open in a browser."""
        return f"{self.origin}/?token={self.token}" if self.token else f"{self.origin}/"


@asynccontextmanager
async def serve_dashboard(
    listen: str = "127.0.0.1:0",
    *,
    kubeconfig: Source = None,
    broker: str | None = None,
    namespace: str | None = None,
    shared: bool = False,
    hosts: Collection[str] = (),
) -> AsyncIterator[Served]:
    """It acts as the kubeconfig's user or, if `shared`, as whoever signs in."""
    host, _ = split_address(listen)
    configuration = load(kubeconfig)
    token = "" if shared else secrets.token_urlsafe(24)
    async with AsyncExitStack() as stack:
        own = await Viewer.connect(stack, configuration, broker)
        sessions = ManyViewers(configuration, broker) if shared else OneViewer(own, token)
        if isinstance(sessions, ManyViewers):
            stack.push_async_callback(sessions.close_all)
        namespace = namespace or os.environ.get("PHONEYARD_NAMESPACE") or configuration.namespace
        site = Site(sessions, own.kube, namespace, frozenset(map(str.lower, hosts)))
        # No access log, since the first address holds the token.
        runner = web.AppRunner(_application(site), access_log=None, shutdown_timeout=2)
        port = await stack.enter_async_context(listening(runner, listen))
        shown = "localhost" if host in ("0.0.0.0", "::") else host
        yield Served(f"http://{join_address(shown, port)}", token)


def _application(site: Site) -> web.Application:
    checks = guard.same_site, failures.explained, entrance.token_in_address, guard.signed_in
    application = web.Application(middlewares=checks, client_max_size=MAX_BODY_BYTES)
    application[SITE] = site
    application.on_response_prepare.append(guard.add_headers)
    application.add_routes(assets())
    for routes in VIEWS:
        application.add_routes(routes)
    return application
