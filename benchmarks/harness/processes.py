"""Servers that must not share a process with the code that times them."""

import asyncio
import multiprocessing
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing.connection import Connection
from typing import Any


@contextmanager
def child(serve: Callable[..., Any], *arguments: object) -> Iterator[Any]:
    """Enter the async context manager `serve(*arguments)` in a new process, and yield its value."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=_run, args=(serve, theirs, *arguments))
    process.start()
    try:
        if not ours.poll(300):
            raise TimeoutError(f"{serve.__name__} did not start")
        yield ours.recv()
    finally:
        process.kill()
        process.join()


def _run(serve: Callable[..., Any], parent: Connection, *arguments: object) -> None:
    async def forever() -> None:
        async with serve(*arguments) as ready:
            parent.send(ready)
            await asyncio.Event().wait()

    asyncio.run(forever())
