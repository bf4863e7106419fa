"""The calls to the API server that only a node makes."""

import json
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import suppress

import aiohttp

from phoneyard.kube import Conflict, Kube, KubeError, Object, Unreachable
from phoneyard.local.node import NAME
from phoneyard.local.node.status import now

_WATCH_SECONDS = 60
_OWN_PODS = f"spec.nodeName={NAME}"
log = logging.getLogger(__name__)


class NodeClient(Kube):
    async def pods(self) -> AsyncIterator[dict[str, Object]]:
        """Yield this node's pods by uid: now, and after each change in the next minute."""
        query = {"fieldSelector": _OWN_PODS}
        listed = await self._call("GET", "/api/v1/pods", query=query)
        pods = {pod["metadata"]["uid"]: pod for pod in listed["items"]}
        yield pods
        query |= {
            "watch": "true",
            "resourceVersion": listed["metadata"]["resourceVersion"],
            "timeoutSeconds": str(_WATCH_SECONDS),
        }
        try:
            async with self._session.get(
                f"{self._configuration.host}/api/v1/pods",
                params=query,
                timeout=aiohttp.ClientTimeout(total=2 * _WATCH_SECONDS),
                read_bufsize=4 * 1024 * 1024,  # An event is one line.
                raise_for_status=True,
            ) as response:
                async for line in response.content:
                    event = json.loads(line)
                    if event["type"] == "ERROR":
                        return
                    uid = event["object"]["metadata"]["uid"]
                    pods[uid] = event["object"]
                    if event["type"] == "DELETED":
                        del pods[uid]
                    yield pods
        except (aiohttp.ClientError, TimeoutError, ValueError) as error:
            raise Unreachable(f"the watch on pods broke: {error!r}") from None

    async def own_pods(self) -> list[Object]:
        return await self.list("v1", "Pod", fields=_OWN_PODS)

    async def token(self, pod: Object, projection: Object) -> str:
        """A token of the pod's service account, which stops working when the pod is deleted."""
        metadata, account = pod["metadata"], pod["spec"]["serviceAccountName"]
        spec = {
            "audiences": [projection["audience"]] if "audience" in projection else None,
            "expirationSeconds": projection["expirationSeconds"],
            "boundObjectRef": _reference(pod),
        }
        path = f"/api/v1/namespaces/{metadata['namespace']}/serviceaccounts/{account}/token"
        return str((await self._call("POST", path, {"spec": spec}))["status"]["token"])

    async def set_status(self, pod: Object, status: Callable[[Object], Object]) -> None:
        """Derive the status from the present one, to which others add conditions too."""
        name, namespace, uid = (pod["metadata"][key] for key in ("name", "namespace", "uid"))
        while present := await self.find("v1", "Pod", name, namespace):
            if present["metadata"]["uid"] != uid:
                return
            with suppress(Conflict):
                await self.patch(
                    "v1",
                    "Pod",
                    name,
                    namespace,
                    changes={"status": status(present["status"])},
                    resource_version=present["metadata"]["resourceVersion"],
                    status=True,
                )
                return

    async def remove(self, pod: Object) -> None:
        name, namespace, uid = (pod["metadata"][key] for key in ("name", "namespace", "uid"))
        with suppress(Conflict):  # Another pod has the name by now.
            await self.delete("v1", "Pod", name, namespace, uid=uid, grace_seconds=0)

    async def warn(self, pod: Object, reason: str, message: str) -> None:
        """Post an event, if the API server takes it."""
        name, namespace = pod["metadata"]["name"], pod["metadata"]["namespace"]
        log.warning("%s/%s: %s: %s", namespace, name, reason, message)
        event = {
            "apiVersion": "v1",
            "kind": "Event",
            "metadata": {"generateName": f"{name[:50].rstrip('.-')}-", "namespace": namespace},
            "involvedObject": _reference(pod) | {"namespace": namespace},
            "type": "Warning",
            "reason": reason,
            "message": message,
            "source": {"component": "phoneyard-node", "host": NAME},
            "firstTimestamp": now(),
            "lastTimestamp": now(),
        }
        try:
            await self.create(event)
        except KubeError as error:
            log.warning("cannot post that event: %s", error)


def _reference(pod: Object) -> Object:
    metadata = pod["metadata"]
    return {"apiVersion": "v1", "kind": "Pod", "name": metadata["name"], "uid": metadata["uid"]}
