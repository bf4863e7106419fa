"""Reads and builds the parts that Kubernetes' objects have in common. No I/O."""

from phoneyard.api.meta import current_time
from phoneyard.kube.transport import Object

OWN_PARTS = "app.kubernetes.io/name=phoneyard"
"""Selects what the chart installs."""
COMPONENT = "app.kubernetes.io/component"
"""The label that tells those apart."""


def name_of(body: Object) -> str:
    return str(body["metadata"]["name"])


def label_of(body: Object, label: str) -> str | None:
    labels: dict[str, str] = body["metadata"].get("labels", {})
    return labels.get(label)


def is_deleted(body: Object) -> bool:
    return "deletionTimestamp" in body["metadata"]


def condition_of(body: Object, type: str, status: str = "True") -> Object | None:
    conditions: list[Object] = body.get("status", {}).get("conditions") or []
    return next((c for c in conditions if (c["type"], c["status"]) == (type, status)), None)


def timestamp() -> str:
    return f"{current_time():%Y-%m-%dT%H:%M:%SZ}"


def event_body(about: Object, source: Object, reason: str, message: str, warning: bool) -> Object:
    """`about` has the apiVersion, kind, namespace, name and uid of an object."""
    stem, now = about["name"][:50].rstrip(".-"), timestamp()
    return {
        "apiVersion": "v1",
        "kind": "Event",
        "metadata": {"generateName": f"{stem}-", "namespace": about["namespace"]},
        "involvedObject": about,
        "type": "Warning" if warning else "Normal",
        "reason": reason,
        "message": message,
        "source": source,
        "firstTimestamp": now,
        "lastTimestamp": now,
    }
