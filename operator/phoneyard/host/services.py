"""The gRPC services that a host gives the holders of its phones."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping
from typing import TypeVar, cast

from phoneyard.errors import PhoneLost, Unsupported
from phoneyard.host.adb import carry
from phoneyard.host.grant import Grant
from phoneyard.host.lender import Lender
from phoneyard.host.slot import Slot
from phoneyard.phone import HostedPhone, Restorable
from phoneyard.proto import codec, lease_pb2, lease_pb2_grpc, phone_pb2, phone_pb2_grpc
from phoneyard.proto.durations import to_duration
from phoneyard.server import Context, answering, first_message, rpc

T = TypeVar("T")


class GrantService(lease_pb2_grpc.GrantServiceServicer):
    def __init__(self, lender: Lender) -> None:
        self._lender = lender
        self._ttl = to_duration(lender.ttl)

    @rpc
    async def Renew(self, request: lease_pb2.RenewRequest, _: Context) -> lease_pb2.RenewResponse:
        return lease_pb2.RenewResponse(ttl=self._ttl, notices=self._lender.renew(request.tickets))

    @rpc
    async def Release(
        self, request: lease_pb2.ReleaseRequest, _: Context
    ) -> lease_pb2.ReleaseResponse:
        self._lender.release(request.tickets)
        return lease_pb2.ReleaseResponse()


class PhoneService(phone_pb2_grpc.PhoneServiceServicer):
    """Requests are decoded inside the work, so nothing is parsed for a caller without a token."""

    def __init__(self, slots: Mapping[str, Slot]) -> None:
        self._slots = slots

    @rpc
    async def ListTasks(
        self, request: phone_pb2.ListTasksRequest, _: Context
    ) -> phone_pb2.ListTasksResponse:
        slot, _grant = self._admit(request.ticket)

        def listed() -> phone_pb2.ListTasksResponse:
            tasks = slot.phone.tasks(request.suite or None)
            return phone_pb2.ListTasksResponse(tasks_json=map(codec.encode_task, tasks))

        # Reading hundreds of templates takes seconds, in which renewals must go on.
        return await asyncio.to_thread(listed)

    @rpc
    async def Reset(self, request: phone_pb2.ResetRequest, _: Context) -> phone_pb2.ResetResponse:
        seen, notice = await self._call(
            request.ticket,
            lambda phone: phone.reset(
                codec.decode_task(request.task_json) if request.task_json else request.task_id,
                request.seed,
                image=codec.decode_image(request.view),
                nodes=request.view.nodes,
            ),
            request.sequence,
        )
        return phone_pb2.ResetResponse(observation=codec.encode_observation(seen), notice=notice)

    @rpc
    async def Observe(
        self, request: phone_pb2.ObserveRequest, _: Context
    ) -> phone_pb2.ObserveResponse:
        seen, notice = await self._call(
            request.ticket,
            lambda phone: phone.observe(
                image=codec.decode_image(request.view), nodes=request.view.nodes
            ),
        )
        return phone_pb2.ObserveResponse(observation=codec.encode_observation(seen), notice=notice)

    @rpc
    async def Step(self, request: phone_pb2.StepRequest, _: Context) -> phone_pb2.StepResponse:
        seen, notice = await self._call(
            request.ticket,
            lambda phone: phone.step(
                codec.decode_action(request.action),
                image=codec.decode_image(request.view),
                nodes=request.view.nodes,
            ),
            request.sequence,
        )
        return phone_pb2.StepResponse(observation=codec.encode_observation(seen), notice=notice)

    @rpc
    async def Verify(
        self, request: phone_pb2.VerifyRequest, _: Context
    ) -> phone_pb2.VerifyResponse:
        verdict, _notice = await self._call(request.ticket, lambda phone: phone.verify())
        return phone_pb2.VerifyResponse(verdict=codec.encode_verdict(verdict))

    @rpc
    async def Reference(
        self, request: phone_pb2.ReferenceRequest, _: Context
    ) -> phone_pb2.ReferenceResponse:
        action, _notice = await self._call(request.ticket, lambda phone: phone.reference())
        return phone_pb2.ReferenceResponse(action=codec.encode_action(action))

    @rpc
    async def Snapshot(
        self, request: phone_pb2.SnapshotRequest, _: Context
    ) -> phone_pb2.SnapshotResponse:
        saved, _notice = await self._call(request.ticket, lambda p: _restorable(p).snapshot())
        return phone_pb2.SnapshotResponse(snapshot=saved)

    @rpc
    async def Restore(
        self, request: phone_pb2.RestoreRequest, _: Context
    ) -> phone_pb2.RestoreResponse:
        seen, notice = await self._call(
            request.ticket,
            lambda phone: _restorable(phone).restore(
                request.snapshot, image=codec.decode_image(request.view), nodes=request.view.nodes
            ),
            request.sequence,
            slow=True,  # It plays the whole episode again.
        )
        return phone_pb2.RestoreResponse(observation=codec.encode_observation(seen), notice=notice)

    async def Adb(  # type: ignore[override]
        self, _: AsyncIterator[phone_pb2.AdbRequest], context: Context
    ) -> None:
        async with answering(context):
            first = await first_message(context)
            slot, grant = self._admit(first.ticket)
            await slot.stream(grant, lambda: carry(slot.phone, first, context))

    async def _call(
        self,
        ticket: phone_pb2.Ticket,
        work: Callable[[HostedPhone], T],
        sequence: phone_pb2.Sequence | None = None,
        slow: bool = False,
    ) -> tuple[T, phone_pb2.Notice | None]:
        slot, grant = self._admit(ticket)
        return await slot.call(grant, work, sequence, slow), grant.notice()

    def _admit(self, ticket: phone_pb2.Ticket) -> tuple[Slot, Grant]:
        slot = self._slots.get(ticket.phone_id)
        if slot is None:
            raise PhoneLost(f"{ticket.phone_id} is not on this host")
        return slot, slot.admit(ticket.token)


def _restorable(phone: HostedPhone) -> Restorable:
    if "snapshot" not in phone.info.capabilities:
        raise Unsupported(f"{phone.id} takes no snapshots; the mock world's phones do")
    return cast(Restorable, phone)
