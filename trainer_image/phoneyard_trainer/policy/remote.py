"""A policy whose replies come from the least busy of a stage's servers."""

import asyncio
import random
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from http import HTTPStatus

import aiohttp

from phoneyard.api.plan import Server
from phoneyard.store import Manifest
from phoneyard_trainer.dialects import Prompt
from phoneyard_trainer.policy.policy import PolicyLost, PromptRefused, Sample
from phoneyard_trainer.policy.replicas import Replicas
from phoneyard_trainer.policy.wire import SAMPLE, SAMPLE_ROUTE, Ask, turns_of

DEADLINE_SECONDS = 600.0
"""Long enough for a lone server to be replaced, so that the episodes in play are not lost."""
RETRY_SECONDS = 0.5

_REFUSALS = (HTTPStatus.BAD_REQUEST, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)


class RemotePolicy:
    def __init__(
        self, replicas: Replicas, checkpoint: str, *, temperature: float, max_tokens: int
    ) -> None:
        self._replicas = replicas
        self._checkpoint = checkpoint
        self._temperature = temperature
        self._max_tokens = max_tokens
        self._head = ""
        self._in_flight: Counter[Server] = Counter()

    def servers(self, head: str = "") -> list[Server]:
        """Those that could answer now, with weights no older than `head`."""
        ready = self._replicas.ready.items()
        return [server for server, status in ready if status.offers(self._checkpoint, head)]

    async def sample(self, prompt: Prompt) -> Sample:
        ask = Ask(
            checkpoint=self._checkpoint,
            head=self._head,
            turns=turns_of(prompt),
            temperature=self._temperature,
            max_tokens=self._max_tokens,
        )
        failures: Counter[Server] = Counter()
        async with _deadline("replied"):
            while True:
                await self._replicas.until(lambda: self.servers(ask.head))
                # A server that fails at once always looks idle, so failures count first.
                server = min(
                    self.servers(ask.head),
                    key=lambda each: (failures[each], self._in_flight[each], random.random()),
                )
                if sample := await self._ask(server, ask):
                    return sample
                failures[server] += 1
                await asyncio.sleep(RETRY_SECONDS)

    async def follow(self, head: Manifest) -> None:
        # Servers fetch weights by themselves. Until one has these, replies come from older ones.
        async with _deadline(f"took up update {head.update}"):
            await self._replicas.until(lambda: self.servers(head.key))
        self._head = max(self._head, head.key)

    async def _ask(self, server: Server, ask: Ask) -> Sample | None:
        """None if another try may do better. A node that dies closes no connection."""
        replicas = self._replicas
        call = asyncio.create_task(replicas.call(server, SAMPLE_ROUTE, ask.model_dump_json()))
        gone = asyncio.create_task(replicas.until(lambda: server not in replicas.ready))
        self._in_flight[server] += 1
        try:
            done, _ = await asyncio.wait((call, gone), return_when=asyncio.FIRST_COMPLETED)
        finally:
            self._in_flight[server] -= 1
            call.cancel()
            gone.cancel()
        if call in done:
            with suppress(aiohttp.ClientError):
                code, body = call.result()
                if code in _REFUSALS:
                    raise PromptRefused(body.decode())
                if code == HTTPStatus.OK:
                    return SAMPLE.validate_json(body)
        return None


@asynccontextmanager
async def _deadline(awaited: str) -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(DEADLINE_SECONDS):
            yield
    except TimeoutError:
        raise PolicyLost(
            f"no policy server {awaited} in {DEADLINE_SECONDS:g} s; see the logs of their pods"
        ) from None
