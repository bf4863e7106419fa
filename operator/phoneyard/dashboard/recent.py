"""Answers that are good for a few seconds."""

import asyncio
import time
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, Generic, TypeVar

Answer = TypeVar("Answer")


class Recent(Generic[Answer]):
    """Callers who ask at the same time share one question. A failure is not remembered."""

    def __init__(self, seconds: float, size: int = 256) -> None:
        self._seconds, self._size = seconds, size
        self._asked: dict[Hashable, asyncio.Task[Answer]] = {}
        self._answers: dict[Hashable, tuple[float, Answer]] = {}

    async def get(self, key: Hashable, ask: Callable[[], Coroutine[Any, Any, Answer]]) -> Answer:
        if key in self._answers and time.monotonic() < self._answers[key][0]:
            return self._answers[key][1]
        if key not in self._asked:
            self._asked[key] = asyncio.create_task(ask())
            self._asked[key].add_done_callback(lambda task: self._keep(key, task))
        # A caller who goes away must not take the answer from the others.
        return await asyncio.shield(self._asked[key])

    def _keep(self, key: Hashable, task: asyncio.Task[Answer]) -> None:
        del self._asked[key]
        self._answers.pop(key, None)
        if not task.cancelled() and not task.exception():
            self._answers[key] = time.monotonic() + self._seconds, task.result()
        if len(self._answers) > self._size:
            del self._answers[next(iter(self._answers))]
