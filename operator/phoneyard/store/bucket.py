"""Objects in one bucket: the only module that talks to S3."""

import io
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import urllib3
from minio import Minio
from minio.error import MinioException, S3Error
from minio.helpers import ObjectWriteResult

from phoneyard.store.errors import NotStored, StoreError, StoreFull, StoreUnreachable
from phoneyard.store.storage import Storage

PARALLEL_READS = 8

_CONNECTIONS = 16
_CONNECTION_SECONDS = 60.0
_CHUNK_BYTES = 1 << 20
_RETRIES = urllib3.Retry(
    total=3,
    backoff_factor=0.2,
    # Proxies add 499 and the 520s.
    status_forcelist=(408, 429, 499, 500, 502, 503, 504, *range(520, 531)),
    allowed_methods=None,
    redirect=False,
    respect_retry_after_header=False,
)
_FULL = {"XMinioAdminBucketQuotaExceeded", "QuotaExceeded"}
"""Beside all that have the status 507."""
_BROKEN_OFF = {"IncompleteBody", "RequestTimeout", "NoSuchUpload", "OperationAborted"}
"""Their status blames the caller, but the same call may succeed. MinIO gives the first when its
disk fills in mid-upload."""


class Bucket:
    def __init__(self, storage: Storage, timeout: float) -> None:
        self._storage = storage
        self._name = storage.bucket
        url = urlsplit(storage.endpoint)
        with self._explained():
            self._client = Minio(
                endpoint=url.netloc,
                secure=url.scheme == "https",
                access_key=storage.access_key,
                secret_key=storage.secret_key,
                region=storage.region,
                http_client=_Connections(timeout),
            )

    def uri(self, key: str) -> str:
        return f"s3://{self._name}/{key}"

    def create(self) -> None:
        with self._explained():
            # Asking first lets keys that may not create buckets use one that exists.
            if self._client.bucket_exists(bucket_name=self._name):
                return
            try:
                self._client.make_bucket(bucket_name=self._name, location=self._storage.region)
            except S3Error as error:
                if error.code != "BucketAlreadyOwnedByYou":
                    raise

    def names(self, folder: str, *, prefix: str = "", after: str = "") -> list[str]:
        """What is directly in a folder, sorted. The names of folders end in a slash."""
        # MinIO refuses to start a listing outside its prefix.
        start = f"{folder}/{after}" if after and after.startswith(prefix) else None
        with self._explained(folder):
            found = self._client.list_objects(
                bucket_name=self._name, prefix=f"{folder}/{prefix}", start_after=start
            )
            names = [str(item.object_name).removeprefix(f"{folder}/") for item in found]
        return sorted(name for name in names if name > after)

    def sizes(self, folder: str) -> dict[str, int]:
        """Of the objects directly in a folder, by name."""
        with self._explained(folder):
            found = self._client.list_objects(bucket_name=self._name, prefix=f"{folder}/")
            return {str(o.object_name).removeprefix(f"{folder}/"): o.size or 0 for o in found}

    def put(self, key: str, content: bytes) -> None:
        with self._explained(key):
            result = self._client.put_object(
                bucket_name=self._name,
                object_name=key,
                data=io.BytesIO(content),
                length=len(content),
            )
        self._require_whole(key, result)

    def upload(self, key: str, file: Path) -> None:
        with self._explained(key):
            result = self._client.fput_object(
                bucket_name=self._name, object_name=key, file_path=str(file)
            )
        self._require_whole(key, result)

    def get(self, key: str) -> bytes:
        return b"".join(self.stream(key))

    def get_each(self, keys: Iterable[str]) -> Iterator[tuple[str, bytes]]:
        with ThreadPoolExecutor(PARALLEL_READS) as pool:
            yield from pool.map(lambda key: (key, self.get(key)), keys)

    def open(self, key: str) -> io.RawIOBase:
        """A file that makes a request for each read, and fetches nothing else."""
        with self._explained(key):
            size = self._client.stat_object(bucket_name=self._name, object_name=key).size
        return _Ranges(self, key, size or 0)

    def stream(self, key: str, offset: int = 0, length: int = 0) -> Iterator[bytes]:
        """A length of 0 reads to the end."""
        with self._explained(key):
            response = self._client.get_object(
                bucket_name=self._name, object_name=key, offset=offset, length=length
            )
            try:
                yield from response.stream(_CHUNK_BYTES)
            finally:
                response.close()
                response.release_conn()

    def remove(self, key: str) -> None:
        with self._explained(key):
            self._client.remove_object(bucket_name=self._name, object_name=key)

    def _require_whole(self, key: str, result: ObjectWriteResult) -> None:
        """S3 sends its 200 before it joins an upload's parts, and an error in the body if that
        fails. All that the client library shows of this is that there is no ETag."""
        if result.etag is None:
            raise self._broken_off(key, "its parts were not joined")

    def _broken_off(self, key: str, cause: str) -> StoreUnreachable:
        store = f"the store at {self._storage.endpoint}"
        return StoreUnreachable(f"{store} broke off the write of {self.uri(key)} ({cause})")

    @contextmanager
    def _explained(self, key: str = "") -> Iterator[None]:
        store = f"the store at {self._storage.endpoint}"
        try:
            yield
        except S3Error as error:
            match error.code:
                case "NoSuchKey":
                    raise NotStored(f"{self.uri(key)} does not exist") from None
                case code if code in _FULL or error.response.status == 507:
                    raise StoreFull(f"{store} is full ({error.code}). Make room there.") from None
                case code if code in _BROKEN_OFF:
                    raise self._broken_off(key, code) from None
                case "NoSuchBucket":
                    problem = f"has no bucket {self._name!r}"
                case "InvalidAccessKeyId" | "SignatureDoesNotMatch":
                    problem = "refused the keys: the access key or the secret key is wrong"
                case "AccessDenied":
                    problem = f"refused the keys: they are wrong, or may not use {self.uri(key)}"
                case _:
                    problem = f"refused {self.uri(key)}: {error.code}: {error.message}"
            raise StoreError(f"{store} {problem}") from None
        except urllib3.exceptions.HTTPError as error:
            cause = getattr(error, "reason", None) or error
            raise StoreUnreachable(f"{store} is unreachable: {cause}") from None
        except (MinioException, SyntaxError) as error:  # Bad XML is a SyntaxError.
            raise StoreError(f"{store} does not answer as S3 does: {error!s:.200}") from None
        except ValueError as error:
            raise StoreError(f"{store} cannot be used: {error}") from None


class _Connections(urllib3.PoolManager):
    """Starts afresh every minute. urllib3 would keep all that its busiest moment opened, long
    after the store has closed them, or a NAT on the way has forgotten them."""

    def __init__(self, timeout: float) -> None:
        super().__init__(timeout=timeout, retries=_RETRIES, maxsize=_CONNECTIONS)
        self._since = time.monotonic()

    def urlopen(self, *args: Any, **options: Any) -> urllib3.BaseHTTPResponse:
        if time.monotonic() - self._since > _CONNECTION_SECONDS:
            self._since = time.monotonic()
            self.clear()
        return super().urlopen(*args, **options)


class _Ranges(io.RawIOBase):
    def __init__(self, bucket: Bucket, key: str, size: int) -> None:
        self._bucket, self._key, self._size = bucket, key, size
        self._at = 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._at = offset + {io.SEEK_SET: 0, io.SEEK_CUR: self._at, io.SEEK_END: self._size}[whence]
        return self._at

    def readinto(self, buffer: Any) -> int:
        length = min(len(buffer), self._size - self._at)
        if length <= 0:
            return 0
        content = b"".join(self._bucket.stream(self._key, self._at, length))
        buffer[: len(content)] = content
        self._at += len(content)
        return len(content)
