import pytest
from support.adb import BINARIES, Rack, StockAdb
from support.farm import Farm, world_process


@pytest.fixture(scope="module", params=BINARIES)
def adb(request, tmp_path_factory):
    """Each version of stock adb in turn."""
    with StockAdb(request.param, tmp_path_factory.mktemp("adb")) as adb:
        yield adb


@pytest.fixture(scope="module")
def farm(control_plane, tmp_path_factory):
    """Shared by these tests. Its pool `world` has two phones, from `phoneyard world serve`."""
    with Farm(control_plane) as farm, world_process(farm, tmp_path_factory.mktemp("world")):
        yield farm


@pytest.fixture(scope="module")
def rack():
    with Rack() as rack:
        yield rack
