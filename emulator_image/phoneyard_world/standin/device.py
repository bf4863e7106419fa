"""A mock phone behind the ADB wire protocol."""

from phoneyard.android import ShellResult
from phoneyard.android.adbd import Adbd, Service, Write
from phoneyard.android.client import LOOPBACK
from phoneyard.android.wire import pack_shell
from phoneyard.errors import PhoneyardError
from phoneyard_world.engine.phone import MockPhone
from phoneyard_world.standin.programs import Programs


class StandIn:
    """Listens on loopback only, because it lets anyone in."""

    def __init__(self, phone: MockPhone, serial_number: str) -> None:
        self.phone = phone
        self.port = 0
        self._programs = Programs(phone, serial_number)
        self._adbd = Adbd(self._programs.properties, self._find_service)

    @property
    def address(self) -> str:
        return f"{LOOPBACK}:{self.port}"

    async def listen(self, port: int = 0) -> None:
        try:
            self.port = await self._adbd.listen(LOOPBACK, port)
        except OSError as error:
            raise PhoneyardError(f"a stand-in cannot listen on port {port}: {error}") from None

    async def close(self) -> None:
        await self._adbd.close()

    async def run(self, script: str) -> ShellResult:
        """Answer one shell request. A subclass can add faults here."""
        return self._programs.run(script)

    def _find_service(self, name: str) -> Service | None:
        head, _, script = name.partition(":")
        kind, *options = head.split(",")
        if kind not in ("shell", "exec") or not script:
            return None

        async def serve(write: Write) -> None:
            result = await self.run(script)
            await write(pack_shell(result) if "v2" in options else result.stdout + result.stderr)

        return serve
