"""How long a stand-in takes. The time that its own work takes counts toward each delay."""

import asyncio
import time
from collections.abc import Sequence
from dataclasses import dataclass

from phoneyard_world.standin.stdio import Write

_BURST = 256 << 10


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

    async def finish(self, arguments: Sequence[str], started: float) -> None:
        """Wait out the rest of a program that began at `started`."""
        match arguments:
            case ["input", *_]:
                await _until(started + self.input)
            case ["screencap", *options]:
                compresses = any(option == "-p" or option.endswith(".png") for option in options)
                await _until(started + self.capture + self.png * compresses)

    def paced(self, write: Write) -> Write:
        async def write_slowly(data: bytes) -> None:
            started = time.monotonic()
            for start in range(0, len(data), _BURST):
                burst = data[start : start + _BURST]
                await _until(started + (start + len(burst)) / self.bytes_a_second)
                await write(burst)

        return write_slowly


USB_PHONE = Delays(input=0.05, capture=0.1, png=0.3, bytes_a_second=35e6)
"""The profile that benchmarks use, at 1080x2400. It is assumed, not measured."""


async def _until(moment: float) -> None:
    await asyncio.sleep(moment - time.monotonic())
