import pytest
from support.adb import Rack
from support.emulator import TOKEN, StandInEmulator
from support.farm import Farm


@pytest.fixture(scope="module")
def farm(control_plane):
    with Farm(control_plane) as farm:
        yield farm


@pytest.fixture
def rack():
    with Rack() as rack:
        yield rack


@pytest.fixture
def emulator(rack):
    return rack.add(kind=StandInEmulator)


@pytest.fixture
def token_file(tmp_path):
    (path := tmp_path / "token").write_text(TOKEN)
    return path
