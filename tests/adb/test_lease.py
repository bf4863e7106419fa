"""Stock adb through a lease: the holder's own server, the endpoint, gRPC, a host, and a phone."""

import asyncio
import io
import random
import socket
from contextlib import AsyncExitStack
from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image
from support.adb import StockAdb, Wire
from support.farm import Cable, on_loop
from support.waiting import eventually

from phoneyard import AsyncClient
from phoneyard.adb import serve_adb
from phoneyard.android import AdbPhone, AdbServer
from phoneyard.errors import LeaseLost, Unsupported
from phoneyard.phone import ImageSpec
from phoneyard_world.standin import StandIn

DATA = random.Random(0).randbytes(5_000_000)
DEVICE = {"selector": "rack=adb"}
WORLD = {"pool": "world"}


class Echoing(StandIn):
    """Has something that listens on port 7."""

    async def open_adb(self, service):
        return await super().open_adb("exec:cat" if service == "tcp:7" else service)


class Unscrubbed(AdbPhone):
    scrub = AdbPhone.forget_episode


@pytest.fixture(scope="module")
def server(farm, rack):
    """The farm's adb server, with two phones."""
    with AdbServer(usb=False) as server:
        phones = []
        for number in range(2):
            address = rack.add(kind=Echoing).address
            phones.append(Unscrubbed(server.connect(address), id=f"device-{number}"))
        farm.host(phones, labels={"rack": "adb"})
        yield server


@pytest.fixture
def attach(farm, server):
    """Leases a phone, and connects an adb to it."""
    cleanup = AsyncExitStack()

    async def lease(adb, wanted, relay=False, **options):
        client = farm.connect(AsyncClient, relay=relay, **options)
        lease = await (await cleanup.enter_async_context(client)).lease(**wanted)
        [phone], losses = lease.phones, []
        serial = await cleanup.enter_async_context(serve_adb(phone, losses.append))
        cleanup.push_async_callback(asyncio.to_thread, adb.run, "disconnect", serial)
        await asyncio.to_thread(adb.connect, serial)
        return SimpleNamespace(lease=lease, phone=phone, serial=serial, losses=losses)

    yield lambda *arguments, **options: on_loop(lease(*arguments, **options))
    on_loop(cleanup.aclose())


def echoes(cat, line):
    cat.stdin.write(line)
    return cat.stdout.readline() == line


@pytest.mark.parametrize("relay", [False, True], ids=["direct", "relayed"])
@pytest.mark.parametrize("wanted", [DEVICE, WORLD], ids=["device", "world"])
def test_shell_push_pull_and_screencap(adb, attach, tmp_path, wanted, relay):
    held = attach(adb, wanted, relay)
    assert adb.devices()[held.serial] == "device"
    phone = "-s", held.serial

    done = adb.run(*phone, "shell", "cat; echo sorry >&2; exit 3", input=DATA)
    assert (done.returncode, done.stderr, done.stdout == DATA) == (3, b"sorry\n", True)

    (tmp_path / "out").write_bytes(DATA)
    adb.check(*phone, "push", tmp_path / "out", "/data/local/tmp/file")
    adb.check(*phone, "pull", "/data/local/tmp/file", tmp_path / "back")
    assert (tmp_path / "back").read_bytes() == DATA

    adb.check(
        *phone, "shell", "monkey -p com.android.contacts -c android.intent.category.LAUNCHER 1"
    )
    seen = on_loop(held.phone.observe(image=ImageSpec(format="png")))
    assert seen.package == "com.android.contacts"
    adb.check(*phone, "shell", "screencap", "-p", "/sdcard/screen.png")
    adb.check(*phone, "pull", "/sdcard/screen.png", tmp_path / "screen.png")
    printed = adb.check(*phone, "exec-out", "screencap", "-p")
    assert printed == (tmp_path / "screen.png").read_bytes()
    images = (Image.open(io.BytesIO(png)).convert("RGB") for png in (printed, seen.image))
    assert np.array_equal(*images)


def test_a_forward_reaches_a_port_of_the_phone(adb, attach):
    port = int(adb.check("-s", attach(adb, DEVICE).serial, "forward", "tcp:0", "tcp:7"))
    with socket.create_connection(("127.0.0.1", port), timeout=30) as connection:
        connection.sendall(b"there and back\n")
        assert connection.makefile("rb").readline() == b"there and back\n"


@pytest.mark.parametrize(("wanted", "relay"), [(DEVICE, False), (WORLD, True)])
def test_streams_end_with_the_lease(adb, attach, farm, wanted, relay):
    held = attach(adb, wanted, relay)
    with adb.start("-s", held.serial, "shell", "cat") as cat:
        assert echoes(cat, b"held\n")
        farm.client().revoke(held.lease.id, reason="for maintenance")
        assert cat.stdout.read() == b""
    [loss] = held.losses
    assert isinstance(loss, LeaseLost)
    assert "for maintenance" in str(loss)
    eventually(lambda: adb.devices()[held.serial] == "offline")
    assert adb.run("-s", held.serial, "shell", "true").returncode
    with pytest.raises(LeaseLost):
        on_loop(held.phone.open_adb("sync:"))


def test_a_relayed_phone_outlives_a_break_in_the_relay(adb, attach, farm):
    with Cable(farm.address) as cable:
        held = attach(adb, WORLD, relay=True, broker=cable.address)
        with adb.start("-s", held.serial, "shell", "cat") as cat:
            assert echoes(cat, b"before\n")
            cable.unplugged = True
            cable.cut()
            assert cat.stdout.read() == b""
        eventually(lambda: cable.refused)
        cable.unplugged = False
        eventually(lambda: adb.check("-s", held.serial, "shell", "echo after") == b"after\n")
        assert not held.losses
        on_loop(held.lease.release())


@pytest.mark.parametrize(("wanted", "relay"), [(DEVICE, False), (WORLD, True)])
def test_a_command_that_ignores_its_input_still_gives_all_its_output(adb, attach, wanted, relay):
    phone = "-s", attach(adb, wanted, relay).serial
    screen = adb.check(*phone, "exec-out", "screencap")
    done = adb.run(*phone, "shell", "screencap; exit 4", input=DATA * 4)
    assert (done.returncode, done.stdout == screen) == (4, True)


def test_an_idle_device_goes_offline_with_its_lease(adb, attach):
    held = attach(adb, WORLD)
    on_loop(held.lease.release())
    eventually(lambda: adb.devices()[held.serial] == "offline")


def test_the_next_holder_of_a_world_phone_finds_no_files(adb, attach):
    first, _other = attach(adb, WORLD), attach(adb, WORLD)
    assert not first.phone.info.stand_in
    assert b"secret" in adb.check("-s", first.serial, "shell", "cd sdcard; touch secret; ls")
    on_loop(first.lease.release())
    second = attach(adb, WORLD)
    assert second.phone.id == first.phone.id
    assert adb.check("-s", second.serial, "shell", "ls /sdcard") == b"Download\n"


@pytest.fixture
def other_adb(tmp_path):
    """Ask for it before `attach`, whose `adb disconnect` would start a stopped server again."""
    with StockAdb("adbutils", tmp_path) as adb:
        yield adb


def test_one_holders_kill_server_spares_the_farm_and_other_holders(adb, other_adb, attach, server):
    ours, theirs = attach(adb, DEVICE), attach(other_adb, DEVICE)
    with other_adb.start("-s", theirs.serial, "shell", "cat") as cat:
        assert echoes(cat, b"before\n")
        adb.check("-s", ours.serial, "kill-server")
        assert ours.serial not in adb.devices()
        assert echoes(cat, b"after\n")
        assert server.running
    adb.connect(ours.serial)
    assert adb.check("-s", ours.serial, "shell", "echo back") == b"back\n"


@pytest.mark.parametrize("adb", ["adbutils"], indirect=True)
@pytest.mark.parametrize("wanted", [DEVICE, WORLD], ids=["device", "world"])
async def test_the_host_refuses_what_reaches_beyond_the_phone(adb, attach, server, wanted):
    held = attach(adb, wanted)
    serial = server.devices()[1].serial
    reasons = {
        "host:kill": "farm's adb server",
        f"host-serial:{serial}:get-state": "farm's adb server",
        "reverse:list-forward": "use a forward",
        "reboot:": "off the farm",
    }
    async with Wire.to(held.serial) as wire:
        for service, reason in reasons.items():
            assert not await wire.open(1, service)
            with pytest.raises(Unsupported, match=reason):
                on_loop(held.phone.open_adb(service))
        assert await wire.open(1, "sync:")
    assert [phone.state for phone in server.devices()] == ["device"] * 2


@pytest.mark.parametrize("relay", [False, True], ids=["direct", "relayed"])
async def test_writing_past_the_end_of_a_stream_loses_no_output(farm, relay):
    async with farm.connect(AsyncClient, relay=relay) as client, client.lease(**WORLD) as lease:
        stream = await lease.phones[0].open_adb("exec:echo one; echo two; screencap")
        for _ in range(10):
            await stream.write(DATA)
        output = b""
        while data := await stream.read():
            output += data
        await stream.close()
    assert (output[:8], len(output)) == (b"one\ntwo\n", 8 + 16 + 128 * 256 * 4)
