"""The broker's end of one host's registration."""

import asyncio
import itertools
from collections.abc import AsyncIterator, Sequence

from phoneyard.proto import lease_pb2, registry_pb2
from phoneyard.proto.status import Claim

ANSWER_TIMEOUT = 10.0


class Link:
    def __init__(self, name: str, address: str) -> None:
        self.name = name
        self.address = address
        self.closed = False
        self._orders: asyncio.Queue[registry_pb2.RegisterResponse | None] = asyncio.Queue()
        self._orders.put_nowait(registry_pb2.RegisterResponse())
        self._answers: dict[int, asyncio.Future[Sequence[lease_pb2.Grant]]] = {}
        self._ids = itertools.count(1)

    async def orders(self) -> AsyncIterator[registry_pb2.RegisterResponse]:
        while (order := await self._orders.get()) is not None:
            yield order

    async def grant(self, claim: Claim, phone_ids: list[str]) -> Sequence[lease_pb2.Grant]:
        """Empty when the host refuses or is gone. Raises `TimeoutError` when it is silent."""
        if self.closed:
            return []
        order = registry_pb2.GrantOrder(
            id=next(self._ids), claim=claim.encode(), phone_ids=phone_ids
        )
        self._answers[order.id] = asyncio.get_running_loop().create_future()
        self._orders.put_nowait(registry_pb2.RegisterResponse(grant=order))
        try:
            return await asyncio.wait_for(self._answers[order.id], ANSWER_TIMEOUT)
        finally:
            del self._answers[order.id]

    def withdraw(self, claim: Claim) -> None:
        self._orders.put_nowait(registry_pb2.RegisterResponse(withdraw=claim.encode()))

    def answered(self, order_id: int, grants: Sequence[lease_pb2.Grant]) -> None:
        if (answer := self._answers.get(order_id)) and not answer.done():
            answer.set_result(grants)

    def close(self) -> None:
        self.closed = True
        self._orders.put_nowait(None)
        for order_id in self._answers:
            self.answered(order_id, [])
