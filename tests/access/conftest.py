import time
from collections import Counter
from types import SimpleNamespace

import pytest
from access.lab import Lab, Plugin

from phoneyard.access import configuration, credential, kubeconfig, login
from phoneyard.broker.access import Access, answers
from phoneyard.kube import Kube, transport


@pytest.fixture(scope="package")
def lab(tmp_path_factory):
    lab = Lab(tmp_path_factory.mktemp("lab"))
    with lab.running():
        lab.install()
        yield lab


@pytest.fixture
def nowhere(monkeypatch, tmp_path):
    """Hides the cluster, or the pod, that the tests are run in."""
    for name in ("KUBECONFIG", "KUBERNETES_SERVICE_HOST"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr(kubeconfig, "SERVICE_ACCOUNT", tmp_path / "serviceaccount")


@pytest.fixture
def clock(monkeypatch):
    """The caches' time, which stands still until `clock.now` is changed."""
    clock = SimpleNamespace(now=time.time())
    monkeypatch.setattr(answers, "monotonic", lambda: clock.now)
    for module in (configuration, credential, login, transport):
        monkeypatch.setattr(module, "time", SimpleNamespace(time=lambda: clock.now))
    return clock


@pytest.fixture
def plugin(tmp_path):
    return Plugin(tmp_path)


class CountingKube(Kube):
    """Counts lists, and reviews by kind. While `gate` is set to an event, reviews wait for it."""

    def __init__(self, *args):
        super().__init__(*args)
        self.calls, self.gate = Counter(), None

    async def create(self, body):
        self.calls[body["kind"]] += 1
        if self.gate:
            await self.gate.wait()
        return await super().create(body)

    async def _list(self, *args):
        self.calls["list"] += 1
        return await super()._list(*args)


@pytest.fixture
async def kube(lab):
    async with CountingKube.connect(lab.kubeconfig) as kube:
        yield kube


@pytest.fixture
def access(lab, kube):
    return Access(kube, lab.farm.pem)
