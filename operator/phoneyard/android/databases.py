"""Queries an app's SQLite database, on a copy, because phones come without `sqlite3`."""

import hashlib
import marshal
import re
import shlex
import signal
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from phoneyard.adb import ShellResult
from phoneyard.android import selecting
from phoneyard.android.device import Device
from phoneyard.errors import StateError
from phoneyard.tasks import DatabaseFile
from phoneyard.tasks.text import Value

MAX_FILE_BYTES = 64 << 20
QUERY_SECONDS = 5.0

# The newest changes are in the write-ahead log, and a journal undoes an unfinished one.
_PARTS = ("", "-wal", "-journal")
_TRIES = 3


def copy_database(device: Device, file: DatabaseFile, timeout: float) -> dict[str, bytes]:
    """The database's files as they were at one moment, by the end of their names."""
    path = file.path if file.path.startswith("/") else f"./{file.path}"
    if file.root and not file.path.startswith("/"):
        path = f"/data/data/{file.app}/{file.path}"

    def run(*command: str) -> ShellResult:
        if file.root:
            # AOSP's su and Magisk's take a command in different ways, but both read one from stdin.
            return device.run("su", timeout, stdin=f"{shlex.join(command)}\n".encode())
        owner = () if file.path.startswith("/") else ("run-as", file.app)
        return device.run(shlex.join((*owner, *command)), timeout)

    def read(part: str) -> bytes:
        contents = run("head", "-c", str(MAX_FILE_BYTES + 1), path + part).stdout
        if len(contents) > MAX_FILE_BYTES:
            raise StateError(f"{file.path}{part} is larger than {MAX_FILE_BYTES >> 20} MiB")
        return contents

    for _ in range(_TRIES):
        # The app can write between two reads, and a log does not fit a later database.
        hashes = _hashes(path, run("sha256sum", *(path + part for part in _PARTS)))
        copy = {part: read(part) for part in hashes}
        if {part: hashlib.sha256(data).hexdigest() for part, data in copy.items()} == hashes:
            return copy
    raise StateError(f"{file.path} changed while it was copied, {_TRIES} times in a row")


def _hashes(path: str, result: ShellResult) -> dict[str, str]:
    """Of the parts that exist. One that exists and cannot be read must not be left out."""
    found = {name: digest for digest, name in re.findall(r"(?m)^(\w{64})  (.*?)\r?$", result.text)}
    for part in _PARTS:
        missing = f"{path}{part}: No such file or directory".encode() in result.stderr
        if path + part not in found and not (part and missing):
            cause = ShellResult(stderr=result.stderr or result.stdout, status=result.status)
            raise StateError(f"cannot read {path}{part}: {cause.complaint}")
    return {part: found[path + part] for part in _PARTS if path + part in found}


def query_copy(
    copy: Mapping[str, bytes],
    query: str,
    values: Mapping[str, Value],
    seconds: float = QUERY_SECONDS,
) -> list[tuple[Any, ...]]:
    with TemporaryDirectory(prefix="phoneyard-") as folder:
        for part, contents in copy.items():
            Path(folder, f"copy{part}").write_bytes(contents)
        request = marshal.dumps((seconds, f"{folder}/copy", query, dict(values)))
        command = [sys.executable, "-I", "-S", selecting.__file__]
        done = subprocess.run(command, input=request, capture_output=True)
    if done.returncode == -signal.SIGALRM:
        raise StateError(f"the query failed: it took more than {seconds:g} s")
    if done.returncode:
        said = ShellResult(stderr=done.stderr, status=done.returncode)
        raise StateError(f"the query failed: {said.complaint}")
    return list(marshal.loads(done.stdout))
