"""A host's standing call to a broker: reports go up, and orders come down."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

import grpc

from phoneyard.access import Login
from phoneyard.errors import PhoneyardError, Unreachable
from phoneyard.host.grant import Ending
from phoneyard.host.lender import Lender
from phoneyard.host.outbox import Outbox
from phoneyard.proto import registry_pb2, registry_pb2_grpc
from phoneyard.proto.durations import to_seconds
from phoneyard.proto.errors import from_status
from phoneyard.proto.network import dial
from phoneyard.proto.status import Cause
from phoneyard.proto.streams import send

_RECONNECT_PAUSE = 0.25
_REFUSAL_PAUSE = 2.0
_ACCEPT_TIMEOUT = 30.0
_FAREWELL_TIMEOUT = 2.0
_CAUSES: dict[int, Cause] = {
    registry_pb2.END_CAUSE_WITHDRAWN: "withdrawn",
    registry_pb2.END_CAUSE_PREEMPTED: "preempted",
    registry_pb2.END_CAUSE_REVOKED: "revoked",
}

log = logging.getLogger(__name__)


class Registration:
    def __init__(self, login: Login, outbox: Outbox, lender: Lender) -> None:
        self.accepted = asyncio.Event()
        self._login = login
        self._outbox = outbox
        self._lender = lender
        self._leaving = False

    def start(self, introduction: registry_pb2.Introduction) -> None:
        self._keeping = asyncio.create_task(self._keep(introduction))

    async def leave(self) -> None:
        """Send the last report first, so that the audit log has how the last grants ended."""
        self._leaving = True
        self._outbox.filled.set()
        if self.accepted.is_set():
            await asyncio.wait([self._keeping], timeout=_FAREWELL_TIMEOUT)
        self._keeping.cancel()
        await asyncio.wait([self._keeping])

    async def _keep(self, introduction: registry_pb2.Introduction) -> None:
        trouble: object = None
        while True:
            try:
                await self._register(introduction)
                error: PhoneyardError = Unreachable("it ended the registration")
            except PhoneyardError as refusal:
                error = refusal
            except Exception as fault:
                # Without this task the host would be out of the farm for good, and in silence.
                log.exception("the registration failed")
                error = PhoneyardError(repr(fault))
            if self._leaving:
                return
            if self.accepted.is_set() or type(error) is not trouble:
                log.warning("waiting for the broker: %s", error)
            trouble = type(error)
            self.accepted.clear()
            self._login.forget()
            await asyncio.sleep(
                _RECONNECT_PAUSE if isinstance(error, Unreachable) else _REFUSAL_PAUSE
            )

    async def _register(self, introduction: registry_pb2.Introduction) -> None:
        """Once accepted, the call has no deadline: keepalive pings notice a dead broker."""
        broker, token = self._login.cached() or await asyncio.to_thread(self._login.fetch)
        channel = dial(grpc.aio.secure_channel, broker.address, broker.authority, broker.name)
        async with channel:
            stub = registry_pb2_grpc.RegistryServiceStub(channel)
            call: Any = stub.Register(metadata=[("authorization", f"Bearer {token}")])
            reporting = asyncio.create_task(self._report(call, introduction))
            try:
                async with asyncio.timeout(_ACCEPT_TIMEOUT) as deadline:
                    async for order in call:
                        deadline.reschedule(None)
                        self.accepted.set()
                        self._obey(order)
            except grpc.RpcError as error:
                raise from_status(error, broker.address) from None
            except TimeoutError:
                raise Unreachable(f"{broker.address} does not answer") from None
            finally:
                call.cancel()
                if not reporting.cancel() and not reporting.cancelled():
                    reporting.result()

    async def _report(self, call: Any, introduction: registry_pb2.Introduction) -> None:
        # Why the call failed shows where it is read.
        with suppress(grpc.RpcError):
            await call.wait_for_connection()
            report = self._outbox.everything()
            report.introduction.CopyFrom(introduction)
            while True:
                last, report.draining = self._leaving, self._lender.draining
                if not await send(call, report):
                    return
                if last:
                    await call.done_writing()
                    return
                await self._outbox.filled.wait()
                report = self._outbox.news()

    def _obey(self, order: registry_pb2.RegisterResponse) -> None:
        match order.WhichOneof("order"):
            case "grant":
                phone_ids = list(order.grant.phone_ids)
                tokens = self._lender.grant(order.grant.claim, phone_ids)
                self._outbox.answer(registry_pb2.Answer(id=order.id, tokens=tokens))
            case "end":
                end = order.end
                ending = Ending(_CAUSES.get(end.cause, "revoked"), end.detail)
                self._lender.take_back(end.request_id, end.phone_ids, ending, to_seconds(end.grace))
                self._outbox.answer(registry_pb2.Answer(id=order.id))
            case "acknowledge":
                self._outbox.acknowledge(order.acknowledge)
