"""Apps' private files, which only `run-as` and `su` can read."""

import hashlib
import shlex

from phoneyard.adb import ShellResult
from phoneyard_world.standin.files import Files, resolve
from phoneyard_world.standin.sh import Process


class PrivateFiles:
    """As on a phone from a shop, there is no root and no app can be debugged, until a test says."""

    def __init__(self, shared: Files) -> None:
        self.contents: dict[str, bytes] = {}
        """By path, under /data/data/PACKAGE."""
        self.debuggable: set[str] = set()
        self.rooted = False
        self._shared = shared

    async def answer(self, process: Process) -> ShellResult | None:
        match process.arguments:
            case ["run-as", package, *_] if package not in self.debuggable:
                complaint = f"run-as: package not debuggable: {package}\n"
                return ShellResult(stderr=complaint.encode(), status=1)
            case ["run-as", package, *command]:
                return self._run(command, f"/data/data/{package}", f"/data/data/{package}/")
            case ["su"] if self.rooted:
                script = b""
                while not script.endswith(b"\n") and (chunk := await process.stdio.stdin()):
                    script += chunk
                return self._run(shlex.split(script.decode()), "/", "/")
            case ["head", *_]:
                return self._run(process.arguments, process.folder, None)
        return None

    def _run(self, command: list[str], folder: str, owned: str | None) -> ShellResult | None:
        """`owned` starts the paths of the private files that this user may read."""
        match command:
            case ["head", "-c", count, name] if count.isdecimal() and len(count) < 20:
                names = [name]
            case ["sha256sum", *names] if names:
                count = ""
            case _:
                return None
        stdout = stderr = b""
        for name in names:
            path = resolve(name, folder)
            entry = self._shared.find(path)
            data = bytes(entry.data) if entry and not entry.is_folder else self.contents.get(path)
            if path.startswith("/data/data/") and not (owned and path.startswith(owned)):
                stderr += f"{command[0]}: {name}: Permission denied\n".encode()
            elif data is None:
                stderr += f"{command[0]}: {name}: No such file or directory\n".encode()
            elif count:
                stdout += data[: int(count)]
            else:
                stdout += f"{hashlib.sha256(data).hexdigest()}  {name}\n".encode()
        return ShellResult(stdout, stderr, 1 if stderr else 0)
