"""What each namespace may lease."""

import asyncio
import logging
import math
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from phoneyard.api import API_VERSION, PhoneQuota
from phoneyard.api.meta import InvalidResource
from phoneyard.broker.requests import Request, Scope
from phoneyard.errors import Unreachable, Unsatisfiable
from phoneyard.kube import Kube

_LOAD_TIMEOUT = 10.0

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Limits:
    devices: float = math.inf
    pool_phones: float = math.inf
    longest_lease_seconds: float = math.inf
    highest_priority: float = math.inf

    def phones(self, scope: Scope) -> float:
        return self.devices if scope.devices else self.pool_phones

    def check(self, request: Request) -> None:
        scope, quota = request.scope, f"the quota of namespace {request.scope.namespace}"
        if request.priority > self.highest_priority:
            raise Unsatisfiable(
                f"{quota} allows priorities up to {self.highest_priority}, not {request.priority}"
            )
        if request.minimum > self.phones(scope):
            kind = "devices" if scope.devices else "phones of pools"
            raise Unsatisfiable(
                f"{quota} allows {self.phones(scope)} {kind}, and {request.minimum} are wanted"
            )


UNLIMITED = Limits()


def strictest(quotas: Iterable[PhoneQuota]) -> dict[str, Limits]:
    least: dict[str, dict[str, int]] = defaultdict(dict)
    for quota in quotas:
        limits = least[quota.metadata.namespace]
        for name, value in quota.spec.model_dump(exclude_none=True, by_alias=False).items():
            limits[name] = min(value, limits.get(name, value))
    return {namespace: Limits(**limits) for namespace, limits in least.items()}


class Quotas:
    """While the API server is away, those last read stay in force."""

    def __init__(self) -> None:
        self._limits: dict[str, Limits] = {}
        self._read = asyncio.Event()

    def of(self, namespace: str) -> Limits:
        return self._limits.get(namespace, UNLIMITED)

    async def follow(self, kube: Kube, changed: Callable[[], None]) -> None:
        async for quotas in kube.follow(API_VERSION, "PhoneQuota"):
            try:
                self._limits = strictest(map(PhoneQuota.read, quotas))
            except InvalidResource as error:
                log.error("keeping the quotas as they were: %s", error)
                continue
            self._read.set()
            changed()

    async def known(self) -> None:
        if not self._read.is_set():
            try:
                await asyncio.wait_for(self._read.wait(), _LOAD_TIMEOUT)
            except TimeoutError:
                raise Unreachable("the broker has not been able to read the PhoneQuotas") from None
