"""What has been read already, for a reader that comes back, as the dashboard does."""

import math
import threading
import time
from collections.abc import Hashable
from typing import Any, NamedTuple


class _Kept(NamedTuple):
    value: Any
    size: int
    used: float


class Memo:
    """Only for what never changes under its key. The least recently used goes first."""

    def __init__(self, max_bytes: int, seconds: float = math.inf) -> None:
        """What has not been used for `seconds` goes too, when something else is kept."""
        self._max_bytes = self._room = max_bytes
        self._seconds = seconds
        self._kept: dict[Hashable, _Kept] = {}
        self._lock = threading.Lock()

    def recall(self, key: Hashable) -> Any:
        """None if it is not kept."""
        with self._lock:
            if key not in self._kept:
                return None
            self._kept[key] = self._kept.pop(key)._replace(used=time.monotonic())
            return self._kept[key].value

    def keep(self, key: Hashable, value: Any, size: int) -> None:
        if size > self._max_bytes:
            return
        with self._lock:
            now, replaced = time.monotonic(), self._kept.pop(key, None)
            self._kept[key] = _Kept(value, size, now)
            self._room += (replaced.size if replaced else 0) - size
            while self._room < 0 or next(iter(self._kept.values())).used < now - self._seconds:
                self._room += self._kept.pop(next(iter(self._kept))).size


FORGETFUL = Memo(0)
