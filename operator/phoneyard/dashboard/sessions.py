"""How a token becomes a viewer: the dashboard's own token, or each person's from Kubernetes."""

import secrets
import time
from contextlib import AsyncExitStack
from dataclasses import dataclass

from phoneyard.access.configuration import Configuration
from phoneyard.dashboard.viewer import Viewer
from phoneyard.errors import NotAuthenticated, Overloaded

SESSION_SECONDS = 12 * 3600
MAX_SESSIONS = 512
MAX_SESSIONS_EACH = 8
MAX_SIGNING_IN = 8


class OneViewer:
    """Whoever has the token is the person who started the dashboard."""

    def __init__(self, viewer: Viewer, token: str) -> None:
        self._viewer, self._token = viewer, token

    async def open(self, token: str) -> str:
        if not self.find(token):
            raise NotAuthenticated("that is not this dashboard's token")
        return token

    def find(self, key: str) -> Viewer | None:
        known = key.isascii() and secrets.compare_digest(key, self._token)
        return self._viewer if known else None

    async def close(self, key: str) -> None:
        """The token stays good for as long as the dashboard runs."""


@dataclass(frozen=True, slots=True)
class _Session:
    viewer: Viewer
    connections: AsyncExitStack
    expiry: float


class ManyViewers:
    """A Kubernetes token stays in this process's memory. The browser holds only a random key."""

    def __init__(self, configuration: Configuration, broker: str | None) -> None:
        self._configuration, self._broker = configuration, broker
        self._sessions: dict[str, _Session] = {}
        self._signing_in = 0

    async def open(self, token: str) -> str:
        if self._signing_in >= MAX_SIGNING_IN:
            raise Overloaded("too many people are signing in: try again in a moment")
        self._signing_in += 1
        try:
            async with AsyncExitStack() as stack:
                configuration = self._configuration.for_bearer(token)
                viewer = await Viewer.connect(stack, configuration, self._broker)
                await viewer.identify()
                await self._make_room(viewer.user)
                key, expiry = secrets.token_urlsafe(32), time.monotonic() + SESSION_SECONDS
                self._sessions[key] = _Session(viewer, stack.pop_all(), expiry)
                return key
        finally:
            self._signing_in -= 1

    def find(self, key: str) -> Viewer | None:
        session = self._sessions.get(key)
        return session.viewer if session and time.monotonic() < session.expiry else None

    async def close(self, key: str) -> None:
        if session := self._sessions.pop(key, None):
            await session.connections.aclose()

    async def close_all(self) -> None:
        for key in list(self._sessions):
            await self.close(key)

    async def _make_room(self, user: str) -> None:
        """Nobody's signing in ends a session of someone else's."""
        own = [key for key, each in self._sessions.items() if each.viewer.user == user]
        expired = [key for key in self._sessions if not self.find(key)]
        for key in expired + own[: 1 - MAX_SESSIONS_EACH]:
            await self.close(key)
        if len(self._sessions) >= MAX_SESSIONS:
            raise Overloaded(f"the dashboard has {MAX_SESSIONS} sessions already")
