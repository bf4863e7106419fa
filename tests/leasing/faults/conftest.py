import pytest
from support.farm import Farm
from support.rig import Replica, Rig


@pytest.fixture(scope="session")
def shared_broker(control_plane, tmp_path_factory):
    """Shared, because a new one waits three seconds for hosts."""
    with Replica(control_plane, tmp_path_factory.mktemp("broker")) as replica:
        yield replica


@pytest.fixture
def broker(shared_broker):
    shared_broker.start()
    return shared_broker


@pytest.fixture
def farm(control_plane, broker):
    with Farm(control_plane, broker.address) as farm:
        yield farm


@pytest.fixture
def rig(farm, broker, tmp_path):
    with Rig(farm, [broker], tmp_path) as rig:
        yield rig
