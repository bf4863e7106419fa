"""A stage's checkpoints: folders of files, each committed by a manifest."""

import hashlib
import re
import secrets
from collections.abc import Collection, Iterable
from contextlib import suppress
from fnmatch import fnmatchcase
from itertools import groupby
from pathlib import Path

from pydantic import ValidationError

from phoneyard.errors import explain
from phoneyard.store.errors import CheckpointPruned, LearnerReplaced, NotStored, StoreError
from phoneyard.store.folder import Folder
from phoneyard.store.manifest import EPOCH_DIGITS, CheckpointFile, Manifest

_MANIFEST_NAME = re.compile(r"(\d+-\d+)\.json")


class CheckpointFolder(Folder):
    _head: Manifest | None = None

    def claim(self, epoch: int) -> None:
        """From now on, earlier epochs' commits are refused. One that is under way may yet land."""
        self._bucket.put(f"{self._path}/epochs/{epoch:0{EPOCH_DIGITS}}", b"")

    def upload(self, key: str, folder: Path) -> tuple[CheckpointFile, ...]:
        """Store one rank's part of a checkpoint. It counts once `commit` is told of its files."""
        files = _describe(folder)
        self._upload(key, files, folder)
        return files

    def commit(self, manifest: Manifest, folder: Path) -> Manifest:
        """Upload a folder, and then its manifest, which is returned with the folder's files added.

        A commit can be repeated, but not changed, since others may be reading it.
        """
        own = _describe(folder)
        files = {file.name: file for file in (*manifest.files, *own)}
        manifest = manifest.model_copy(update={"files": tuple(files[n] for n in sorted(files))})
        key, content = self._manifest_key(manifest.key), manifest.encode()
        if manifest.key in self._committed(since=manifest.key):
            if self._bucket.get(key) != content:
                raise StoreError(f"{self._bucket.uri(key)} is already committed, and differs")
            return manifest
        self._upload(manifest.key, own, folder)
        if self._bucket.names(f"{self._path}/epochs", after=f"{manifest.epoch:0{EPOCH_DIGITS}}"):
            raise LearnerReplaced(f"a later start of the learner has taken over {self.uri}")
        self._bucket.put(key, content)
        return manifest

    def head(self) -> Manifest | None:
        """The checkpoint with the highest (epoch, update).

        While that stays the same, asking this object again is one listing of one key.
        """
        known = self._head
        keys = self._committed(since=known.key if known else "")
        if keys and (known is None or known.key != keys[-1]):
            known = self._head = self._read(keys[-1:])[0]
        return known

    def manifests(self, after: Manifest | None = None) -> list[Manifest]:
        """The checkpoints that led to the head, pruned or not, or those after one, in order.

        That leaves out one that a learner committed just as it was replaced.
        """
        since = after.key if after else ""
        return self._read(key for key in self._line(since) if key > since)

    def recent(self, updates: int) -> list[Manifest]:
        """Those of `manifests` that are at most so many updates behind the head."""
        line = self._line()
        return self._read(key for key in line if _update(key) >= _update(line[-1]) - updates)

    def manifest_at(self, update: int) -> Manifest | None:
        """The last of `manifests` with this update."""
        keys = [key for key in self._line() if _update(key) == update]
        return self._read(keys[-1:])[0] if keys else None

    def unpruned(self) -> list[Manifest]:
        """Those of `manifests` whose files are still there."""
        held = self._bucket.names(f"{self._path}/checkpoints")
        return self._read(key for key in self._line() if f"{key}/" in held)

    def download(self, manifest: Manifest, folder: Path, *, skip: tuple[str, ...] = ()) -> None:
        """Fetch and verify a checkpoint's files, except those whose names match a glob."""
        folder.mkdir(parents=True, exist_ok=True)
        for file in manifest.files:
            if any(fnmatchcase(file.name, glob) for glob in skip):
                continue
            try:
                self._fetch(self._file_key(manifest.key, file), file, folder / file.name)
            except NotStored as error:
                if manifest.final:
                    raise StoreError(f"the final checkpoint is corrupt: {error}") from None
                raise CheckpointPruned(
                    f"the checkpoint of update {manifest.update} was pruned: {error}"
                ) from None

    def download_plain(self, folder: Path, globs: Collection[str]) -> list[str]:
        """Fetch, and name, the matching files of a folder that no manifest describes."""
        names = [name for name in self._bucket.names(self._path) if "/" not in name]
        wanted = [name for name in names if any(fnmatchcase(name, glob) for glob in globs)]
        for name in wanted:
            with (folder / name).open("wb") as sink:
                sink.writelines(self._bucket.stream(f"{self._path}/{name}"))
        return wanted

    def prune(self, keep: int, *, spare: Collection[int] = ()) -> None:
        """Remove the files of all but the newest `keep`, final ones, and the updates to spare."""
        if keep < 1:
            raise StoreError(f"pruning keeps at least 1 checkpoint, not {keep}")
        held = {name.rstrip("/") for name in self._bucket.names(f"{self._path}/checkpoints")}
        # Asked for one by one: a listing from an old, spared checkpoint would grow with the stage.
        committed: list[Manifest] = []
        for key in sorted(held):
            with suppress(NotStored):
                committed += self._read([key])
        keys = [manifest.key for manifest in committed]
        for manifest in committed[:-keep]:
            if not manifest.final and manifest.update not in spare:
                self._remove_all(f"{self._path}/checkpoints/{manifest.key}")
        # A folder without a manifest is an upload in progress, unless later ones are committed.
        for key in held.difference(keys):
            if keys and key < keys[-1]:
                self._remove_all(f"{self._path}/checkpoints/{key}")

    def _upload(self, key: str, files: Iterable[CheckpointFile], folder: Path) -> None:
        for file in files:
            self._bucket.upload(self._file_key(key, file), folder / file.name)

    def _remove_all(self, folder: str) -> None:
        for name in self._bucket.names(folder):
            remove = self._remove_all if name.endswith("/") else self._bucket.remove
            remove(f"{folder}/{name.rstrip('/')}")
        # SeaweedFS and disks go on listing a folder that has been emptied.
        self._bucket.remove(f"{folder}/")

    def _committed(self, since: str = "") -> list[str]:
        """The keys of checkpoints from `since` on, which sorts just before its own file."""
        names = self._bucket.names(f"{self._path}/manifests", after=since)
        return [match[1] for name in names if (match := _MANIFEST_NAME.fullmatch(name))]

    def _line(self, since: str = "") -> list[str]:
        """The keys of `manifests`. Within an epoch each follows the last, so few need be read."""
        line: list[str] = []
        for _, keys in groupby(reversed(self._committed(since)), lambda key: key[:EPOCH_DIGITS]):
            parent = self._read(line[-1:])[0].parent if line else None
            line += [key for key in keys if parent is None or key <= parent]
        return line[::-1]

    def _read(self, keys: Iterable[str]) -> list[Manifest]:
        return list(self._records(Manifest, map(self._manifest_key, keys)))

    def _fetch(self, key: str, file: CheckpointFile, target: Path) -> None:
        target.parent.mkdir(parents=True, exist_ok=True)
        partial = target.with_name(f".{secrets.token_hex(8)}.partial")
        digest = hashlib.sha256()
        try:
            with partial.open("wb") as sink:
                for chunk in self._bucket.stream(key):
                    digest.update(chunk)
                    sink.write(chunk)
            if digest.hexdigest() != file.sha256:
                raise StoreError(f"{self._bucket.uri(key)} is corrupt: its SHA-256 has changed")
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)

    def _manifest_key(self, key: str) -> str:
        return f"{self._path}/manifests/{key}.json"

    def _file_key(self, key: str, file: CheckpointFile) -> str:
        return f"{self._path}/checkpoints/{key}/{file.name}"


def _update(key: str) -> int:
    return int(key.partition("-")[2])


def _describe(folder: Path) -> tuple[CheckpointFile, ...]:
    if not folder.is_dir():
        raise StoreError(f"cannot commit {folder}: it is not a folder")
    try:
        return tuple(
            CheckpointFile(
                name=path.relative_to(folder).as_posix(),
                size=path.stat().st_size,
                sha256=_sha256(path),
            )
            for path in sorted(folder.rglob("*"))
            if path.is_file()
        )
    except ValidationError as error:
        raise StoreError(f"cannot commit {folder}: {explain(error)}") from None


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
