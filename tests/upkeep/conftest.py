import pytest
from support.adb import Rack
from support.apks import Shelf

from phoneyard.android import AdbServer
from phoneyard.android.upkeep import ApkCache, Upkeep
from phoneyard_world.standin import StandIn
from phoneyard_world.standin.apk import Manifest


class Recording(StandIn):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.scripts = []

    async def run(self, script):
        self.scripts.append(script)
        return await super().run(script)


@pytest.fixture(scope="module")
def upkeep_rack():
    with Rack() as rack, AdbServer(usb=False) as server:
        yield rack, server


@pytest.fixture
def plug(upkeep_rack):
    """Connects another stand-in, and returns it with its device."""
    rack, server = upkeep_rack
    plugged = []

    def plug():
        plugged.append(stand_in := rack.add(kind=Recording))
        return stand_in, server.connect(stand_in.address)

    yield plug
    for stand_in in plugged:
        server.disconnect(stand_in.address)


@pytest.fixture
def plugged(plug):
    return plug()


@pytest.fixture
def stand_in(plugged):
    return plugged[0]


@pytest.fixture
def device(plugged):
    return plugged[1]


@pytest.fixture
def installed(stand_in):
    return stand_in.system.packages.installed


@pytest.fixture
def sideload(device):
    """Installs an app behind Phoneyard's back, as an owner, a holder or a store does."""

    def sideload(package, **manifest):
        apk = Manifest(package=package, **manifest).pack()
        device.must(f"cmd package install -r -S {len(apk)}", stdin=apk)

    return sideload


@pytest.fixture
def shelf():
    with Shelf() as shelf:
        yield shelf


@pytest.fixture
def upkeep(device, tmp_path):
    return Upkeep(device, device.facts(), ApkCache(tmp_path / "apks"))
