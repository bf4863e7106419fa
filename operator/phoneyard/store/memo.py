"""What has been read already, for a reader that comes back, as the dashboard does."""

import threading
from collections.abc import Hashable
from typing import Any


class Memo:
    """Only for what never changes under its key. The least recently used goes first."""

    def __init__(self, max_bytes: int) -> None:
        self._max_bytes = self._room = max_bytes
        self._kept: dict[Hashable, tuple[Any, int]] = {}
        self._lock = threading.Lock()

    def recall(self, key: Hashable) -> Any:
        """None if it is not kept."""
        with self._lock:
            if key not in self._kept:
                return None
            self._kept[key] = self._kept.pop(key)
            return self._kept[key][0]

    def keep(self, key: Hashable, value: Any, size: int) -> None:
        if size > self._max_bytes:
            return
        with self._lock:
            _, freed = self._kept.pop(key, (None, 0))
            self._kept[key] = value, size
            self._room += freed - size
            while self._room < 0:
                self._room += self._kept.pop(next(iter(self._kept)))[1]


FORGETFUL = Memo(0)
