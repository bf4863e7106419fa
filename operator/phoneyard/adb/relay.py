"""Carries one stream between an adb server's messages and a phone."""

import asyncio
from collections.abc import Callable

from phoneyard.adb.wire import ProtocolError
from phoneyard.phone import AdbStream

LINGER = 10.0
"""How long the phone has to take the rest of its input, once the adb server has hung up."""
MAX_BACKLOG = 64 << 20
"""The most input that may wait. adb sends one message at a time, except that it flushes its whole
socket buffer when a client leaves."""

Send = Callable[[bytes, bytes], None]
"""Sends a command and its payload on this stream."""


class Relay:
    """Each side's next message waits until the other side has taken the last."""

    def __init__(self, send: Send, max_payload: int) -> None:
        self._send = send
        self._max_payload = max_payload
        self._input: asyncio.Queue[bytes | None] = asyncio.Queue()
        self._backlog = 0
        self._acknowledged = asyncio.Event()
        self._hung_up = asyncio.Event()

    def receive(self, command: bytes, payload: bytes) -> None:
        if self._hung_up.is_set():
            return
        if command == b"OKAY":
            self._acknowledged.set()
        elif command == b"WRTE" and payload:
            self._backlog += len(payload)
            if self._backlog > MAX_BACKLOG:
                raise ProtocolError("the adb server does not wait for acknowledgements")
            self._input.put_nowait(payload)
        elif command == b"WRTE":
            self._send(b"OKAY", b"")
        elif command == b"CLSE":
            self._hung_up.set()
            self._acknowledged.set()
            self._input.put_nowait(None)

    async def run(self, stream: AdbStream) -> None:
        """Return when one side has closed and the other has what it sent. Closes `stream`."""
        jobs = self._to_phone(stream), self._from_phone(stream), self._give_up()
        tasks = [asyncio.create_task(job) for job in jobs]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            done.pop().result()
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            await stream.close()

    async def _to_phone(self, stream: AdbStream) -> None:
        while data := await self._input.get():
            await stream.write(data)
            self._backlog -= len(data)
            if not self._hung_up.is_set():
                self._send(b"OKAY", b"")

    async def _from_phone(self, stream: AdbStream) -> None:
        # After a hang-up the output is still read, or a phone that echoes would stop taking input.
        while data := await stream.read():
            for start in range(0, len(data), self._max_payload):
                if not self._hung_up.is_set():
                    self._acknowledged.clear()
                    self._send(b"WRTE", data[start : start + self._max_payload])
                    await self._acknowledged.wait()

    async def _give_up(self) -> None:
        await self._hung_up.wait()
        await asyncio.sleep(LINGER)
