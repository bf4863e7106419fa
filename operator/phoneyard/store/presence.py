"""What each rollout worker of an `rl` stage is doing. It changes scheduling, and never data."""

from pydantic import Field

from phoneyard.store.folder import Folder
from phoneyard.store.versions import Record


class Presence(Record):
    worker: int
    until: float
    """When to stop believing it, in seconds since 1970."""
    phones: dict[str, int] = Field(default_factory=dict)
    """How many phones it can play on, by environment."""
    playing: tuple[str, ...] = ()
    """The ids of the groups that it has begun and not yet stored."""


class PresenceFolder(Folder):
    def write_presence(self, presence: Presence) -> None:
        key = f"{self._path}/workers/{presence.worker}.json"
        self._bucket.put(key, presence.encode())

    def presences(self) -> list[Presence]:
        """The last of each worker, however old."""
        return list(self._records_in(Presence, "workers"))
