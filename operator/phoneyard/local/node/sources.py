"""Where a pod's variables and files come from: its own fields, Secrets and ConfigMaps."""

import base64
import json
import re

from phoneyard.kube import Kube, Object
from phoneyard.local.errors import ClusterError
from phoneyard.proto.network import LOOPBACK


class ConfigError(ClusterError):
    """Something that a pod refers to is missing. It may yet appear."""


def field_value(pod: Object, path: str) -> str:
    if subscript := re.fullmatch(r"metadata\.(labels|annotations)\['(.+)'\]", path):
        return str(pod["metadata"].get(subscript[1], {}).get(subscript[2], ""))
    section, _, field = path.partition(".")
    if section == "status":  # The API server allows only the addresses of the pod and the host.
        return LOOPBACK
    if field in ("labels", "annotations"):
        entries = sorted(pod["metadata"].get(field, {}).items())
        return "\n".join(f"{key}={json.dumps(value)}" for key, value in entries)
    return str(pod[section].get(field, ""))


async def read_data(kube: Kube, pod: Object, kind: str, reference: Object) -> dict[str, bytes]:
    """The content of the Secret or ConfigMap that `reference` names."""
    name = reference.get("name") or reference["secretName"]
    found = await kube.find("v1", kind, name, pod["metadata"]["namespace"])
    if found is None:
        if reference.get("optional"):
            return {}
        raise ConfigError(f"{kind} {name} does not exist")
    data = found.get("data", {})
    text, encoded = ({}, data) if kind == "Secret" else (data, found.get("binaryData", {}))
    decoded = {key: base64.b64decode(value) for key, value in encoded.items()}
    return decoded | {key: value.encode() for key, value in text.items()}


def pick(data: dict[str, bytes], key: str, kind: str, reference: Object) -> bytes | None:
    if key not in data and not reference.get("optional"):
        name = reference.get("name") or reference["secretName"]
        raise ConfigError(f"{kind} {name} has no key {key}")
    return data.get(key)
