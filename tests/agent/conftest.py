import uuid
from contextlib import AsyncExitStack, ExitStack

import pytest
from support.adb import Rack
from support.agent import Devices, Node, Watched
from support.farm import on_loop
from support.outage import api_link
from support.resources import install_crds

from phoneyard.cli.app import app
from phoneyard.kube import Kube


@pytest.fixture(scope="module")
def rack():
    with Rack() as rack:
        yield rack


@pytest.fixture
def new_phone(rack):
    made = []

    def new_phone():
        made.append(rack.add(kind=Watched))
        return made[-1]

    yield new_phone
    for stand_in in made:
        stand_in.hung = stand_in.wedged = False


@pytest.fixture
def link(control_plane, tmp_path):
    with api_link(control_plane, tmp_path) as link:
        yield link


@pytest.fixture
def devices(control_plane):
    install_crds(control_plane)
    stack = AsyncExitStack()
    kube = on_loop(stack.enter_async_context(Kube.connect(control_plane.kubeconfig)))
    devices = Devices(kube, f"node-{uuid.uuid4().hex[:8]}")
    yield devices
    devices.clear()
    on_loop(stack.aclose())


@pytest.fixture
def new_node(devices, link, rack, farm, tmp_path):
    """The first is the one that `devices` declares phones on, and reaches the API by `link`."""
    with ExitStack() as running:

        def new_node(suffix=""):
            kubeconfig = farm.kubeconfig if suffix else link.kubeconfig
            node = Node(devices.prefix + suffix, farm, kubeconfig, tmp_path)
            running.callback(node.stop)
            return node

        yield new_node


@pytest.fixture
def node(new_node):
    return new_node().start()


@pytest.fixture
def lease(farm):
    def lease(name, namespace="default", timeout=30, **options):
        selector = f"phoneyard.dev/name={name}"
        return farm.client(namespace).lease(
            selector=selector, holder="tester", timeout=timeout, **options
        )

    return lease


@pytest.fixture
def command(control_plane, monkeypatch):
    """Runs `phoneyard devices` in this process. Its errors are raised."""
    monkeypatch.setenv("KUBECONFIG", str(control_plane.kubeconfig))
    return lambda *arguments: app(["devices", *arguments], standalone_mode=False)
