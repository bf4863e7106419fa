"""The agent's two loops, for phones and for the API server, of which neither stalls the other."""

import asyncio
import logging
from contextlib import suppress

from phoneyard.agent import plan
from phoneyard.agent.records import Records
from phoneyard.agent.scanner import Scanner, Sighting
from phoneyard.agent.serving import Serving
from phoneyard.android import AdbServer
from phoneyard.api.meta import current_time
from phoneyard.errors import PhoneyardError
from phoneyard.host import Host
from phoneyard.kube import Kube

INTERVAL = 1.0
_FAREWELL_TIMEOUT = 3.0

log = logging.getLogger(__name__)


class Agent:
    def __init__(
        self, node: str, kube: Kube, adb: AdbServer, host: Host, *, interval: float = INTERVAL
    ) -> None:
        """`adb` and `host` are already running. Each loop pauses for `interval` seconds."""
        self._node = node
        self._host = host
        self._interval = interval
        self._records = Records(kube)
        self._scanner = Scanner(adb)
        self._serving = Serving(host, adb)
        self._sightings: dict[str, Sighting] = {}
        self._scanned = asyncio.Event()

    async def run(self) -> None:
        """Work until cancelled."""
        try:
            async with asyncio.TaskGroup() as loops:
                loops.create_task(self._tend_phones())
                loops.create_task(self._tend_records())
        finally:
            self._scanner.close()
            with suppress(PhoneyardError, TimeoutError):
                async with asyncio.timeout(_FAREWELL_TIMEOUT):
                    await self._records.read()
                    last = plan.farewells(self._node, self._records.devices, current_time())
                    await self._records.write(last)

    async def ready(self) -> None:
        """Wait until the PhoneDevices have been read, and the broker knows the host."""
        await self._scanned.wait()
        await self._host.registered()

    async def _tend_phones(self) -> None:
        await self._records.known.wait()
        while True:
            addresses = plan.addresses(self._node, self._records.devices)
            self._sightings = await self._scanner.scan(addresses)
            self._serve()
            self._scanned.set()
            await asyncio.sleep(self._interval)

    async def _tend_records(self) -> None:
        trouble = ""
        while True:
            try:
                await self._update_records()
                trouble = ""
            except PhoneyardError as error:
                if str(error) != trouble:
                    log.warning("cannot read or write PhoneDevices; leases go on: %s", error)
                trouble = str(error)
            await asyncio.sleep(self._interval)

    async def _update_records(self) -> None:
        await self._records.read()
        await self._scanned.wait()
        # So that no status speaks of a generation of the spec that is not in force yet.
        self._serve()
        hosted = {phone.id: phone for phone in self._host.phones()}
        changes = plan.changes(
            self._node, self._records.devices, self._sightings, hosted, current_time()
        )
        await self._records.write(changes)

    def _serve(self) -> None:
        self._serving.follow(plan.offers(self._node, self._records.devices, self._sightings))
