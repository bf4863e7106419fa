"""What witnesses write down, a file for each process."""

import itertools
import json
import time
from collections import Counter
from operator import itemgetter
from pathlib import Path
from typing import Any

Entry = dict[str, Any]


class Journal:
    """Each entry is one unbuffered write, which outlives SIGKILL.

    Linux has one monotonic clock for all processes, so entries of different journals can be sorted.
    """

    def __init__(self, path: Path) -> None:
        self._path = path

    def write(self, event: str, phone: str | None = None, **fields: object) -> None:
        entry = {"time": time.monotonic(), "event": event, "phone": phone, **fields}
        with self._path.open("ab", buffering=0) as file:
            file.write(json.dumps(entry).encode() + b"\n")


class Reader:
    """Follows a folder of journals, and reads no line twice."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._offsets: Counter[Path] = Counter()
        self._entries: list[Entry] = []

    def entries(self) -> list[Entry]:
        """In order of time, and without a last line that is still being written."""
        self._entries += itertools.chain.from_iterable(
            map(self._news, self._folder.glob("*.journal"))
        )
        self._entries.sort(key=itemgetter("time"))
        return list(self._entries)

    def _news(self, path: Path) -> list[Entry]:
        with path.open("rb") as file:
            file.seek(self._offsets[path])
            lines = file.read().split(b"\n")[:-1]
        self._offsets[path] += sum(len(line) + 1 for line in lines)
        return list(map(json.loads, lines))


def read_audit_log(path: Path) -> list[Entry]:
    """A broker's pod writes its other messages to the same file."""
    lines = path.read_text().split("\n")[:-1]
    return [json.loads(line) for line in lines if line.startswith('{"audit"')]
