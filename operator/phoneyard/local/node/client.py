"""The calls to the API server that only a node makes."""

import logging
from collections.abc import AsyncGenerator, Callable
from contextlib import suppress

from phoneyard.kube import Conflict, Kube, KubeError, Object
from phoneyard.kube.objects import event_body
from phoneyard.local.node import NAME

_OWN_PODS = f"spec.nodeName={NAME}"
log = logging.getLogger(__name__)


class NodeClient(Kube):
    def follow_own_pods(self) -> AsyncGenerator[list[Object]]:
        return self.follow("v1", "Pod", fields=_OWN_PODS)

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
        about = _reference(pod) | {"namespace": namespace}
        source = {"component": "phoneyard-node", "host": NAME}
        try:
            await self.create(event_body(about, source, reason, message, warning=True))
        except KubeError as error:
            log.warning("cannot post that event: %s", error)


def _reference(pod: Object) -> Object:
    metadata = pod["metadata"]
    return {"apiVersion": "v1", "kind": "Pod", "name": metadata["name"], "uid": metadata["uid"]}
