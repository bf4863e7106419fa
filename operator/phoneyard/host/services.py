"""The gRPC services that a host gives the holders of its phones."""

from collections.abc import Callable, Mapping
from datetime import timedelta
from typing import TypeVar

from phoneyard.errors import PhoneLost
from phoneyard.host.slot import Slot
from phoneyard.phone import HostedPhone
from phoneyard.proto import codec, lease_pb2, lease_pb2_grpc, phone_pb2, phone_pb2_grpc
from phoneyard.proto.errors import rpc

T = TypeVar("T")


class GrantService(lease_pb2_grpc.GrantServiceServicer):
    def __init__(self, slots: Mapping[str, Slot], ttl: float) -> None:
        self._slots = slots
        self._ttl = ttl

    @rpc
    async def Renew(self, request: lease_pb2.RenewRequest) -> lease_pb2.RenewResponse:
        response = lease_pb2.RenewResponse()
        response.ttl.FromTimedelta(timedelta(seconds=self._ttl))
        for ticket in request.tickets:
            slot = self._slots.get(ticket.phone_id)
            if not (slot and slot.renew(ticket.token, self._ttl)):
                response.lost_phone_ids.append(ticket.phone_id)
        return response

    @rpc
    async def Release(self, request: lease_pb2.ReleaseRequest) -> lease_pb2.ReleaseResponse:
        for ticket in request.tickets:
            if slot := self._slots.get(ticket.phone_id):
                slot.release(ticket.token)
        return lease_pb2.ReleaseResponse()


class PhoneService(phone_pb2_grpc.PhoneServiceServicer):
    """Requests are decoded inside the work, so nothing is parsed for a caller without a token."""

    def __init__(self, slots: Mapping[str, Slot]) -> None:
        self._slots = slots

    @rpc
    async def ListTasks(self, request: phone_pb2.ListTasksRequest) -> phone_pb2.ListTasksResponse:
        tasks = await self._call(request.ticket, lambda phone: phone.tasks())
        return phone_pb2.ListTasksResponse(tasks_json=map(codec.encode_task, tasks))

    @rpc
    async def Reset(self, request: phone_pb2.ResetRequest) -> phone_pb2.ResetResponse:
        seen = await self._call(
            request.ticket,
            lambda phone: phone.reset(
                codec.decode_task(request.task_json) if request.task_json else request.task_id,
                request.seed,
                image=codec.decode_image(request.view),
                nodes=request.view.nodes,
            ),
            request.sequence,
        )
        return phone_pb2.ResetResponse(observation=codec.encode_observation(seen))

    @rpc
    async def Observe(self, request: phone_pb2.ObserveRequest) -> phone_pb2.ObserveResponse:
        seen = await self._call(
            request.ticket,
            lambda phone: phone.observe(
                image=codec.decode_image(request.view), nodes=request.view.nodes
            ),
        )
        return phone_pb2.ObserveResponse(observation=codec.encode_observation(seen))

    @rpc
    async def Step(self, request: phone_pb2.StepRequest) -> phone_pb2.StepResponse:
        seen = await self._call(
            request.ticket,
            lambda phone: phone.step(
                codec.decode_action(request.action),
                image=codec.decode_image(request.view),
                nodes=request.view.nodes,
            ),
            request.sequence,
        )
        return phone_pb2.StepResponse(observation=codec.encode_observation(seen))

    @rpc
    async def Verify(self, request: phone_pb2.VerifyRequest) -> phone_pb2.VerifyResponse:
        verdict = await self._call(request.ticket, lambda phone: phone.verify())
        return phone_pb2.VerifyResponse(verdict=codec.encode_verdict(verdict))

    @rpc
    async def Reference(self, request: phone_pb2.ReferenceRequest) -> phone_pb2.ReferenceResponse:
        action = await self._call(request.ticket, lambda phone: phone.reference())
        return phone_pb2.ReferenceResponse(action=codec.encode_action(action))

    async def _call(
        self,
        ticket: phone_pb2.Ticket,
        work: Callable[[HostedPhone], T],
        sequence: phone_pb2.Sequence | None = None,
    ) -> T:
        slot = self._slots.get(ticket.phone_id)
        if slot is None:
            raise PhoneLost(f"{ticket.phone_id} is not on this host")
        return await slot.call(ticket.token, work, sequence)
