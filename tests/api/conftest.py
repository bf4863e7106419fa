import uuid

import pytest
from support.resources import install_crds

from phoneyard.api import API_VERSION
from phoneyard.kube import Kube


@pytest.fixture
async def kube(control_plane):
    install_crds(control_plane)
    async with Kube.connect(control_plane.kubeconfig) as kube:
        yield kube


@pytest.fixture
async def create(kube):
    """Creates resources, under a fresh name if theirs is a usual one, and deletes them after."""
    made = []

    async def create(body):
        if body["metadata"]["name"] in ("demo", "world", "pixel"):
            body["metadata"]["name"] = f"t{uuid.uuid4().hex}"
        made.append(await kube.create(body))
        return made[-1]

    yield create
    for body in made:
        metadata = body["metadata"]
        await kube.delete(API_VERSION, body["kind"], metadata["name"], metadata.get("namespace"))
