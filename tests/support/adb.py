"""Stand-in phones for a real adb server to connect to, and stock adb as a user runs it."""

import asyncio
import os
import socket
import subprocess
import threading
from contextlib import asynccontextmanager, closing
from importlib.resources import files
from pathlib import Path

import pytest

from phoneyard.adb.wire import HEADER, Header
from phoneyard_world import World
from phoneyard_world.standin import StandIn

BINARIES = {"debian": Path("/usr/bin/adb"), "adbutils": Path(files("adbutils.binaries") / "adb")}


class StockAdb:
    """A user's adb, with a server on a port of its own. `env` makes other programs use that."""

    def __init__(self, version, home):
        self.binary = BINARIES[version]
        if not self.binary.exists():
            give_up = pytest.fail if os.environ.get("CI") else pytest.skip
            give_up(f"{self.binary} is missing; `apt-get install adb` brings it")
        self.home = home
        with socket.create_server(("127.0.0.1", 0)) as unused:
            port = unused.getsockname()[1]
        self.env = {
            "ADB": str(self.binary),
            "ADB_EMU": "0",
            "ADB_MDNS": "0",
            "ADB_USB": "0",
            "ANDROID_ADB_SERVER_PORT": str(port),
            "HOME": str(home),
            "PATH": os.environ["PATH"],
            "TMPDIR": str(home),
        }

    def __enter__(self):
        self.check("start-server")
        return self

    def __exit__(self, *_):
        self.run("kill-server")

    def run(self, *arguments, input=b""):
        command = [self.binary, *arguments]
        return subprocess.run(command, env=self.env, input=input, capture_output=True, timeout=60)

    def check(self, *arguments, input=b""):
        """The output of a command that must succeed."""
        done = self.run(*arguments, input=input)
        assert done.returncode == 0, done
        return done.stdout

    def start(self, *arguments):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        return subprocess.Popen([self.binary, *arguments], env=self.env, bufsize=0, **pipes)

    def connect(self, address):
        assert self.check("connect", address).startswith(b"connected to")

    def devices(self):
        return dict(line.split("\t") for line in self.check("devices").decode().splitlines()[1:-1])


class Rack:
    """Serves stand-ins from a thread, so that a test can make blocking calls to them."""

    def __init__(self):
        self._world = World()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever)
        self._plugged = []
        self._made = 0

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        for stand_in in list(self._plugged):
            self.unplug(stand_in)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def add(self, width=384, height=768, kind=StandIn):
        """Start a new stand-in. An adb server can connect to its `address`."""
        self._made += 1
        stand_in = kind(self._world.phone(width, height, id="stand-in"), f"STANDIN{self._made:04}")
        self.plug(stand_in)
        return stand_in

    def plug(self, stand_in):
        """Bring a stand-in back at the address that it had."""
        self.run(stand_in.listen(stand_in.port))
        self._plugged.append(stand_in)

    def unplug(self, stand_in):
        self._plugged.remove(stand_in)
        self.run(stand_in.close())

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(timeout=30)


class Wire:
    """An adb server's end of a connection, one message at a time."""

    def __init__(self, reader, writer):
        self._reader, self._writer = reader, writer

    @classmethod
    @asynccontextmanager
    async def to(cls, address, max_payload=4096):
        reader, writer = await asyncio.open_connection(*address.split(":"))
        with closing(writer):
            wire = cls(reader, writer)
            wire.send(b"CNXN", 0x01000001, max_payload, b"host::")
            assert (await wire.receive())[0] == b"CNXN"
            yield wire

    def send(self, command, arg0, arg1, payload=b""):
        self._writer.write(Header(command, arg0, arg1, len(payload)).pack() + payload)

    async def receive(self):
        async with asyncio.timeout(30):
            header = Header.unpack(await self._reader.readexactly(HEADER.size))
            return *header[:3], await self._reader.readexactly(header.length)

    async def open(self, ours, service):
        """The phone's id for the stream, which is 0 if it refused."""
        self.send(b"OPEN", ours, 0, service.encode() + b"\0")
        command, theirs, answered, _ = await self.receive()
        assert (command, answered) == (b"OKAY" if theirs else b"CLSE", ours)
        return theirs
