"""How verbs find the store."""

import asyncio
import os
from typing import Annotated

import typer

from phoneyard.api import RLRun
from phoneyard.api.rlrun import StorageSpec
from phoneyard.cli.cluster import default_namespace, get_run
from phoneyard.kube import Kube, NotFound
from phoneyard.store import Datasets, NotStored, RunFolder, StageFolder, Storage, Store

SecretName = Annotated[
    str | None,
    typer.Option(
        "--secret",
        help="The storage Secret that leads to data sets. By default PHONEYARD_S3_* are used if "
        "they are set, and else phoneyard-storage.",
    ),
]


def open_run(name: str, namespace: str | None) -> tuple[RLRun, RunFolder]:
    async def locate() -> tuple[RLRun, Storage]:
        async with Kube.connect() as kube:
            run = await get_run(kube, name, namespace or default_namespace())
            return run, await _storage(kube, run.spec.storage.secret_name, run.metadata.namespace)

    run, storage = asyncio.run(locate())
    return run, Store(storage).run(run.metadata.namespace, run.metadata.name, run.metadata.uid)


def open_stage(run: RLRun, folder: RunFolder, name: str) -> StageFolder:
    if name not in (stages := folder.stages()):
        others = ", ".join(stages) or "none"
        raise NotStored(f"{run.metadata.name} has stored no stage {name!r}; it has {others}")
    return folder.stage(name)


def open_datasets(namespace: str | None, secret_name: str | None) -> Datasets:
    where = namespace or default_namespace()

    async def locate() -> Storage:
        async with Kube.connect() as kube:
            return await _storage(kube, secret_name or StorageSpec().secret_name, where)

    from_env = "PHONEYARD_S3_ENDPOINT" in os.environ and not secret_name
    return Store(Storage.from_env() if from_env else asyncio.run(locate())).datasets(where)


async def _storage(kube: Kube, name: str, namespace: str) -> Storage:
    if secret := await kube.find("v1", "Secret", name, namespace):
        return Storage.from_secret(secret)
    raise NotFound(f"the storage Secret {name} is not in namespace {namespace}")
