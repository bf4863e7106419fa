"""The farm, as an asyncio program sees it."""

import os
import socket
from collections.abc import Coroutine, Generator
from dataclasses import dataclass
from typing import Any, Self

from phoneyard.client import grants
from phoneyard.client.lease import DEFAULT_TIMEOUT, AsyncLease
from phoneyard.client.transport import AsyncTransport, Transport
from phoneyard.errors import InvalidRequest
from phoneyard.proto import lease_pb2
from phoneyard.proto.limits import check_count
from phoneyard.proto.network import split_address

_LIST_TIMEOUT = 10.0


@dataclass(frozen=True, slots=True, kw_only=True)
class LeaseInfo:
    """A lease as anyone may see it."""

    id: str
    namespace: str
    holder: str
    priority: int
    phones: tuple[str, ...]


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
    def __init__(self, address: str | None, namespace: str | None, transport: Transport) -> None:
        self.address = address or os.environ.get("PHONEYARD_BROKER", "")
        self.namespace = namespace or os.environ.get("PHONEYARD_NAMESPACE") or "default"
        if not self.address:
            raise InvalidRequest(
                "no broker address: give one, or set PHONEYARD_BROKER to its host:port"
                ' (for the local cluster, eval "$(phoneyard env)")'
            )
        split_address(self.address)
        self._transport = transport
        self._leases: set[AsyncLease] = set()

    @classmethod
    def connect(cls, address: str | None = None, *, namespace: str | None = None) -> Self:
        """The defaults are $PHONEYARD_BROKER and $PHONEYARD_NAMESPACE. Nothing is sent yet."""
        return cls(address, namespace, AsyncTransport())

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
        timeout: float = DEFAULT_TIMEOUT,
        holder: str | None = None,
    ) -> PendingLease:
        """Lease `count` phones of a pool, or devices that match a label selector: all or none.

        `holder` is the name that others see, by default this machine's and process's. Raises
        `LeaseTimeout` when the phones are not free within `timeout` seconds.
        """
        if (pool is None) == (selector is None):
            raise InvalidRequest("give exactly one of pool and selector")
        check_count(count)
        wanted = lease_pb2.AcquireRequest(
            namespace=self.namespace,
            count=count,
            holder=holder or f"{socket.gethostname()}/{os.getpid()}",
        )
        if pool is not None:
            wanted.pool = pool
        elif selector is not None:
            wanted.selector = selector
        return PendingLease(self._acquire(wanted, timeout))

    async def leases(self, *, all_namespaces: bool = False) -> list[LeaseInfo]:
        """Everyone's leases in this client's namespace, or in all."""
        request = lease_pb2.ListLeasesRequest(namespace="" if all_namespaces else self.namespace)
        response = await self._transport.call(
            self.address, request, lease_pb2.ListLeasesResponse, _LIST_TIMEOUT
        )
        return [
            LeaseInfo(
                id=lease.id,
                namespace=lease.namespace,
                holder=lease.holder,
                priority=lease.priority,
                phones=tuple(lease.phone_ids),
            )
            for lease in response.leases
        ]

    async def close(self) -> None:
        """Release the leases that this client still holds."""
        while self._leases:
            await self._leases.pop().release()
        await self._transport.close()

    async def _acquire(self, wanted: lease_pb2.AcquireRequest, timeout: float) -> AsyncLease:
        acquired = await grants.acquire(self._transport, self.address, wanted, timeout)
        lease = AsyncLease(self._transport, self.address, wanted, acquired)
        self._leases.difference_update([held for held in list(self._leases) if held.released])
        self._leases.add(lease)
        return lease
