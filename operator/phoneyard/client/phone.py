"""A phone on a host, driven through its grant."""

import itertools
import os
import secrets
import time
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from google.protobuf.message import Message

from phoneyard.client.adb import RemoteStream
from phoneyard.client.grants import Held
from phoneyard.client.transport import AsyncTransport, Response, Transport
from phoneyard.client.views import Notice
from phoneyard.errors import InvalidTask, PhoneLost, Unreachable
from phoneyard.phone import (
    DEFAULT_IMAGE,
    Action,
    ActionLike,
    AdbStream,
    ImageSpec,
    Observation,
    PhoneInfo,
    Verdict,
    parse_action,
)
from phoneyard.proto import codec, phone_pb2
from phoneyard.proto.limits import CALL_TIMEOUT
from phoneyard.tasks import Task

_FIRST_PAUSE, _LONGEST_PAUSE = 0.05, 1.0

_Seen = (
    phone_pb2.ResetResponse
    | phone_pb2.ObserveResponse
    | phone_pb2.StepResponse
    | phone_pb2.RestoreResponse
)


class AsyncLeasedPhone:
    """`Phone`, with coroutines for methods. A pickled copy works while the lease is renewed."""

    def __init__(self, held: Held, transport: Transport | None = None) -> None:
        self._held = held
        self._transport = transport or AsyncTransport()
        self._numbers = itertools.count(1)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._held,)

    def __repr__(self) -> str:
        return f"<leased phone {self.id} at {self._held.route.host.address}>"

    @property
    def id(self) -> str:
        return self._ticket.phone_id

    @cached_property
    def info(self) -> PhoneInfo:
        return codec.decode_info(self._held.grant.info)

    @property
    def notice(self) -> Notice | None:
        """Set once the farm wants the phone back. It comes with a renewal, or with a screen."""
        return self._held.notice

    @property
    def relayed(self) -> bool:
        """Its calls go through the broker."""
        return self._held.route.relayed

    async def tasks(self, suite: str | None = None) -> Sequence[Task]:
        request = phone_pb2.ListTasksRequest(ticket=self._ticket, suite=suite or "")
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
            ticket=self._ticket,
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
        return self._see(await self._call(request, phone_pb2.ResetResponse))

    async def observe(
        self, *, image: ImageSpec = DEFAULT_IMAGE, nodes: bool = False
    ) -> Observation:
        view = codec.encode_view(image, nodes)
        request = phone_pb2.ObserveRequest(ticket=self._ticket, view=view)
        return self._see(await self._call(request, phone_pb2.ObserveResponse))

    async def step(
        self, action: ActionLike, *, image: ImageSpec = DEFAULT_IMAGE, nodes: bool = False
    ) -> Observation:
        request = phone_pb2.StepRequest(
            ticket=self._ticket,
            sequence=self._next(),
            action=codec.encode_action(parse_action(action)),
            view=codec.encode_view(image, nodes),
        )
        return self._see(await self._call(request, phone_pb2.StepResponse))

    async def verify(self) -> Verdict:
        request = phone_pb2.VerifyRequest(ticket=self._ticket)
        return codec.decode_verdict((await self._call(request, phone_pb2.VerifyResponse)).verdict)

    async def reference(self) -> Action:
        request = phone_pb2.ReferenceRequest(ticket=self._ticket)
        return codec.decode_action((await self._call(request, phone_pb2.ReferenceResponse)).action)

    async def snapshot(self) -> bytes:
        """The episode so far, which any phone with the same apps can `restore`."""
        request = phone_pb2.SnapshotRequest(ticket=self._ticket)
        return (await self._call(request, phone_pb2.SnapshotResponse)).snapshot

    async def restore(
        self, snapshot: bytes, *, image: ImageSpec = DEFAULT_IMAGE, nodes: bool = False
    ) -> Observation:
        request = phone_pb2.RestoreRequest(
            ticket=self._ticket,
            sequence=self._next(),
            snapshot=snapshot,
            view=codec.encode_view(image, nodes),
        )
        return self._see(await self._call(request, phone_pb2.RestoreResponse))

    async def open_adb(self, service: str) -> AdbStream:
        """One stream of the phone's adb daemon, such as `exec:screencap -p` or `sync:`."""
        first = phone_pb2.AdbRequest(ticket=self._ticket, service=service)
        # Not tried again, since a service that has started has acted.
        try:
            return await RemoteStream.open(self._transport, self._held.route, first)
        except Unreachable as error:
            raise PhoneLost(f"{self.id} is lost: {error}") from None

    @property
    def _ticket(self) -> phone_pb2.Ticket:
        return self._held.grant.ticket

    @cached_property
    def _caller(self) -> str:
        return secrets.token_hex(8)

    def _next(self) -> phone_pb2.Sequence:
        # A forked child inherits the counter, and must not be taken for its parent retrying.
        caller = f"{self._caller}-{os.getpid()}"
        return phone_pb2.Sequence(caller=caller, number=next(self._numbers))

    def _see(self, response: _Seen) -> Observation:
        if response.HasField("notice"):
            self._held.notice = Notice.decode(response.notice)
        return codec.decode_observation(response.observation)

    async def _call(self, request: Message, response: type[Response]) -> Response:
        """Sending a request again is safe: those that change the phone are numbered."""
        route, pause = self._held.route, _FIRST_PAUSE
        deadline = give_up = time.monotonic() + CALL_TIMEOUT
        while True:
            try:
                timeout = deadline - time.monotonic()
                return await route.call(self._transport, request, response, timeout)
            except Unreachable as error:
                give_up = min(give_up, time.monotonic() + route.patience)
                if time.monotonic() + pause >= give_up:
                    raise PhoneLost(f"{self.id} is lost: {error}") from None
            await self._transport.sleep(pause)
            pause = min(2 * pause, _LONGEST_PAUSE)
