"""The stored groups that have been neither trained on nor dropped. It holds no screenshots."""

import asyncio
import time
from itertools import groupby

from phoneyard.api.rl import Rl
from phoneyard.store import StageFolder
from phoneyard_trainer.concurrency import InThread
from phoneyard_trainer.learn import schedule
from phoneyard_trainer.learn.groups import Group, GroupId, id_prefix
from phoneyard_trainer.learn.schedule import Batch

POLL_SECONDS = 0.25


class Inbox:
    def __init__(self, rl: Rl, folder: StageFolder) -> None:
        """Make it once this learner has the head, so that no other settles groups after that."""
        self._rl = rl
        self._folder = folder
        # The listing reaches a little past what is fresh, to count the groups that arrive stale.
        self._reach = 2 * rl.max_staleness + 2
        self._seen = schedule.settled(folder.recent(self._reach))
        self._waiting: set[Group] = set()

    async def take(self, version: int, in_thread: InThread = asyncio.to_thread) -> Batch:
        """Wait until there is a batch for the weights of `version`."""
        while True:
            batch: Batch | None = await in_thread(self._try, version)
            if batch:
                self._waiting -= {*batch.used, *batch.dropped}
                return batch
            await asyncio.sleep(POLL_SECONDS)

    def _try(self, version: int) -> Batch | None:
        self._fetch(version)
        if schedule.choose(self._rl, self._waiting, version) is None:
            return None
        live = [each for each in self._folder.presences() if time.time() < each.until]
        # A group that was stored a moment ago may be in neither the last listing nor a presence.
        self._fetch(version)
        playing = [
            GroupId.parse(id) for each in live for id in each.playing if id not in self._seen
        ]
        batch = schedule.choose(self._rl, self._waiting, version)
        assert batch, "more groups never make a batch less ready"
        return None if schedule.strands(self._rl, batch, self._waiting, playing, version) else batch

    def _fetch(self, version: int) -> None:
        listed = self._folder.shards(after=(oldest := id_prefix(version - self._reach)))
        self._seen = {id for id in self._seen if id > oldest}
        new = [id for id in listed if id not in self._seen]
        for _, outcomes in groupby(self._folder.outcomes(new), key=lambda each: each.group):
            self._waiting.add(Group.of(list(outcomes)))
        self._seen.update(new)
