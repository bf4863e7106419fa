"""Objects as files on a local disk, for an evaluation that has no S3 store."""

import io
import os
import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from phoneyard.store.errors import NotStored, StoreError

_CHUNK_BYTES = 1 << 20


class Directory:
    """Keys are paths. As in a bucket, an object appears whole or not at all."""

    def uri(self, key: str) -> str:
        return key

    def names(self, folder: str, *, prefix: str = "", after: str = "") -> list[str]:
        names = self.sizes(folder)
        return sorted(name for name in names if name.startswith(prefix) and name > after)

    def sizes(self, folder: str) -> dict[str, int]:
        with _explained(folder):
            files = Path(folder).iterdir() if Path(folder).exists() else ()
            sizes = {}
            for file in (each for each in files if not each.name.startswith(".")):
                with suppress(FileNotFoundError):  # Another writer has just folded the index.
                    sizes[file.name + "/" * file.is_dir()] = file.stat().st_size
            return sizes

    def put(self, key: str, content: bytes) -> None:
        self._write(key, [content])

    def upload(self, key: str, file: Path) -> None:
        self._write(key, self.stream(str(file)))

    def get(self, key: str) -> bytes:
        return b"".join(self.stream(key))

    def get_each(self, keys: Iterable[str]) -> Iterator[tuple[str, bytes]]:
        return ((key, self.get(key)) for key in keys)

    def open(self, key: str) -> io.RawIOBase:
        with _explained(key):
            return io.FileIO(key)

    def stream(self, key: str) -> Iterator[bytes]:
        with self.open(key) as file, _explained(key):
            while chunk := file.read(_CHUNK_BYTES):
                yield chunk

    def remove(self, key: str) -> None:
        """A key that ends in a slash is that of an empty folder."""
        with _explained(key), suppress(FileNotFoundError):
            (Path.rmdir if key.endswith("/") else Path.unlink)(Path(key))

    def _write(self, key: str, chunks: Iterable[bytes]) -> None:
        target = Path(key)
        # Readers of Parquet folders pass over a name that begins with a dot, as `sizes` does.
        partial = target.with_name(f".{secrets.token_hex(8)}")
        with _explained(key):
            target.parent.mkdir(parents=True, exist_ok=True)
            try:
                with partial.open("wb") as file:
                    file.writelines(chunks)
                    file.flush()
                    os.fsync(file.fileno())
                partial.replace(target)
            finally:
                partial.unlink(missing_ok=True)


@contextmanager
def _explained(path: str) -> Iterator[None]:
    try:
        yield
    except FileNotFoundError:
        raise NotStored(f"{path} does not exist") from None
    except OSError as error:
        raise StoreError(f"{path} cannot be used: {error.strerror}") from None
