"""The farm, as an asyncio program sees it."""

import os
import socket
from collections.abc import AsyncGenerator, Coroutine, Generator
from typing import Any, Self

from phoneyard.access import Login
from phoneyard.access.kubeconfig import Source
from phoneyard.client import grants
from phoneyard.client.broker import Broker
from phoneyard.client.lease import DEFAULT_TIMEOUT, AsyncLease
from phoneyard.client.transport import AsyncTransport, Transport
from phoneyard.client.views import LeaseInfo, Waiting
from phoneyard.client.watch import watch
from phoneyard.errors import InvalidRequest
from phoneyard.proto import lease_pb2
from phoneyard.proto.durations import to_duration
from phoneyard.proto.limits import DEFAULT_GRACE, MAX_GRACE, check_seconds, check_terms, check_text
from phoneyard.proto.network import split_address

_TIMEOUT = 30.0


class PendingLease:
    """Await it, or enter it with `async with`, which also releases the lease."""

    def __init__(self, acquiring: Coroutine[Any, Any, AsyncLease]) -> None:
        self._acquiring = acquiring

    def __await__(self) -> Generator[Any, None, AsyncLease]:
        return self._acquiring.__await__()

    async def __aenter__(self) -> AsyncLease:
        self._lease = await self._acquiring
        return self._lease

    async def __aexit__(self, *exception: object) -> None:
        await self._lease.release()


class AsyncClient:
    """`Client`, for an event loop. Make one with `connect`."""

    def __init__(
        self,
        broker: str | None,
        namespace: str | None,
        kubeconfig: Source,
        relay: bool | None,
        transport: Transport,
    ) -> None:
        if address := broker or os.environ.get("PHONEYARD_BROKER"):
            split_address(address)
        login = Login(kubeconfig, address or None)
        self.namespace = namespace or os.environ.get("PHONEYARD_NAMESPACE") or login.namespace
        """Where it leases."""
        self._broker = Broker(login, transport, relay)
        self._leases: set[AsyncLease] = set()
        self._waits = grants.Waits()

    @classmethod
    def connect(
        cls,
        broker: str | None = None,
        *,
        namespace: str | None = None,
        kubeconfig: Source = None,
        relay: bool | None = None,
    ) -> Self:
        """Be who kubectl would be: a kubeconfig's user, or the pod. Nothing is sent yet.

        Args:
            broker: Its host:port. By default $PHONEYARD_BROKER, or what the cluster says.
            namespace: By default $PHONEYARD_NAMESPACE, or that of the context or the pod.
            relay: Whether calls to phones go through the broker. By default, only where their host
                cannot be dialled.
        """
        return cls(broker, namespace, kubeconfig, relay, AsyncTransport())

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.close()

    def lease(
        self,
        *,
        pool: str | None = None,
        selector: str | None = None,
        count: int = 1,
        minimum: int | None = None,
        timeout: float = DEFAULT_TIMEOUT,
        holder: str | None = None,
        priority: int = 0,
        preemptible: bool = False,
        grace: float = DEFAULT_GRACE,
        maintenance: bool = False,
        on_wait: grants.OnWait = None,
    ) -> PendingLease:
        """Lease `count` phones of a pool, or devices that match a label selector: all or none.

        Args:
            minimum: Take what there is, up to `count`, as soon as there are this many.
            timeout: Raise `LeaseTimeout` when the phones are not free within this many seconds.
            holder: What others see the phones are for. By default, this machine and process.
            priority: From -1000 to 1000. Higher ones are served first.
            preemptible: Let a higher priority take phones, after a `notice` of `grace` seconds.
            maintenance: Take devices even if they are cordoned or quarantined, and keep changes.
            on_wait: Called with the request's place in the queue, whenever that changes.
        """
        if (pool is None) == (selector is None):
            raise InvalidRequest("give exactly one of pool and selector")
        minimum = count if minimum is None else minimum
        check_terms(count, minimum, priority, grace)
        holder = holder or f"{socket.gethostname()}/{os.getpid()}"
        check_text("holder", holder, 253)
        wanted = lease_pb2.AcquireRequest(
            namespace=self.namespace,
            count=count,
            minimum=minimum,
            holder=holder,
            priority=priority,
            preemptible=preemptible,
            grace=to_duration(grace),
            maintenance=maintenance,
        )
        if pool is not None:
            check_text("pool", pool, 63)
            wanted.pool = pool
        elif selector is not None:
            check_text("selector", selector, 4096)
            wanted.selector = selector
        return PendingLease(self._acquire(wanted, timeout, on_wait))

    async def leases(self, *, all_namespaces: bool = False) -> list[LeaseInfo]:
        """Everyone's leases in this client's namespace, or in all."""
        return list(map(LeaseInfo.decode, (await self._list(all_namespaces)).leases))

    async def queue(self, *, all_namespaces: bool = False) -> list[Waiting]:
        """Everyone's waiting requests in this client's namespace, or in all."""
        return list(map(Waiting.decode, (await self._list(all_namespaces)).queue))

    def watch(self, *, all_namespaces: bool = False) -> AsyncGenerator[LeaseInfo]:
        """Every lease, and then each again when its phones change or it has `ended`."""
        return watch(self._broker, "" if all_namespaces else self.namespace)

    async def revoke(self, lease_id: str, *, reason: str = "", grace: float = 0) -> LeaseInfo:
        """End anyone's lease in this client's namespace, at once or after a notice."""
        check_seconds("grace", grace, MAX_GRACE)
        request = lease_pb2.RevokeLeaseRequest(
            namespace=self.namespace, lease_id=lease_id, reason=reason, grace=to_duration(grace)
        )
        response = await self._broker.call(request, lease_pb2.RevokeLeaseResponse, _TIMEOUT)
        return LeaseInfo.decode(response.lease)

    async def close(self) -> None:
        """Release the leases that this client still holds."""
        self._waits.end("the client is closed")
        while self._leases:
            await self._leases.pop().release()
        await self._broker.transport.close()

    async def _list(self, all_namespaces: bool) -> lease_pb2.ListLeasesResponse:
        request = lease_pb2.ListLeasesRequest(namespace="" if all_namespaces else self.namespace)
        return await self._broker.call(request, lease_pb2.ListLeasesResponse, _TIMEOUT)

    async def _acquire(
        self, wanted: lease_pb2.AcquireRequest, timeout: float, on_wait: grants.OnWait
    ) -> AsyncLease:
        acquired = await grants.acquire(self._broker, wanted, timeout, on_wait, self._waits)
        lease = AsyncLease(self._broker, wanted, acquired, self._leases.discard)
        self._leases.add(lease)
        return lease
