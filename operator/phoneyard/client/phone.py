"""A phone on a host, driven through its grant."""

import itertools
import os
import secrets
import time
from collections.abc import Sequence
from typing import Any

from google.protobuf.message import Message

from phoneyard.client.transport import AsyncTransport, Response, Transport
from phoneyard.errors import InvalidTask, PhoneLost, Unreachable
from phoneyard.phone import (
    DEFAULT_IMAGE,
    Action,
    ActionLike,
    ImageSpec,
    Observation,
    PhoneInfo,
    Verdict,
    parse_action,
)
from phoneyard.proto import codec, lease_pb2, phone_pb2
from phoneyard.tasks import Task

CALL_TIMEOUT = 180.0
RETRY_PAUSES = (0.05, 0.2, 0.5, 1.0, 1.5)


class AsyncLeasedPhone:
    """`Phone`, with coroutines for methods. A pickled copy works while the lease is renewed."""

    def __init__(self, grant: lease_pb2.Grant, transport: Transport | None = None) -> None:
        self._grant = grant
        self._transport = transport or AsyncTransport()
        self._info = codec.decode_info(grant.info)
        self._caller = secrets.token_hex(8)
        self._numbers = itertools.count(1)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._grant,)

    def __repr__(self) -> str:
        return f"<leased phone {self.id} at {self._grant.address}>"

    @property
    def id(self) -> str:
        return self._grant.ticket.phone_id

    @property
    def info(self) -> PhoneInfo:
        return self._info

    async def tasks(self) -> Sequence[Task]:
        request = phone_pb2.ListTasksRequest(ticket=self._grant.ticket)
        response = await self._call(request, phone_pb2.ListTasksResponse)
        return [codec.decode_task(text) for text in response.tasks_json]

    async def reset(
        self,
        task: str | Task,
        seed: int = 0,
        *,
        image: ImageSpec = DEFAULT_IMAGE,
        nodes: bool = False,
    ) -> Observation:
        if not -(2**63) <= seed < 2**63:
            raise InvalidTask(f"a seed is a signed 64-bit integer, not {seed}")
        request = phone_pb2.ResetRequest(
            ticket=self._grant.ticket,
            sequence=self._next(),
            seed=seed,
            view=codec.encode_view(image, nodes),
        )
        if isinstance(task, Task):
            request.task_json = codec.encode_task(task)
        elif isinstance(task, str):
            request.task_id = task
        else:
            raise InvalidTask(f"a task is a template's id or a Task, not a {type(task).__name__}")
        response = await self._call(request, phone_pb2.ResetResponse)
        return codec.decode_observation(response.observation)

    async def observe(
        self, *, image: ImageSpec = DEFAULT_IMAGE, nodes: bool = False
    ) -> Observation:
        view = codec.encode_view(image, nodes)
        request = phone_pb2.ObserveRequest(ticket=self._grant.ticket, view=view)
        response = await self._call(request, phone_pb2.ObserveResponse)
        return codec.decode_observation(response.observation)

    async def step(
        self, action: ActionLike, *, image: ImageSpec = DEFAULT_IMAGE, nodes: bool = False
    ) -> Observation:
        request = phone_pb2.StepRequest(
            ticket=self._grant.ticket,
            sequence=self._next(),
            action=codec.encode_action(parse_action(action)),
            view=codec.encode_view(image, nodes),
        )
        response = await self._call(request, phone_pb2.StepResponse)
        return codec.decode_observation(response.observation)

    async def verify(self) -> Verdict:
        request = phone_pb2.VerifyRequest(ticket=self._grant.ticket)
        return codec.decode_verdict((await self._call(request, phone_pb2.VerifyResponse)).verdict)

    async def reference(self) -> Action:
        request = phone_pb2.ReferenceRequest(ticket=self._grant.ticket)
        return codec.decode_action((await self._call(request, phone_pb2.ReferenceResponse)).action)

    def _next(self) -> phone_pb2.Sequence:
        # A forked child inherits the counter, and must not be taken for its parent retrying.
        caller = f"{self._caller}-{os.getpid()}"
        return phone_pb2.Sequence(caller=caller, number=next(self._numbers))

    async def _call(self, request: Message, response: type[Response]) -> Response:
        """Sending a request again is safe: those that change the phone are numbered."""
        deadline = time.monotonic() + CALL_TIMEOUT
        pauses = iter(RETRY_PAUSES)
        while True:
            try:
                timeout = deadline - time.monotonic()
                return await self._transport.call(self._grant.address, request, response, timeout)
            except Unreachable as error:
                pause = next(pauses, None)
                if pause is None or time.monotonic() + pause >= deadline:
                    raise PhoneLost(f"{self.id} is lost: its host {error}") from None
            await self._transport.sleep(pause)
