"""How long a stand-in takes. The time that its own work takes counts toward each delay."""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import dataclass

from phoneyard.adb import ShellResult
from phoneyard_world.standin.sh import Execute, Process
from phoneyard_world.standin.stdio import Write

_BUFFER = 0.01
"""Seconds of output that a link holds, so a writer that wakes this late has lost no time."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Delays:
    input: float
    """Seconds for each call of `input`."""
    capture: float
    """Seconds for `screencap`, before its first byte."""
    png: float
    """Seconds more when it compresses."""
    bytes_a_second: float
    """Of a shell's output."""

    async def slowly(self, execute: Execute, process: Process) -> ShellResult:
        """Run a program, which neither prints nor ends before its time."""
        ready = time.monotonic() + self._seconds(process.arguments)

        async def write(data: bytes) -> None:
            await _until(ready)
            await process.stdio.stdout(data)

        result = await execute(process._replace(stdio=process.stdio._replace(stdout=write)))
        await _until(ready)
        return result

    def paced(self, write: Write) -> Write:
        carried = 0.0

        async def write_slowly(data: bytes) -> None:
            nonlocal carried
            if data:
                now = time.monotonic()
                start = carried if now - carried < _BUFFER else now
                carried = start + len(data) / self.bytes_a_second
                await _until(carried)
                await write(data)

        return write_slowly

    def _seconds(self, arguments: Sequence[str]) -> float:
        match arguments:
            case ["input", *_]:
                return self.input
            case ["screencap", *options]:
                compresses = any(option == "-p" or option.endswith(".png") for option in options)
                return self.capture + self.png * compresses
        return 0.0


USB_PHONE = Delays(input=0.05, capture=0.1, png=0.3, bytes_a_second=35e6)
"""The profile that benchmarks use, at 1080x2400. It is assumed, not measured."""


async def _until(moment: float) -> None:
    await asyncio.sleep(moment - time.monotonic())
