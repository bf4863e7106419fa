"""Runs one host in each of several processes, and answers for them all as one."""

import asyncio
import multiprocessing
import os
import signal
import time
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import AsyncExitStack, suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from prometheus_client import REGISTRY
from prometheus_client.multiprocess import MultiProcessCollector

from phoneyard.cli.hosting import announcing
from phoneyard.errors import PhoneyardError
from phoneyard.host import Host
from phoneyard.proto.network import HOST_NAME
from phoneyard.server import Health, Identity, monitoring
from phoneyard.server.calls import LATENCY

Watch = Callable[[Host], Coroutine[Any, Any, None]]
Serve = Callable[[asyncio.Event, Watch], Awaitable[None]]
"""Runs a host. It drains at the first event, stops at the second, and is watched meanwhile."""

SILENCE_SECONDS = 25.0
_BEAT_SECONDS = 0.5


class Member:
    """A host's process, as the one that started it sees it."""

    def __init__(self, name: str, serve: Serve) -> None:
        self.name = name
        self.registered = asyncio.Event()
        self.ended = asyncio.Event()
        self.problem = ""
        self._heard = time.monotonic()
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_run, args=(serve, theirs))
        self._process.start()
        theirs.close()
        asyncio.get_running_loop().add_reader(self._pipe, self._hear)

    def terminate(self) -> None:
        with suppress(OSError):
            self._pipe.send(None)

    def kill(self) -> None:
        self._process.kill()
        self._process.join()

    def why_stalled(self) -> str | None:
        silent = not self.ended.is_set() and time.monotonic() - self._heard > SILENCE_SECONDS
        return f"{self.name} does not answer" if silent else None

    def why_unready(self) -> str | None:
        return None if self.registered.is_set() else f"{self.name} is not registered"

    def _hear(self) -> None:
        try:
            news = self._pipe.recv()
        except (EOFError, OSError):
            asyncio.get_running_loop().remove_reader(self._pipe)
            self._process.join()
            if code := self._process.exitcode:
                self.problem = self.problem or f"{self.name} exited with {code}"
            self.ended.set()
            return
        self._heard = time.monotonic()
        if isinstance(news, str):
            self.problem = news
        elif news:
            self.registered.set()
        else:
            self.registered.clear()


async def lead(
    hosts: dict[str, Serve], scratch: Path, monitor: str | None, ready_file: Path | None
) -> None:
    """Return once all have drained. If one fails before that, so do all, as one process would."""
    loop, members, draining = asyncio.get_running_loop(), list[Member](), asyncio.Event()

    def terminate() -> None:
        draining.set()
        for member in members:
            member.terminate()

    for number in (signal.SIGTERM, signal.SIGINT):
        loop.add_signal_handler(number, terminate)
    os.environ["PROMETHEUS_MULTIPROC_DIR"] = str(scratch)
    async with AsyncExitStack() as stack:
        for name, serve in hosts.items():
            members.append(Member(name, serve))
            stack.callback(members[-1].kill)
        if monitor:
            # The calls are the members', and this process's empty count would repeat the name.
            REGISTRY.unregister(LATENCY)
            calls = MultiProcessCollector(None, str(scratch))  # type: ignore[no-untyped-call]
            health = Health([m.why_stalled for m in members], [m.why_unready for m in members])
            identity = Identity.self_signed(HOST_NAME)
            await stack.enter_async_context(monitoring(monitor, lambda: identity, health, [calls]))

        def registered() -> Awaitable[object]:
            return asyncio.gather(*(member.registered.wait() for member in members))

        stack.enter_context(announcing(registered, ready_file))
        for ending in asyncio.as_completed(map(_ending, members)):
            if (problem := await ending) and not draining.is_set():
                raise PhoneyardError(problem)


async def _ending(member: Member) -> str:
    await member.ended.wait()
    return member.problem


def _run(serve: Serve, leader: Connection) -> None:
    # Ctrl-C reaches the whole group, and would count twice with the leader's word.
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, signal.SIG_IGN)
    try:
        asyncio.run(_follow(serve, leader))
    except PhoneyardError as error:
        leader.send(str(error))


async def _follow(serve: Serve, leader: Connection) -> None:
    terminated = asyncio.Event()

    def hear() -> None:
        try:
            leader.recv()
        except (EOFError, OSError):
            # The leader was killed, and nobody else would ever stop this process.
            os._exit(1)
        terminated.set()

    async def beat(host: Host) -> None:
        while True:
            leader.send(not host.health.why_unready())
            await asyncio.sleep(_BEAT_SECONDS)

    asyncio.get_running_loop().add_reader(leader, hear)
    await serve(terminated, beat)
