"""A folder of episodes, written and read in shards."""

import io
import re
import secrets
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path

from phoneyard.phone import Episode
from phoneyard.store import shards
from phoneyard.store.errors import NotStored, StoreError
from phoneyard.store.format import SUFFIX, check_name, open_parquet, open_rows
from phoneyard.store.index import Entry, episode_key
from phoneyard.store.indexing import IndexFolder
from phoneyard.store.memo import FORGETFUL, Memo
from phoneyard.store.shards import Outcome
from phoneyard.store.versions import decoding

MAX_SHARD_BYTES = 1 << 30
"""The most screenshot data in one shard, which is held in memory whole."""

_SURVEYED_AT_ONCE = 32


class EpisodeFolder(IndexFolder):
    def write_shard(self, shard_id: str, episodes: Sequence[Episode]) -> None:
        """Store whole groups, all or none. Writing an id again replaces its episodes."""
        key = self._episodes_key(shard_id)
        # Each write has a steps file of its own, and none is removed, so whichever of two racing
        # writes commits last still finds its steps.
        steps_file = f"{shard_id}.{secrets.token_hex(8)}{SUFFIX}"
        try:
            _check_episodes(episodes)
            episode_rows, step_rows = shards.encode(shard_id, steps_file, episodes)
        except (OverflowError, TypeError, ValueError) as error:
            raise StoreError(f"shard {shard_id!r} cannot be stored: {error}") from None
        self._bucket.put(f"{self._path}/steps/{steps_file}", step_rows)
        self._note(shard_id, episode_key(steps_file, episodes[0].id))
        self._bucket.put(key, episode_rows)
        self._fold_now_and_then(shard_id, len(episodes))

    def shards(self, after: str = "", *, prefix: str = "") -> list[str]:
        """The committed ids that sort after `after` and begin with `prefix`, in order."""
        names = self._bucket.names(f"{self._path}/episodes", prefix=prefix, after=after)
        ids = (name.removesuffix(SUFFIX) for name in names if name.endswith(SUFFIX))
        # The suffix makes the order of keys differ from that of ids: `a-1.parquet` < `a.parquet`.
        return sorted(shard for shard in ids if shard > after and shard.startswith(prefix))

    def read_shard(self, shard_id: str, part: slice | None = None) -> list[Episode]:
        """Given a part, such as `slice(2, 4)`, only its row groups are fetched."""
        key = self._episodes_key(shard_id)
        with decoding(self._bucket.uri(key)):
            outcomes = shards.decode_outcomes(self._bucket.get(key), part or slice(None))
            return self._with_steps(outcomes, whole=not part)

    def outcome(self, shard_id: str, row: int) -> Outcome:
        key = self._episodes_key(shard_id)
        with decoding(self._bucket.uri(key)):
            found = shards.decode_outcomes(self._bucket.get(key), slice(row, row + 1))
        if not found:
            raise NotStored(f"{self._bucket.uri(key)} has no row {row}")
        return found[0]

    def outcomes_at(self, entries: Sequence[Entry], memo: Memo = FORGETFUL) -> dict[Entry, Outcome]:
        """Without those that another write of their shard has replaced since they were indexed."""
        found = {entry: memo.recall((self._bucket, self._path, entry)) for entry in entries}
        unread = defaultdict(list)
        for entry in (each for each in entries if found[each] is None):
            unread[self._episodes_key(entry.shard)].append(entry)
        for key, content in self._bucket.get_each(unread):
            with decoding(self._bucket.uri(key)):
                outcomes = shards.decode_rows(content, [entry.row for entry in unread[key]])
            by_key = {outcome.key: outcome for outcome in outcomes}
            for entry in unread[key]:
                found[entry] = outcome = by_key.get(entry.key)
                memo.keep((self._bucket, self._path, entry), outcome, len(repr(outcome)))
        return {entry: outcome for entry, outcome in found.items() if outcome}

    def episode(self, outcome: Outcome, memo: Memo = FORGETFUL) -> Episode:
        key = self._bucket, self._path, outcome.key
        episode: Episode | None = memo.recall(key)
        if episode is None:
            (episode,) = self._with_steps([outcome], whole=False)
            memo.keep(key, episode, shards.size_in_memory(episode))
        return episode

    def outcomes(self, shard_ids: Iterable[str] | None = None) -> list[Outcome]:
        """The episodes of these shards, or of all, without fetching any steps."""
        ids = self.shards() if shard_ids is None else shard_ids
        outcomes = []
        for key, content in self._bucket.get_each([self._episodes_key(shard) for shard in ids]):
            with decoding(self._bucket.uri(key)):
                outcomes += shards.decode_outcomes(content)
        return outcomes

    def survey(self) -> Iterator[tuple[list[Outcome], int]]:
        """Each shard's outcomes and the size of its steps file, with few shards in memory."""
        ids = self.shards()
        sizes = self._bucket.sizes(f"{self._path}/steps")
        for start in range(0, len(ids), _SURVEYED_AT_ONCE):
            keys = map(self._episodes_key, ids[start : start + _SURVEYED_AT_ONCE])
            for key, content in self._bucket.get_each(keys):
                with decoding(self._bucket.uri(key)):
                    outcomes = shards.decode_outcomes(content)
                    size = sizes[outcomes[0].steps_file]
                yield outcomes, size

    def download_shard(self, shard_id: str, folder: Path) -> None:
        """Copy a shard's two files into `episodes` and `steps` of a local folder."""
        steps_file = _steps_file(self.outcomes([shard_id])[0])
        for name in (f"steps/{steps_file}", f"episodes/{shard_id}{SUFFIX}"):
            (folder / name).parent.mkdir(exist_ok=True)
            with (folder / name).open("wb") as sink:
                sink.writelines(self._bucket.stream(f"{self._path}/{name}"))

    def keep_shards(self, shard_ids: Collection[str]) -> None:
        """Remove every other shard's files. Nobody else may be using the folder."""
        if others := set(self.shards()).difference(shard_ids):
            self._remove_index()
        for shard in others:
            self._bucket.remove(self._episodes_key(shard))
        for name in self._bucket.names(f"{self._path}/steps"):
            if name.rsplit(".", 2)[0] not in shard_ids:
                self._bucket.remove(f"{self._path}/steps/{name}")
        self._fold()

    def _with_steps(self, outcomes: Sequence[Outcome], *, whole: bool) -> list[Episode]:
        """They follow one another in a shard, and `whole` says that they are all of it."""
        key = f"{self._path}/steps/{_steps_file(outcomes[0])}"
        start, stop = outcomes[0].first_row, outcomes[-1].first_row + outcomes[-1].step_count
        with ExitStack() as stack, decoding(self._bucket.uri(key)):
            if whole:
                file = open_parquet(io.BytesIO(self._bucket.get(key)))
            else:
                file = open_rows(stack.enter_context(self._bucket.open(key)), start, stop)
            steps = shards.decode_steps(file, start, stop)
            return [outcome.with_steps(steps, start) for outcome in outcomes]

    def _episodes_key(self, shard_id: str) -> str:
        return f"{self._path}/episodes/{check_name('shard id', shard_id)}{SUFFIX}"


def _steps_file(outcome: Outcome) -> str:
    """What a row names must not lead out of the folder."""
    if not re.fullmatch(r"\w[\w.-]*", outcome.steps_file):
        raise StoreError(f"{outcome.steps_file!r} is not a valid steps file")
    return outcome.steps_file


def _check_episodes(episodes: Sequence[Episode]) -> None:
    if not episodes:
        raise ValueError("it has no episodes")
    if len({episode.id for episode in episodes}) < len(episodes):
        raise ValueError("two of its episodes have the same id")
    if sum(map(shards.image_bytes, episodes)) > MAX_SHARD_BYTES:
        raise ValueError(f"its screenshots take more than {MAX_SHARD_BYTES >> 20} MiB")
