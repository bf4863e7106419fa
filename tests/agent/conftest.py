import asyncio
import json
import uuid
from contextlib import AsyncExitStack

import pytest
from support.adb import Rack
from support.farm import on_loop
from support.outage import api_link
from support.resources import install_crds
from support.waiting import eventually

from phoneyard.agent import Agent
from phoneyard.android import AdbServer
from phoneyard.api import API_VERSION
from phoneyard.host import Host
from phoneyard.kube import Kube


class Devices:
    """The PhoneDevices, as an owner uses them."""

    def __init__(self, kube, node):
        self._kube = kube
        self._node = node

    def here(self):
        every = on_loop(self._kube.list(API_VERSION, "PhoneDevice"))
        return [d for d in every if d.get("status", {}).get("node") == self._node]

    def declare(self, stand_in, labels=None, **spec):
        name = f"{self._node}-{stand_in.port}"
        tcp = {"address": stand_in.address, "nodeName": self._node}
        spec = {"admitted": True, "namespaces": ["default"], "tcp": tcp} | spec
        metadata = {"name": name, "labels": labels or {}}
        body = {"apiVersion": API_VERSION, "kind": "PhoneDevice", "metadata": metadata}
        on_loop(self._kube.create(body | {"spec": spec}))
        return name

    def get(self, name):
        return on_loop(self._kube.get(API_VERSION, "PhoneDevice", name))

    def edit(self, name, labels=None, **spec):
        changes = {"metadata": {"labels": labels or {}}, "spec": spec}
        on_loop(self._kube.patch(API_VERSION, "PhoneDevice", name, changes=changes))

    def delete(self, name):
        on_loop(self._kube.delete(API_VERSION, "PhoneDevice", name))

    def when(self, name, state):
        """Wait until the agent has seen the latest spec, and reports this state."""

        def reported():
            device = self.get(name)
            status = device.get("status", {})
            current = status.get("observedGeneration") == device["metadata"]["generation"]
            assert current and status["state"] == state, json.dumps(device)
            return device

        return eventually(reported)


@pytest.fixture
def node():
    return f"node-{uuid.uuid4().hex[:8]}"


@pytest.fixture
def rack():
    with Rack() as rack:
        yield rack


@pytest.fixture
def adb():
    with AdbServer(usb=False) as server:
        yield server


@pytest.fixture
def link(control_plane, tmp_path):
    with api_link(control_plane, tmp_path) as link:
        yield link


@pytest.fixture
def devices(control_plane, node):
    install_crds(control_plane)
    stack = AsyncExitStack()
    kube = on_loop(stack.enter_async_context(Kube.connect(control_plane.kubeconfig)))
    devices = Devices(kube, node)
    yield devices
    for device in devices.here():
        devices.delete(device["metadata"]["name"])
    on_loop(stack.aclose())


@pytest.fixture
def agent(node, link, devices, rack, adb, farm):
    """An agent in this process, so that a test can reach its adb server. Yields its host."""
    stack = AsyncExitStack()

    async def start():
        kube = await stack.enter_async_context(Kube.connect(link.kubeconfig))
        host = await stack.enter_async_context(
            Host(name=node, broker=farm.address, kubeconfig=link.kubeconfig)
        )
        agent = Agent(node, kube, adb, host, interval=0.1)
        running = asyncio.create_task(agent.run())
        stack.push_async_callback(asyncio.wait, [running])
        stack.callback(running.cancel)
        await agent.ready()
        return host, running

    host, running = on_loop(start())
    yield host
    on_loop(stack.aclose())
    assert running.cancelled(), running.exception()
