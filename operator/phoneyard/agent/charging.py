"""Runs the owner's program to start and stop charging, so that no battery sits full for years."""

import asyncio
import logging
import subprocess
import time
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from phoneyard.agent import claims
from phoneyard.agent.case import Case
from phoneyard.agent.claims import Standing
from phoneyard.agent.threads import Threads

TIMEOUT = 20.0
RETRY_PAUSE = 60.0

log = logging.getLogger(__name__)


class _Port(NamedTuple):
    name: str
    usb: str


def should_charge(case: Case, charging: bool | None) -> bool | None:
    """None for a phone whose level is not known, or that is not the agent's to change."""
    seen, limits = case.seen, case.merged.health
    battery = seen.vitals.battery if seen and seen.vitals and seen.answering else None
    if not (case.standing is Standing.VERIFIED and claims.is_admitted(case.device)):
        return None
    if {"Overheated", "BatteryFault"} & case.quarantine.keys():
        return False
    if battery is None:
        return None
    if battery.percent <= limits.charge_from_percent or "LowBattery" in case.quarantine:
        return True
    return battery.percent < limits.charge_to_percent and charging is not False


class Charging:
    """A port that the agent cannot watch is switched back on, or its phone would run flat."""

    def __init__(self, hook: Path, threads: Threads) -> None:
        self._hook, self._threads = hook, threads
        self._charging: dict[_Port, bool] = {}
        self._switching: dict[_Port, asyncio.Task[None]] = {}
        self._retry_at: dict[_Port, float] = {}

    def follow(self, cases: Iterable[Case], now: float) -> None:
        self._retry_at = {port: at for port, at in self._retry_at.items() if at > now}
        wanted: dict[_Port, bool | None] = dict.fromkeys(self._charging)
        for case in cases:
            if case.seen:
                port = _Port(case.device.metadata.name, case.seen.usb)
                wanted[port] = should_charge(case, self._charging.get(port))
        for port, charge in wanted.items():
            if port in self._switching or port in self._retry_at:
                continue
            if charge is None and self._charging.get(port, True):
                self._charging.pop(port, None)
            elif charge != self._charging.get(port):
                self._switching[port] = asyncio.create_task(self._switch(port, charge is not False))

    async def close(self) -> None:
        await asyncio.gather(*self._switching.values())
        off = [port for port, on in self._charging.items() if not on]
        await asyncio.gather(*(self._threads.run(self._run, port, True) for port in off))

    async def _switch(self, port: _Port, on: bool) -> None:
        if await self._threads.run(self._run, port, on):
            self._charging[port] = on
        else:
            self._retry_at[port] = time.monotonic() + RETRY_PAUSE
        del self._switching[port]

    def _run(self, port: _Port, on: bool) -> bool:
        command = [str(self._hook), "on" if on else "off", *port]
        try:
            subprocess.run(command, stdin=subprocess.DEVNULL, timeout=TIMEOUT, check=True)
        except (OSError, subprocess.SubprocessError) as error:
            log.warning("the charge hook failed: %s", error)
            return False
        return True
