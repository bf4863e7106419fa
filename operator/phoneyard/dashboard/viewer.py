"""Someone who looks at the dashboard, and what Kubernetes lets them do."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from phoneyard.access.configuration import Configuration
from phoneyard.api.meta import GROUP
from phoneyard.client import AsyncClient, LeaseInfo, Waiting
from phoneyard.dashboard.devices import Devices
from phoneyard.dashboard.recent import Recent
from phoneyard.errors import NotAuthenticated, PermissionDenied, Unreachable
from phoneyard.kube import Forbidden, Kube, Object

BROKER_SECONDS = 10.0
RIGHTS_SECONDS = 10.0
"""How long a right that was taken away may still work."""


class Viewer:
    def __init__(self, kube: Kube, configuration: Configuration, broker: str | None) -> None:
        self.kube = kube
        self.user = ""
        """Empty until the API server has answered once."""
        self.requests = 0
        """How many are being answered."""
        self.phones = 0
        """How many live ones they hold or wait for."""
        self.devices = Devices(kube)
        self._configuration = configuration
        self._broker = broker
        self._rights: Recent[bool] = Recent(RIGHTS_SECONDS)

    @classmethod
    async def connect(
        cls, stack: AsyncExitStack, configuration: Configuration, broker: str | None
    ) -> "Viewer":
        kube = await stack.enter_async_context(Kube.connect(configuration))
        viewer = cls(kube, configuration, broker)
        stack.callback(viewer.devices.forget)
        return viewer

    @asynccontextmanager
    async def farm(self, namespace: str) -> AsyncIterator[AsyncClient]:
        """The broker, in this viewer's name. Leaving the block ends the leases taken in it."""
        source = self._configuration
        async with AsyncClient.connect(self._broker, namespace=namespace, kubeconfig=source) as c:
            yield c

    async def claims(self, namespace: str) -> tuple[list[LeaseInfo], list[Waiting]]:
        """The namespace's leases, and its queue."""
        try:
            async with asyncio.timeout(BROKER_SECONDS), self.farm(namespace) as farm:
                return await farm.leases(), await farm.queue()
        except TimeoutError:
            raise Unreachable(f"the broker did not answer in {BROKER_SECONDS:g} s") from None
        except NotAuthenticated as error:  # Only the API server's word ends a session.
            raise PermissionDenied(f"the broker does not know who you are: {error}") from None

    async def identify(self) -> None:
        status = await self._review("authentication.k8s.io/v1", "SelfSubjectReview")
        self.user = status["userInfo"]["username"]

    async def may(self, verb: str, resource: str, namespace: str = "", name: str = "") -> bool:
        """`resource` is one of Phoneyard's. Without a namespace, it asks about all of them."""

        async def ask() -> bool:
            if not self.user:
                await self.identify()
            about = {"verb": verb, "resource": resource, "namespace": namespace, "name": name}
            spec = {"resourceAttributes": {"group": GROUP, **about}}
            kind = "authorization.k8s.io/v1", "SelfSubjectAccessReview"
            return bool((await self._review(*kind, spec=spec))["allowed"])

        return await self._rights.get((verb, resource, namespace, name), ask)

    async def require(self, verb: str, resource: str, namespace: str, name: str = "") -> None:
        if not await self.may(verb, resource, namespace, name):
            role = "viewer" if verb in ("get", "list") else "user"
            raise PermissionDenied(
                f"{self.user} may not {verb} {resource} in namespace {namespace}: that takes a "
                f"binding to the role phoneyard-{role} there"
            )

    async def _review(self, api_version: str, kind: str, **fields: Object) -> Object:
        body = {"apiVersion": api_version, "kind": kind, "metadata": {}, **fields}
        try:
            status: Object = (await self.kube.create(body))["status"]
        except Forbidden:  # Everyone whom the server knows may ask about themselves.
            raise NotAuthenticated("the cluster does not accept these credentials") from None
        return status
