"""Node agents with a real API server, adb and broker, and stand-ins for their phones."""

import asyncio
import json
import uuid
from contextlib import AsyncExitStack, aclosing
from dataclasses import replace

from phoneyard.agent import Agent, Gauges, Pace
from phoneyard.android import AdbServer
from phoneyard.android.upkeep import ApkCache
from phoneyard.api import API_VERSION
from phoneyard.host import Host
from phoneyard.kube import Kube
from phoneyard_world.standin import UnreliableStandIn
from phoneyard_world.standin.apk import Manifest
from phoneyard_world.standin.packages import Installed
from support.farm import on_loop
from support.resources import resource
from support.waiting import eventually

BRISK = Pace(tick=0.1, probe=0.2, retry=0.1, patience=60)


class Watched(UnreliableStandIn):
    """Records its scripts. No other test has a phone with its fingerprint."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.identity.android_id = uuid.uuid4().hex[:16]
        self.apps = self.system.packages.installed
        self.scripts = []

    async def run(self, script):
        self.scripts.append(script)
        return await super().run(script)

    def install(self, package):
        self.apps[package] = Installed(Manifest(package=package), {f"/data/app/{package}": None})

    def changes(self):
        """Its scripts, less those that tell which phone it is and how it is doing."""
        reads = {
            "getprop",
            "wm size",
            "settings get secure android_id",
            "cat /proc/sys/kernel/random/boot_id",
            "dumpsys battery; df -k /data",
        }
        return [script for script in self.scripts if script not in reads]

    def probed(self, times=3):
        """Wait while the agent goes round a few times."""
        before = len(self.scripts)
        eventually(lambda: sum("df -k" in script for script in self.scripts[before:]) >= times)


class UsbAdb(AdbServer):
    """A real server, with a stand-in for USB: it lists a plugged TCP phone as if on a port."""

    def __init__(self):
        super().__init__(usb=False)
        self._ports = {}

    def plug(self, stand_in, usb, serial="0000"):
        self._ports[stand_in.address] = {"serial": serial, "usb": usb}
        return self.connect(stand_in.address)

    def unplug(self, stand_in):
        self.disconnect(stand_in.address)
        del self._ports[stand_in.address]

    async def track(self):
        async with aclosing(super().track()) as listings:
            async for listing in listings:
                yield [each._replace(**self._ports.get(each.serial, {})) for each in listing]


class Node:
    """An agent in this process, so that a test can reach its adb server and its host."""

    def __init__(self, name, farm, kubeconfig, folder):
        self.name = name
        self.adb = UsbAdb()
        self.gauges = Gauges()
        self._farm, self._kubeconfig, self._folder = farm, kubeconfig, folder
        self._running = None

    def start(self, charge_hook=None, **pace):
        self.adb.start()
        on_loop(self._start(charge_hook, replace(BRISK, **pace)))
        return self

    def stop(self):
        if running := self._running:
            self._running = None
            on_loop(self._stack.aclose())
            assert running.cancelled(), running.exception()

    async def _start(self, charge_hook, pace):
        stack = self._stack = AsyncExitStack()
        kube = await stack.enter_async_context(Kube.connect(self._kubeconfig))
        self.host = await stack.enter_async_context(
            Host(name=self.name, broker=self._farm.address, kubeconfig=self._kubeconfig)
        )
        stack.callback(self.adb.stop)
        parts = self.adb, self.host, ApkCache(self._folder / self.name), self.gauges, kube
        agent = Agent(self.name, *parts, charge_hook=charge_hook, pace=pace)
        self._running = asyncio.create_task(agent.run())
        stack.push_async_callback(asyncio.wait, [self._running])
        stack.callback(self._running.cancel)
        await agent.ready()


class Devices:
    """The PhoneDevices of the nodes whose names start with `prefix`, as an owner uses them."""

    def __init__(self, kube, prefix):
        self.prefix = prefix
        self._kube = kube
        self._profiles = []

    def all(self):
        every = on_loop(self._kube.list(API_VERSION, "PhoneDevice"))
        return [device for device in every if self.prefix in json.dumps(device)]

    def names(self):
        return [device["metadata"]["name"] for device in self.all()]

    def declare(self, stand_in, labels=None, node=None, **spec):
        name = f"{self.prefix}-{uuid.uuid4().hex[:6]}"
        tcp = {"address": stand_in.address, "nodeName": node or self.prefix}
        spec = {"admitted": True, "namespaces": ["default"], "tcp": tcp} | spec
        body = resource("PhoneDevice", name, spec)
        # The agent would add this label, but a lease that came first would find no such device.
        body["metadata"]["labels"] = {"phoneyard.dev/name": name} | (labels or {})
        on_loop(self._kube.create(body))
        return name

    def profile(self, **spec):
        selector = {"matchLabels": {"phoneyard.dev/node": self.prefix}}
        self._profiles.append(name := f"{self.prefix}-{len(self._profiles)}")
        on_loop(self._kube.create(resource("PhoneProfile", name, {"selector": selector} | spec)))

    def get(self, name):
        return on_loop(self._kube.get(API_VERSION, "PhoneDevice", name))

    def status(self, name):
        return self.get(name)["status"]

    def edit(self, name, labels=None, **spec):
        changes = {"metadata": {"labels": labels or {}}, "spec": spec}
        on_loop(self._kube.patch(API_VERSION, "PhoneDevice", name, changes=changes))

    def delete(self, name):
        on_loop(self._kube.delete(API_VERSION, "PhoneDevice", name))

    def clear(self):
        for name in self.names():
            self.delete(name)
        for name in self._profiles:
            on_loop(self._kube.delete(API_VERSION, "PhoneProfile", name))

    def on_port(self, usb, reason):
        """Wait for the one PhoneDevice on this port to give this reason, and return its name."""

        def there():
            found = [d for d in self.all() if d.get("status", {}).get("usb") == usb]
            found = [d for d in found if d["status"]["conditions"][0]["reason"] == reason]
            assert len(found) == 1, json.dumps(self.all())
            return found[0]["metadata"]["name"]

        return eventually(there)

    def when(self, name, reason):
        """Wait until the agent has seen the latest spec and gives this reason. Its message."""

        def reported():
            device = self.get(name)
            [ready] = device.get("status", {}).get("conditions") or [{}]
            current = ready.get("observedGeneration") == device["metadata"]["generation"]
            assert current and ready["reason"] == reason, json.dumps(device)
            return ready

        return eventually(reported)["message"]
