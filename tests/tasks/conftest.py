import pytest
from support.adb import Rack
from support.tasks import Scripted

from phoneyard.android import AdbPhone, AdbServer
from phoneyard_world import World


@pytest.fixture(scope="session")
def world():
    return World()


@pytest.fixture(scope="module")
def bench():
    with Rack() as rack, AdbServer(usb=False) as server:
        yield rack, server


@pytest.fixture
def stand_in(bench):
    return bench[0].add(kind=Scripted)


@pytest.fixture
def device(bench, stand_in):
    yield bench[1].connect(stand_in.address)
    bench[1].disconnect(stand_in.address)


@pytest.fixture
def adb_phone(device):
    return AdbPhone(device)


@pytest.fixture(params=["mock", "adb"])
def phone(request, world):
    return (
        world.phone(384, 768) if request.param == "mock" else request.getfixturevalue("adb_phone")
    )
