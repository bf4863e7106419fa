import pytest
from hypothesis.internal.conjecture import providers

from phoneyard_world import World


@pytest.fixture(autouse=True)
def _same_inputs_whatever_is_imported(monkeypatch):
    """Hypothesis mixes in the constants of every module that earlier tests have loaded."""
    none = providers.Constants()
    monkeypatch.setattr(providers, "_get_local_constants", lambda: none)


@pytest.fixture(scope="session")
def world():
    return World()
