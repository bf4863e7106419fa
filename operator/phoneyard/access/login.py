"""Keeps the broker's endpoint and a token for it at hand."""

import functools
import os
import threading
import time
import weakref

from phoneyard.access import assertion
from phoneyard.access.configuration import REREAD_SECONDS, Configuration
from phoneyard.access.credential import Credential
from phoneyard.access.discovery import Endpoint, discover
from phoneyard.access.kubeconfig import Source, load, reload
from phoneyard.errors import NotAuthenticated, PermissionDenied, PhoneyardError, Unreachable

DISCOVERY_SECONDS = 10.0
REDISCOVERY_SECONDS = 3.0
"""Shorter, since the last known endpoint will do."""
PAUSE_SECONDS = 1.0


class Login:
    """Any thread may use it. `broker` replaces the address that the cluster publishes."""

    def __init__(self, kubeconfig: Source = None, broker: str | None = None) -> None:
        configuration = load(kubeconfig)
        self.namespace = configuration.namespace
        self._session = _shared_session(configuration, broker)

    def cached(self) -> tuple[Endpoint, str] | None:
        """What `fetch` would return, if that needs no work."""
        return self._session.cached()

    def fetch(self) -> tuple[Endpoint, str]:
        """The broker, and a bearer token for it. It may run a plugin and call the API server."""
        old = self._session
        if held := old.cached():
            return held
        new = _shared_session(reload(old.configuration), old.broker)
        if new.endpoint is None and new.configuration.host == old.configuration.host:
            # A rotated token does not move the broker.
            new.endpoint, new.doubted = old.endpoint, old.doubted
        self._session = new
        return new.fetch()

    def forget(self) -> None:
        """The broker refused the token, or did not answer: get both afresh."""
        self._session.forget()


class _Session:
    """What every Login with the same configuration shares."""

    def __init__(self, configuration: Configuration, broker: str | None) -> None:
        self.configuration, self.broker = configuration, broker
        self.endpoint: Endpoint | None = None
        self.doubted = False
        self.lock = threading.Lock()
        self._credential: Credential | None = None
        self._held: tuple[Endpoint, str] | None = None
        self._fetched = self._due = 0.0
        self._failure: PhoneyardError | None = None
        _sessions.add(self)

    def cached(self) -> tuple[Endpoint, str] | None:
        return self._held if self._fetched <= time.time() < self._due else None

    def forget(self) -> None:
        self.doubted = True
        self._due = min(self._due, self._fetched + PAUSE_SECONDS)

    def fetch(self) -> tuple[Endpoint, str]:
        earlier = self._failure
        with self.lock:
            if held := self.cached():
                return held
            # Otherwise each thread in the line would sit out the same timeout in its turn.
            if self._failure and self._failure is not earlier:
                raise type(self._failure)(*self._failure.args)
            try:
                return self._renew()
            except PhoneyardError as error:
                self._failure, self.doubted = error, True
                raise

    def _renew(self) -> tuple[Endpoint, str]:
        credential = self._credential
        if credential is None or self.doubted or credential.due <= time.time():
            credential = self._credential = self.configuration.credential()
        if not credential.token and not credential.certificate:
            raise NotAuthenticated(
                f"the context {self.configuration.context!r} has neither a token nor a client "
                "certificate for an https server, and the broker needs one"
            )
        if self.endpoint is None or self.doubted:
            self.endpoint = self._discover(credential)
        token = credential.token
        if credential.certificate:  # Given both, the API server goes by the certificate too.
            farm = assertion.audience(self.endpoint.authority)
            token = assertion.sign(credential.certificate, credential.key, farm)
        held = self._held = (self.endpoint, token)
        now = self._fetched = time.time()
        self._due = max(now + PAUSE_SECONDS, min(credential.due, now + REREAD_SECONDS))
        self.doubted = False
        return held

    def _discover(self, credential: Credential) -> Endpoint:
        timeout = REDISCOVERY_SECONDS if self.endpoint else DISCOVERY_SECONDS
        try:
            return discover(self.configuration, credential, self.broker, timeout)
        # An API server that is starting refuses calls until it has loaded who may do what.
        except (Unreachable, PermissionDenied):
            if self.endpoint is None:
                raise
            return self.endpoint


_shared_session = functools.lru_cache(maxsize=32)(_Session)
_sessions: weakref.WeakSet[_Session] = weakref.WeakSet()


def _replace_locks() -> None:
    """A thread that held one at the fork does not exist in the child."""
    for session in _sessions:
        session.lock = threading.Lock()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_replace_locks)
