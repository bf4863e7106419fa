"""Asks the API server where the broker is, and which authority vouches for it."""

import base64
import json
from contextlib import closing
from dataclasses import dataclass, field
from http.client import HTTPConnection, HTTPException
from urllib.parse import unquote, urlsplit

from cryptography import x509

from phoneyard.access.configuration import Configuration, tls_context
from phoneyard.access.credential import Credential
from phoneyard.errors import NotAuthenticated, PermissionDenied, PhoneyardError, Unreachable

BROKER_NAME = "phoneyard-broker"

_RECORD = "the ConfigMap kube-public/phoneyard"
_PATH = "/api/v1/namespaces/kube-public/configmaps/phoneyard"
_LARGEST_ANSWER = 4 * 1024 * 1024


@dataclass(frozen=True, slots=True)
class Endpoint:
    """A gRPC server, whose certificate must be for `name` and signed by `authority` (PEM)."""

    address: str
    authority: bytes = field(repr=False)
    name: str = BROKER_NAME


def discover(
    configuration: Configuration, credential: Credential, address: str | None, timeout: float
) -> Endpoint:
    record = _read_record(configuration, credential, timeout)
    if not address and not configuration.in_pod:
        address = record.get("externalAddress")
    address = address or record.get("address")
    if not address:
        raise PhoneyardError(f"{_RECORD} has no address")
    authority = record.get("ca.crt", "").encode()
    try:
        x509.load_pem_x509_certificates(authority)
    except ValueError:
        raise PhoneyardError(f"{_RECORD} has no certificate in ca.crt") from None
    return Endpoint(address.strip(), authority)


def _read_record(
    configuration: Configuration, credential: Credential, timeout: float
) -> dict[str, str]:
    server = f"the API server at {configuration.host}"
    try:
        status, body = _get(configuration, credential, timeout)
        if status == 200:
            return dict(json.loads(body).get("data") or {})
    except (OSError, HTTPException, ValueError) as error:
        raise Unreachable(f"cannot reach {server}: {error}") from None
    if status == 401:
        raise NotAuthenticated(f"{server} does not accept these credentials")
    if status == 403:
        # RBAC answers first, and the chart is what lets everyone read the record.
        raise PermissionDenied(f"{server} refuses to show {_RECORD}: is Phoneyard installed there?")
    if status == 404:
        raise PhoneyardError(f"Phoneyard is not installed: {server} does not have {_RECORD}")
    raise Unreachable(f"{server} answers with status {status}")


def _get(configuration: Configuration, credential: Credential, timeout: float) -> tuple[int, bytes]:
    server, tls = urlsplit(configuration.host), tls_context(configuration, credential)
    host, port = server.hostname or "", server.port or 443
    if configuration.proxy:
        proxy = urlsplit(configuration.proxy)
        link = HTTPConnection(proxy.hostname or "", proxy.port or 80, timeout=timeout)
        pair = unquote(f"{proxy.username}:{proxy.password or ''}").encode()
        login = {"Proxy-Authorization": f"Basic {base64.b64encode(pair).decode()}"}
        link.set_tunnel(host, port, login if proxy.username else None)
    else:
        link = HTTPConnection(host, port, timeout=timeout)
    with closing(link):
        link.connect()
        # HTTPSConnection cannot check the certificate against a name other than the host's.
        link.sock = tls.wrap_socket(link.sock, server_hostname=configuration.server_name or host)
        headers = {"Authorization": f"Bearer {credential.token}"} if credential.token else {}
        link.request("GET", server.path + _PATH, headers=headers)
        response = link.getresponse()
        return response.status, response.read(_LARGEST_ANSWER)
