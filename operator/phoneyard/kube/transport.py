"""HTTP to the API server, with credentials that stay current."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from typing import Any, Self

import aiohttp

from phoneyard.access.configuration import Configuration, tls_context
from phoneyard.access.credential import Credential
from phoneyard.access.kubeconfig import Source, load
from phoneyard.errors import NotAuthenticated
from phoneyard.kube.errors import KubeError, KubeUnreachable, NotConfigured, error_for

Object = dict[str, Any]


class Transport:
    def __init__(
        self, session: aiohttp.ClientSession, configuration: Configuration, credential: Credential
    ) -> None:
        self._session = session
        self._configuration = configuration
        self._credential = credential
        self._renewal: asyncio.Task[tuple[Configuration, Credential]] | None = None

    @classmethod
    @asynccontextmanager
    async def connect(
        cls, kubeconfig: Source = None, *, timeout: float = 15
    ) -> AsyncIterator[Self]:
        """`timeout` is the deadline of each call, in seconds."""
        configuration, credential = await log_in(kubeconfig)
        async with aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(ssl=tls_context(configuration, credential)),
            timeout=aiohttp.ClientTimeout(total=timeout),
        ) as session:
            yield cls(session, configuration, credential)

    async def _call(
        self,
        method: str,
        path: str,
        body: Object | None = None,
        *,
        query: Mapping[str, str] | None = None,
        media: str = "application/json",
    ) -> Object:
        # The server reads an applied body as YAML, which has no escaped surrogate pairs.
        data = None if body is None else json.dumps(body, ensure_ascii=False).encode()
        async with self._request(method, path, media, data=data, params=query) as response:
            text = await response.text(errors="replace")
        try:
            answer: Object = json.loads(text)
        except ValueError:
            raise _failure(response, text) from None
        return answer

    @asynccontextmanager
    async def _request(
        self, method: str, path: str, media: str = "application/json", **options: Any
    ) -> AsyncIterator[aiohttp.ClientResponse]:
        """A successful response. A connection that breaks in the block is `KubeUnreachable` too."""
        if self._credential.due <= time.time():
            await self._renew()
        try:
            used = self._credential
            response = await self._send(method, path, media, options)
            if response.status == 401:
                response.release()
                if self._credential is used:
                    await self._renew()
                response = await self._send(method, path, media, options)
            async with response:
                if response.status >= 300:
                    raise _failure(response, await response.text(errors="replace"))
                yield response
        except (aiohttp.ClientError, TimeoutError) as error:
            # The text of a response's error has the proxy's URL, password and all.
            text = error.message if isinstance(error, aiohttp.ClientResponseError) else str(error)
            raise KubeUnreachable(
                f"cannot reach the API server at {self._configuration.host}: "
                f"{text or 'it did not answer in time'}"
            ) from None

    async def _send(
        self, method: str, path: str, media: str, options: Mapping[str, Any]
    ) -> aiohttp.ClientResponse:
        configuration, token = self._configuration, self._credential.token
        return await self._session.request(
            method,
            configuration.host + path,
            headers={"Content-Type": media}
            | ({"Authorization": f"Bearer {token}"} if token else {}),
            ssl=tls_context(configuration, self._credential),
            proxy=configuration.proxy,
            server_hostname=configuration.server_name,
            **options,
        )

    async def _renew(self) -> None:
        """However many calls need it, a plugin runs once."""
        if self._renewal is None or self._renewal.done():
            renewal = asyncio.to_thread(_authenticate, self._configuration)
            self._renewal = asyncio.create_task(renewal)
        self._configuration, self._credential = await asyncio.shield(self._renewal)


async def log_in(kubeconfig: Source = None) -> tuple[Configuration, Credential]:
    return await asyncio.to_thread(_authenticate, kubeconfig)


def _authenticate(source: Source) -> tuple[Configuration, Credential]:
    try:
        configuration = load(source)
        credential = configuration.credential()
        tls_context(configuration, credential)  # It is slow to make, and is then remembered.
    except NotAuthenticated as error:
        raise NotConfigured(str(error)) from None
    return configuration, credential


def _failure(response: aiohttp.ClientResponse, text: str) -> KubeError:
    try:
        message = json.loads(text)["message"]
    except (ValueError, LookupError, TypeError):  # Something in front of the server has answered.
        call = f"{response.method} {response.url.path}"
        message = f"{call}: {response.status}, {text[:200].strip()!r}"
    return error_for(response.status)(message)
