"""The one way to put an HTTP server on a port."""

import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from phoneyard.errors import PhoneyardError
from phoneyard.proto.network import split_address


@asynccontextmanager
async def listening(
    runner: web.AppRunner, listen: str, tls: ssl.SSLContext | None = None
) -> AsyncIterator[int]:
    """Yield the port that was bound."""
    host, port = split_address(listen)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port, ssl_context=tls).start()
        except OSError as error:
            raise PhoneyardError(f"cannot listen on {listen}: {error.strerror}") from None
        yield runner.addresses[0][1]
    finally:
        await runner.cleanup()
