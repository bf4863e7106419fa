"""A folder of episodes, written and read in shards."""

import secrets
from collections.abc import Iterable, Sequence

from phoneyard.phone import Episode
from phoneyard.store import shards
from phoneyard.store.bucket import Folder
from phoneyard.store.errors import StoreError
from phoneyard.store.format import check_name, decoding
from phoneyard.store.shards import Outcome

MAX_SHARD_BYTES = 1 << 30
"""The most screenshot data in one shard, which is held in memory whole."""

_SUFFIX = ".parquet"


class EpisodeFolder(Folder):
    def write_shard(self, shard_id: str, episodes: Sequence[Episode]) -> None:
        """Store whole groups, all or none. Writing an id again replaces its episodes."""
        key = self._episodes_key(shard_id)
        # Each write has a steps file of its own, and none is removed, so whichever of two racing
        # writes commits last still finds its steps.
        steps_file = f"{shard_id}.{secrets.token_hex(8)}{_SUFFIX}"
        try:
            _check_episodes(episodes)
            episode_rows, step_rows = shards.encode(shard_id, steps_file, episodes)
        except (OverflowError, TypeError, ValueError) as error:
            raise StoreError(f"shard {shard_id!r} cannot be stored: {error}") from None
        self._bucket.put(f"{self._path}/steps/{steps_file}", step_rows)
        self._bucket.put(key, episode_rows)

    def shards(self, after: str = "", *, prefix: str = "") -> list[str]:
        """The committed ids that sort after `after` and begin with `prefix`, in order."""
        names = self._bucket.names(f"{self._path}/episodes", prefix=prefix, after=after)
        ids = (name.removesuffix(_SUFFIX) for name in names if name.endswith(_SUFFIX))
        # The suffix makes the order of keys differ from that of ids: `a-1.parquet` < `a.parquet`.
        return sorted(shard for shard in ids if shard > after and shard.startswith(prefix))

    def read_shard(self, shard_id: str) -> list[Episode]:
        key = self._episodes_key(shard_id)
        with decoding(self._bucket.uri(key)):
            outcomes = shards.decode_outcomes(self._bucket.get(key))
            steps_key = f"{self._path}/steps/{outcomes[0].steps_file}"
        with decoding(self._bucket.uri(steps_key)):
            steps = shards.decode_steps(self._bucket.get(steps_key))
            return [outcome.with_steps(steps) for outcome in outcomes]

    def outcomes(self, shard_ids: Iterable[str] | None = None) -> list[Outcome]:
        """The episodes of these shards, or of all, without fetching any steps."""
        ids = self.shards() if shard_ids is None else shard_ids
        outcomes = []
        for key, content in self._bucket.get_each([self._episodes_key(shard) for shard in ids]):
            with decoding(self._bucket.uri(key)):
                outcomes += shards.decode_outcomes(content)
        return outcomes

    def _episodes_key(self, shard_id: str) -> str:
        return f"{self._path}/episodes/{check_name('shard id', shard_id)}{_SUFFIX}"


def _check_episodes(episodes: Sequence[Episode]) -> None:
    if not episodes:
        raise ValueError("it has no episodes")
    if len({episode.id for episode in episodes}) < len(episodes):
        raise ValueError("two of its episodes have the same id")
    if sum(len(step.image) for episode in episodes for step in episode.steps) > MAX_SHARD_BYTES:
        raise ValueError(f"its screenshots take more than {MAX_SHARD_BYTES >> 20} MiB")
