"""Where the store is, and the keys to it."""

import os
import re
from base64 import b64decode
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Self

from phoneyard.store.errors import StoreError

_VARIABLES = {
    "endpoint": "PHONEYARD_S3_ENDPOINT",
    "bucket": "PHONEYARD_S3_BUCKET",
    "access_key": "PHONEYARD_S3_ACCESS_KEY",
    "secret_key": "PHONEYARD_S3_SECRET_KEY",
    "region": "PHONEYARD_S3_REGION",
}
_SECRET_KEYS = {
    "endpoint": "endpoint",
    "bucket": "bucket",
    "access_key": "accessKey",
    "secret_key": "secretKey",
    "region": "region",
}
SECRET_KEY_OF_VARIABLE = {variable: _SECRET_KEYS[name] for name, variable in _VARIABLES.items()}
_ENDPOINT = re.compile(r"https?://([\w.-]+|\[[0-9a-fA-F:]+\])(:\d{1,5})?/?")
_BUCKET = re.compile(r"[a-z0-9][a-z0-9.-]{1,61}[a-z0-9]")


@dataclass(frozen=True, slots=True)
class Storage:
    endpoint: str
    """A URL without a path, such as `http://minio:9000`."""
    bucket: str
    access_key: str
    secret_key: str = field(repr=False)
    region: str | None = None
    """None asks the store."""

    def __post_init__(self) -> None:
        if not _ENDPOINT.fullmatch(self.endpoint):
            # Not quoted, since a wrong one may have a password in it.
            raise StoreError(
                "the storage endpoint must be http://HOST[:PORT] or https://HOST[:PORT]"
            )
        if not _BUCKET.fullmatch(self.bucket):
            raise StoreError(
                f"{self.bucket!r} is not a bucket's name, which is 3 to 63 lower-case letters, "
                "digits, dots and hyphens"
            )

    @classmethod
    def from_env(cls) -> Self:
        return cls._read(os.environ, _VARIABLES, "the environment")

    @classmethod
    def from_secret(cls, secret: Mapping[str, Any]) -> Self:
        """Read a Secret as the API server returns it."""
        data = secret.get("data", {})
        values = {key: b64decode(data[key]).decode(errors="replace") for key in data}
        return cls._read(values, _SECRET_KEYS, "the storage Secret")

    def to_env(self) -> dict[str, str]:
        return {key: value for name, key in _VARIABLES.items() if (value := getattr(self, name))}

    @classmethod
    def _read(cls, source: Mapping[str, str], keys: Mapping[str, str], where: str) -> Self:
        # A Secret made from a file or with `echo` ends in a newline.
        given = {
            name: value for name, key in keys.items() if (value := source.get(key, "").strip())
        }
        if missing := [key for name, key in keys.items() if name not in (*given, "region")]:
            raise StoreError(f"{where} lacks {', '.join(missing)}")
        return cls(**given)
