"""`phoneyard dashboard`."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractAsyncContextManager
from typing import Annotated

import typer

from phoneyard.cli.options import BrokerOption, NamespaceOption
from phoneyard.dashboard import Served, serve_dashboard
from phoneyard.local.ports import is_free
from phoneyard.memory import use_one_heap
from phoneyard.proto.network import LOOPBACK
from phoneyard.server import termination

_PORT = 7610
_THREADS = 32
"""Pages wait for the store in threads. A store that hangs must leave some for the rest."""

app = typer.Typer(add_completion=False)


@app.command()
def dashboard(
    *,
    listen: Annotated[
        str | None,
        typer.Option(
            metavar="HOST:PORT",
            help=f"By default {LOOPBACK}:{_PORT}, or another port if that is taken. 0 picks one.",
        ),
    ] = None,
    namespace: NamespaceOption = None,
    broker: BrokerOption = None,
    shared: Annotated[
        bool, typer.Option("--shared", help="Each viewer signs in with their Kubernetes token.")
    ] = False,
    allow_host: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="A DNS name that browsers reach it by. Repeatable."),
    ] = None,
) -> None:
    """Serve the web page: the farm, a live phone, runs, episodes and review."""
    use_one_heap()
    listen = listen or f"{LOOPBACK}:{_PORT if is_free(_PORT) else 0}"
    hosts = allow_host or ()
    serving = serve_dashboard(
        listen, broker=broker, namespace=namespace, shared=shared, hosts=hosts
    )
    asyncio.run(_serve(serving))


async def _serve(serving: AbstractAsyncContextManager[Served]) -> None:
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(_THREADS))
    terminated = termination()
    async with serving as served:
        typer.echo(f"The dashboard is at {served.address}")
        await terminated.wait()
