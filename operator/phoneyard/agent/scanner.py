"""Keeps the adb server running and TCP phones connected, and says what is attached."""

import asyncio
import logging
import time
from collections.abc import Callable, Collection, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from phoneyard.android import AdbServer, AdbServerError, PhoneFacts
from phoneyard.errors import PhoneyardError

USABLE = "device"
ABSENT = "absent"
REDIAL_PAUSE = 2.0
# Threads start on demand. There is one for every phone, so that a hung phone delays no other.
_MAX_THREADS = 1024

T = TypeVar("T")
log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Sighting:
    state: str
    """adb's word, or `absent` for a TCP phone that it has no connection to."""
    facts: PhoneFacts | None = None
    """Set once a usable phone has been read."""
    problem: str = ""
    """Why the phone could not be dialled or read."""
    dialled: bool = False
    """It is here because a PhoneDevice gave its address."""
    transport_id: int = 0


class Scanner:
    """It only reads from phones, so it is safe on those that are not admitted."""

    def __init__(self, adb: AdbServer) -> None:
        self._adb = adb
        self._threads = ThreadPoolExecutor(_MAX_THREADS, "adb")
        self._busy: dict[str, asyncio.Task[None]] = {}
        self._dialled_at: dict[str, float] = {}
        self._transports: dict[str, int] = {}
        self._facts: dict[str, PhoneFacts] = {}
        self._problems: dict[str, str] = {}

    def close(self) -> None:
        for task in self._busy.values():
            task.cancel()
        self._threads.shutdown(wait=False)

    async def scan(self, addresses: Collection[str]) -> dict[str, Sighting]:
        """What adb sees, by serial, and how each address is doing. Waits for no phone."""
        states = dict.fromkeys(addresses, ABSENT) | await self._states()
        # A phone that was dialled for a PhoneDevice goes with it, and is not then found anew.
        for address in (states.keys() & self._dialled_at.keys()) - set(addresses):
            del states[address]
            self._begin(address, self._hang_up)
        self._facts = {s: facts for s, facts in self._facts.items() if states.get(s) == USABLE}
        self._problems = {s: problem for s, problem in self._problems.items() if s in states}
        for serial, state in states.items():
            if state == USABLE and serial not in self._facts:
                self._begin(serial, self._read)
            elif serial in addresses and state in (ABSENT, "offline") and self._due(serial):
                self._begin(serial, self._dial)
        return {
            serial: Sighting(
                state,
                self._facts.get(serial),
                self._problems.get(serial, ""),
                serial in addresses,
                self._transports.get(serial, 0),
            )
            for serial, state in states.items()
        }

    async def _states(self) -> dict[str, str]:
        try:
            attached = await self._call(self._adb.devices)
            self._transports = {phone.serial: phone.transport_id for phone in attached}
            return {phone.serial: phone.state for phone in attached}
        except AdbServerError as error:
            log.warning("restarting adb: %s", error)
        try:
            await self._call(self._adb.start)
        except AdbServerError as error:
            log.error("%s", error)
        return {}

    def _due(self, address: str) -> bool:
        last = self._dialled_at.get(address)
        return last is None or time.monotonic() - last >= REDIAL_PAUSE

    async def _dial(self, address: str) -> None:
        self._dialled_at[address] = time.monotonic()
        # adb would keep a dropped connection for a minute, and retry it only every 10 seconds.
        await self._hang_up(address)
        await self._call(self._adb.connect, address)

    async def _hang_up(self, address: str) -> None:
        with suppress(AdbServerError):
            await self._call(self._adb.disconnect, address)

    async def _read(self, serial: str) -> None:
        self._facts[serial] = await self._call(self._adb.device(self._transports[serial]).facts)

    def _begin(self, serial: str, work: Callable[[str], Coroutine[Any, Any, None]]) -> None:
        async def attempt() -> None:
            try:
                await work(serial)
                self._problems.pop(serial, None)
            except PhoneyardError as error:
                self._problems[serial] = str(error)
            finally:
                del self._busy[serial]

        if serial not in self._busy:
            self._busy[serial] = asyncio.create_task(attempt())

    async def _call(self, function: Callable[..., T], *arguments: str) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._threads, function, *arguments)
