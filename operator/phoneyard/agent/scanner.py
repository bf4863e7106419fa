"""Keeps the adb server running and TCP phones connected, and probes what is attached."""

import asyncio
import itertools
import logging
import time
from collections.abc import Callable, Collection
from contextlib import aclosing, suppress
from dataclasses import dataclass, replace

from phoneyard.agent.pace import Pace
from phoneyard.agent.threads import Threads
from phoneyard.android import AdbServer, AdbServerError, Attached, Device, PhoneFacts
from phoneyard.android.vitals import Vitals, read_vitals
from phoneyard.errors import PhoneLost, PhoneyardError, StateError

USABLE = "device"
ABSENT = "absent"
LINGER = 60.0
"""How long a place is remembered once adb lists nothing there, as it does while a cable flaps."""

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True, kw_only=True)
class Sighting:
    serial: str
    state: str
    """adb's word, or `absent` when it does not list the phone."""
    usb: str = ""
    dialled: bool = False
    """It is here because a PhoneDevice gave its address."""
    connection: int = 0
    """New at each change of state, after which it may be another phone."""
    device: Device | None = None
    facts: PhoneFacts | None = None
    """Read once on each connection."""
    vitals: Vitals | None = None
    misses: int = 0
    """How many probes in a row have failed."""
    problem: str = ""
    """Why the phone could not be dialled or probed."""
    unread_since: float = 0.0
    """When a phone that has been read was last in this place, or else any phone first was."""

    @property
    def place(self) -> str:
        return self.usb or self.serial

    @property
    def answering(self) -> bool:
        return self.vitals is not None and not self.misses


class Scanner:
    """It only reads from phones, so it is safe on those that are not admitted.

    Each has a task and a thread of its own, so that one that hangs delays no other.
    """

    def __init__(
        self, adb: AdbServer, threads: Threads, pace: Pace, changed: Callable[[], None]
    ) -> None:
        self.listed = asyncio.Event()
        self._adb, self._threads, self._pace, self._changed = adb, threads, pace, changed
        self._connections = itertools.count(1)
        self._attached: dict[str, Attached] = {}
        self._seen: dict[str, Sighting] = {}
        self._left_at: dict[str, float] = {}
        self._probes: dict[str, asyncio.Task[None]] = {}
        self._addresses: Collection[str] = ()
        self._dialling: dict[str, str] = {}
        """Why each address could last not be dialled."""
        self._tasks = asyncio.TaskGroup()

    async def run(self) -> None:
        async with self._tasks:
            while True:
                try:
                    async with aclosing(self._adb.track()) as listings:
                        async for listing in listings:
                            self._take(listing)
                except AdbServerError as error:
                    log.warning("restarting adb: %s", error)
                self._take([])
                await self._restart()

    def scan(self, addresses: Collection[str], now: float) -> list[Sighting]:
        """What is attached, and how each address is doing. Call it once `listed` is set."""
        self._addresses = addresses
        for address in set(addresses) - self._dialling.keys():
            self._dialling[address] = ""
            self._seen.setdefault(address, Sighting(serial=address, state=ABSENT))
            self._tasks.create_task(self._keep_dialled(address))
        for place, left_at in list(self._left_at.items()):
            if now - left_at > LINGER and place not in self._dialling:
                del self._left_at[place], self._seen[place]
        # A phone that was dialled for a PhoneDevice goes with it, and is not then found anew.
        found = [seen for place, seen in self._seen.items() if place not in self._dialling]
        for address in addresses:
            seen = self._seen[address]
            problem = seen.problem if seen.state == USABLE else self._dialling[address]
            found.append(replace(seen, dialled=True, problem=problem))
        return found

    async def _restart(self) -> None:
        await asyncio.sleep(self._pace.retry)
        try:
            await self._threads.run(self._adb.start)
        except AdbServerError as error:
            log.error("%s", error)

    def _take(self, listing: list[Attached]) -> None:
        now, before = time.monotonic(), self._attached
        newest_last = sorted(listing, key=lambda phone: phone.transport_id)
        self._attached = {phone.usb or phone.serial: phone for phone in newest_last}
        for place in before.keys() | self._attached.keys():
            if (phone := self._attached.get(place)) == before.get(place):
                continue
            if probe := self._probes.pop(place, None):
                probe.cancel()
                # adb would redial under the same transport id, where a scrub that is still under
                # way could reach another phone.
                if phone and place in self._dialling:
                    self._threads.submit(self._hang_up, place)
            self._left_at.pop(place, None)
            if phone is None:
                self._left_at[place] = now
            old, listed = self._seen.get(place), phone or before[place]
            device = self._adb.device(phone.transport_id) if phone else None
            self._seen[place] = Sighting(
                serial=listed.serial,
                state=phone.state if phone else ABSENT,
                usb=listed.usb,
                connection=next(self._connections),
                device=device,
                unread_since=old.unread_since if old and not old.facts else now,
            )
            if device and listed.state == USABLE:
                self._probes[place] = self._tasks.create_task(self._keep_probing(place, device))
        self.listed.set()
        self._changed()

    async def _keep_probing(self, place: str, device: Device) -> None:
        facts: PhoneFacts | None = None
        deadline = self._pace.deadline
        while True:
            before = self._seen[place]
            try:
                if facts is None:
                    facts = await self._threads.run(_read_facts, device, deadline)
                vitals = await self._threads.run(read_vitals, device, deadline)
                seen = replace(before, facts=facts, vitals=vitals, misses=0, problem="")
            except PhoneyardError as error:
                # A phone that is starting answers, though not yet to the point.
                misses = before.misses + 1 if facts or isinstance(error, PhoneLost) else 0
                seen = replace(before, facts=facts, misses=misses, problem=str(error))
            self._seen[place] = seen
            if seen.answering != before.answering:
                self._changed()
            await asyncio.sleep(self._pace.probe if seen.answering else self._pace.retry)

    async def _keep_dialled(self, address: str) -> None:
        while address in self._addresses or address in self._attached:
            try:
                if address not in self._addresses:
                    await self._threads.run(self._hang_up, address)
                elif self._seen[address].state in (ABSENT, "offline"):
                    await self._threads.run(self._dial, address)
                self._dialling[address] = ""
            except PhoneyardError as error:
                self._dialling[address] = str(error)
            await asyncio.sleep(self._pace.retry)
        self._left_at.pop(address, None)
        del self._dialling[address], self._seen[address]

    def _dial(self, address: str) -> None:
        # adb would keep a dropped connection for a minute, and retry it ever more slowly.
        if any((each.serial, each.state) == (address, "offline") for each in self._adb.devices()):
            self._hang_up(address)
        self._adb.connect(address)

    def _hang_up(self, address: str) -> None:
        with suppress(AdbServerError):
            self._adb.disconnect(address)


def _read_facts(device: Device, deadline: float) -> PhoneFacts:
    facts = device.facts(deadline)
    if not facts.booted:
        raise StateError("the phone is still booting")
    return facts
