"""The adb services of a mock phone."""

from functools import partial

from phoneyard.adb import ShellResult
from phoneyard.adb.shell import Frame
from phoneyard.errors import Unsupported
from phoneyard.phone import AdbStream
from phoneyard_world.engine.phone import MockPhone
from phoneyard_world.standin import stdio
from phoneyard_world.standin.delays import Delays
from phoneyard_world.standin.files import Files
from phoneyard_world.standin.identity import Identity
from phoneyard_world.standin.pipe import Pipe, Service, ServiceStream
from phoneyard_world.standin.programs import Programs
from phoneyard_world.standin.reverses import Reverses
from phoneyard_world.standin.sh import Process, Shell
from phoneyard_world.standin.sync import serve_sync


class Daemon:
    """`AdbCapable`. It calls the phone on the event loop, so nothing may call it from elsewhere."""

    def __init__(self, phone: MockPhone, serial_number: str) -> None:
        self.phone = phone
        self.identity = Identity(serial_number)
        self.properties = self.identity.properties
        self._files = Files()
        self._programs = Programs(phone, self.identity, self._files)
        self.hardware = self._programs.hardware
        self.private = self._programs.private
        self.system = self._programs.system
        self.reverses = Reverses()
        self.screen = self._programs.screen
        self.input = self._programs.input
        self.keyboards = self._programs.keyboards
        self.delays: Delays | None = None

    async def open_adb(self, service: str) -> AdbStream:
        return ServiceStream(self._find(service))

    async def run(self, script: str) -> ShellResult | None:
        """Sees each script first. To add a fault, a subclass waits or answers in its place."""
        return None

    def _find(self, service: str) -> Service:
        head, _, script = service.partition(":")
        match head.split(","):
            case ["sync"]:
                return partial(serve_sync, self._files)
            case ["reverse"]:
                return partial(self.reverses.serve, script)
            case ["exec"]:
                return partial(self._shell, script, ["raw"])
            case ["shell", *options]:
                return partial(self._shell, script, options)
        raise Unsupported(f"a mock phone has no adb service {service[:60]!r}")

    async def _execute(self, process: Process) -> ShellResult:
        if self.delays:
            return await self.delays.slowly(self._programs.execute, process)
        return await self._programs.execute(process)

    async def _shell(self, script: str, options: list[str], received: Pipe, sent: Pipe) -> None:
        streams = (stdio.framed if "v2" in options else stdio.raw)(received, sent)
        if pty := "pty" in options or not (script or "raw" in options):
            streams = stdio.terminal(streams)
        if self.delays:
            streams = streams._replace(stdout=self.delays.paced(streams.stdout))
        shell = Shell(self._execute, self._files)
        if not script:
            status = await shell.interact(streams, prompt=pty)
        elif answer := await self.run(script):
            await streams.stdout(answer.stdout)
            await streams.stderr(answer.stderr)
            status = answer.status
        else:
            status = await shell.run(script, streams)
        if "v2" in options:
            await sent.write(Frame.EXIT.pack(bytes([status])))
