"""Blocking calls, off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class Threads(ThreadPoolExecutor):
    """They start on demand. asyncio's own are so few that some hung phones would take them all."""

    def __init__(self) -> None:
        super().__init__(1024, "adb")

    def run(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> asyncio.Future[T]:
        return asyncio.get_running_loop().run_in_executor(self, function, *arguments)
