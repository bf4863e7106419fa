import pytest
from support.adb import Rack

from phoneyard.android import AdbPhone, AdbServer


@pytest.fixture(scope="module")
def rack():
    with Rack() as rack:
        yield rack


@pytest.fixture(scope="module")
def server():
    with AdbServer(usb=False) as server:
        yield server


@pytest.fixture
def stand_in(rack, server):
    stand_in = rack.add()
    server.connect(stand_in.address)
    yield stand_in
    server.disconnect(stand_in.address)


@pytest.fixture
def device(server, stand_in):
    return server.connect(stand_in.address)


@pytest.fixture
def phone(device):
    return AdbPhone(device)
