import uuid

import pytest
from support.operator_process import Namespace, OperatorProcess
from support.resources import install_crds


@pytest.fixture(scope="module")
def operator(control_plane, tmp_path_factory):
    install_crds(control_plane)
    process = OperatorProcess(control_plane, tmp_path_factory.mktemp("operator"))
    process.start()
    yield process
    process.stop()
    assert "Traceback" not in process.log.read_text()


@pytest.fixture
def namespace(control_plane, operator):
    with Namespace.made(control_plane, f"t{uuid.uuid4().hex[:12]}") as namespace:
        yield namespace
