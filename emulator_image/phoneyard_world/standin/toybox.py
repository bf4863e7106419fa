"""The everyday commands on files and text."""

import asyncio
import getopt
import hashlib
import re
import stat
import time
from collections.abc import AsyncIterator, Awaitable, Callable

from phoneyard.adb import ShellResult
from phoneyard.errors import StateError
from phoneyard_world.standin.files import Entry, FileError, Files, canonical
from phoneyard_world.standin.sh import Process

MAX_LINE = 1 << 20
_STDIN = "-"


class Toybox:
    def __init__(self, files: Files, process: Process) -> None:
        self._files = files
        self._process = process
        self._flags: set[str] = set()

    async def run(self) -> ShellResult | None:
        """None if it has no such command."""
        match self._process.arguments:
            case ["echo", "-n", *words]:
                return ShellResult(" ".join(words).encode())
            case ["echo", *words]:
                return ShellResult(f"{' '.join(words)}\n".encode())
            case ["pwd"]:
                return ShellResult(f"{self._process.folder}\n".encode())
            case ["true"] | ["sleep", _] | ["wait"]:
                # Nothing on a mock phone changes with time.
                return ShellResult()
            case ["false"]:
                return ShellResult(status=1)
            case ["cat", *_]:
                return await self._each(self._cat, self._operands("") or [_STDIN])
            case ["sha256sum", *_]:
                return await self._each(self._sha256sum, self._operands("") or [_STDIN])
            case ["ls", *_]:
                return await self._each(self._ls, self._operands("1Aal") or ["."])
            case ["mkdir", *_] if names := self._operands("p"):
                return await self._each(self._mkdir, names)
            case ["rm", *_] if names := self._operands("fr"):
                return await self._each(self._rm, names)
            case ["touch", *_] if names := self._operands(""):
                return await self._each(self._touch, names)
            case ["realpath", name]:
                self._files.get(path := self._process.path(name))
                return ShellResult(f"{canonical(path)}\n".encode())
            case ["find", name, "-mindepth", "1", "!", "-name", spared, "-delete"]:
                path = self._process.path(name)
                for child in self._files.children(path).keys() - {spared}:
                    self._files.remove(f"{path}/{child}", recursive=True)
                return ShellResult()
            case ["grep", *_] if 1 <= len(operands := self._operands("E")) <= 2:
                return await self._grep(*operands)
        return None

    def _operands(self, known_flags: str) -> list[str]:
        try:
            flags, operands = getopt.getopt(self._process.arguments[1:], known_flags)
        except getopt.GetoptError as error:
            raise StateError(f"{error} on a stand-in") from None
        self._flags = {flag for flag, _ in flags}
        return operands

    async def _each(self, do: Callable[[str], Awaitable[None]], names: list[str]) -> ShellResult:
        """Go on past a name that fails, as the real commands do."""
        complaints = []
        for name in names:
            try:
                await do(name)
            except FileError as error:
                complaints.append(f"{self._process.arguments[0]}: {error}\n")
            await asyncio.sleep(0)
        return ShellResult(stderr="".join(complaints).encode(), status=1 if complaints else 0)

    async def _read(self, name: str) -> AsyncIterator[bytes]:
        if name == _STDIN:
            while chunk := await self._process.stdio.stdin():
                yield chunk
        else:
            async for chunk in self._files.read(self._process.path(name)):
                yield chunk

    async def _print(self, line: str) -> None:
        await self._process.stdio.stdout(f"{line}\n".encode())

    async def _cat(self, name: str) -> None:
        async for chunk in self._read(name):
            await self._process.stdio.stdout(chunk)

    async def _sha256sum(self, name: str) -> None:
        digest = hashlib.sha256()
        async for chunk in self._read(name):
            digest.update(chunk)
        await self._print(f"{digest.hexdigest()}  {name}")

    async def _ls(self, name: str) -> None:
        path = self._process.path(name)
        if (entry := self._files.get(path)).is_folder:
            for child, entry in self._files.children(path).items():
                if self._flags & {"-a", "-A"} or not child.startswith("."):
                    await self._list(child, entry)
        else:
            await self._list(name, entry)

    async def _list(self, name: str, entry: Entry) -> None:
        modified = time.strftime("%Y-%m-%d %H:%M", time.gmtime(entry.modified))
        details = f"{stat.filemode(entry.mode)} 1 shell shell {len(entry.data)} {modified} "
        await self._print(details + name if "-l" in self._flags else name)

    async def _mkdir(self, name: str) -> None:
        self._files.make_folder(self._process.path(name), parents="-p" in self._flags)

    async def _rm(self, name: str) -> None:
        if self._files.find(path := self._process.path(name)) or "-f" not in self._flags:
            self._files.remove(path, recursive="-r" in self._flags)

    async def _touch(self, name: str) -> None:
        if not self._files.find(path := self._process.path(name)):
            self._files.write(path)
        self._files.get(path).modified = int(time.time())

    async def _grep(self, pattern: str, name: str = _STDIN) -> ShellResult:
        # Python's engine backtracks, so one holder's repetition could stall a whole host.
        if re.search(r"[][()*+?{}\\]", pattern):
            raise StateError("a stand-in's patterns have only text, ^, $, . and, with -E, |")
        if "-E" not in self._flags:
            pattern = pattern.replace("|", r"\|")
        wanted = re.compile(pattern.encode())
        status = 1
        async for line in _lines(self._read(name)):
            if wanted.search(line):
                status = 0
                await self._process.stdio.stdout(line + b"\n")
        return ShellResult(status=status)


async def _lines(chunks: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    unfinished = b""
    async for chunk in chunks:
        *lines, unfinished = (unfinished + chunk).split(b"\n")
        if len(unfinished) > MAX_LINE:
            raise StateError(f"a line is longer than {MAX_LINE} bytes")
        for line in lines:
            yield line
    if unfinished:
        yield unfinished
