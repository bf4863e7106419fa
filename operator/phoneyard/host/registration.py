"""A host's standing call to the broker: reports go up, and orders come down."""

import asyncio
import logging
from collections.abc import AsyncIterator, Mapping
from dataclasses import replace

import grpc

from phoneyard.host.slot import Slot
from phoneyard.proto import codec, lease_pb2, phone_pb2, registry_pb2, registry_pb2_grpc
from phoneyard.proto.network import CHANNEL_OPTIONS
from phoneyard.proto.status import Claim

_RECONNECT_PAUSE = 0.25

log = logging.getLogger(__name__)


class _Outbox:
    """What one connection has yet to tell the broker."""

    def __init__(self) -> None:
        self.changed: dict[str, None] = {}
        self.answers: list[registry_pb2.GrantAnswer] = []
        self.filled = asyncio.Event()


class Registration:
    def __init__(self, name: str, slots: Mapping[str, Slot], activation: float) -> None:
        self.address = ""
        self.accepted = asyncio.Event()
        self._name = name
        self._slots = slots
        self._activation = activation
        self._offering = True
        self._outbox = _Outbox()

    def report(self, *phone_ids: str) -> None:
        self._outbox.changed.update(dict.fromkeys(phone_ids))
        self._outbox.filled.set()

    def stop_offering(self) -> None:
        self._offering = False
        self.report(*self._slots)

    async def keep(self, broker: str) -> None:
        """Register, and register again whenever the call ends."""
        warned = False
        async with grpc.aio.insecure_channel(broker, options=CHANNEL_OPTIONS) as channel:
            while True:
                why = await self._register(channel)
                if self.accepted.is_set() or not warned:
                    log.warning("waiting for the broker at %s: %s", broker, why)
                warned = True
                self.accepted.clear()
                await asyncio.sleep(_RECONNECT_PAUSE)

    async def _register(self, channel: grpc.aio.Channel) -> str:
        """Return why the call ended. It has no deadline: keepalive pings notice a dead broker."""
        self._outbox = _Outbox()
        self.report(*self._slots)
        call = registry_pb2_grpc.RegistryServiceStub(channel).Register(self._reports(self._outbox))
        try:
            async for order in call:
                self.accepted.set()
                self._obey(order)
        except grpc.aio.AioRpcError as error:
            return error.details() or error.code().name
        finally:
            call.cancel()
            # gRPC's task that reads the reports ends only when it next tries to send one.
            self._outbox.filled.set()
        return "it ended the registration"

    async def _reports(self, outbox: _Outbox) -> AsyncIterator[registry_pb2.RegisterRequest]:
        while await outbox.filled.wait():
            report = registry_pb2.RegisterRequest(
                name=self._name, address=self.address, answers=outbox.answers
            )
            for phone_id in outbox.changed:
                if slot := self._slots.get(phone_id):
                    status = slot.status if self._offering else replace(slot.status, namespaces=())
                    report.phones.append(status.encode())
                else:
                    report.removed_phone_ids.append(phone_id)
            outbox.changed, outbox.answers = {}, []
            outbox.filled.clear()
            yield report

    def _obey(self, order: registry_pb2.RegisterResponse) -> None:
        if order.HasField("grant"):
            grants = self._grant(Claim.decode(order.grant.claim), list(order.grant.phone_ids))
            self._outbox.answers.append(registry_pb2.GrantAnswer(id=order.grant.id, grants=grants))
            self.report(*order.grant.phone_ids)
        elif order.HasField("withdraw"):
            claim = Claim.decode(order.withdraw)
            for slot in self._slots.values():
                slot.withdraw(claim)

    def _grant(self, claim: Claim, phone_ids: list[str]) -> list[lease_pb2.Grant]:
        """The broker's view may be stale. This check is what keeps a phone to one holder."""
        slots = [
            slot for id in phone_ids if (slot := self._slots.get(id)) and slot.can_grant(claim)
        ]
        if not self._offering or len(slots) < len(phone_ids):
            return []
        return [
            lease_pb2.Grant(
                address=self.address,
                ticket=phone_pb2.Ticket(
                    phone_id=slot.status.id, token=slot.grant(claim, self._activation)
                ),
                info=codec.encode_info(replace(slot.phone.info, labels=slot.status.labels)),
            )
            for slot in slots
        ]
