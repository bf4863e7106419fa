"""Reads what the caller is allowed to. What cannot be read is noted, and never taken for absent."""

import asyncio
from collections.abc import Awaitable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Self, TypeVar

from phoneyard.api import API_VERSION, MockAppPool, PhoneDevice, RLRun
from phoneyard.api.meta import InvalidResource, Resource
from phoneyard.client import AsyncClient, LeaseInfo, Waiting
from phoneyard.errors import InvalidRequest, PermissionDenied, PhoneyardError
from phoneyard.kube import Forbidden, Kube, NotFound, Object
from phoneyard.kube.objects import OWN_PARTS

T = TypeVar("T")
R = TypeVar("R", bound=Resource)
Kind = Literal["phone", "pool", "run"]

_KINDS: dict[str, Kind] = {
    **dict.fromkeys(("phone", "device", "phonedevice"), "phone"),
    **dict.fromkeys(("pool", "mockapppool"), "pool"),
    **dict.fromkeys(("run", "rlrun"), "run"),
}


class Target(NamedTuple):
    kind: Kind
    name: str

    @classmethod
    def parse(cls, text: str) -> Self:
        """Also takes what `kubectl get -o name` prints."""
        word, _, name = text.partition("/")
        kind = _KINDS.get(word.lower().partition(".")[0].removesuffix("s"))
        if not kind or not name:
            raise InvalidRequest(f"{text!r} is none of phone/NAME, pool/NAME and run/NAME")
        return cls(kind, name)

    def __str__(self) -> str:
        return f"{self.kind}/{self.name}"


@dataclass(slots=True)
class Survey:
    """A field is None when it could not be read."""

    namespace: str
    phones: Sequence[PhoneDevice] | None = None
    pools: Sequence[MockAppPool] | None = None
    runs: Sequence[RLRun] | None = None
    system_pods: Sequence[Object] | None = None
    leases: Sequence[LeaseInfo] | None = None
    queue: Sequence[Waiting] | None = None
    forbidden: list[str] = field(default_factory=list)
    unreadable: dict[Target, str] = field(default_factory=dict)
    """What does not fit this version's models, and why."""
    broker_failure: str = ""

    def of(self, kind: Kind) -> Sequence[Resource] | None:
        return self.phones if kind == "phone" else self.pools if kind == "pool" else self.runs


async def survey(kube: Kube, farm: AsyncClient) -> Survey:
    """Raises when the API server cannot be asked at all, or does not know Phoneyard."""
    seen, namespace = Survey(farm.namespace), farm.namespace

    async def allowed(what: str, reading: Awaitable[T]) -> T | None:
        try:
            return await reading
        except (Forbidden, PermissionDenied):
            seen.forbidden.append(what)
            return None

    async def listed(kind: type[R]) -> list[R]:
        within = namespace if kind.namespaced else None
        try:
            found = await kube.list(API_VERSION, kind.__name__, within)
        except NotFound:
            raise NotFound("Phoneyard is not installed in this cluster") from None

        def note(name: str, error: InvalidResource) -> None:
            seen.unreadable[Target.parse(f"{kind.__name__}/{name}")] = str(error)

        return kind.read_each(found, note)

    seen.phones = await allowed("phones", listed(PhoneDevice))
    seen.pools, seen.runs, seen.system_pods = await asyncio.gather(
        allowed("pools", listed(MockAppPool)),
        allowed("runs", listed(RLRun)),
        allowed("Phoneyard's own pods", kube.list("v1", "Pod", labels=OWN_PARTS)),
    )
    try:
        seen.leases = await allowed("leases", farm.leases())
        seen.queue = None if seen.leases is None else await farm.queue()
    except PhoneyardError as error:
        seen.broker_failure = str(error)
    return seen
