"""How verbs write a folder: whole or not at all."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from phoneyard.errors import PhoneyardError


@contextmanager
def new_folder(target: Path, force: bool = False, mark: str | None = None) -> Iterator[Path]:
    """Yields an empty folder, which becomes the target if the block ends without an error.

    `force` replaces only a folder that has the file `mark`, so a mistyped path costs nothing.
    """
    target = target.resolve()
    with _scratch(target, force, mark) as scratch:
        (folder := scratch / "new").mkdir()
        yield folder
        _check(target, force, mark)
        if target.exists():
            target.rename(scratch / "old")
        folder.rename(target)


def require_writable(target: Path, force: bool, mark: str) -> None:
    """Raise now what `new_folder` would, before work is done that it would lose."""
    with _scratch(target.resolve(), force, mark):
        pass


@contextmanager
def _scratch(target: Path, force: bool, mark: str | None) -> Iterator[Path]:
    """Beside the target, since a rename stays within one file system."""
    try:
        _check(target, force, mark)
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=f".{target.name}.", dir=target.parent) as scratch:
            yield Path(scratch)
    except OSError as error:
        raise PhoneyardError(f"cannot write {target}: {error.strerror or error}") from None


def _check(target: Path, force: bool, mark: str | None) -> None:
    if not target.exists() or not any(target.iterdir()):
        return
    if not (mark and (target / mark).exists()):
        lacks = f", and has no {mark}" if mark else ""
        raise PhoneyardError(f"{target} is not empty{lacks}; name another folder")
    if not force:
        raise PhoneyardError(f"{target} exists; name another folder, or replace it with --force")
