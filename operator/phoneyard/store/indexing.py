"""Keeps a folder's index, with many writers, any of which may die, and no conditional write.

A writer leaves a *note* before it commits a shard. Now and then one of them folds the notes into a
*segment*, and only then removes what it has folded. So a committed shard is always in a note or a
segment, and writers that fold at once can only repeat rows, which readers drop.
"""

import logging
import secrets
import time
import zlib
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

import pyarrow as pa

from phoneyard.store.bucket import PARALLEL_READS
from phoneyard.store.errors import NotStored, StoreError
from phoneyard.store.folder import Folder
from phoneyard.store.format import SUFFIX, from_parquet
from phoneyard.store.index import INDEX, Index, index_rows
from phoneyard.store.memo import FORGETFUL, Memo
from phoneyard.store.versions import decoding

NOTES_PER_FOLD = 16
EPISODES_PER_FOLD = 256
"""On average, a fold comes after either of these."""
FULL_SEGMENT_ROWS = 1 << 14
"""A segment of this many is never read or written by a fold again."""
NOTE_SECONDS = 24 * 3600
"""After this, a note whose write has not been committed never will be."""

_LOOKS = 4

log = logging.getLogger(__name__)


class _Note(NamedTuple):
    """`note.<seconds>.<key>.<shard>`, with the key of the shard's first episode."""

    seconds: int
    key: int
    shard: str

    @classmethod
    def parse(cls, name: str) -> "_Note":
        _, seconds, key, shard = name.split(".", 3)
        return cls(int(seconds), int(key, 16), shard)

    def __str__(self) -> str:
        return f"note.{self.seconds}.{self.key:016x}.{self.shard}"

    def is_in(self, rows: pa.Table | None) -> bool:
        return rows is not None and rows["key"][0].as_py() == self.key


@dataclass(frozen=True, slots=True)
class _Reading:
    """Only a folder's latest is kept, so that the parts which a fold has replaced do not linger."""

    index: Index
    parts: dict[str | _Note, pa.Table]
    """By segment or note."""
    listing: tuple[list[_Note], list[str]] | None
    """While this stays the same, so does the index."""


class IndexFolder(Folder):
    def index(self, memo: Memo = FORGETFUL) -> Index:
        """Every committed episode. It takes a few requests, however many shards there are."""
        for _ in range(_LOOKS - 1):
            # A fold may remove a segment between the listing and the read.
            with suppress(NotStored):
                return self._read_index(memo)
        return self._read_index(memo)

    def _note(self, shard_id: str, first_key: int) -> None:
        self._bucket.put(self._index_key(_Note(int(time.time()), first_key, shard_id)), b"")

    def _fold_now_and_then(self, shard_id: str, episodes: int) -> None:
        """Decided by the id, so that writers need neither a count nor each other."""
        odds = max(1 / NOTES_PER_FOLD, episodes / EPISODES_PER_FOLD)
        if zlib.crc32(shard_id.encode()) < odds * (1 << 32):
            try:
                self._fold()
            except StoreError as error:  # The shard is stored, and the next fold will do as well.
                log.info("the index was left as it is: %s", error)

    def _fold(self) -> None:
        notes, segments = self._list_index()
        open_ones = [name for name in segments if name.endswith(f".open{SUFFIX}")]
        noted = self._each_shard(note.shard for note in notes)
        parts = self._segments(open_ones).values() if segments else self._unnoted(notes)
        index = Index.of([*parts, *noted.values()])
        # It sorts after all that it replaces, so a listing that misses those still finds it.
        generation = int(segments[-1].split(".")[1]) + 1 if segments else 1
        state = "full" if len(index) >= FULL_SEGMENT_ROWS else "open"
        name = f"segment.{generation:09}.{secrets.token_hex(8)}.{state}{SUFFIX}"
        content = index.encode()
        # If another writer has folded meanwhile, a second copy would only slow readers down.
        if self._bucket.names(f"{self._path}/index", after=max(segments, default="segment")):
            return
        self._bucket.put(self._index_key(name), content)
        expired = time.time() - NOTE_SECONDS
        done = [n for n in notes if n.is_in(noted.get(n.shard)) or n.seconds < expired]
        for each in (*open_ones, *done):
            self._bucket.remove(self._index_key(each))

    def _remove_index(self) -> None:
        for name in self._bucket.names(f"{self._path}/index"):
            self._bucket.remove(self._index_key(name))

    def _read_index(self, memo: Memo) -> Index:
        listing = notes, segments = self._list_index()
        key = self._bucket, self._path, Index
        last: _Reading | None = memo.recall(key)
        if segments and last and last.listing == listing:
            return last.index
        known = last.parts if last else {}
        parts = {name: known[name] for name in (*segments, *notes) if name in known}
        parts.update(self._segments(name for name in segments if name not in parts))
        unread = [note for note in notes if note not in parts]
        found = self._each_shard(note.shard for note in unread)
        unnoted = [] if segments else self._unnoted(notes)
        index = Index.of([*unnoted, *parts.values(), *found.values()])
        parts |= {note: found[note.shard] for note in unread if note.is_in(found.get(note.shard))}
        # The commit of a shard that is noted already does not change the listing.
        settled = all(note in parts for note in notes)
        memo.keep(key, _Reading(index, parts, listing if settled else None), index.rows.nbytes)
        return index

    def _list_index(self) -> tuple[list[_Note], list[str]]:
        names = self._bucket.names(folder := f"{self._path}/index")
        with decoding(self._bucket.uri(folder)):
            notes = [_Note.parse(name) for name in names if name.startswith("note.")]
        return notes, [name for name in names if name.startswith("segment.")]

    def _segments(self, names: Iterable[str]) -> dict[str, pa.Table]:
        keys, parts = {self._index_key(name): name for name in names}, {}
        for key, content in self._bucket.get_each(keys):
            with decoding(self._bucket.uri(key)):
                parts[keys[key]] = from_parquet(INDEX, content)
        return parts

    def _unnoted(self, notes: Sequence[_Note]) -> list[pa.Table]:
        """Without a segment the index may have been deleted, so the notes may lack some shards."""
        names = self._bucket.names(f"{self._path}/episodes")
        ids = {name.removesuffix(SUFFIX) for name in names if name.endswith(SUFFIX)}
        return list(self._each_shard(sorted(ids - {note.shard for note in notes})).values())

    def _each_shard(self, shard_ids: Iterable[str]) -> dict[str, pa.Table]:
        """The rows of those that are committed."""

        def read(shard_id: str) -> tuple[str, pa.Table | None]:
            key = f"{self._path}/episodes/{shard_id}{SUFFIX}"
            with suppress(NotStored), decoding(self._bucket.uri(key)):
                return shard_id, index_rows(self._bucket.get(key))
            return shard_id, None

        with ThreadPoolExecutor(PARALLEL_READS) as pool:
            found = pool.map(read, dict.fromkeys(shard_ids))
            return {shard_id: rows for shard_id, rows in found if rows is not None}

    def _index_key(self, name: object) -> str:
        return f"{self._path}/index/{name}"
