"""A bearer token for someone who has only a client certificate.

Kubernetes can review a token for the broker, but not a certificate. So the certificate's key signs
a short-lived JWT, which carries the certificate and is good at one farm.
"""

import base64
import hashlib
import time
from typing import Any

import jwt
from cryptography import x509
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric import ec, ed25519, rsa
from cryptography.hazmat.primitives.serialization import Encoding, load_pem_private_key

from phoneyard.errors import NotAuthenticated

PREFIX = "x509~"
"""Tells an assertion from the JWTs that the API server reviews."""
LIFETIME_SECONDS = 600
SKEW_SECONDS = 300
"""How far the signer's clock may be off. It must sign anew before only this much life is left."""

MAX_CHAIN = 5
"""The most certificates in a token: the signer's, and those of the CAs above it."""

_CURVES = {"secp256r1": "ES256", "secp384r1": "ES384", "secp521r1": "ES512"}


def audience(authority: bytes) -> str:
    """Names a farm by its authority's certificates, however the PEM is laid out."""
    bundle = {
        each.public_bytes(Encoding.DER) for each in x509.load_pem_x509_certificates(authority)
    }
    return f"phoneyard:{hashlib.sha256(b''.join(sorted(bundle))).hexdigest()}"


def sign(certificate: bytes, key: bytes, farm: str) -> str:
    try:
        certificates = x509.load_pem_x509_certificates(certificate)
        algorithm = _algorithm(certificates[0])
        signer: Any = load_pem_private_key(key, password=None)
    except (ValueError, TypeError, UnsupportedAlgorithm) as error:
        raise NotAuthenticated(f"cannot sign with the client certificate: {error}") from None
    claims = {"aud": farm, "exp": int(time.time()) + LIFETIME_SECONDS}
    chain = [base64.b64encode(each.public_bytes(Encoding.DER)).decode() for each in certificates]
    return PREFIX + jwt.encode(claims, signer, algorithm, headers={"x5c": chain})


def claimed_chain(token: str) -> list[x509.Certificate]:
    """The certificates that a token carries, the signer's first. None has been checked."""
    try:
        encoded = jwt.get_unverified_header(token.removeprefix(PREFIX))["x5c"]
        chain = [x509.load_der_x509_certificate(base64.b64decode(each)) for each in encoded]
    except (jwt.PyJWTError, x509.InvalidVersion, LookupError, TypeError, ValueError):
        chain = []
    if not 0 < len(chain) <= MAX_CHAIN:
        raise NotAuthenticated(f"the token does not carry from 1 to {MAX_CHAIN} certificates")
    return chain


def verify(token: str, certificate: x509.Certificate, farm: str) -> float:
    """Check that the certificate's key signed the token for this farm. Returns its expiry."""
    try:
        key: Any = certificate.public_key()
        claims = jwt.decode(
            token.removeprefix(PREFIX),
            key,
            [_algorithm(certificate)],
            audience=farm,
            options={"require": ["exp"], "strict_aud": True},
        )
    except jwt.ExpiredSignatureError:
        raise NotAuthenticated("the token has expired, or its signer's clock is behind") from None
    except jwt.InvalidAudienceError:
        raise NotAuthenticated("the token was signed for another farm's ca.crt") from None
    except (jwt.PyJWTError, UnsupportedAlgorithm, OverflowError, TypeError, ValueError):
        raise NotAuthenticated("the token is malformed, or another key signed it") from None
    expiry = int(claims["exp"])
    if expiry > time.time() + LIFETIME_SECONDS + SKEW_SECONDS:
        raise NotAuthenticated("the token lasts too long, or its signer's clock is ahead")
    return expiry


def _algorithm(certificate: x509.Certificate) -> str:
    """It follows from the key, and never from what a token says."""
    match key := certificate.public_key():
        case rsa.RSAPublicKey():
            return "RS256"
        case ec.EllipticCurvePublicKey() if key.curve.name in _CURVES:
            return _CURVES[key.curve.name]
        case ed25519.Ed25519PublicKey():
            return "EdDSA"
    raise ValueError("its key is not RSA, Ed25519, or ECDSA on a NIST curve")
