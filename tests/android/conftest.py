import pytest
from support.adb import Rack

from phoneyard.android import AdbPhone, AdbServer
from phoneyard_world.standin import StandIn


class Faulty(StandIn):
    """Records its scripts. `faults` maps a word in a script to answers that are given first."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.scripts = []
        self.faults = {}

    async def run(self, script):
        self.scripts.append(script)
        for word, answers in self.faults.items():
            if word in script and answers:
                answer = answers.pop(0)
                return await answer() if callable(answer) else answer
        return await super().run(script)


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
    stand_in = rack.add(kind=Faulty)
    server.connect(stand_in.address)
    yield stand_in
    server.disconnect(stand_in.address)


@pytest.fixture
def device(server, stand_in):
    return server.connect(stand_in.address)


@pytest.fixture
def phone(device):
    return AdbPhone(device)
