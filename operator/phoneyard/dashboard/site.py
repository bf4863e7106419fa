"""What all requests share."""

import functools
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import web

from phoneyard.dashboard.recent import Recent
from phoneyard.dashboard.sessions import ManyViewers, OneViewer
from phoneyard.dashboard.viewer import RIGHTS_SECONDS, Viewer
from phoneyard.kube import Forbidden, Kube
from phoneyard.store import Storage, Store, StoreError

STORE_SECONDS = 4.0
"""Of silence, in each of a request's four tries. Someone is waiting for the page."""


@dataclass(frozen=True)
class Site:
    sessions: OneViewer | ManyViewers
    kube: Kube
    """As the dashboard's own account, which is used only to find the store."""
    namespace: str
    """Where a visit begins."""
    hosts: frozenset[str]
    """The names that it answers to, besides `localhost` and IP addresses."""
    _storages: Recent[Storage] = field(default_factory=lambda: Recent(RIGHTS_SECONDS, 1024))

    @property
    def shared(self) -> bool:
        return isinstance(self.sessions, ManyViewers)

    async def store(self, viewer: Viewer, namespace: str, secret_name: str) -> Store:
        """The caller has checked that the viewer may read the namespace's runs."""

        async def locate() -> Storage:
            what = f"the storage Secret {secret_name}"
            # Someone who may only look is not trusted with the keys, but the dashboard may be.
            for kube in (viewer.kube, self.kube):
                with suppress(Forbidden):
                    if secret := await kube.find("v1", "Secret", secret_name, namespace):
                        return Storage.from_secret(secret)
                    raise NoStorage(
                        f"{what} is not in namespace {namespace}: create it, or add the namespace "
                        "to the chart's storage.namespaces"
                    )
            raise NoStorage(f"neither you nor the dashboard may read {what} of {namespace}")

        return _connect(await self._storages.get((viewer, namespace, secret_name), locate))


class NoStorage(StoreError):
    """The Secret that leads to a namespace's store is missing, or out of reach."""


@functools.lru_cache(maxsize=64)
def _connect(storage: Storage) -> Store:
    return Store(storage, timeout=STORE_SECONDS)


SITE = web.AppKey("site", Site)
VIEWER = web.RequestKey("viewer", Viewer)
