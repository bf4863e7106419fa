"""Reading an APK from S3 or HTTP.

No error quotes an HTTP address, since any part of one can be a credential.
"""

from base64 import b64encode
from collections.abc import Generator, Iterator
from dataclasses import replace
from http.client import HTTPException
from urllib.error import HTTPError, URLError
from urllib.parse import unquote_to_bytes, urlsplit
from urllib.request import Request, urlopen

from phoneyard.errors import StateError

_CHUNK = 1 << 20


def download(url: str, patience: float) -> Generator[bytes, None, None]:
    """The file's contents. It gives up on a server that is silent for `patience` seconds."""
    yield from (_from_s3 if url.startswith("s3://") else _from_http)(url, patience)


def _from_s3(url: str, patience: float) -> Iterator[bytes]:
    # The store brings pyarrow, which a node that never uses S3 should not have to load.
    from phoneyard.store import Storage, StoreError
    from phoneyard.store.bucket import Bucket

    bucket, _, key = url.removeprefix("s3://").partition("/")
    try:
        yield from Bucket(replace(Storage.from_env(), bucket=bucket), patience).stream(key)
    except StoreError as error:
        raise StateError(str(error)) from None


def _from_http(url: str, patience: float) -> Iterator[bytes]:
    try:
        with urlopen(_request(url), timeout=patience) as response:
            while chunk := response.read1(_CHUNK):
                yield chunk
            if response.length:
                raise StateError(f"the server hung up {response.length} bytes before the end")
    except HTTPError as error:
        error.close()
        raise StateError(f"the server answered with status {error.code}") from None
    except OSError as error:
        cause = error.reason if isinstance(error, URLError) else error
        # Only the system's own wording is sure to have nothing of the address in it.
        said = getattr(cause, "strerror", None) or type(cause).__name__
        raise StateError(f"the server does not answer: {said}") from None
    except (HTTPException, ValueError) as error:
        problem = type(error).__name__
        raise StateError(f"the address or the server's answer is malformed ({problem})") from None


def _request(url: str) -> Request:
    parts = urlsplit(url)
    login, _, host = parts.netloc.rpartition("@")
    request = Request(parts._replace(netloc=host).geturl())
    if login:
        basic = b64encode(unquote_to_bytes(login if ":" in login else f"{login}:")).decode()
        request.add_unredirected_header("Authorization", f"Basic {basic}")
    return request
