import socket
import uuid

import pytest
from support.operator_process import Namespace, OperatorProcess
from support.resources import install_crds


@pytest.fixture(scope="module")
def broker_address():
    """The operator's broker, which does not answer. A module may put a real one in its place."""
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{unheard.getsockname()[1]}"


@pytest.fixture(scope="module")
def operator(control_plane, broker_address, tmp_path_factory):
    install_crds(control_plane)
    process = OperatorProcess(control_plane, tmp_path_factory.mktemp("operator"), broker_address)
    process.start()
    yield process
    process.stop()
    assert "Traceback" not in process.log.read_text()


@pytest.fixture
def namespace(control_plane, operator):
    with Namespace.made(control_plane, f"t{uuid.uuid4().hex[:12]}") as namespace:
        yield namespace
