"""A mock phone behind the ADB wire protocol."""

import uuid

from phoneyard.adb import Adbd
from phoneyard.errors import PhoneyardError
from phoneyard.phone import AdbStream
from phoneyard.proto.network import LOOPBACK
from phoneyard_world.engine.phone import MockPhone
from phoneyard_world.standin.daemon import Daemon
from phoneyard_world.standin.identity import MODEL, PRODUCT
from phoneyard_world.standin.pipe import Pipe, ServiceStream


class StandIn(Daemon):
    def __init__(self, phone: MockPhone, serial_number: str) -> None:
        super().__init__(phone, serial_number)
        self.port = 0
        self._adbd = Adbd(self, PRODUCT, MODEL)

    @property
    def address(self) -> str:
        return f"{LOOPBACK}:{self.port}"

    async def listen(self, port: int = 0) -> None:
        try:
            self.port = await self._adbd.listen(port)
        except OSError as error:
            raise PhoneyardError(f"a stand-in cannot listen on port {port}: {error}") from None

    async def close(self) -> None:
        await self._adbd.close()

    async def open_adb(self, service: str) -> AdbStream:
        if service == "reboot:":
            return ServiceStream(self._take_reboot_order)
        return await super().open_adb(service)

    def reboot(self) -> None:
        """It is back at once, with its apps and files."""
        self.identity.boot_id = str(uuid.uuid4())
        self.hardware.frozen_level = None
        self.system.processes.orphans.clear()
        self._adbd.drop()

    async def _take_reboot_order(self, received: Pipe, sent: Pipe) -> None:
        self.reboot()
