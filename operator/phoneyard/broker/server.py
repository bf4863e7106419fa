"""Puts the broker together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import NamedTuple, TextIO

import grpc

from phoneyard.broker.access import Access
from phoneyard.broker.audit import Audit
from phoneyard.broker.capacity import Capacity
from phoneyard.broker.farm import Farm
from phoneyard.broker.gate import Gate
from phoneyard.broker.gauges import Gauges
from phoneyard.broker.lease_service import LeaseService
from phoneyard.broker.queue import Queue
from phoneyard.broker.quotas import Quotas
from phoneyard.broker.registry_service import RegistryService
from phoneyard.broker.relay import Relay
from phoneyard.broker.tls import Tls
from phoneyard.kube import Kube
from phoneyard.proto import lease_pb2_grpc, registry_pb2_grpc
from phoneyard.proto.network import join_address, split_address
from phoneyard.server import Health, monitoring, serving

SETTLE_SECONDS = 3.0
_SERVICES = "LeaseService", "RegistryService", "GrantService", "PhoneService"


class Broker(NamedTuple):
    """The addresses that were bound."""

    address: str
    monitor: str | None


@asynccontextmanager
async def serve_broker(
    kube: Kube,
    tls_dir: Path,
    audit_log: TextIO,
    *,
    listen: str = "127.0.0.1:0",
    monitor: str | None = None,
    publish_authority: bool = False,
    settle: float = SETTLE_SECONDS,
) -> AsyncIterator[Broker]:
    """`tls_dir` holds tls.crt, tls.key and ca.crt. Hosts get `settle` seconds to register."""
    tls = Tls(tls_dir, kube, publish=publish_authority)
    access, audit, quotas = Access(kube, tls.authority), Audit(audit_log), Quotas()
    farm, gate = Farm(audit, settle), Gate(access, audit)
    queue = Queue(farm, quotas)
    farm.changed = queue.reconsider
    leases = LeaseService(farm, queue, quotas, Capacity(kube), gate, audit)

    def add_services(server: grpc.aio.Server) -> None:
        lease_pb2_grpc.add_LeaseServiceServicer_to_server(leases, server)
        registry_pb2_grpc.add_RegistryServiceServicer_to_server(RegistryService(farm, gate), server)
        Relay(farm).add_to(server)

    async with AsyncExitStack() as stack:
        for work in (quotas.follow(kube, queue.reconsider), tls.follow(access.trust)):
            following = asyncio.create_task(work)
            stack.push_async_callback(asyncio.wait, [following])
            stack.callback(following.cancel)
        server = serving(listen, lambda: tls.identity, _SERVICES, add_services)
        port = await stack.enter_async_context(server)
        if monitor:
            health, gauges = Health(needs=[tls.unpublished]), [Gauges(farm, queue)]
            pages = monitoring(monitor, lambda: tls.identity, health, gauges)
            monitor = await stack.enter_async_context(pages)
        yield Broker(join_address(split_address(listen)[0], port), monitor)
