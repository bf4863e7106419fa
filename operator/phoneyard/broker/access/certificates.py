"""Judges a client certificate as the API server does."""

import math
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import TypeVar

from cryptography import x509
from cryptography.exceptions import InvalidSignature, UnsupportedAlgorithm
from cryptography.hazmat.primitives import hashes
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from phoneyard.broker.access.identities import Caller
from phoneyard.errors import NotAuthenticated

E = TypeVar("E", bound=x509.ExtensionType)

_CLIENT_USES = {ExtendedKeyUsageOID.CLIENT_AUTH, ExtendedKeyUsageOID.ANY_EXTENDED_KEY_USAGE}
_UNCHECKED = (x509.NameConstraints, x509.PolicyConstraints)


def owner(
    certificate: x509.Certificate,
    above: Sequence[x509.Certificate],
    authorities: Sequence[x509.Certificate],
) -> Caller:
    """`above` are the intermediate CAs that the caller sent, each before its issuer."""
    try:
        if not any(_has_issued(issuer, certificate) for issuer in _issuers(above, authorities)):
            raise NotAuthenticated(
                "the cluster's client CA did not issue the certificate, directly or through the "
                "intermediate CAs that follow it in its file"
            )
        if not _is_in_date(certificate):
            start, end = certificate.not_valid_before_utc, certificate.not_valid_after_utc
            raise NotAuthenticated(f"the certificate is only valid from {start} until {end}")
        if not _allows_clients(certificate):
            raise NotAuthenticated("the certificate is not for client authentication")
        names = _values(certificate, NameOID.COMMON_NAME)
        groups = _values(certificate, NameOID.ORGANIZATION_NAME)
    except (ValueError, x509.DuplicateExtension, x509.UnsupportedGeneralNameType) as error:
        raise NotAuthenticated(f"the certificate is malformed: {error}") from None
    if not names or not names[-1]:
        raise NotAuthenticated("the certificate has no common name")
    return Caller(names[-1], groups=(*groups, "system:authenticated"))


def _issuers(
    above: Sequence[x509.Certificate], authorities: Sequence[x509.Certificate]
) -> list[x509.Certificate]:
    """Trust goes from the top down, so nothing is verified with a key of a stranger's choosing."""
    levels = {authority: _levels_below(authority) for authority in authorities}
    for each in reversed(above):
        if each in levels:
            continue
        granted = max((n for issuer, n in levels.items() if _has_issued(issuer, each)), default=0)
        # It must say that it is a CA. Otherwise any user's version 1 certificate would be one.
        if granted > 0 and _extension(each, x509.BasicConstraints):
            if any(isinstance(extension.value, _UNCHECKED) for extension in each.extensions):
                raise NotAuthenticated(
                    "an intermediate CA has name or policy constraints, which the broker cannot "
                    "check, so use a token"
                )
            levels[each] = min(granted - 1, _levels_below(each))
    return list(levels)


def _levels_below(authority: x509.Certificate) -> float:
    """How many intermediate CAs may stand between it and a user."""
    constraints = _extension(authority, x509.BasicConstraints)
    limit = constraints.path_length if constraints else None
    return math.inf if limit is None else limit


def _has_issued(authority: x509.Certificate, certificate: x509.Certificate) -> bool:
    try:
        certificate.verify_directly_issued_by(authority)
        forgeable = isinstance(certificate.signature_hash_algorithm, hashes.MD5 | hashes.SHA1)
    except (InvalidSignature, UnsupportedAlgorithm, TypeError, ValueError):
        return False
    constraints = _extension(authority, x509.BasicConstraints)
    may_issue = constraints.ca if constraints else authority.version is x509.Version.v1
    if usage := _extension(authority, x509.KeyUsage):
        may_issue &= usage.key_cert_sign
    return may_issue and not forgeable and _is_in_date(authority) and _allows_clients(authority)


def _is_in_date(certificate: x509.Certificate) -> bool:
    return certificate.not_valid_before_utc <= datetime.now(UTC) <= certificate.not_valid_after_utc


def _allows_clients(certificate: x509.Certificate) -> bool:
    """One that names no uses has them all. One with a condition that we cannot read has none."""
    if any(
        each.critical and isinstance(each.value, x509.UnrecognizedExtension)
        for each in certificate.extensions
    ):
        return False
    uses = _extension(certificate, x509.ExtendedKeyUsage)
    return uses is None or not _CLIENT_USES.isdisjoint(uses)


def _extension(certificate: x509.Certificate, kind: type[E]) -> E | None:
    values = (each.value for each in certificate.extensions)
    return next((value for value in values if isinstance(value, kind)), None)


def _values(certificate: x509.Certificate, oid: x509.ObjectIdentifier) -> list[str]:
    return [str(each.value) for each in certificate.subject.get_attributes_for_oid(oid)]
