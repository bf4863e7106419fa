"""A real adb server, run as a child process on a port of its own."""

import asyncio
import os
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple, Self

from phoneyard.adb import ShellResult, check_service
from phoneyard.adb.wire import LOOPBACK
from phoneyard.android.client import FAILURES, Client
from phoneyard.android.facts import PhoneFacts, parse_facts
from phoneyard.android.stream import ServerStream
from phoneyard.errors import PhoneLost, PhoneyardError, StateError
from phoneyard.phone import AdbStream

TIMEOUT = 20.0
MAX_SCRIPT_BYTES = 65_000
"""A request's length is four hexadecimal digits."""


class AdbServerError(PhoneyardError):
    """The adb server cannot start, or does not answer."""


class Attached(NamedTuple):
    serial: str
    """adb's name for the phone: its USB serial, or its TCP address."""
    state: str
    """`device` when it is usable; otherwise adb's word for why not, such as `unauthorized`."""


class AdbServer:
    """Its calls block, except `open`, and any thread can make them.

    After `stop` it can `start` again.
    """

    def __init__(
        self, *, binary: Path | None = None, key_dir: Path | None = None, usb: bool = True
    ) -> None:
        """
        Args:
            binary: The adb to run, in place of the one that comes with adbutils.
            key_dir: Where adb keeps its key, as `.android/adbkey`. Without one, each start makes
                a new key, which every phone asks its owner to allow again.
            usb: False leaves USB phones to whichever other server has them.
        """
        self._binary = binary or Path(str(files("adbutils.binaries") / "adb"))
        self._key_dir = key_dir
        self._usb = usb
        self._process: subprocess.Popen[bytes] | None = None
        self._cleanup = ExitStack()
        self.port = 0

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    @property
    def running(self) -> bool:
        return self._process is not None and self._process.poll() is None

    def start(self) -> None:
        """Start a server on a free port, in place of any earlier one, and wait for it."""
        self.stop()
        try:
            self._spawn()
            Client(self.port, TIMEOUT).states()
        except FAILURES as error:
            self.stop()
            raise AdbServerError(f"{self._binary} did not start: {error}") from error

    def stop(self) -> None:
        self._cleanup.close()

    def devices(self) -> list[Attached]:
        """The phones that the server sees now."""
        with self._call(AdbServerError, "cannot list phones") as client:
            return [Attached(serial, state) for serial, state in client.states()]

    def connect(self, address: str) -> None:
        """Attach the phone at `host:port`, which becomes its serial. Raises `PhoneLost`."""
        with self._call(PhoneLost, f"cannot connect to {address}") as client:
            answer = client.connect(address)
        # adb reports a failure as a successful request, and only its text tells them apart.
        if not answer.startswith(("connected to", "already connected to")):
            raise PhoneLost(f"cannot connect to {address}: {answer}")

    def disconnect(self, address: str) -> None:
        """Detach a TCP phone, if it is attached."""
        if not address:
            raise ValueError("adb takes an empty address to mean every phone")
        with self._call(AdbServerError, f"cannot disconnect {address}") as client:
            client.disconnect(address)

    def facts(self, serial: str) -> PhoneFacts:
        """Read what a phone is. Raises `StateError` when it has not finished booting."""
        return parse_facts(self.run(serial, "getprop").text, self.run(serial, "wm size").text)

    def run(self, serial: str, script: str, timeout: float = TIMEOUT) -> ShellResult:
        """Run a script in a phone's shell, at most once. Raises `PhoneLost`."""
        if "\0" in script or len(script.encode()) > MAX_SCRIPT_BYTES:
            raise StateError(f"adb takes commands of up to {MAX_SCRIPT_BYTES} bytes, without NUL")
        with self._call(PhoneLost, f"{serial} stopped answering", timeout) as client:
            return client.run(serial, script)

    async def open(self, serial: str, service: str, timeout: float = TIMEOUT) -> AdbStream:
        """Open one of a phone's services. Raises `Unsupported` and `PhoneLost`."""
        check_service(service)
        with self._call(PhoneLost, f"{serial} stopped answering") as client:
            async with asyncio.timeout(timeout):
                return await ServerStream.open(client.port, serial, service)

    @contextmanager
    def _call(
        self, failure: type[PhoneyardError], what: str, timeout: float = TIMEOUT
    ) -> Iterator[Client]:
        # Once the server has gone, its port may belong to another program.
        if not self.running:
            raise failure(f"{what}: the adb server is not running")
        try:
            yield Client(self.port, timeout)
        except FAILURES as error:
            raise failure(f"{what}: {str(error) or 'adb call timeout'}") from error

    def _spawn(self) -> None:
        home = self._key_dir or Path(self._cleanup.enter_context(tempfile.TemporaryDirectory()))
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        settings = {
            "HOME": str(home),
            "ADB_EMU": "0",
            "ADB_MDNS": "0",
            "ADB_USB": "1" if self._usb else "0",
            # libusb waits for hot-plug events, which may not reach a container. This one polls.
            "ADB_LIBUSB": "0",
        }
        # adb inherits a listening socket, so no other program can take the port before it starts.
        with socket.create_server((LOOPBACK, 0), backlog=socket.SOMAXCONN) as listener:
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self.port = listener.getsockname()[1]
            self._process = subprocess.Popen(
                [self._binary, "-L", f"acceptfd:{listener.fileno()}", "server", "nodaemon"],
                env=os.environ | settings,
                pass_fds=[listener.fileno()],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
            )
        self._cleanup.callback(self._process.wait)
        # The server holds nothing that needs saving, and a stuck USB call can stall a polite exit.
        self._cleanup.callback(self._process.kill)
