"""Tells a request that can never be met from one whose phones are only late.

The hosts say what is there, and the resources what ought to be: a pool that is starting or can
grow, or a device that is unplugged.
"""

import asyncio

from phoneyard.api import API_VERSION, MockAppPool, PhoneDevice
from phoneyard.broker.requests import Request, Scope
from phoneyard.errors import InvalidRequest, Unsatisfiable
from phoneyard.kube import Invalid, Kube, KubeError

MAX_LOOKUPS = 8
_LOOKUP_TIMEOUT = 5.0


class Capacity:
    def __init__(self, kube: Kube) -> None:
        self._kube = kube
        self._lookups = asyncio.Semaphore(MAX_LOOKUPS)

    async def check(self, request: Request, offered: int) -> None:
        """`offered` is how many such phones the hosts have. When in doubt, the request waits."""
        if offered >= request.minimum:
            return
        scope, source = request.scope, request.scope.source
        try:
            async with asyncio.timeout(_LOOKUP_TIMEOUT), self._lookups:
                declared, why_none = await (
                    self._pool(scope, source)
                    if isinstance(source, str)
                    else self._devices(scope, source.text)
                )
        except Invalid as error:
            raise InvalidRequest(f"{scope} is malformed: {error}") from None
        except (KubeError, TimeoutError):
            return
        size = max(offered, declared)
        if not size:
            raise Unsatisfiable(why_none)
        if size < request.minimum:
            raise Unsatisfiable(
                f"{scope} has {size} in all for namespace {scope.namespace},"
                f" and {request.minimum} are wanted"
            )

    async def _pool(self, scope: Scope, name: str) -> tuple[int, str]:
        found = await self._kube.find(API_VERSION, "MockAppPool", name, scope.namespace)
        if found is None:
            return 0, f"there is no {scope} in namespace {scope.namespace}"
        empty = f"{scope} in namespace {scope.namespace} is scaled to no phones"
        return MockAppPool.read(found).spec.capacity, empty

    async def _devices(self, scope: Scope, selector: str) -> tuple[int, str]:
        found = await self._kube.list(API_VERSION, "PhoneDevice", labels=selector)
        admitted = [device for device in PhoneDevice.read_each(found) if device.spec.admitted]
        allowed = [each for each in admitted if scope.maintenance or each.admits(scope.namespace)]
        if not found:
            return 0, f"no device matches {scope}"
        if not admitted:
            return 0, f"no device that matches {scope} is admitted"
        return len(allowed), f"no device that matches {scope} is for namespace {scope.namespace}"
