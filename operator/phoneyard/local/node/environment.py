"""A container's variables and command line."""

import os
import re
from collections.abc import Mapping
from pathlib import Path

from phoneyard.kube import Kube, Object
from phoneyard.local.node.sources import field_value, pick, read_data


def expand(text: str, variables: Mapping[str, str], mounts: Mapping[str, Path]) -> str:
    """Replace `$(NAME)` as Kubernetes does, and each mount path by the folder that stands for it.

    It takes one pass, so what it puts in is never replaced again.
    """
    paths = "|".join(map(re.escape, sorted(mounts, key=len, reverse=True))) or "(?!)"
    pattern = rf"\$\$|\$\((?P<name>[^)]*)\)|(?<![\w./)-])(?P<path>{paths})(?![\w.-])"

    def replace(found: re.Match[str]) -> str:
        if found["path"]:
            return str(mounts[found["path"]])
        return "$" if found["name"] is None else variables.get(found["name"], found[0])

    return re.sub(pattern, replace, text)


async def read_variables(
    kube: Kube, pod: Object, container: Object, mounts: Mapping[str, Path]
) -> dict[str, str]:
    variables = {}
    for source in container.get("envFrom", []):
        kind, key = (
            ("Secret", "secretRef") if "secretRef" in source else ("ConfigMap", "configMapRef")
        )
        for name, content in (await read_data(kube, pod, kind, source[key])).items():
            variables[source.get("prefix", "") + name] = os.fsdecode(content)
    for entry in container.get("env", []):
        if "valueFrom" not in entry:
            variables[entry["name"]] = expand(entry.get("value", ""), variables, mounts)
        elif (value := await _value_from(kube, pod, entry["valueFrom"])) is not None:
            variables[entry["name"]] = value
    return variables


async def _value_from(kube: Kube, pod: Object, source: Object) -> str | None:
    [(field, reference)] = source.items()
    if field == "fieldRef":
        return field_value(pod, reference["fieldPath"])
    kind = "Secret" if field == "secretKeyRef" else "ConfigMap"
    content = pick(await read_data(kube, pod, kind, reference), reference["key"], kind, reference)
    return None if content is None else os.fsdecode(content)
