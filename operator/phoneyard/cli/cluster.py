"""What the verbs that read a cluster share."""

import os
from typing import Annotated

import typer

from phoneyard.access import kubeconfig
from phoneyard.api import API_VERSION, RLRun
from phoneyard.kube import Kube, NotFound, Object

RunName = Annotated[str, typer.Argument(metavar="RUN", help="The name of an RLRun.")]


def default_namespace() -> str:
    """The one that `Client.connect` would use."""
    return os.environ.get("PHONEYARD_NAMESPACE") or kubeconfig.load().namespace


async def list_kind(
    kube: Kube, kind: str, namespace: str | None = None, labels: str = ""
) -> list[Object]:
    try:
        return await kube.list(API_VERSION, kind, namespace, labels=labels)
    except NotFound:
        raise NotFound(f"this cluster has no {kind}s: Phoneyard is not installed in it") from None


async def get_run(kube: Kube, name: str, namespace: str) -> RLRun:
    if found := await kube.find(API_VERSION, "RLRun", name, namespace):
        return RLRun.read(found)
    names = [run["metadata"]["name"] for run in await list_kind(kube, "RLRun", namespace)]
    others = f"has {', '.join(names)}" if names else "has none"
    raise NotFound(f"there is no run {name!r} in namespace {namespace}, which {others}")
