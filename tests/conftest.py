"""Fixtures for every area. They import late, so that a test pays only for those it uses."""

import dataclasses
import os
import signal
import uuid

import pytest

# pytest's readline hands this to xdist's workers, whose tables would then fold to fit it.
os.environ.pop("COLUMNS", None)
# A shell starts background jobs with Ctrl-C ignored, which the tests' processes would inherit.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def storage(tmp_path_factory):
    """The settings of a real MinIO, and of a bucket there that all tests share."""
    from support.minio import running_minio

    from phoneyard.store import Store

    with running_minio(tmp_path_factory.mktemp("minio")) as settings:
        Store(settings).create_bucket()
        yield settings


@pytest.fixture
def store(storage):
    """A Store on an empty bucket of its own. `store.storage` has its settings."""
    from phoneyard.store import Store

    store = Store(dataclasses.replace(storage, bucket=f"test-{uuid.uuid4().hex}"))
    store.create_bucket()
    return store


@pytest.fixture(scope="session")
def control_plane(tmp_path_factory):
    """A real Kubernetes without a node. It has `kubeconfig` and `kubectl(*args, input=None)`."""
    from support.cluster import running_control_plane

    with running_control_plane(tmp_path_factory.mktemp("control plane")) as kubernetes:
        yield kubernetes


@pytest.fixture
def farm(control_plane):
    """A broker of the test's own, with TLS and access control, that hosts can be added to."""
    from support.farm import Farm

    with Farm(control_plane) as farm:
        yield farm


@pytest.fixture(scope="session")
def cluster(tmp_path_factory):
    """A whole local cluster with 4 stand-in phones. It has `env`, `kubectl` and `phoneyard`."""
    from support.cluster import running_cluster

    home = tmp_path_factory.mktemp("cluster") / "a lab's home"
    with running_cluster(home, "--stand-in-phones", "4") as cluster:
        yield cluster


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests that share a costly fixture go to one worker, so that it is set up only once."""
    for item in items:
        group = "cluster" if "cluster" in item.fixturenames else item.path.parent.name
        item.add_marker(pytest.mark.xdist_group(group))
