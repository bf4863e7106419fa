"""Calls to the API server, with plain dicts in and out."""

import functools
import json
from collections.abc import AsyncGenerator, Mapping
from contextlib import suppress
from urllib.parse import quote

import aiohttp

from phoneyard.kube.errors import Invalid, KubeUnreachable, NotFound
from phoneyard.kube.following import follow
from phoneyard.kube.transport import Object, Transport

WATCH_SECONDS = 60
"""The server ends a watch after this long, so a connection that has died silently is noticed."""


class Kube(Transport):
    """Leave `namespace` out for a cluster-scoped kind, or to list across namespaces."""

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

    def follow(
        self,
        api_version: str,
        kind: str,
        namespace: str | None = None,
        *,
        labels: str = "",
        fields: str = "",
    ) -> AsyncGenerator[list[Object]]:
        """Yield what `list` would return: at first, and whenever that has changed.

        It outlasts every failure but a malformed selector. The objects must not be changed.
        """
        path = _path(api_version, kind, None, namespace)
        query = {"labelSelector": labels, "fieldSelector": fields}
        return follow(
            f"{kind}s",
            functools.partial(self._list, api_version, kind, path, query),
            functools.partial(self._watch, path, query),
        )

    async def _list(
        self, api_version: str, kind: str, path: str, query: Mapping[str, str]
    ) -> tuple[list[Object], str]:
        found = await self._call("GET", path, query=query)
        # The server leaves these two out of the items of a built-in kind.
        items = [{"apiVersion": api_version, "kind": kind, **item} for item in found["items"]]
        return items, found["metadata"].get("resourceVersion", "")

    async def _watch(
        self, path: str, query: Mapping[str, str], version: str
    ) -> AsyncGenerator[list[Object]]:
        """Yield together all the events that have arrived."""
        query = {
            **query,
            "watch": "true",
            "resourceVersion": version,
            "allowWatchBookmarks": "true",
            "timeoutSeconds": str(WATCH_SECONDS),
        }
        connect = self._session.timeout.total or 0
        timeout = aiohttp.ClientTimeout(total=WATCH_SECONDS + connect, connect=connect)
        async with self._request(
            "GET", path, params=query, timeout=timeout, read_bufsize=1024 * 1024
        ) as response:
            partial = b""
            async for chunk in response.content.iter_any():
                *lines, partial = (partial + chunk).split(b"\n")
                try:
                    events = [json.loads(line) for line in lines]
                except ValueError:
                    raise KubeUnreachable(f"the watch on {path} is not JSON") from None
                yield events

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
        items, _ = await self._list(api_version, kind, path, query)
        return items


def _path(api_version: str, kind: str, name: str | None, namespace: str | None) -> str:
    parts = ["", "apis" if "/" in api_version else "api", api_version]
    if namespace:
        parts += ["namespaces", _segment(namespace)]
    # This holds for every kind that Phoneyard uses, and saves asking the server.
    parts.append(f"{kind[:-1]}ies".lower() if kind.endswith("Policy") else f"{kind}s".lower())
    if name is not None:
        parts.append(_segment(name))
    return "/".join(parts)


def _segment(name: str) -> str:
    if name in ("", ".", "..") or "/" in name:
        raise Invalid(f"{name!r} is not the name of an object")
    return quote(name, safe=":")
