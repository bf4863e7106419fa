"""A stand-in's shell."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple

from phoneyard.adb import ShellResult
from phoneyard.errors import PhoneyardError, StateError
from phoneyard_world.standin.files import CHUNK, Files, resolve
from phoneyard_world.standin.stdio import Interrupted, Stdio, Write
from phoneyard_world.standin.syntax import BadSyntax, Command, expand, parse

MAX_PIPED = 16 << 20
MAX_DEPTH = 8
_INTERRUPTED = 130


class Process(NamedTuple):
    arguments: list[str]
    stdio: Stdio
    folder: str

    def path(self, name: str) -> str:
        return resolve(name, self.folder)


Execute = Callable[[Process], Awaitable[ShellResult]]
"""Runs one program. What the result holds is printed after what the program wrote itself."""


class Shell:
    """Runs one command at a time, even those of a pipeline and those that end with `&`."""

    def __init__(self, execute: Execute, files: Files, folder: str = "/", depth: int = 0) -> None:
        self._execute = execute
        self._files = files
        self._folder = folder
        self._depth = depth
        self._status = 0
        self._exited = False

    async def run(self, script: str, stdio: Stdio) -> int:
        """Return the script's exit status."""
        try:
            for pipeline in parse(script):
                if not self._exited and pipeline[0].after != ("&&" if self._status else "||"):
                    self._status = await self._pipeline(pipeline, stdio)
        except BadSyntax as error:
            await stdio.stderr(f"/system/bin/sh: syntax error: {error}\n".encode())
            self._status = 1
        except Interrupted:
            self._status = _INTERRUPTED
        return self._status

    async def interact(self, stdio: Stdio, *, prompt: bool = False) -> int:
        """Run each line of the input as it arrives."""
        unread = b""
        while not self._exited:
            if b"\n" not in unread:
                if len(unread) > CHUNK:
                    await stdio.stderr(b"/system/bin/sh: line too long\n")
                    return 1
                if prompt:
                    await stdio.stderr(f"standin:{self._folder} $ ".encode())
                try:
                    more = await stdio.stdin()
                except Interrupted:
                    unread = b""
                    continue
                if not more:
                    return await self.run(unread.decode(errors="replace"), stdio)
                unread += more
            else:
                line, _, unread = unread.partition(b"\n")
                await self.run(line.decode(errors="replace"), stdio)
                await asyncio.sleep(0)
        return self._status

    async def _pipeline(self, commands: list[Command], stdio: Stdio) -> int:
        for command in commands[:-1]:
            piped = _Piped()
            await self._command(command, stdio._replace(stdout=piped.write))
            stdio = stdio._replace(stdin=piped.read)
        return await self._command(commands[-1], stdio)

    async def _command(self, command: Command, stdio: Stdio) -> int:
        arguments = list(expand(command.words, self._status))
        try:
            stdio = self._redirect(command, stdio)
            result = await self._dispatch(Process(arguments, stdio, self._folder))
            await stdio.stdout(result.stdout)
            await stdio.stderr(result.stderr)
        except PhoneyardError as error:
            result = ShellResult(status=1)
            # The complaint may be on its way to the file that is full.
            with suppress(StateError):
                await stdio.stderr(f"{arguments[0] if arguments else 'sh'}: {error}\n".encode())
        # One process serves many phones, and a long script must not hold the others up.
        await asyncio.sleep(0)
        return result.status

    async def _dispatch(self, process: Process) -> ShellResult:
        match process.arguments:
            case []:
                return ShellResult()
            case ["cd", name]:
                self._files.folder(process.path(name))
                self._folder = process.path(name)
                return ShellResult()
            case ["exit", *rest] if re.fullmatch("[0-9]{0,9}", number := " ".join(rest)):
                self._exited = True
                return ShellResult(status=int(number or self._status) % 256)
            case ["sh", "-c", script]:
                return ShellResult(status=await self._child().run(script, process.stdio))
            case ["sh"]:
                return ShellResult(status=await self._child().interact(process.stdio))
        return await self._execute(process)

    def _child(self) -> "Shell":
        if self._depth == MAX_DEPTH:
            raise StateError("too many shells inside one another")
        return Shell(self._execute, self._files, self._folder, self._depth + 1)

    def _redirect(self, command: Command, stdio: Stdio) -> Stdio:
        outputs = {"1": stdio.stdout, "2": stdio.stderr}
        for source, arrow, word in command.redirections:
            target = "".join(expand([word], self._status))
            if arrow != ">&":
                outputs[source] = self._open(resolve(target, self._folder), keep=arrow == ">>")
            elif target in outputs:
                outputs[source] = outputs[target]
            else:
                raise BadSyntax(f"{target!r} is not a descriptor")
        return Stdio(stdio.stdin, outputs["1"], outputs["2"])

    def _open(self, path: str, *, keep: bool) -> Write:
        async def write(data: bytes) -> None:
            if data and path != "/dev/null":
                self._files.append(path, data)

        if path != "/dev/null" and not (keep and self._files.find(path)):
            self._files.write(path)
        return write


class _Piped:
    """All that one command printed, for the next to read."""

    def __init__(self) -> None:
        self._data = bytearray()

    async def write(self, data: bytes) -> None:
        if len(self._data) + len(data) > MAX_PIPED:
            raise StateError(f"a stand-in's pipe holds {MAX_PIPED >> 20} MiB")
        self._data += data

    async def read(self) -> bytes:
        await asyncio.sleep(0)
        data = bytes(self._data[:CHUNK])
        del self._data[:CHUNK]
        return data
