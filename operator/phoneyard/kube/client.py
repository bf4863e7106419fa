"""Calls to the API server, with plain dicts in and out."""

import json
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any, Self
from urllib.parse import quote

import aiohttp
from kubernetes.aio.client import Configuration

from phoneyard.kube.config import load_configuration, tls_context
from phoneyard.kube.errors import Invalid, NotFound, Unreachable, error_for

Object = dict[str, Any]


class Kube:
    """Leave `namespace` out for a cluster-scoped kind, or to list across namespaces."""

    def __init__(
        self,
        session: aiohttp.ClientSession,
        configuration: Configuration,
        kubeconfig: str | Path | None,
    ) -> None:
        self._session = session
        self._configuration = configuration
        self._kubeconfig = kubeconfig

    @classmethod
    @asynccontextmanager
    async def connect(
        cls, kubeconfig: str | Path | None = None, *, timeout: float = 15
    ) -> AsyncIterator[Self]:
        """`timeout` is the deadline of each call, in seconds."""
        configuration = await load_configuration(kubeconfig)
        async with aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(ssl=tls_context(configuration)),
            timeout=aiohttp.ClientTimeout(total=timeout),
        ) as session:
            yield cls(session, configuration, kubeconfig)

    async def get(
        self, api_version: str, kind: str, name: str, namespace: str | None = None
    ) -> Object:
        return await self._call("GET", _path(api_version, kind, name, namespace))

    async def find(
        self, api_version: str, kind: str, name: str, namespace: str | None = None
    ) -> Object | None:
        """Like `get`, with None for an object that does not exist."""
        with suppress(NotFound):
            return await self.get(api_version, kind, name, namespace)
        return None

    async def create(self, body: Object) -> Object:
        path = _path(body["apiVersion"], body["kind"], None, body["metadata"].get("namespace"))
        return await self._call("POST", path, body)

    async def patch(
        self,
        api_version: str,
        kind: str,
        name: str,
        namespace: str | None = None,
        *,
        changes: Object,
        resource_version: str | None = None,
        status: bool = False,
    ) -> Object:
        """Merge `changes` in: None removes a field, and a list is replaced whole.

        With `resource_version`, raises `Conflict` if the object has changed since. With `status`,
        the patch goes to the status subresource, and `changes` is `{"status": ...}`.
        """
        if resource_version:
            metadata = {**changes.get("metadata", {}), "resourceVersion": resource_version}
            changes = {**changes, "metadata": metadata}
        path = _path(api_version, kind, name, namespace) + ("/status" if status else "")
        return await self._call("PATCH", path, changes, media="application/merge-patch+json")

    async def apply(
        self, body: Object, *, manager: str = "phoneyard", status: bool = False
    ) -> Object:
        """Server-side apply, taking over any field that another manager has set."""
        metadata = body["metadata"]
        path = _path(body["apiVersion"], body["kind"], metadata["name"], metadata.get("namespace"))
        return await self._call(
            "PATCH",
            path + ("/status" if status else ""),
            body,
            query={"fieldManager": manager, "force": "true"},
            media="application/apply-patch+yaml",
        )

    async def delete(
        self,
        api_version: str,
        kind: str,
        name: str,
        namespace: str | None = None,
        *,
        uid: str | None = None,
        grace_seconds: int | None = None,
    ) -> None:
        """Delete an object, if it exists, and what it owns.

        With `uid`, raises `Conflict` if another object has taken the name.
        """
        options = {
            "propagationPolicy": "Background",
            "preconditions": {"uid": uid},
            "gracePeriodSeconds": grace_seconds,
        }
        with suppress(NotFound):
            await self._call("DELETE", _path(api_version, kind, name, namespace), options)

    async def list(
        self,
        api_version: str,
        kind: str,
        namespace: str | None = None,
        *,
        labels: str = "",
        fields: str = "",
    ) -> list[Object]:
        """`labels` and `fields` are selectors, as kubectl takes them."""
        path = _path(api_version, kind, None, namespace)
        query = {"labelSelector": labels, "fieldSelector": fields}
        found = await self._call("GET", path, query=query)
        # The server leaves these two out of the items of a built-in kind.
        return [{"apiVersion": api_version, "kind": kind, **item} for item in found["items"]]

    async def _call(
        self,
        method: str,
        path: str,
        body: Object | None = None,
        *,
        query: Mapping[str, str] | None = None,
        media: str = "application/json",
    ) -> Object:
        status, text = await self._send(method, path, body, query, media)
        if status == 401:
            # A token from a credential plugin, or in a file that is rotated, has expired.
            self._configuration = await load_configuration(self._kubeconfig)
            status, text = await self._send(method, path, body, query, media)
        try:
            answer: Object = json.loads(text)
        except ValueError:
            raise error_for(status)(f"{method} {path}: {status}, {text[:200].strip()!r}") from None
        if status >= 300:
            raise error_for(status)(answer.get("message") or f"{method} {path}: {status}")
        return answer

    async def _send(
        self,
        method: str,
        path: str,
        body: Object | None,
        query: Mapping[str, str] | None,
        media: str,
    ) -> tuple[int, str]:
        configuration = self._configuration
        token = await configuration.get_api_key_with_prefix("BearerToken")
        try:
            async with self._session.request(
                method,
                configuration.host.rstrip("/") + path,
                params=query,
                # The server reads an applied body as YAML, which has no escaped surrogate pairs.
                data=None if body is None else json.dumps(body, ensure_ascii=False).encode(),
                headers={"Content-Type": media} | ({"Authorization": token} if token else {}),
                proxy=configuration.proxy,
                server_hostname=configuration.tls_server_name,
            ) as response:
                return response.status, await response.text(errors="replace")
        except (aiohttp.ClientError, TimeoutError) as error:
            cause = str(error) or "it did not answer in time"
            raise Unreachable(
                f"cannot reach the API server at {configuration.host}: {cause}"
            ) from None


def _path(api_version: str, kind: str, name: str | None, namespace: str | None) -> str:
    parts = ["", "apis" if "/" in api_version else "api", api_version]
    if namespace:
        parts += ["namespaces", _segment(namespace)]
    # This holds for every kind that Phoneyard uses, and saves asking the server.
    parts.append(kind.lower() + "s")
    if name is not None:
        parts.append(_segment(name))
    return "/".join(parts)


def _segment(name: str) -> str:
    if name in ("", ".", "..") or "/" in name:
        raise Invalid(f"{name!r} is not the name of an object")
    return quote(name, safe=":")
