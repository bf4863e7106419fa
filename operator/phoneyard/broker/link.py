"""The broker's end of one host's registration."""

import asyncio
import hashlib
import itertools
from collections.abc import AsyncIterator

from phoneyard.proto import lease_pb2, registry_pb2

ANSWER_TIMEOUT = 10.0
_ACKNOWLEDGE_SECONDS = 1.0

Answer = asyncio.Future[registry_pb2.Answer | None]


class Link:
    def __init__(self, introduction: registry_pb2.Introduction, user: str) -> None:
        self.name = introduction.name
        self.user = user
        # The same at every broker. A certificate is public, so the user is part of it.
        self.id = hashlib.sha256(repr((user, introduction.certificate)).encode()).hexdigest()[:24]
        self.host = lease_pb2.Host(
            id=self.id, address=introduction.address, certificate=introduction.certificate
        )
        self.numbers: dict[str, int] = {}
        """Of its phones in the index, by id."""
        self.closed = asyncio.Event()
        self._orders: asyncio.Queue[registry_pb2.RegisterResponse | None] = asyncio.Queue()
        self._orders.put_nowait(registry_pb2.RegisterResponse())
        self._answers: dict[int, tuple[Answer, asyncio.TimerHandle]] = {}
        self._ids = itertools.count(1)
        self._logged = 0

    async def orders(self) -> AsyncIterator[registry_pb2.RegisterResponse]:
        while (order := await self._orders.get()) is not None:
            yield order

    def send(self, order: registry_pb2.RegisterResponse) -> Answer:
        """The answer is None when the host is gone.

        One that stays silent is dropped, or its phones would hold up every request. It registers
        again when it wakes.
        """
        loop = asyncio.get_running_loop()
        answer: Answer = loop.create_future()
        if self.closed.is_set():
            answer.set_result(None)
        else:
            order.id = next(self._ids)
            self._answers[order.id] = answer, loop.call_later(ANSWER_TIMEOUT, self.close)
            self._orders.put_nowait(order)
        return answer

    def answered(self, order_id: int, answer: registry_pb2.Answer | None) -> None:
        if awaited := self._answers.pop(order_id, None):
            awaited[1].cancel()
            if not awaited[0].done():
                awaited[0].set_result(answer)

    def logged(self, number: int) -> None:
        """One acknowledgement a second covers all the audit events before it."""
        if not self._logged:
            asyncio.get_running_loop().call_later(_ACKNOWLEDGE_SECONDS, self._acknowledge)
        self._logged = number

    def close(self) -> None:
        self.closed.set()
        self._orders.put_nowait(None)
        for order_id in list(self._answers):
            self.answered(order_id, None)

    def _acknowledge(self) -> None:
        self._orders.put_nowait(registry_pb2.RegisterResponse(acknowledge=self._logged))
        self._logged = 0
