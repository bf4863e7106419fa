"""The agent's loop. Each pass decides from what is known now, and waits for nothing."""

import asyncio
import math
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

from phoneyard.agent import claims, discovery, plan, profiles
from phoneyard.agent.case import Case
from phoneyard.agent.charging import Charging
from phoneyard.agent.gauges import Gauges
from phoneyard.agent.keeper import Keeper, Tools
from phoneyard.agent.pace import Pace
from phoneyard.agent.records import Followed, Writer
from phoneyard.agent.scanner import Scanner
from phoneyard.agent.serving import Offer, Serving
from phoneyard.agent.threads import Threads
from phoneyard.android import AdbServer
from phoneyard.android.upkeep import ApkCache
from phoneyard.api import API_VERSION, PhoneDevice, PhoneProfile
from phoneyard.api.meta import current_time
from phoneyard.errors import PhoneyardError
from phoneyard.host import Host, PhoneStatus
from phoneyard.kube import Kube

_GATHER = 0.05
"""How long a pass waits for more news, so that a burst of it costs one pass."""
_FAREWELL_TIMEOUT = 5.0
_USUAL_PACE = Pace()


class Agent:
    def __init__(
        self,
        node: str,
        adb: AdbServer,
        host: Host,
        apks: ApkCache,
        gauges: Gauges,
        kube: Kube,
        *,
        charge_hook: Path | None = None,
        pace: Pace = _USUAL_PACE,
    ) -> None:
        """`adb` and `host` are already running, and the host shows `gauges`."""
        self._node, self._kube, self._host, self._gauges = node, kube, host, gauges
        self._news = asyncio.Event()
        self._started = asyncio.Event()
        threads = Threads()
        self._serving = Serving(host)
        soon = asyncio.get_running_loop().call_soon_threadsafe
        changed = partial(soon, self._news.set)
        self._tools = Tools(
            node, host, apks, threads, pace, changed, lambda id: soon(self._serving.withhold, id)
        )
        self._devices = Followed(kube, PhoneDevice, self._news.set)
        self._profiles = Followed(kube, PhoneProfile, self._news.set)
        self._writer = Writer(kube, pace.tick)
        self._scanner = Scanner(adb, threads, pace, self._news.set)
        self._charging = Charging(charge_hook, threads) if charge_hook else None
        self._keepers: dict[str, Keeper] = {}
        self._passed_at = math.inf
        host.health.stalls.append(self._stalled)
        host.health.needs.append(self._unstarted)

    async def run(self) -> None:
        """Work until cancelled."""
        try:
            async with asyncio.TaskGroup() as tasks:
                for part in (self._devices, self._profiles, self._scanner):
                    tasks.create_task(part.run())
                await self._keep_passing()
        finally:
            self._serving.follow({})
            await self._writer.close()
            with suppress(PhoneyardError, TimeoutError):
                async with asyncio.timeout(_FAREWELL_TIMEOUT):
                    await self._say_farewell()
            if self._charging:
                await self._charging.close()
            self._tools.threads.shutdown(wait=False)

    async def ready(self) -> None:
        """Wait until the PhoneDevices have been read, and the broker knows the host."""
        await self._started.wait()
        await self._host.registered()

    def _stalled(self) -> str | None:
        idle = time.monotonic() - self._passed_at
        return f"no look at the phones for {idle:.0f} s" if idle > self._tools.pace.stall else None

    def _unstarted(self) -> str | None:
        return None if self._started.is_set() else "the API server or adb has not answered yet"

    async def _keep_passing(self) -> None:
        for known in (self._devices.known, self._profiles.known):
            await known.wait()
        # A restart may cure an adb that never answers, but not an API server.
        self._passed_at = time.monotonic()
        await self._scanner.listed.wait()
        while True:
            self._news.clear()
            self._passed_at = time.monotonic()
            self._pass(self._passed_at)
            self._started.set()
            with suppress(TimeoutError):
                async with asyncio.timeout(self._tools.pace.tick):
                    await self._news.wait()
            await asyncio.sleep(_GATHER)

    def _pass(self, now: float) -> None:
        node, devices = self._node, self._devices.items
        sightings = self._scanner.scan(discovery.addresses(node, devices), now)
        found = discovery.discover(node, devices, sightings, now - self._tools.pace.patience)
        cases, offers = self._tend(found, now)
        self._serving.follow(offers)
        self._gauges.cases = cases
        if self._charging:
            self._charging.follow(cases, now)
        for name, labels in found.new.items():
            self._writer.create(name, labels)
        for placeholder in found.stale:
            self._writer.delete(placeholder)
        # The host is asked again, so that no status speaks of a spec that is not in force yet.
        for update in plan.updates(node, cases, self._hosted(), devices, current_time()):
            # A claim is not given up while the last holder's call may still be running.
            if update.status.claimed or not self._serving.is_leaving(update.device.metadata.name):
                self._writer.update(update)

    def _tend(self, found: discovery.Found, now: float) -> tuple[list[Case], dict[str, Offer]]:
        node, devices, hosted = self._node, self._devices.items, self._hosted()
        cases, offers, keepers = [], {}, {}
        for device in devices:
            name, uid = device.metadata.name, device.metadata.uid
            seen = found.sightings.get(name)
            if (seen is None and device.status.node != node) or device in found.stale:
                continue
            keeper = keepers[uid] = self._keepers.get(uid) or Keeper(name, self._tools)
            standing = claims.standing(node, device, seen, devices, keeper.has_verified(seen))
            merged = profiles.merge(device, self._profiles.items)
            case, offer = keeper.tend(device, merged, seen, standing, hosted.get(name), now)
            cases.append(case)
            if offer:
                offers[name] = offer
        self._keepers = keepers
        return cases, offers

    def _hosted(self) -> dict[str, PhoneStatus]:
        return {phone.id: phone for phone in self._host.phones()}

    async def _say_farewell(self) -> None:
        devices = PhoneDevice.read_each(await self._kube.list(API_VERSION, "PhoneDevice"))
        last = plan.farewells(self._node, devices, current_time())
        await asyncio.gather(*map(self._writer.write, last), return_exceptions=True)
