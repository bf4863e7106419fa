import pytest
from support.adb import BINARIES, Rack, StockAdb


@pytest.fixture(scope="session", params=BINARIES)
def adb(request, tmp_path_factory):
    """Each version of stock adb in turn."""
    with StockAdb(request.param, tmp_path_factory.mktemp("adb")) as adb:
        yield adb


@pytest.fixture(scope="session")
def rack():
    with Rack() as rack:
        yield rack
