"""A request for a page of one namespace. Views reach the store only through this."""

from typing import Any

from aiohttp import web

from phoneyard.api import API_VERSION, RLRun
from phoneyard.api.rlrun import StorageSpec
from phoneyard.dashboard.rendering import render
from phoneyard.dashboard.site import SITE, VIEWER
from phoneyard.kube import NotFound
from phoneyard.store import Datasets, RunFolder

NAMESPACE = "[a-z0-9][-a-z0-9]{0,62}"
NS = f"/ns/{{namespace:{NAMESPACE}}}"
"""How the path of every such page begins."""


class Visit:
    def __init__(self, request: web.Request) -> None:
        self.namespace = request.match_info["namespace"]
        self.base = f"/ns/{self.namespace}"
        self.viewer = request[VIEWER]
        self._request = request
        self._site = request.app[SITE]

    async def runs(self) -> list[RLRun]:
        """The newest first."""
        await self._require("list")
        found = await self.viewer.kube.list(API_VERSION, "RLRun", self.namespace)
        found.sort(key=lambda body: body["metadata"]["creationTimestamp"], reverse=True)
        return RLRun.read_each(found)

    async def run(self, name: str) -> RLRun:
        await self._require("get", name)
        if found := await self.viewer.kube.find(API_VERSION, "RLRun", name, self.namespace):
            return RLRun.read(found)
        raise NotFound(f"there is no run {name!r} in namespace {self.namespace}")

    async def folder(self, run: RLRun) -> RunFolder:
        """Of a run that this visit has read. Its calls block, so make them in a thread."""
        store = await self._site.store(self.viewer, self.namespace, run.spec.storage.secret_name)
        return store.run(self.namespace, run.metadata.name, run.metadata.uid)

    async def datasets(self) -> Datasets:
        await self._require("list")
        store = await self._site.store(self.viewer, self.namespace, StorageSpec().secret_name)
        return store.datasets(self.namespace)

    async def may_write(self) -> bool:
        """Whether the viewer may label and record."""
        return await self.viewer.may("update", "rlruns", self.namespace)

    async def require_write(self) -> None:
        await self._require("update")

    def page(self, template: str, **values: Any) -> web.Response:
        return render(self._request, template, **values)

    async def _require(self, verb: str, name: str = "") -> None:
        await self.viewer.require(verb, "rlruns", self.namespace, name)
