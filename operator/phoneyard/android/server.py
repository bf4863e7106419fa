"""A real adb server, run as a child process on a port of its own."""

import asyncio
import os
import re
import socket
import subprocess
import tempfile
from collections.abc import AsyncGenerator, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from importlib.resources import files
from pathlib import Path
from typing import Self

from cryptography.hazmat.primitives.asymmetric.rsa import RSAPrivateKey
from cryptography.hazmat.primitives.serialization import load_pem_private_key

from phoneyard.adb.wire import read_length
from phoneyard.android.client import FAILURES, Client
from phoneyard.android.device import TIMEOUT, Device
from phoneyard.android.listing import Attached, parse_listing
from phoneyard.errors import PhoneLost, PhoneyardError
from phoneyard.proto.network import LOOPBACK

_TRACK = b"host:track-devices-l"


class AdbServerError(PhoneyardError):
    """The adb server cannot start, or does not answer."""


class AdbServer:
    """Its calls block, except `track`, and any thread can make them.

    After `stop` it can `start` again.
    """

    def __init__(
        self,
        *,
        binary: Path | None = None,
        key_dir: Path | None = None,
        vendor_key: Path | None = None,
        usb: bool = True,
    ) -> None:
        """
        Args:
            binary: The adb to run, in place of the one that comes with adbutils.
            key_dir: Where adb keeps its key, as `.android/adbkey`. Without one, each start makes
                a new key, which every phone asks its owner to allow again.
            vendor_key: A private key that phones already trust, as `adb keygen` writes it. It is
                only read, so it can be mounted from a Secret.
            usb: False leaves USB phones to whichever other server has them.
        """
        self._binary = binary or Path(str(files("adbutils.binaries") / "adb"))
        self._key_dir = key_dir
        self._vendor_key = vendor_key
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
        # adb only logs a key that it cannot load, and every phone would then be unauthorized.
        if self._vendor_key and not _is_private_key(self._vendor_key):
            raise AdbServerError(f"{self._vendor_key} is not a key that `adb keygen` wrote")
        try:
            self._spawn()
            Client(self.port, TIMEOUT).ask("host:devices")
        except FAILURES as error:
            self.stop()
            raise AdbServerError(f"{self._binary} did not start: {error}") from error

    def stop(self) -> None:
        self._cleanup.close()

    def devices(self) -> list[Attached]:
        """The phones that the server sees now."""
        with self._call(self._process, AdbServerError, "cannot list phones") as client:
            return parse_listing(client.ask("host:devices-l"))

    async def track(self) -> AsyncGenerator[list[Attached]]:
        """Yield what `devices` would return, now and at each change, however brief.

        Raises `AdbServerError` when the server exits, or stops answering.
        """
        with self._call(self._process, AdbServerError, "cannot follow the phones") as client:
            async with asyncio.timeout(TIMEOUT):
                reader, writer = await asyncio.open_connection(LOOPBACK, client.port)
            with closing(writer):
                writer.write(b"%04x%b" % (len(_TRACK), _TRACK))
                if await self._await_bytes(reader, 4) != b"OKAY":
                    raise AdbServerError(f"{self._binary} does not know {_TRACK.decode()}")
                while True:
                    length = read_length(await self._await_bytes(reader, 4))
                    listing = await self._await_bytes(reader, length)
                    yield parse_listing(listing.decode(errors="replace"))

    def device(self, transport_id: int) -> Device:
        """A phone of this start of the server, since the next one gives out the same ids again."""
        call = partial(self._call, self._process, PhoneLost, "the phone stopped answering")
        return Device(transport_id, call)

    def connect(self, address: str) -> Device:
        """Attach the phone at `host:port`, which becomes its serial. Raises `PhoneLost`."""
        with self._call(self._process, PhoneLost, f"cannot connect to {address}") as client:
            answer = client.connect(address)
            attached = parse_listing(client.ask("host:devices-l"))
        # adb reports a failure as a successful request, and only its text tells them apart.
        if connected := re.fullmatch(r"(?:already )?connected to (.+)", answer):
            for phone in attached:
                if phone.serial == connected[1] and not phone.usb:
                    return self.device(phone.transport_id)
            answer = "it dropped at once"
        raise PhoneLost(f"cannot connect to {address}: {answer}")

    def disconnect(self, address: str) -> None:
        """Detach a TCP phone, if it is attached."""
        if not address:
            raise ValueError("adb takes an empty address to mean every phone")
        with self._call(self._process, AdbServerError, f"cannot disconnect {address}") as client:
            client.disconnect(address)

    async def _await_bytes(self, reader: asyncio.StreamReader, count: int) -> bytes:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(TIMEOUT):
                    return await reader.readexactly(count)
            # Silence means that nothing has changed, or that the server is stuck.
            await asyncio.to_thread(self.devices)

    @contextmanager
    def _call(
        self,
        process: subprocess.Popen[bytes] | None,
        failure: type[PhoneyardError],
        what: str,
        timeout: float = TIMEOUT,
    ) -> Iterator[Client]:
        # Once the server has gone, its port may belong to another program.
        if process is None or process.poll() is not None:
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
            "ADB_VENDOR_KEYS": str(self._vendor_key or ""),
            "ADB_EMU": "0",
            "ADB_MDNS": "0",
            "ADB_USB": "1" if self._usb else "0",
            # libusb waits for hot-plug events, which may not reach a container. This one polls.
            "ADB_LIBUSB": "0",
            # Each connection has new threads, and glibc would keep a megabyte for each in turn.
            "MALLOC_ARENA_MAX": "1",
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


def _is_private_key(path: Path) -> bool:
    try:
        return isinstance(load_pem_private_key(path.read_bytes(), None), RSAPrivateKey)
    except (OSError, TypeError, ValueError):
        return False
