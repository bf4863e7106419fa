"""A stand-in that goes wrong on demand, in the ways that a rack of phones does."""

import asyncio
import re

from phoneyard.adb import ShellResult
from phoneyard.phone import AdbStream
from phoneyard_world.standin.device import StandIn

_NEEDS_SYSTEM_SERVER = re.compile(r"\b(am|cmd|dumpsys|input|pm|settings|wm) ")
_POLL = 0.1


class UnreliableStandIn(StandIn):
    """Set an attribute, from any thread, to start or end a fault."""

    hung = False
    """It stays connected and answers nothing, as behind a hub that has died."""
    wedged = False
    """Android's system server is stuck. The shell works, and a reboot cures it."""

    async def authorize(self, allowed: bool) -> None:
        """Answer the question whether to allow debugging, or take an earlier answer back."""
        self._adbd.authorize(allowed)

    async def drop(self) -> None:
        """Lose the connection for a moment, as with a loose cable."""
        self._adbd.drop()

    async def open_adb(self, service: str) -> AdbStream:
        while self.hung:  # noqa: ASYNC110 (an Event could not be set from another thread)
            await asyncio.sleep(_POLL)
        return await super().open_adb(service)

    async def run(self, script: str) -> ShellResult | None:
        while self.wedged and _NEEDS_SYSTEM_SERVER.search(script):  # noqa: ASYNC110
            await asyncio.sleep(_POLL)
        return await super().run(script)

    def reboot(self) -> None:
        self.wedged = False
        super().reboot()
