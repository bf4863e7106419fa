"""A mock phone that a host can also open adb streams on."""

from dataclasses import replace

from phoneyard.phone import AdbStream
from phoneyard_world.engine.phone import MockPhone
from phoneyard_world.standin.daemon import Daemon


class MockPhoneWithAdb:
    """A `HostedPhone` that is `AdbCapable`. Its host must call it on the event loop."""

    def __init__(self, phone: MockPhone) -> None:
        self.id = phone.id
        self.info = replace(phone.info, capabilities=phone.info.capabilities | {"adb"})
        self.tasks = phone.tasks
        self.reset = phone.reset
        self.observe = phone.observe
        self.step = phone.step
        self.verify = phone.verify
        self.reference = phone.reference
        self.snapshot = phone.snapshot
        self.restore = phone.restore
        self._phone = phone
        self._daemon: Daemon | None = None

    async def open_adb(self, service: str) -> AdbStream:
        self._daemon = self._daemon or Daemon(self._phone, self.id)
        return await self._daemon.open_adb(service)

    def scrub(self) -> None:
        self._daemon = None
        self._phone.scrub()
