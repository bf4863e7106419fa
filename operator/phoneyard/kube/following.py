"""Keeps a copy of a list current, through watches that end and servers that restart."""

import asyncio
import logging
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterable
from contextlib import aclosing

from phoneyard.kube.errors import Invalid, KubeError, error_for
from phoneyard.kube.transport import Object

log = logging.getLogger(__name__)

SHORTEST_PAUSE = 0.1
LONGEST_PAUSE = 10.0

Lister = Callable[[], Awaitable[tuple[list[Object], str]]]
"""Returns the objects, and the list's resource version."""
Watcher = Callable[[str], AsyncGenerator[list[Object]]]
"""Yields batches of the events after a resource version."""


async def follow(what: str, lister: Lister, watcher: Watcher) -> AsyncGenerator[list[Object]]:
    shown: list[Object] | None = None
    pause, failing = SHORTEST_PAUSE, False
    while True:
        try:
            async with aclosing(_states(lister, watcher)) as states:
                async for objects, watched in states:
                    if watched:
                        pause, failing = SHORTEST_PAUSE, False
                    if objects != shown:
                        shown = objects
                        yield list(objects)
        except Invalid:
            raise
        # A server that is starting may also deny a right that we have, or a kind that it has.
        except KubeError as error:
            if not failing:
                log.warning("cannot follow %s, and will keep trying: %s", what, error)
            failing = True
        await asyncio.sleep(pause)
        pause = min(2 * pause, LONGEST_PAUSE)


async def _states(lister: Lister, watcher: Watcher) -> AsyncGenerator[tuple[list[Object], bool]]:
    """Yield the objects, and whether watching works, until the server's history has a gap."""
    items, version = await lister()
    objects = {item["metadata"]["uid"]: item for item in items}
    yield _in_order(objects.values()), False
    while True:
        async with aclosing(watcher(version)) as batches:
            async for events in batches:
                for event in events:
                    body = event["object"]
                    if event["type"] == "ERROR":
                        if body.get("code") == 410:
                            return
                        raise error_for(body.get("code", 500))(body.get("message", ""))
                    version = body["metadata"]["resourceVersion"]
                    if event["type"] == "DELETED":
                        objects.pop(body["metadata"]["uid"], None)
                    elif event["type"] != "BOOKMARK":
                        objects[body["metadata"]["uid"]] = body
                yield _in_order(objects.values()), True
        # A server that is shutting down ends each watch at once.
        await asyncio.sleep(SHORTEST_PAUSE)


def _in_order(objects: Iterable[Object]) -> list[Object]:
    return sorted(objects, key=lambda o: (o["metadata"].get("namespace"), o["metadata"]["name"]))
