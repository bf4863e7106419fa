"""What proves a user's identity to the API server, and the plugins that hand it out."""

import json
import math
import os
import re
import subprocess
import time
from dataclasses import dataclass, field

from pydantic import ValidationError

from phoneyard.access.documents import Exec, ExecCredential
from phoneyard.errors import NotAuthenticated, explain

PLUGIN_SECONDS = 120.0
"""Long enough for a person to log in through a browser."""
TOKEN = re.compile(r"[!-~]+")
"""What a header can carry."""

_MARGIN_SECONDS = 30.0


@dataclass(frozen=True, slots=True)
class Credential:
    token: str = field(default="", repr=False)
    certificate: bytes = field(default=b"", repr=False)
    key: bytes = field(default=b"", repr=False)
    due: float = field(default=math.inf, compare=False)
    """When to get another, by the wall clock, which goes on while a laptop sleeps."""

    def __post_init__(self) -> None:
        # An HTTP library would refuse it too, and quote it.
        if self.token and not TOKEN.fullmatch(self.token):
            raise ValueError("the token has spaces, or characters that are not printable ASCII")
        if bool(self.certificate) != bool(self.key):
            raise ValueError("a client certificate and its key must come together")


@dataclass(frozen=True, slots=True)
class Plugin:
    """A program that speaks `client.authentication.k8s.io`."""

    settings: Exec = field(repr=False)
    cluster: str = field(repr=False)
    """JSON, for a plugin that asks to be told about the cluster."""

    def run(self) -> Credential:
        try:
            status = ExecCredential.model_validate_json(self._output()).status
            if not status.token and not status.client_certificate_data:
                raise ValueError("it has neither a token nor a certificate")
            due = math.inf
            if status.expiration_timestamp:
                expiry = status.expiration_timestamp.timestamp()
                # A plugin with a cache of its own gives the same answer until the very end.
                due = expiry - min(_MARGIN_SECONDS, max(0, expiry - time.time()) / 2)
            certificate, key = status.client_certificate_data, status.client_key_data
            return Credential(status.token, certificate.encode(), key.encode(), due)
        except ValueError as error:
            cause = explain(error) if isinstance(error, ValidationError) else error
            raise self._failure(f"gave an unusable answer: {cause}") from None

    def _output(self) -> bytes:
        settings = self.settings
        interactive = settings.interactive_mode != "Never" and os.isatty(0)
        if settings.interactive_mode == "Always" and not interactive:
            raise self._failure("needs a terminal")
        spec = {"interactive": interactive}
        if settings.provide_cluster_info:
            spec["cluster"] = json.loads(self.cluster)
        request = {"apiVersion": settings.api_version, "kind": "ExecCredential", "spec": spec}
        env = {variable.name: variable.value for variable in settings.env}
        try:
            # It keeps our standard error, where it tells a person how to log in.
            done = subprocess.run(
                [settings.command, *settings.args],
                env=os.environ | env | {"KUBERNETES_EXEC_INFO": json.dumps(request)},
                stdin=None if interactive else subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                timeout=PLUGIN_SECONDS,
            )
        except subprocess.TimeoutExpired:
            raise self._failure(f"did not answer in {PLUGIN_SECONDS:g} s") from None
        except OSError as error:
            raise self._failure(f"cannot run: {error.strerror}. {settings.install_hint}") from None
        if done.returncode:
            raise self._failure(f"exited with {done.returncode}")
        return done.stdout

    def _failure(self, what: str) -> NotAuthenticated:
        return NotAuthenticated(f"the credential plugin {self.settings.command} {what}".strip())
