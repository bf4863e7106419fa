"""One event loop, on a thread of its own, for code that otherwise blocks."""

import asyncio
import functools
import threading
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

T = TypeVar("T")


@functools.cache
def _loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="farm", daemon=True).start()
    return loop


def on_loop(work: Coroutine[Any, Any, T] | Callable[[], T], timeout: float = 60) -> T:
    """Run a coroutine, or call a function, on that loop."""

    async def run() -> T:
        return work() if callable(work) else await work

    return asyncio.run_coroutine_threadsafe(run(), _loop()).result(timeout)
