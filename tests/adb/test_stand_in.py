"""What stock adb can do with a stand-in, and the farm's streams to one."""

import asyncio
import os
import pty
import random
import struct
import subprocess

import pytest
from support.waiting import eventually

from phoneyard.android import AdbPhone, AdbServer, stream
from phoneyard.errors import PhoneLost, Unsupported
from phoneyard_world.standin import StandIn, files

DATA = random.Random(0).randbytes(3_000_000)


@pytest.fixture
def phone(adb, rack):
    """The arguments that pick a new stand-in."""
    stand_in = rack.add()
    adb.connect(stand_in.address)
    yield "-s", stand_in.address
    adb.check("disconnect", stand_in.address)


def test_a_folder_goes_there_and_back(adb, phone, tmp_path):
    tree = {"a b/it's \u00e9": b"one", "a b/deep/empty": b"", "top,1": DATA[:70_000]}
    for name, data in tree.items():
        (tmp_path / "out" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "out" / name).write_bytes(data)
    os.utime(tmp_path / "out/top,1", (0, 1_000_000))
    adb.check(*phone, "push", tmp_path / "out", "/sdcard")
    assert adb.check(*phone, "shell", "ls /sdcard/out") == b"a b\ntop,1\n"
    assert b" 70000 1970-01-12 13:46 top,1" in adb.check(*phone, "shell", "ls -l /sdcard/out")
    adb.check(*phone, "pull", "/sdcard/out", tmp_path / "back")
    assert {name: (tmp_path / "back" / name).read_bytes() for name in tree} == tree


@pytest.mark.parametrize(
    ("target", "why"), [("/big", b"Read-only file system"), ("/sdcard/big", b"No space left")]
)
def test_a_push_that_fails_says_why_and_leaves_nothing(
    adb, phone, tmp_path, monkeypatch, target, why
):
    monkeypatch.setattr(files, "CAPACITY", 100_000)
    (tmp_path / "big").write_bytes(DATA)
    pushed = adb.run(*phone, "push", tmp_path / "big", target)
    assert pushed.returncode == 1
    assert why in pushed.stdout + pushed.stderr
    pulled = adb.run(*phone, "pull", target, tmp_path / "back")
    assert pulled.returncode == 1
    assert b"does not exist" in pulled.stdout + pulled.stderr


def test_a_shell_without_a_command_runs_its_input(adb, phone):
    done = adb.run(*phone, "shell", input=b"cd sdcard\npwd\nls nothing\nexit 7\necho late\n")
    assert (done.returncode, done.stdout) == (7, b"/sdcard\n")
    assert b"No such file" in done.stderr


def test_a_person_can_type_at_the_shell(adb, phone):
    ours, theirs = pty.openpty()
    with os.fdopen(ours, "r+b", 0) as terminal:
        command = [adb.binary, *phone, "shell"]
        shell = subprocess.Popen(command, env=adb.env, stdin=theirs, stdout=theirs)
        os.close(theirs)
        for keys, shown in [
            (b"", b"standin:/ $ "),
            (b"cd sdcarf\x7fd\r", b"cd sdcarf\b \bd\r\nstandin:/sdcard $ "),
            (b"cat\rhi\r", b"cat\r\nhi\r\nhi\r\n"),
            (b"\x03", b"^C\r\nstandin:/sdcard $ "),
        ]:
            terminal.write(keys)
            assert b"".join(terminal.read(1) for _ in shown) == shown
        terminal.write(b"\x04")
        assert shell.wait(30) == 130


@pytest.mark.parametrize(
    ("script", "why"),
    [
        ("cd /sdcard; echo 'cat f | sh' > f; cat f | sh", b"too many shells"),
        ("echo aaaa | grep -E '(a+)+b'", b"patterns have only"),
        ("cd /sdcard; screencap > f; cat" + " f" * 20 + " | cat >/dev/null", b"pipe holds"),
        ("ls -Z", b"-Z not recognized"),
        ("rm -r /sdcard", b"Read-only"),
    ],
    ids=["depth", "pattern", "pipe", "flag", "root"],
)
def test_what_is_past_a_stand_ins_limits_is_named(adb, phone, script, why):
    assert why in adb.run(*phone, "shell", script).stderr


class Hanging(StandIn):
    async def open_adb(self, service):
        if service == "tcp:1":
            await asyncio.Event().wait()
        return await super().open_adb(service)

    async def run(self, script):
        if script == "deaf":
            await asyncio.Event().wait()


@pytest.fixture(scope="module")
def server():
    with AdbServer(usb=False) as server:
        yield server


@pytest.fixture
def farm_phone(server, rack):
    stand_in = rack.add(kind=Hanging)
    yield AdbPhone(server.connect(stand_in.address))
    server.disconnect(stand_in.address)


async def test_what_is_written_before_a_close_arrives(farm_phone):
    upload = await farm_phone.open_adb("exec:cat > /sdcard/f")
    await upload.write(DATA)
    await upload.close()
    await upload.write(b"dropped")
    eventually(lambda: farm_phone.state.run("cat /sdcard/f").stdout == DATA)


async def test_output_survives_input_that_the_command_did_not_read(farm_phone):
    opened = await farm_phone.open_adb("exec:screencap")
    await opened.write(DATA * 10)
    output = b""
    while data := await opened.read():
        output += data
    await opened.close()
    assert (struct.unpack_from("<2I", output), len(output)) == ((384, 768), 16 + 384 * 768 * 4)


async def test_closing_frees_a_reader_and_a_writer_that_wait(farm_phone, monkeypatch):
    monkeypatch.setattr(stream, "LINGER", 0.1)
    opened = await farm_phone.open_adb("exec:deaf")
    waiting = [asyncio.create_task(call) for call in (opened.read(), opened.write(DATA * 30))]
    await asyncio.to_thread(farm_phone.observe)
    assert not any(task.done() for task in waiting)
    await opened.close()
    assert await asyncio.gather(*waiting) == [b"", None]


async def test_an_open_that_fails_says_why(server, rack):
    stand_in = rack.add(kind=Hanging)
    phone = AdbPhone(server.connect(stand_in.address))
    with pytest.raises(Unsupported, match="the phone refused"):
        await phone.open_adb("tcp:2")
    with pytest.raises(Unsupported, match="farm's adb server"):
        await phone.open_adb("host:kill")
    with pytest.raises(PhoneLost, match="timeout"):
        await phone.device.open("tcp:1", timeout=0.2)
    server.disconnect(stand_in.address)
    with pytest.raises(PhoneLost, match=r"no device|offline"):
        await phone.open_adb("sync:")
