"""A phone as a local `adb connect` endpoint."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from phoneyard.adb.adbd import Adbd
from phoneyard.adb.wire import LOOPBACK
from phoneyard.errors import LeaseLost, PhoneLost, PhoneyardError
from phoneyard.phone import AdbCapable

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
    while True:
        try:
            await _idle(phone)
        except (LeaseLost, PhoneLost) as error:
            adbd.go_offline(error)
            return
        except PhoneyardError:
            pass
        await asyncio.sleep(_REOPEN_PAUSE)


async def _idle(phone: AdbCapable) -> None:
    stream = await phone.open_adb("sync:")
    try:
        # Only its connection may have broken, as when the relay restarts. The next open tells.
        with suppress(PhoneLost):
            await stream.read()
    finally:
        await stream.close()
