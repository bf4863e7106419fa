"""A mock phone behind the ADB wire protocol."""

from phoneyard.adb import Adbd
from phoneyard.adb.wire import LOOPBACK
from phoneyard.errors import PhoneyardError
from phoneyard_world.engine.phone import MockPhone
from phoneyard_world.standin.daemon import Daemon
from phoneyard_world.standin.identity import MODEL, PRODUCT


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
