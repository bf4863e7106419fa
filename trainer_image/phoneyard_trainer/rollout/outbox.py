"""Gathers finished episodes into shards."""

import asyncio
from collections import Counter
from contextlib import suppress
from typing import Self

from phoneyard.phone import Episode
from phoneyard.store import EpisodeFolder
from phoneyard.store.episodes import MAX_SHARD_BYTES
from phoneyard.store.shards import image_bytes
from phoneyard_trainer.concurrency import InThread

EPISODES_PER_SHARD = 64
BYTES_PER_SHARD = MAX_SHARD_BYTES // 4
"""Of screenshots. With long episodes on large screens, this is reached first."""
SECONDS_PER_SHARD = 30.0
"""With real phones or a hosted model, this is. Their episodes are too dear to lose to a crash."""


class Outbox:
    """What it holds is stored when it is left, whether by an error, a cancellation or the end."""

    def __init__(self, folder: EpisodeFolder, copies: Counter[str], in_thread: InThread) -> None:
        """`copies` counts how often each id has been stored, and is kept current."""
        self._folder = folder
        self._copies = copies
        self._in_thread = in_thread
        self._held: dict[str, Episode] = {}

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.flush()

    async def put(self, episode: Episode) -> None:
        self._held[episode.id] = episode
        size = sum(map(image_bytes, self._held.values()))
        if len(self._held) >= EPISODES_PER_SHARD or size >= BYTES_PER_SHARD:
            await self.flush()

    async def flush_until(self, ended: asyncio.Event) -> None:
        """By the clock, since the next episode may be hours away if phones are."""
        while not ended.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(ended.wait(), SECONDS_PER_SHARD)
            await self.flush()

    async def flush(self) -> None:
        held, self._held = self._held, {}
        if not held:
            return
        ids = sorted(held)
        # No stored shard has this name, because none holds this try of this episode.
        name = f"{ids[0]}.{tries}" if (tries := self._copies[ids[0]]) else ids[0]
        self._copies.update(ids)
        await self._in_thread(self._folder.write_shard, name, [held[id] for id in ids])
