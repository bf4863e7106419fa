import pytest
from support.browser import chromium, laptop_page
from support.dashboard import Lab, entered
from support.farm import on_loop

from phoneyard.api import API_VERSION
from phoneyard.kube import Kube


@pytest.fixture
def lab(farm, store):
    with entered(Kube.connect(farm.kubeconfig)) as kube:
        lab = Lab(farm, store, kube)
        yield lab
        # An operator of a later test would act on them.
        for kind in ("RLRun", "MockAppPool"):
            for body in on_loop(kube.list(API_VERSION, kind, lab.namespace)):
                on_loop(kube.delete(API_VERSION, kind, body["metadata"]["name"], lab.namespace))


@pytest.fixture
def dashboard(lab):
    """As on a laptop, where it acts as the cluster's admin."""
    with lab.dashboard() as dashboard:
        yield dashboard


@pytest.fixture
def shared(lab):
    """As in a cluster. `shared.sign_in(lab.token(name, role))` gives a viewer."""
    with lab.dashboard(shared=True) as dashboard:
        yield dashboard


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def page(browser, dashboard):
    """Signed in. Go on with `page.goto(dashboard.url("runs"))`."""
    with laptop_page(browser, dashboard.address) as page:
        yield page
