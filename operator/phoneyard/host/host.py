"""The part of a process that offers its phones to the farm."""

import asyncio
from collections.abc import Callable, Collection, Mapping
from contextlib import AsyncExitStack
from typing import Self

import grpc

from phoneyard.errors import InvalidRequest
from phoneyard.host.registration import Registration
from phoneyard.host.services import GrantService, PhoneService
from phoneyard.host.slot import Slot
from phoneyard.phone import HostedPhone
from phoneyard.proto import lease_pb2_grpc, phone_pb2_grpc
from phoneyard.proto.network import join_address, serving, split_address
from phoneyard.proto.status import PhoneStatus


class Host:
    """Serves inside `async with`. Call its methods on the event loop, not from other threads."""

    def __init__(
        self,
        *,
        name: str,
        broker: str,
        listen: str = "127.0.0.1:0",
        advertise: str | None = None,
        ttl: float = 30.0,
        activation: float = 10.0,
        on_change: Callable[[PhoneStatus], None] | None = None,
    ) -> None:
        """`advertise` is the name or IP by which clients reach `listen`, without a port.

        A grant lapses unless it is activated within `activation` seconds, and expires `ttl` seconds
        after its last renewal. `on_change` is called on the loop with each new status of a phone.
        """
        split_address(broker)
        self._advertise = advertise or split_address(listen)[0]
        if self._advertise in ("0.0.0.0", "::"):
            raise InvalidRequest(f"clients cannot dial {listen}: give an address to advertise")
        if self._advertise.count(":") == 1:
            raise InvalidRequest(f"advertise a name or an IP without a port, not {advertise!r}")
        self.name = name
        self._broker = broker
        self._listen = listen
        self._ttl = ttl
        self._on_change = on_change
        self._slots: dict[str, Slot] = {}
        self._registration = Registration(name, self._slots, activation)
        self._changed = asyncio.Event()
        self._stack = AsyncExitStack()

    async def __aenter__(self) -> Self:
        port = await self._stack.enter_async_context(serving(self._listen, self._add_services))
        self._registration.address = join_address(self._advertise, port)
        self._registering = asyncio.create_task(self._registration.keep(self._broker))
        return self

    async def __aexit__(self, *exception: object) -> None:
        async with self._stack:
            self._registering.cancel()
            await asyncio.wait([self._registering])
            await asyncio.gather(*(self.remove(id) for id in list(self._slots)))

    @property
    def address(self) -> str:
        """Where clients reach this host, once it is serving."""
        return self._registration.address

    async def registered(self) -> None:
        """Wait until the broker knows this host, and the phones it had when it connected."""
        await self._registration.accepted.wait()

    def add(
        self,
        phone: HostedPhone,
        *,
        labels: Mapping[str, str] | None = None,
        namespaces: Collection[str],
        pool: str | None = None,
        blocking: bool = True,
    ) -> None:
        """Scrub a phone, then offer it. `labels` go on top of the phone's own.

        A blocking phone gets a thread. One that only computes, briefly, can run on the loop.
        """
        if phone.id in self._slots:
            raise InvalidRequest(f"{self.name} already has a phone {phone.id}")
        status = PhoneStatus(
            id=phone.id,
            state="scrubbing",
            pool=pool,
            labels={**phone.info.labels, **(labels or {})},
            namespaces=_checked(namespaces, pool),
        )
        self._slots[phone.id] = Slot(phone, status, blocking=blocking, changed=self._announce)
        self._announce(status)

    def update(
        self,
        id: str,
        *,
        labels: Mapping[str, str] | None = None,
        namespaces: Collection[str] | None = None,
    ) -> None:
        """Change who gets a phone next. Its present holder keeps it."""
        slot = self._slots.get(id)
        if slot is None:
            raise InvalidRequest(f"{self.name} has no phone {id}")
        if namespaces is not None:
            slot.change(namespaces=_checked(namespaces, slot.status.pool))
        if labels is not None:
            slot.change(labels={**slot.phone.info.labels, **labels})

    async def remove(self, id: str) -> None:
        """Stop serving a phone, if it is here. Its holder gets `PhoneLost`.

        Returns once no call is running on it. It is not scrubbed until it is added again.
        """
        if slot := self._slots.pop(id, None):
            self._registration.report(id)
            self._changed.set()
            await slot.close(f"was removed from {self.name}")

    async def drain(self) -> None:
        """Grant nothing more, and wait until no phone is leased."""
        self._registration.stop_offering()
        while any(slot.status.claim for slot in self._slots.values()):
            self._changed.clear()
            await self._changed.wait()

    def phones(self) -> list[PhoneStatus]:
        return [slot.status for slot in self._slots.values()]

    def _announce(self, status: PhoneStatus) -> None:
        self._registration.report(status.id)
        self._changed.set()
        if self._on_change:
            # Scheduled, so that a listener that raises cannot leave a phone between two states.
            asyncio.get_running_loop().call_soon(self._on_change, status)

    def _add_services(self, server: grpc.aio.Server) -> None:
        grants = GrantService(self._slots, self._ttl)
        lease_pb2_grpc.add_GrantServiceServicer_to_server(grants, server)
        phone_pb2_grpc.add_PhoneServiceServicer_to_server(PhoneService(self._slots), server)


def _checked(namespaces: Collection[str], pool: str | None) -> tuple[str, ...]:
    if isinstance(namespaces, str):
        raise InvalidRequest(f"namespaces is a list of names, not the text {namespaces!r}")
    if pool and (len(namespaces) > 1 or "*" in namespaces):
        raise InvalidRequest(f"the phones of pool {pool} are for its own namespace only")
    return tuple(namespaces)
