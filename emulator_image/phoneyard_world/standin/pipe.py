"""Streams between a service and its caller, in one process."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from phoneyard.adb.wire import MAX_PAYLOAD

LINGER = 1.0
"""How long a service may go on after its caller has left."""

_log = logging.getLogger(__name__)


class Pipe:
    """Bytes going one way. A write waits while a message's worth of them is unread."""

    def __init__(self) -> None:
        self._buffer = bytearray()
        self._closed = False
        self._changed = asyncio.Event()

    async def read(self, limit: int = MAX_PAYLOAD) -> bytes:
        """Empty once the pipe is closed and drained."""
        await self._until(lambda: bool(self._buffer))
        data = bytes(memoryview(self._buffer)[:limit])
        del self._buffer[:limit]
        self._changed.set()
        return data

    async def read_exactly(self, length: int) -> bytes:
        """Raises `EOFError`."""
        data = b""
        while len(data) < length:
            if not (more := await self.read(length - len(data))):
                raise EOFError
            data += more
        return data

    async def write(self, data: bytes) -> None:
        """What is written after the pipe is closed is dropped."""
        await self._until(lambda: len(self._buffer) < MAX_PAYLOAD)
        if not self._closed:
            self._buffer += data
            self._changed.set()

    def close(self) -> None:
        self._closed = True
        self._changed.set()

    async def _until(self, ready: Callable[[], bool]) -> None:
        while not (ready() or self._closed):
            self._changed.clear()
            await self._changed.wait()


Service = Callable[[Pipe, Pipe], Awaitable[None]]
"""Reads the first pipe and writes the second. Its stream ends when it returns."""


class ServiceStream:
    """The `AdbStream` of a running service."""

    def __init__(self, service: Service) -> None:
        self._input, self._output = Pipe(), Pipe()
        self._task = asyncio.create_task(self._run(service))
        self._task.add_done_callback(self._ended)

    async def read(self) -> bytes:
        return await self._output.read()

    async def write(self, data: bytes) -> None:
        await self._input.write(data)

    async def close(self) -> None:
        self._hang_up()
        try:
            await asyncio.wait([self._task], timeout=LINGER)
        finally:
            self._task.cancel()

    async def _run(self, service: Service) -> None:
        with suppress(EOFError):
            await service(self._input, self._output)

    def _ended(self, task: asyncio.Task[None]) -> None:
        self._hang_up()
        if not task.cancelled() and task.exception():
            _log.error("an adb service failed", exc_info=task.exception())

    def _hang_up(self) -> None:
        self._input.close()
        self._output.close()
