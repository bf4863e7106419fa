"""Stand-in APKs: zip files with a manifest of our own, and no code. No Android installs one."""

import hashlib
import io
import zipfile
from typing import NamedTuple

from pydantic import Field

from phoneyard.api.setup import Package
from phoneyard.schema import Schema

_NAME = "StandInManifest.json"
_MAX_MANIFEST = 4096


class Manifest(Schema):
    package: Package
    version: int = 1
    signer: str = "stand-in"
    """It stands for the certificate."""
    split: str = Field(default="", pattern=r"^[\w.]*$")
    """Empty in a base APK."""
    permissions: tuple[Package, ...] = ()
    """The runtime permissions that it asks for."""
    debuggable: bool = False

    def pack(self, padding: bytes = b"") -> bytes:
        """The APK, which is the same each time."""
        file = io.BytesIO()
        with zipfile.ZipFile(file, "w") as archive:
            archive.writestr(zipfile.ZipInfo(_NAME), self.model_dump_json())
            archive.writestr(zipfile.ZipInfo("assets/padding"), padding)
        return file.getvalue()


class StandInApk(NamedTuple):
    """What a stand-in keeps of a file."""

    manifest: Manifest | None
    """None if the file is not a stand-in APK."""
    sha256: str
    size: int


def read_apk(data: bytes) -> StandInApk:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            # Only a stored manifest is read, so that a small file cannot unpack to a large one.
            entry = archive.getinfo(_NAME)
            plain = entry.compress_type == zipfile.ZIP_STORED and entry.file_size <= _MAX_MANIFEST
            manifest = Manifest.model_validate_json(archive.read(entry)) if plain else None
    except (zipfile.BadZipFile, EOFError, KeyError, RuntimeError, ValueError):
        manifest = None
    return StandInApk(manifest, hashlib.sha256(data).hexdigest(), len(data))
