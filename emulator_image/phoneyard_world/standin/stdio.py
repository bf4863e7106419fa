"""A command's three streams, and how each kind of shell service carries them."""

from collections import deque
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from phoneyard.adb.shell import FRAME, Frame
from phoneyard.adb.wire import MAX_PAYLOAD
from phoneyard_world.standin.pipe import Pipe

Read = Callable[[], Awaitable[bytes]]
"""The next input. Empty at its end."""
Write = Callable[[bytes], Awaitable[None]]

_LONGEST_LINE = 4095
_INTERRUPT, _END, _ERASE = b"\x03", b"\x04", (b"\x7f", b"\b")


class Interrupted(Exception):
    """Ctrl-C was typed."""


class Stdio(NamedTuple):
    stdin: Read
    stdout: Write
    stderr: Write


def raw(received: Pipe, sent: Pipe) -> Stdio:
    """For `exec:` and a v1 shell, which merge stderr into stdout."""
    return Stdio(received.read, sent.write, sent.write)


def framed(received: Pipe, sent: Pipe) -> Stdio:
    """For a v2 shell."""
    ended = False

    async def stdin() -> bytes:
        nonlocal ended
        while not ended:
            kind, length = FRAME.unpack(await received.read_exactly(FRAME.size))
            if length > MAX_PAYLOAD:
                raise EOFError
            data = await received.read_exactly(length)
            ended = kind == Frame.CLOSE_STDIN
            if kind == Frame.STDIN and data:
                return data
        return b""

    def writer(kind: Frame) -> Write:
        async def write(data: bytes) -> None:
            for start in range(0, len(data), MAX_PAYLOAD):
                await sent.write(kind.pack(data[start : start + MAX_PAYLOAD]))

        return write

    return Stdio(stdin, writer(Frame.STDOUT), writer(Frame.STDERR))


def terminal(stdio: Stdio) -> Stdio:
    """What a pty adds: echo, whole lines, backspace, Ctrl-C, Ctrl-D and carriage returns."""
    typed: deque[bytes] = deque()

    async def show(data: bytes) -> None:
        await stdio.stdout(data.replace(b"\n", b"\r\n"))

    async def next_key() -> bytes:
        if not typed:
            typed.extend(bytes([key]) for key in (await stdio.stdin()).replace(b"\r", b"\n"))
        return typed.popleft() if typed else _END

    async def read_line() -> bytes:
        line = b""
        while not line.endswith(b"\n") and (key := await next_key()) != _END:
            if key == _INTERRUPT:
                await show(b"^C\n")
                raise Interrupted
            if key in _ERASE:
                await show(b"\b \b" if line else b"")
                line = line.decode(errors="ignore")[:-1].encode()
            elif len(line) < _LONGEST_LINE or key == b"\n":
                await show(key)
                line += key
        return line

    return Stdio(read_line, show, show)
