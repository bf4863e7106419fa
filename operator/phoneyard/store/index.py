"""A narrow table of a folder's episodes, in which to find some without reading every shard."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal, NamedTuple, Self

import pyarrow as pa
import pyarrow.compute as pc

from phoneyard.store.format import open_parquet, to_parquet

Result = Literal["success", "failure", "unscored"]

_TEXT = pa.dictionary(pa.int32(), pa.string())
INDEX = pa.schema(
    {
        "shard": _TEXT,
        "row": pa.int32(),
        "key": pa.uint64(),
        "written_at": pa.timestamp("us", "UTC"),
        "group": pa.uint64(),
        "environment": _TEXT,
        "task": _TEXT,
        "policy": _TEXT,
        "result": _TEXT,
        "step_count": pa.int32(),
    }
)
_SOURCES = [
    *("shard", "steps_file", "episode_id", "written_at", "group_id"),
    *("environment", "task", "policy", "scored", "success", "step_count"),
]
_WRITE = pa.schema({"shard": pa.string(), "written_at": INDEX.field("written_at").type})
_ORDER = [("written_at", "descending"), ("row", "ascending")]


class Entry(NamedTuple):
    """Where an episode is."""

    shard: str
    row: int
    key: int
    written_at: datetime


@dataclass(frozen=True, slots=True)
class Index:
    rows: pa.Table
    _counts: dict[str, dict[str, int]] = field(default_factory=dict)

    @classmethod
    def of(cls, parts: Sequence[pa.Table]) -> Self:
        """A shard that is in several parts counts once, as it was last written."""
        # Picking the newest rows is five times quicker when they tend to come first.
        return cls(pa.concat_tables([INDEX.empty_table(), *_without_repeats(parts[::-1])]))

    def encode(self) -> bytes:
        return to_parquet(INDEX, [self.rows.sort_by(_ORDER).combine_chunks()])

    def __len__(self) -> int:
        return len(self.rows)

    def where(self, **wanted: str | None) -> "Index":
        """By `environment`, `task`, `policy` or `result`. None asks for any."""
        index = self
        for column, value in wanted.items():
            index = index if value is None else index.within(column, [value])
        return index

    def within(self, column: str, values: Iterable[str]) -> "Index":
        return self._filtered(pc.is_in(self.rows[column], pa.array(values, pa.string())))

    def of_group(self, group: str) -> "Index":
        return self._filtered(pc.equal(self.rows["group"], _uint64(_fingerprint(group))))

    def until(self, moment: datetime) -> "Index":
        return self._filtered(pc.less_equal(self.rows["written_at"], moment))

    def with_steps(self) -> "Index":
        return self._filtered(pc.greater(self.rows["step_count"], 0))

    def among(self, keys: Iterable[int]) -> "Index":
        return self._filtered(self._has(keys))

    def without(self, keys: Iterable[int]) -> "Index":
        return self._filtered(pc.invert(self._has(keys)))

    def counts(self, column: str) -> Mapping[str, int]:
        if column not in self._counts:
            counted = self.rows[column].unify_dictionaries().value_counts().flatten()
            self._counts[column] = dict(zip(*(each.to_pylist() for each in counted), strict=True))
        return self._counts[column]

    def newest(self, count: int) -> list[Entry]:
        return self._first(self.rows, count, _ORDER)

    def draw(self, seed: str, after: int | None = None) -> Entry | None:
        """The next in a circle that only keys and the seed arrange, so it tells nothing."""
        mask = _fingerprint(seed)
        start = 0 if after is None else ((after ^ mask) + 1) % (1 << 64)
        # The subtraction wraps round.
        places = pc.subtract(pc.bit_wise_xor(self.rows["key"], _uint64(mask)), _uint64(start))
        first = self._first(self.rows.append_column("place", places), 1, [("place", "ascending")])
        return first[0] if first else None

    def _filtered(self, mask: pa.ChunkedArray) -> "Index":
        return Index(self.rows.filter(mask))

    def _has(self, keys: Iterable[int]) -> pa.ChunkedArray:
        return pc.is_in(self.rows["key"], pa.array(keys, pa.uint64()))

    @staticmethod
    def _first(rows: pa.Table, count: int, order: list[tuple[str, str]]) -> list[Entry]:
        if not len(rows):
            return []
        chosen = rows.select(Entry._fields).take(pc.select_k_unstable(rows, count, order))
        return [Entry(**row) for row in chosen.to_pylist()]


def episode_key(steps_file: str, episode_id: str) -> int:
    """Names one try of an episode. A steps file's name is random, so the key gives nothing away."""
    return _fingerprint(f"{steps_file}/{episode_id}")


def index_rows(episodes_file: bytes) -> pa.Table:
    table = open_parquet(pa.BufferReader(episodes_file)).read(_SOURCES, use_threads=False)
    rows = table.select(_SOURCES).to_pylist()
    return pa.Table.from_pylist([_indexed(row) | {"row": n} for n, row in enumerate(rows)], INDEX)


def _indexed(row: dict[str, Any]) -> dict[str, Any]:
    return row | {
        "key": episode_key(row["steps_file"], row["episode_id"]),
        "group": _fingerprint(row["group_id"]),
        "result": result_of(row["scored"], row["success"]),
    }


def result_of(scored: bool, success: bool) -> Result:
    return "unscored" if not scored else "success" if success else "failure"


def _without_repeats(parts: Sequence[pa.Table]) -> Iterator[pa.Table]:
    heads = [part.select(_WRITE.names).filter(pc.equal(part["row"], 0)) for part in parts]
    writes = pa.concat_tables([_WRITE.empty_table(), *(head.cast(_WRITE) for head in heads)])
    if len(writes["shard"].unique()) == len(writes):
        yield from parts
        return
    owners = [pa.repeat(number, len(head)) for number, head in enumerate(heads)]
    writes = writes.append_column("part", pa.chunked_array(owners, pa.int64())).sort_by(_ORDER[:1])
    # This finds the first row that has the same shard, which is now the latest.
    latest = writes["part"].take(pc.index_in(writes["shard"], writes["shard"]))
    repeats = defaultdict(list)
    for write in writes.filter(pc.not_equal(writes["part"], latest)).to_pylist():
        repeats[write["part"]].append(write["shard"])
    for number, part in enumerate(parts):
        if number in repeats:
            yield part.filter(pc.invert(pc.is_in(part["shard"], pa.array(repeats[number]))))
        else:
            yield part


def _fingerprint(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode(errors="replace")).digest()[:8])


def _uint64(number: int) -> pa.Scalar:
    return pa.scalar(number, pa.uint64())
