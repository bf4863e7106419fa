"""A phone as a local `adb connect` endpoint."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager

from phoneyard.adb.adbd import Adbd
from phoneyard.errors import LeaseLost, PhoneLost, PhoneyardError
from phoneyard.phone import AdbCapable
from phoneyard.proto.network import LOOPBACK

PATIENCE = 30.0
"""How long a phone may be out of reach, as it is while a broker that relays it restarts."""
_REOPEN_PAUSE = 0.5


@asynccontextmanager
async def serve_adb(
    phone: AdbCapable, on_lost: Callable[[PhoneyardError], None] | None = None
) -> AsyncIterator[str]:
    """Yield a loopback address at which adb finds this phone, and nothing else of the farm.

    When the phone or its lease is lost, `on_lost` is told why, once, and adb shows it as offline.
    """
    adbd = Adbd(phone, "phoneyard", "Leased phone", on_lost)
    async with AsyncExitStack() as cleanup:
        port = await adbd.listen()
        cleanup.push_async_callback(adbd.close)
        watching = asyncio.create_task(_watch(phone, adbd))
        cleanup.push_async_callback(asyncio.wait, [watching])
        cleanup.callback(watching.cancel)
        yield f"{LOOPBACK}:{port}"


async def _watch(phone: AdbCapable, adbd: Adbd) -> None:
    """Keep an idle stream open, so that a loss is noticed while adb is asking for nothing."""
    last_seen = time.monotonic()
    while True:
        try:
            stream = await phone.open_adb("sync:")
            try:
                await stream.read()
            finally:
                last_seen = time.monotonic()
                await stream.close()
        except PhoneyardError as error:
            silent = isinstance(error, PhoneLost) and time.monotonic() - last_seen >= PATIENCE
            if silent or isinstance(error, LeaseLost):
                adbd.go_offline(error)
                return
        await asyncio.sleep(_REOPEN_PAUSE)
