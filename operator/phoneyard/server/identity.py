"""A server's certificate and key."""

import ssl
import tempfile
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Self

from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

from phoneyard.errors import PhoneyardError

# A pinned certificate dies with its process, so its dates only have to suit any clock.
_LIFE = timedelta(days=10 * 365)


@dataclass(frozen=True, slots=True)
class Identity:
    certificate: bytes
    key: bytes = field(repr=False)

    @classmethod
    def read(cls, folder: Path) -> Self:
        """From the files of a Kubernetes TLS Secret."""
        try:
            identity = cls((folder / "tls.crt").read_bytes(), (folder / "tls.key").read_bytes())
            identity.context()
        except OSError as error:
            raise PhoneyardError(f"cannot use tls.crt and tls.key in {folder}: {error}") from None
        return identity

    @classmethod
    def self_signed(cls, name: str) -> Self:
        key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
        subject = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, name)])
        certificate = (
            x509.CertificateBuilder(subject, subject, key.public_key(), x509.random_serial_number())
            .not_valid_before(now - _LIFE)
            .not_valid_after(now + _LIFE)
            .add_extension(x509.SubjectAlternativeName([x509.DNSName(name)]), critical=False)
            .sign(key, hashes.SHA256())
        )
        return cls(
            certificate.public_bytes(Encoding.PEM),
            key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()),
        )

    def context(self) -> ssl.SSLContext:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        # The standard library takes a key only from a file.
        with tempfile.NamedTemporaryFile() as file:
            file.write(self.certificate + b"\n" + self.key)
            file.flush()
            context.load_cert_chain(file.name, password="")
        return context
