"""The format's version, and how a reader refuses what is damaged or is newer than it is."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from typing import Self

import pyarrow as pa
from pydantic import ValidationError

from phoneyard.errors import InvalidAction, explain
from phoneyard.schema import Schema
from phoneyard.store.errors import NewerFormat, StoreError

FORMAT_VERSION = 1
"""Rises only when older readers would misread. They ignore added fields and columns."""
RELEASE = version("phoneyard")

_MALFORMED = (pa.ArrowException, InvalidAction, LookupError, OSError, TypeError, ValueError)


class Record(Schema):
    """An object that is stored as JSON."""

    format_version: int = FORMAT_VERSION
    written_by: str = RELEASE
    """So that a later release can tell which records a fault has touched."""

    def encode(self) -> bytes:
        return self.model_dump_json(indent=2).encode()

    @classmethod
    def decode(cls, content: bytes) -> Self:
        # The version comes first, since a newer record need not fit this model.
        document = json.loads(content)
        check_version(document.get("formatVersion") if isinstance(document, dict) else None)
        return cls.model_validate(document, extra="ignore")


class _Newer(Exception):
    pass


def check_version(stated: int | str | bytes | None) -> None:
    """For use inside `decoding`."""
    if stated is None:
        raise ValueError("it has no format version")
    if int(stated) > FORMAT_VERSION:
        raise _Newer(int(stated))


@contextmanager
def decoding(uri: str) -> Iterator[None]:
    """Blame the object at `uri` for whatever goes wrong while it is parsed."""
    try:
        yield
    except _Newer as stated:
        raise NewerFormat(
            f"{uri} has the newer format version {stated}, and Phoneyard {RELEASE} reads up to "
            f"version {FORMAT_VERSION}: upgrade Phoneyard"
        ) from None
    except _MALFORMED as error:
        cause = explain(error) if isinstance(error, ValidationError) else error
        raise StoreError(f"{uri} is corrupt: {cause}") from None
