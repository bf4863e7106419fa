"""The part of a process that offers its phones to the farm."""

import asyncio
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Self

import grpc
from prometheus_client.registry import Collector

from phoneyard.access import Login
from phoneyard.errors import InvalidRequest
from phoneyard.host.lender import Lender
from phoneyard.host.outbox import News, Outbox
from phoneyard.host.registration import Registration
from phoneyard.host.services import GrantService, PhoneService
from phoneyard.host.slot import Slot
from phoneyard.host.turns import Turns
from phoneyard.phone import HostedPhone
from phoneyard.proto import lease_pb2_grpc, phone_pb2_grpc, registry_pb2
from phoneyard.proto.limits import MAX_COUNT, check_text
from phoneyard.proto.network import HOST_NAME, join_address, split_address
from phoneyard.proto.status import PhoneStatus
from phoneyard.server import Health, Identity, monitoring, serving


class Host:
    """Serves inside `async with`. Call its methods on the event loop, not from other threads."""

    def __init__(
        self,
        *,
        name: str,
        broker: str | None = None,
        kubeconfig: str | Path | None = None,
        listen: str = "127.0.0.1:0",
        advertise: str | None = None,
        monitor: str | None = None,
        collectors: Sequence[Collector] = (),
        ttl: float = 30.0,
        activation: float = 10.0,
    ) -> None:
        """
        Args:
            broker: Its host:port, if not the one that the cluster names. With several, joined by
                commas, the phones are offered to each.
            advertise: The name or IP by which clients reach `listen`, without a port.
            monitor: Where to serve /metrics and /healthz.
            collectors: More for /metrics to show.
            ttl: A grant expires this many seconds after its last renewal.
            activation: A grant lapses unless it is first renewed within this many seconds.
        """
        check_text("a host's name", name, 253)
        self._advertise = advertise or split_address(listen)[0]
        if self._advertise in ("0.0.0.0", "::"):
            raise InvalidRequest(f"clients cannot dial {listen}: give an address to advertise")
        if self._advertise.count(":") == 1:
            raise InvalidRequest(f"advertise a name or an IP without a port, not {advertise!r}")
        brokers = [address.strip() for address in broker.split(",")] if broker else []
        for address in brokers:
            split_address(address)
        logins = [Login(kubeconfig, address) for address in brokers] or [Login(kubeconfig)]
        self.name = name
        self.address = ""
        """Where clients reach it, once it is serving."""
        self.monitor = monitor
        """Once it is serving, with the port that was bound."""
        self.health = Health(needs=[self._unregistered])
        self._collectors = collectors
        self._listen = listen
        self._slots: dict[str, Slot] = {}
        self._turns = Turns()
        self._news = News([Outbox(self._slots) for _ in logins])
        self._lender = Lender(self._slots, self._news, ttl, activation)
        self._registrations = [
            Registration(login, outbox, self._lender)
            for login, outbox in zip(logins, self._news.outboxes, strict=True)
        ]

    async def __aenter__(self) -> Self:
        # The key never leaves this process, so whoever gets its address next cannot pose as it.
        identity = Identity.self_signed(HOST_NAME)
        services = "GrantService", "PhoneService"
        async with AsyncExitStack() as stack:
            stack.callback(self._turns.aside.shutdown, wait=False)
            port = await stack.enter_async_context(
                serving(self._listen, identity, services, self._add_services)
            )
            if self.monitor:
                monitor = monitoring(self.monitor, lambda: identity, self.health, self._collectors)
                self.monitor = await stack.enter_async_context(monitor)
            self.address = join_address(self._advertise, port)
            introduction = registry_pb2.Introduction(
                name=self.name, address=self.address, certificate=identity.certificate.decode()
            )
            for registration in self._registrations:
                registration.start(introduction)
                stack.push_async_callback(registration.leave)
            self._stack = stack.pop_all()
        return self

    async def __aexit__(self, *exception: object) -> None:
        async with self._stack:
            await asyncio.gather(*(self.remove(id) for id in list(self._slots)))

    async def registered(self) -> None:
        """Wait until the broker knows this host, and the phones it had when it connected."""
        for registration in self._registrations:
            await registration.accepted.wait()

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
        check_text("a phone's id", phone.id, 253)
        if phone.id in self._slots:
            raise InvalidRequest(f"{self.name} already has a phone {phone.id}")
        if len(self._slots) >= MAX_COUNT:
            raise InvalidRequest(f"a host has at most {MAX_COUNT} phones")
        _check_namespaces(namespaces, pool)
        _check_labels({**phone.info.labels, **(labels or {})})
        self._slots[phone.id] = Slot(phone, pool, self._news, None if blocking else self._turns)
        self.update(phone.id, labels=labels or {}, namespaces=namespaces)
        self._news.offered(phone.id)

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
        before = slot.labels, slot.namespaces
        if namespaces is not None:
            _check_namespaces(namespaces, slot.pool)
            slot.namespaces = tuple(namespaces)
        if labels is not None:
            _check_labels(labels)
            slot.labels = {**slot.phone.info.labels, **labels}
        if (slot.labels, slot.namespaces) != before:
            self._news.offered(id)

    def rescrub(self, id: str) -> None:
        """Scrub a phone again now, unless it is leased or gone."""
        if slot := self._slots.get(id):
            slot.tend()

    async def work_on(self, id: str, work: Callable[[], object]) -> bool:
        """Run a function on a blocking phone's thread while nobody can lease it, and then scrub it.

        Returns False, with nothing done, if the phone is leased or gone.
        """
        slot = self._slots.get(id)
        if working := slot.tend(work) if slot else None:
            await working
        return working is not None

    async def remove(self, id: str) -> None:
        """Stop serving a phone, if it is here. Its holder gets `PhoneLost`.

        Returns once no call is running on it. It is not scrubbed until it is added again.
        """
        if slot := self._slots.pop(id, None):
            self._news.changed(id)
            await slot.close(f"was removed from {self.name}")

    async def drain(self) -> None:
        """Grant nothing more, and wait until no phone is leased."""
        self._lender.draining = True
        for outbox in self._news.outboxes:
            outbox.filled.set()
        while any(slot.grant for slot in self._slots.values()):
            self._news.any.clear()
            await self._news.any.wait()

    def phones(self) -> list[PhoneStatus]:
        return [slot.status for slot in self._slots.values()]

    def _unregistered(self) -> str | None:
        known = all(registration.accepted.is_set() for registration in self._registrations)
        return None if known else "not registered with the broker"

    def _add_services(self, server: grpc.aio.Server) -> None:
        lease_pb2_grpc.add_GrantServiceServicer_to_server(GrantService(self._lender), server)
        phone_pb2_grpc.add_PhoneServiceServicer_to_server(PhoneService(self._slots), server)


def _check_namespaces(namespaces: Collection[str], pool: str | None) -> None:
    if isinstance(namespaces, str):
        raise InvalidRequest(f"namespaces is a list of names, not the text {namespaces!r}")
    for namespace in namespaces:
        check_text("a namespace", namespace, 63)
    if pool and (len(namespaces) != 1 or "*" in namespaces):
        raise InvalidRequest(f"the phones of pool {pool} are for its own namespace only")


def _check_labels(labels: Mapping[str, str]) -> None:
    for key, value in labels.items():
        check_text("a label's name", key, 317)
        check_text(f"the label {key}", value, 253)
