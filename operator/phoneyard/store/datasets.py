"""Named data sets. A version is a folder of episodes that never changes once it is committed."""

import hashlib
import re
from collections.abc import Collection, Set
from datetime import UTC, datetime

from pydantic import Field

from phoneyard.api.sft import DATASET_NAME
from phoneyard.errors import InvalidRequest
from phoneyard.store.bucket import Bucket
from phoneyard.store.directory import Directory
from phoneyard.store.episodes import EpisodeFolder
from phoneyard.store.errors import NotStored, StoreError
from phoneyard.store.folder import Folder
from phoneyard.store.index import Index
from phoneyard.store.memo import FORGETFUL, Memo
from phoneyard.store.versions import Record

_DESCRIPTION = "dataset.json"


class Dataset(Record):
    """The record that commits a version."""

    name: str
    version: int
    source_format: str
    """What it was imported from, or how it was made."""
    episodes: int
    successes: int
    steps: int
    skipped: int
    """Records that could not be read."""
    recordings: tuple[str, ...] = ()
    """The shards of `Datasets.recorded` that it consists of. If none, it has shards of its own."""
    created_at: datetime = Field(default_factory=lambda: datetime.now(UTC))

    @property
    def reference(self) -> str:
        return f"{self.name}@{self.version}"


class DatasetFolder(EpisodeFolder):
    @property
    def version(self) -> int:
        return int(self._path.rpartition("/")[2])

    def describe(self) -> Dataset | None:
        """None until the version is committed."""
        if not self._bucket.names(self._path, prefix=_DESCRIPTION):
            return None
        (dataset,) = self._records(Dataset, [f"{self._path}/{_DESCRIPTION}"])
        return dataset

    def claim(self, source: str) -> bool:
        """Take an uncommitted version for imports from one source, unless another has it."""
        claims, own = f"{self._path}/claims", hashlib.sha256(source.encode()).hexdigest()[:32]
        if not self._bucket.names(claims):
            # There is no conditional write. Of two that write and then list, one sees the other.
            self._bucket.put(f"{claims}/{own}", b"")
            if self._bucket.names(claims) != [own]:
                self._bucket.remove(f"{claims}/{own}")
        return self._bucket.names(claims) == [own]

    def commit(self, dataset: Dataset, shard_ids: Set[str]) -> None:
        """Make these shards the version, without any others that an earlier attempt left."""
        if self.describe() or not shard_ids <= set(self.shards()):
            raise StoreError(f"another import of the same files has committed {dataset.reference}")
        self.keep_shards(shard_ids)
        self.write_description(dataset)

    def write_description(self, dataset: Dataset) -> None:
        """It is all that a version made of recordings takes."""
        self._bucket.put(f"{self._path}/{_DESCRIPTION}", dataset.encode())


class _Selection(EpisodeFolder):
    """Some shards of a folder that goes on growing."""

    def __init__(self, bucket: Bucket | Directory, path: str, shard_ids: Collection[str]) -> None:
        super().__init__(bucket, path)
        self._shard_ids = sorted(shard_ids)

    def shards(self, after: str = "", *, prefix: str = "") -> list[str]:
        return [shard for shard in self._shard_ids if shard > after and shard.startswith(prefix)]

    def index(self, memo: Memo = FORGETFUL) -> Index:
        return super().index(memo).within("shard", self._shard_ids)


class Datasets(Folder):
    """The data sets of one namespace."""

    def committed(self) -> list[Dataset]:
        found = (self.folder(n, v).describe() for n in self.names() for v in self._versions(n))
        return [dataset for dataset in found if dataset]

    def find(self, reference: str) -> Dataset:
        """`NAME@VERSION`, or `NAME` for its newest committed version."""
        name, _, wanted = reference.partition("@")
        for version in reversed(self._versions(name) if re.fullmatch(DATASET_NAME, name) else ()):
            if wanted in ("", str(version)) and (dataset := self.folder(name, version).describe()):
                return dataset
        others = ", ".join(dataset.reference for dataset in self.committed()[-20:]) or "none"
        raise NotStored(f"there is no data set {reference} in {self.uri}, which has {others}")

    def episodes(self, dataset: Dataset) -> EpisodeFolder:
        if dataset.recordings:
            return _Selection(
                self._unchecked, self._recorded_path(dataset.name), dataset.recordings
            )
        return self.folder(dataset.name, dataset.version)

    def folder(self, name: str, version: int) -> DatasetFolder:
        return DatasetFolder(self._unchecked, f"{self._path_of(name)}/{version}")

    def draft(self, name: str, source: str) -> DatasetFolder:
        """The version that an unfinished import from `source` left, or else a new one."""
        newest = self.newest(name)
        version = newest.version + 1 if newest else 1
        while not (folder := self.folder(name, version)).claim(source):
            version += 1
        return folder

    def recorded(self, name: str) -> EpisodeFolder:
        """Every demonstration that people have saved under this name. It is no version."""
        return EpisodeFolder(self._unchecked, self._recorded_path(name))

    def newest(self, name: str) -> Dataset | None:
        versions = (self.folder(name, v).describe() for v in reversed(self._versions(name)))
        return next(filter(None, versions), None)

    def names(self) -> list[str]:
        """Also of those that have no committed version."""
        names = (name.rstrip("/") for name in self._bucket.names(self._path))
        return sorted(name for name in names if re.fullmatch(DATASET_NAME, name))

    def _versions(self, name: str) -> list[int]:
        names = (each.rstrip("/") for each in self._bucket.names(self._path_of(name)))
        return sorted(int(each) for each in names if each.isdecimal())

    def _recorded_path(self, name: str) -> str:
        return f"{self._path_of(name)}/recorded"

    def _path_of(self, name: str) -> str:
        if not re.fullmatch(DATASET_NAME, name):
            raise InvalidRequest(
                f"{name!r} is not a valid name for a data set: use up to 63 lower-case letters, "
                "digits, dots, underscores and hyphens, starting and ending with a letter or digit"
            )
        return f"{self._path}/{name}"
