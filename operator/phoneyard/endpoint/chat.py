"""One chat completion, with deadlines, retries, and limits on calls in flight and on cost."""

import asyncio
import random
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from http import HTTPStatus
from typing import Any, Self

import aiohttp

from phoneyard.endpoint.errors import EndpointError, EndpointRefused
from phoneyard.endpoint.messages import Message
from phoneyard.endpoint.responses import Api, Completion, read_completion, read_failure
from phoneyard.endpoint.usage import Budget, Usage

TRIES = 5
FIRST_PAUSE_SECONDS = 1.0
LONGEST_PAUSE_SECONDS = 60.0
MAX_REPLY_BYTES = 4 << 20


class Chat:
    def __init__(
        self,
        api: Api | Callable[[], Awaitable[Api]],
        *,
        timeout: float,
        concurrency: int,
        budget: Budget | None = None,
    ) -> None:
        """A callable `api` is asked at every try, so a retry can go to another server."""
        self._api = api
        self._timeout = timeout
        self._places = asyncio.Semaphore(concurrency)
        self._budget = budget or Budget()

    async def __aenter__(self) -> Self:
        self._session = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._session.close()

    async def complete(
        self,
        messages: Sequence[Message],
        *,
        temperature: float,
        max_tokens: int,
        whole: bool = True,
    ) -> Completion:
        """With `whole`, a reply that is empty or cut short is a failed try.

        Raises `EndpointError` after the last try, or `CostLimitReached` before any.
        """
        request = {
            "messages": messages,
            "temperature": temperature,
            "max_completion_tokens": max_tokens,
        }
        used = Usage()

        async def attempt() -> Completion:
            nonlocal used
            api = self._api if isinstance(self._api, Api) else await self._api()
            self._budget.check()
            completion = await self._post(api, request)
            self._budget.spent += completion.usage.cost
            used += completion.usage
            if whole and completion.flaw:
                error = EndpointError(f"{api.url} sent {completion.flaw} for {api.model}")
                error.pause = 0  # The API is not busy.
                raise error
            return replace(completion, usage=used)

        # The place is kept through the pauses, so that a rate limit slows every caller down.
        async with self._places:
            for tried in range(TRIES - 1):
                try:
                    return await attempt()
                except EndpointRefused:
                    raise
                except EndpointError as error:
                    usual = FIRST_PAUSE_SECONDS * 2**tried * random.uniform(1, 1.5)
                    pause = usual if error.pause is None else error.pause
                    await asyncio.sleep(min(pause, LONGEST_PAUSE_SECONDS))
            return await attempt()

    async def _post(self, api: Api, request: dict[str, Any]) -> Completion:
        try:
            async with (
                asyncio.timeout(self._timeout),
                self._session.post(
                    f"{api.url.rstrip('/')}/chat/completions",
                    json={"model": api.model, **request},
                    headers={"Authorization": f"Bearer {api.key}"} if api.key else {},
                    # Screenshots go only where the run says.
                    allow_redirects=False,
                ) as response,
            ):
                body = await _read(response)
        except TimeoutError:
            raise EndpointError(f"{api.url} did not answer in {self._timeout:g} s") from None
        except (aiohttp.ClientError, ValueError) as error:
            raise EndpointError(f"{api.url} cannot be reached: {api.conceal(str(error))}") from None
        if response.status != HTTPStatus.OK:
            raise read_failure(api, response.status, response.headers.get("Retry-After", ""), body)
        return read_completion(api, body)


async def _read(response: aiohttp.ClientResponse) -> str:
    body = bytearray()
    async for chunk in response.content.iter_any():
        body += chunk
        if len(body) > MAX_REPLY_BYTES:
            raise EndpointRefused(f"{response.url} sent more than {MAX_REPLY_BYTES >> 20} MiB")
    return body.decode(errors="replace")
