"""The broker's certificate, which may be renewed while it runs."""

import asyncio
import logging
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from cryptography import x509

from phoneyard.errors import PhoneyardError
from phoneyard.kube import Kube
from phoneyard.server import Identity

REREAD_SECONDS = 5.0

_RECORD = "v1", "ConfigMap", "phoneyard", "kube-public"

log = logging.getLogger(__name__)


class Tls:
    def __init__(self, folder: Path, kube: Kube, *, publish: bool) -> None:
        """`publish` is for an authority that did not exist yet when the chart was installed."""
        self._folder, self._kube, self._publish = folder, kube, publish
        self.identity, self.authority = self._read()
        self._published = not publish

    def unpublished(self) -> str | None:
        return None if self._published else "clients have not been given ca.crt yet"

    async def follow(self, trust: Callable[[bytes], None]) -> NoReturn:
        """What cannot be used, such as a key without its certificate, leaves the last in force."""
        trouble = ""
        while True:
            try:
                identity, self.authority = await asyncio.to_thread(self._read)
                if identity != self.identity:
                    log.info("serving a renewed certificate")
                self.identity = identity
                trust(self.authority)
                if self._publish:
                    await self._tell_clients()
                trouble = ""
            except PhoneyardError as error:
                if str(error) != trouble:
                    log.warning("cannot keep the certificate up to date: %s", error)
                trouble = str(error)
            await asyncio.sleep(REREAD_SECONDS)

    async def _tell_clients(self) -> None:
        record, text = await self._kube.get(*_RECORD), self.authority.decode(errors="replace")
        if record.get("data", {}).get("ca.crt") != text:
            await self._kube.patch(*_RECORD, changes={"data": {"ca.crt": text}})
        self._published = True

    def _read(self) -> tuple[Identity, bytes]:
        identity = Identity.read(self._folder)
        try:
            authority = (self._folder / "ca.crt").read_bytes()
            x509.load_pem_x509_certificates(authority)
        except OSError as error:
            raise PhoneyardError(
                f"cannot read ca.crt in {self._folder}: {error.strerror}"
            ) from None
        except ValueError:
            raise PhoneyardError(f"ca.crt in {self._folder} holds no certificate") from None
        return identity, authority
