"""What all stored objects share: the rule for names, and Parquet."""

import io
import re
from collections.abc import Iterable, Iterator
from typing import IO

import pyarrow as pa
import pyarrow.parquet as pq

from phoneyard.store.errors import StoreError
from phoneyard.store.versions import FORMAT_VERSION, RELEASE, check_version

SUFFIX = ".parquet"

_VERSION_KEY = b"phoneyard.format_version"
_METADATA = {_VERSION_KEY: str(FORMAT_VERSION), b"phoneyard.written_by": RELEASE}
# Data set readers pass over files that begin with a dot or an underscore.
_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9._-]{0,199}")


def check_name(kind: str, name: str) -> str:
    if not _NAME.fullmatch(name):
        raise StoreError(
            f"{name!r} is not a valid {kind}: use up to 200 letters, digits, dots, underscores "
            "and hyphens, starting with a letter or digit"
        )
    return name


def to_parquet(schema: pa.Schema, row_groups: Iterable[pa.Table]) -> bytes:
    sink = pa.BufferOutputStream()
    with pq.ParquetWriter(
        sink,
        schema.with_metadata(_METADATA),
        compression="snappy",
        use_dictionary=[f.name for f in schema if pa.types.is_dictionary(f.type)],
        write_statistics=["episode_id"],
        write_page_checksum=True,
    ) as writer:
        for rows in row_groups:
            writer.write_table(rows)
    return bytes(sink.getvalue())


def open_parquet(source: IO[bytes], footer: pq.FileMetaData | None = None) -> pq.ParquetFile:
    file = pq.ParquetFile(
        source, metadata=footer, pre_buffer=False, page_checksum_verification=True
    )
    check_version(stated_version(file))
    return file


def open_rows(source: io.RawIOBase, start: int, stop: int) -> pq.ParquetFile:
    """Fetches the footer and, in one read, the row groups of these rows.

    Left to itself, pyarrow reads the last 64 KiB, and then each column apart.
    """
    source.seek(-8, io.SEEK_END)
    length = int.from_bytes(source.read(4) or b"", "little")
    source.seek(max(source.seek(0, io.SEEK_END) - length - 8, 0))
    footer = pq.read_metadata(pa.BufferReader(source.read(length + 8)))
    groups = (footer.row_group(group) for group, _ in row_groups_of(footer, start, stop))
    size = sum(g.column(n).total_compressed_size for g in groups for n in range(g.num_columns))
    return open_parquet(io.BufferedReader(source, max(size, 1)), footer)


def row_groups_of(footer: pq.FileMetaData, start: int, stop: int) -> Iterator[tuple[int, int]]:
    """The number and the first row of each row group that holds some of these rows."""
    first = 0
    for group in range(footer.num_row_groups):
        count = footer.row_group(group).num_rows
        if max(first, start) < min(first + count, stop):
            yield group, first
        first += count


def stated_version(file: pq.ParquetFile) -> bytes | None:
    return (file.metadata.metadata or {}).get(_VERSION_KEY)


def from_parquet(schema: pa.Schema, content: bytes) -> pa.Table:
    return open_parquet(pa.BufferReader(content)).read(use_threads=False).select(schema.names)
