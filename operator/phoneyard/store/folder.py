"""The objects under one path, in a bucket or on a disk."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from phoneyard.store.bucket import Bucket
from phoneyard.store.directory import Directory
from phoneyard.store.errors import NotStored
from phoneyard.store.versions import Record, check_version, decoding

R = TypeVar("R", bound=Record)

_MARK = "_format."
"""A release leaves an empty `_format.N` in a folder before it stores version N > 1 there."""


class Folder:
    """Making one sends no request."""

    def __init__(self, bucket: Bucket | Directory, path: str) -> None:
        self._unchecked = bucket
        self._path = path
        self._checked = False

    @property
    def uri(self) -> str:
        return self._unchecked.uri(self._path)

    @property
    def _bucket(self) -> Bucket | Directory:
        """The first use looks for the mark of a newer format.

        An object's own version cannot protect it from a writer that never reads it, and a folder
        in another layout would pass for an empty one.
        """
        if not self._checked:
            marks = self._unchecked.names(self._path, prefix=_MARK)
            with decoding(self.uri):
                for mark in marks:
                    check_version(mark.removeprefix(_MARK))
            self._checked = True
        return self._unchecked

    def _records(self, kind: type[R], keys: Iterable[str]) -> Iterator[R]:
        for key, content in self._bucket.get_each(keys):
            with decoding(self._bucket.uri(key)):
                record = kind.decode(content)
            yield record

    def _record_if_any(self, kind: type[R], key: str) -> R | None:
        try:
            (record,) = self._records(kind, [key])
        except NotStored:
            return None
        return record

    def _records_in(self, kind: type[R], name: str) -> Iterator[R]:
        folder = f"{self._path}/{name}"
        return self._records(kind, [f"{folder}/{each}" for each in self._bucket.names(folder)])
