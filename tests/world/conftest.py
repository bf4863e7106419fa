import pytest

from phoneyard_world import World


@pytest.fixture(scope="session")
def world():
    return World()


@pytest.fixture
def phone(world):
    return world.phone(384, 768, id="test")
