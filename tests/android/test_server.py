"""The managed adb server, and stand-ins as stock adb sees them."""

import asyncio
import json
import os
import socket
import subprocess
import sys
from contextlib import closing, suppress
from importlib.resources import files

import adbutils
import pytest
from cryptography.hazmat.primitives.asymmetric.padding import PKCS1v15
from cryptography.hazmat.primitives.asymmetric.utils import Prehashed
from cryptography.hazmat.primitives.hashes import SHA1
from cryptography.hazmat.primitives.serialization import load_pem_private_key
from support.adb import StockAdb
from support.waiting import eventually

from phoneyard.adb.wire import HEADER, Header
from phoneyard.android import AdbServer, AdbServerError
from phoneyard.android.client import Client
from phoneyard.errors import PhoneLost

STAND_INS = [sys.executable, "-m", "phoneyard", "stand-ins"]


@pytest.fixture
def closed_port():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        yield unused.getsockname()[1]


def test_a_phone_is_listed_while_it_is_connected(server, stand_in):
    device = server.connect(stand_in.address)
    assert (stand_in.address, "device", device.transport_id, "") in server.devices()
    server.disconnect(stand_in.address)
    eventually(lambda: device.transport_id not in [p.transport_id for p in server.devices()])
    with pytest.raises(PhoneLost, match="no device"):
        device.facts()


def test_a_refused_connection_is_an_error(server, closed_port):
    with pytest.raises(PhoneLost, match="refused"):
        server.connect(f"127.0.0.1:{closed_port}")


async def test_a_phone_that_hangs_up_before_it_speaks_is_an_error(server):
    async with await asyncio.start_server(lambda _, out: out.close(), "127.0.0.1", 0) as mute:
        address = f"127.0.0.1:{mute.sockets[0].getsockname()[1]}"
        with pytest.raises(PhoneLost, match=f"cannot connect to {address}"):
            await asyncio.to_thread(server.connect, address)
        server.disconnect(address)


def test_a_stopped_server_is_an_error_until_it_starts_again_with_its_key(tmp_path, stand_in):
    with AdbServer(usb=False, key_dir=tmp_path) as server:
        key = (tmp_path / ".android/adbkey").read_bytes()
        earlier = server.connect(stand_in.address)
        with Client(server.port, 10).make_connection() as connection:
            connection.send_command("host:kill")
            eventually(lambda: not server.running)
        with pytest.raises(AdbServerError, match="not running"):
            server.devices()
        server.start()
        assert server.devices() == []
        # The new server gives the same id out again, perhaps to another phone.
        assert server.connect(stand_in.address).transport_id == earlier.transport_id
        with pytest.raises(PhoneLost, match="not running"):
            earlier.run("true")
        assert (tmp_path / ".android/adbkey").read_bytes() == key
    assert not server.running


@pytest.fixture
def key_file(tmp_path):
    StockAdb("adbutils", tmp_path).check("keygen", tmp_path / "key")
    return tmp_path / "key"


async def test_a_phone_is_offered_the_vendor_keys_signature(key_file):
    token, signatures = bytes(range(20)), asyncio.Queue()

    async def challenge(reader, writer):
        with closing(writer), suppress(asyncio.IncompleteReadError, ConnectionError):
            while True:
                header = Header.unpack(await reader.readexactly(HEADER.size))
                payload = await reader.readexactly(header.length)
                if header.command == b"AUTH" and header.arg0 == 3:
                    return
                if header.command == b"AUTH":
                    signatures.put_nowait(payload)
                writer.write(Header(b"AUTH", 1, 0, len(token)).pack() + token)

    key = load_pem_private_key(key_file.read_bytes(), None)
    async with await asyncio.start_server(challenge, "127.0.0.1", 0) as locked:
        with AdbServer(usb=False, vendor_key=key_file) as server:
            address = f"127.0.0.1:{locked.sockets[0].getsockname()[1]}"
            # adb may report a connection before it notices that the phone has hung up.
            with suppress(PhoneLost):
                await asyncio.to_thread(server.connect, address)
    offered = [signatures.get_nowait() for _ in range(signatures.qsize())]
    assert key.sign(token, PKCS1v15(), Prehashed(SHA1())) in offered


def test_a_vendor_key_that_adb_would_skip_is_refused(key_file):
    key_file.write_text(key_file.with_suffix(".pub").read_text())
    with pytest.raises(AdbServerError, match="not a key"):
        AdbServer(usb=False, vendor_key=key_file).start()


def test_adbutils_starts_no_daemon_when_it_cannot_connect(closed_port, monkeypatch):
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: pytest.fail("a daemon was started"))
    with pytest.raises(ConnectionRefusedError):
        Client(closed_port, 10).server_version()


@pytest.mark.parametrize("content", [None, "#!/bin/sh\nexit 1\n"])
def test_a_broken_binary_is_named(tmp_path, content):
    binary = tmp_path / "broken-adb"
    if content:
        binary.write_text(content)
        binary.chmod(0o755)
    with pytest.raises(AdbServerError, match="broken-adb did not start"):
        AdbServer(binary=binary, usb=False).start()


def test_stock_clients_can_use_a_stand_in(server, stand_in):
    def adb(*arguments):
        command = [files("adbutils.binaries") / "adb", "-P", str(server.port), *arguments]
        settings = {"ANDROID_SERIAL": stand_in.address, "ADB_EMU": "0", "ADB_MDNS": "0"}
        return subprocess.run(
            command, env=os.environ | settings, input=b"unread", capture_output=True, timeout=30
        )

    assert adb("shell", "wm size").stdout == b"Physical size: 384x768\n"
    assert len(adb("exec-out", "screencap").stdout) == 16 + 384 * 768 * 4
    unknown = adb("shell", "vi")
    assert (unknown.returncode, unknown.stdout) == (127, b"")
    assert b"not found" in unknown.stderr

    over_v1 = adbutils.AdbDevice(Client(server.port, 30), stand_in.address)
    with over_v1.open_shell("pm clear org.missing; echo $?") as shell:
        assert sorted(shell.conn.makefile().read().split()) == ["1", "Failed"]


def test_a_stand_in_hangs_up_on_noise_and_goes_on(server, stand_in):
    with socket.create_connection(("127.0.0.1", stand_in.port), timeout=30) as stranger:
        stranger.sendall(b"x" * 24)
        assert stranger.recv(1) == b""
    assert server.connect(stand_in.address).facts().stand_in


def test_the_command_serves_stand_ins_until_it_is_told_to_stop(server):
    command = [*STAND_INS, "--count", "2", "--width", "200", "--height", "400"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            _, second = json.loads(process.stdout.readline())
            facts = server.connect(second).facts()
        finally:
            process.terminate()
        assert (process.wait(30), process.stderr.read()) == (0, b"")
    server.disconnect(second)
    assert (facts.serial_number, facts.width, facts.height) == ("STANDIN0002", 200, 400)
    assert facts.stand_in and facts.booted


@pytest.mark.parametrize(("ports", "why"), [("{},x", "one port for each"), ("{}", "cannot listen")])
def test_the_command_refuses_ports_that_it_cannot_use(stand_in, ports, why):
    command = [*STAND_INS, "--ports", ports.format(stand_in.port)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    assert why in done.stderr
