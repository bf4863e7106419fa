"""How to reach one API server, and as whom."""

import functools
import ssl
import tempfile
import time
from dataclasses import dataclass, field, replace
from pathlib import Path

from phoneyard.access.credential import TOKEN, Credential, Plugin
from phoneyard.errors import NotAuthenticated

REREAD_SECONDS = 60.0
"""The kubelet replaces a pod's token at least two minutes before it expires."""


@dataclass(frozen=True, slots=True)
class Configuration:
    """It holds what the files held, so two that are equal can share what they lead to."""

    host: str
    namespace: str
    user: Credential | Plugin
    authority: bytes = field(default=b"", repr=False)
    server_name: str | None = None
    proxy: str | None = field(default=None, repr=False)
    insecure: bool = False
    files: tuple[Path, ...] = ()
    context: str = ""
    borrowed: bool = False
    """The user is someone else's, so the files must never be read for a newer one."""

    @property
    def in_pod(self) -> bool:
        return not self.files

    def for_bearer(self, token: str) -> "Configuration":
        """The same server, as whoever the token is, and with none of this user's credentials."""
        if not TOKEN.fullmatch(token):
            raise NotAuthenticated("a token is one word of printable ASCII")
        return replace(self, user=Credential(token), borrowed=True)

    def credential(self) -> Credential:
        """Blocks while a plugin runs."""
        if isinstance(self.user, Plugin):
            return self.user.run()
        return replace(self.user, due=time.time() + REREAD_SECONDS)


@functools.lru_cache(maxsize=16)
def tls_context(configuration: Configuration, credential: Credential) -> ssl.SSLContext:
    try:
        # A bundle may have comments in any language, and `ssl` takes only ASCII.
        authority = configuration.authority.decode("ascii", "ignore")
        context = ssl.create_default_context(cadata=authority or None)
        if credential.certificate:
            # `ssl` loads a key only from a file, and without a password would ask the terminal.
            with tempfile.TemporaryDirectory() as private:
                pair = Path(private, "client.pem")
                pair.write_bytes(credential.certificate + b"\n" + credential.key)
                context.load_cert_chain(pair, password="")
    except OSError as error:
        raise NotAuthenticated(
            f"cannot use the certificates for {configuration.host}: {error}"
        ) from None
    # Python 3.13 turned this on, and the authorities of many clusters do not meet it.
    context.verify_flags &= ~ssl.VERIFY_X509_STRICT
    if configuration.insecure:
        context.check_hostname = False
        context.verify_mode = ssl.CERT_NONE
    return context
