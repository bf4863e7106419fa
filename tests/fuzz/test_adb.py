"""Both ends of ADB's protocols, the emulator's console, and a stand-in's shell."""

import asyncio
import logging
import shlex
import socket
import struct
import threading
from contextlib import closing, nullcontext, suppress

import pytest
from hypothesis import strategies as st
from support.fuzzing import fuzz
from support.mutations import NOISE, mutated

from phoneyard.adb import check_service
from phoneyard.adb.shell import Frame
from phoneyard.adb.wire import HEADER, MAX_PAYLOAD, VERSION, Header
from phoneyard.android.client import FAILURES, Client
from phoneyard.android.console import run_script
from phoneyard.android.device import Device
from phoneyard.emulator.console import Console
from phoneyard.errors import PhoneLost, PhoneyardError, Unsupported
from phoneyard.proto.network import LOOPBACK
from phoneyard_world.standin import StandIn
from phoneyard_world.standin.apk import Manifest, read_apk
from phoneyard_world.standin.syntax import expand, parse

SCRIPTS = (
    "cd /sdcard && mkdir -p a/b; echo 'x y' \"$?\" >> a/f 2>&1 || false; cat a/f | grep -E 'x|z'",
    "sh -c 'ls -lA /sdcard; exit 3'; touch /sdcard/f; sha256sum /sdcard/f; rm -rf /sdcard/f &",
    "realpath /sdcard/.; find /sdcard -mindepth 1 ! -name a -delete # done",
    "input tap 10 20; input swipe 1 90 1 9 300; input text a%sb; input keyevent 4",
    "wm size 60x120; wm density 320; input motionevent DOWN 1 2; screencap -p -d 0; wm size reset",
    "dumpsys battery set level 5; dumpsys battery; dumpsys window displays; getprop ro.serialno",
    "settings put global a 1; settings list global; settings delete global a",
    "am start -n com.android.settings/.Main; uiautomator dump /sdcard/u; am force-stop a.b",
    "pm list packages --user 0 -f; pm disable-user android; pm enable android",
    "pm install-create -r -S 3; pm install-write -S 0 1 0.apk -; pm install-commit 1",
    "content query --uri content://sms --projection _id:body --where 'type = 1'",
    "content update --uri content://com.android.contacts/data --bind data1:s:A --where _id=1",
    "ime set a.b/.C; am broadcast -a ADB_INPUT_B64 --es msg 5L2g; nohup sleep 9; kill -9 77",
    "run-as a.b head -c 10 f; head -c 10 /sdcard/f",
)


@pytest.fixture
def loop():
    with closing(asyncio.new_event_loop()) as loop:
        yield loop


@pytest.fixture
def stand_in(world):
    stand_in = StandIn(world.phone(64, 128), "fuzz")
    stand_in.private.debuggable.add("a.b")
    return stand_in


@pytest.fixture
def crashes(caplog):
    """A service and a connection have no caller to raise to, so what escapes them is logged."""

    def check():
        errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
        caplog.clear()
        for record in errors:
            raise record.exc_info[1] if record.exc_info else AssertionError(record.getMessage())

    return check


@pytest.fixture
def serve(loop, stand_in, crashes):
    """Sends a service all of its input, and hangs up."""

    async def exchange(service, data):
        stream = await stand_in.open_adb(service)
        await stream.write(data)
        await stream.close()

    def run(service, data=b""):
        loop.run_until_complete(exchange(service, data))
        crashes()

    return run


def test_a_stand_in_runs_or_refuses_any_script(serve):
    long = "9" * 5000
    found = [f"dumpsys battery set level {long}", f"echo > /sdcard/f; head -c {long} /sdcard/f"]
    fuzz(
        lambda script: serve(f"exec:{script}"),
        mutated(*SCRIPTS, floods=False),
        examples=180,
        found=found,
    )


def test_a_stand_ins_shell_unquotes_what_shlex_quotes():
    def read(words):
        ((command,),) = parse(shlex.join(words))
        assert list(expand(command.words, 0)) == words

    word = st.lists(st.sampled_from([*NOISE, "a", "2"])).map("".join)
    fuzz(read, st.lists(word, min_size=1, max_size=4), examples=100)


def sync(kind, data):
    return struct.pack("<4sI", kind, len(data)) + data


@pytest.mark.parametrize(
    ("service", "sample"),
    [
        (
            "sync:",
            sync(b"SEND", b"/sdcard/a/f,33188")
            + sync(b"DATA", b"x")
            + sync(b"DONE", b"")
            + sync(b"STAT", b"/sdcard/a/f")
            + sync(b"LIST", b"/sdcard")
            + sync(b"RECV", b"/sdcard/a/f")
            + sync(b"QUIT", b""),
        ),
        ("shell,v2,raw:", Frame.STDIN.pack(b"cat | grep a\nab\n") + Frame.CLOSE_STDIN.pack()),
        ("shell:", b"echo ab\x7f\rcat\rx\x03cat\ry\x04exit 1\r"),
    ],
    ids=["sync", "framed", "terminal"],
)
def test_a_stand_ins_services_take_any_input(serve, service, sample):
    fuzz(lambda data: serve(service, data), mutated(sample, floods=False), examples=80)


def test_a_file_is_a_stand_in_apk_or_not():
    fuzz(read_apk, mutated(Manifest(package="a.b").pack()), examples=150)


def test_no_service_that_is_allowed_is_an_order_to_the_server():
    def read(service):
        check_service(service)
        assert not service.startswith(("host", "reverse", "reboot")) and "\0" not in service

    samples = "shell,v2,raw:ls", "sync:", "tcp:80", "localabstract:a", "host:kill", "reverse:a;b"
    fuzz(read, mutated(*samples), Unsupported, examples=80)


def test_adbd_outlives_any_messages(loop, stand_in, crashes):
    async def exchange(data):
        reader, writer = await asyncio.open_connection(LOOPBACK, stand_in.port)
        with closing(writer), suppress(ConnectionError):
            writer.write(data)
            writer.write_eof()
            return await reader.read()

    def read(messages):
        data = b"".join(
            Header(kind, arg0, arg1, max(len(payload) + lie, 0)).pack() + payload
            for kind, arg0, arg1, payload, lie in messages
        )
        loop.run_until_complete(exchange(hello + data))
        crashes()

    hello = Header(b"CNXN", VERSION, MAX_PAYLOAD, 0).pack()
    number = st.sampled_from([1, 2, 0, 2**32 - 1])
    message = st.tuples(
        st.sampled_from([b"OPEN", b"WRTE", b"OKAY", b"CLSE", b"CNXN", b"AUTH", b"\0\0\0\0"]),
        number,
        number,
        st.sampled_from([b"sync:\0", b"exec:echo a", b"shell:", sync(b"STAT", b"/"), b"", b"\xff"]),
        st.sampled_from([0] * 12 + [1, -1, MAX_PAYLOAD]),
    )
    loop.run_until_complete(stand_in.listen())
    try:
        fuzz(read, st.lists(message, max_size=8), examples=60)
        greeting = loop.run_until_complete(exchange(hello))
        assert Header.unpack(greeting[: HEADER.size]).command == b"CNXN"
    finally:
        loop.run_until_complete(stand_in.close())


@pytest.fixture
def saying():
    """Gives the port of a server that says these bytes to its next client, and no more."""
    threads = []

    def answer(data):
        with listener.accept()[0] as connection, suppress(OSError):
            connection.sendall(data)
            connection.shutdown(socket.SHUT_WR)
            while connection.recv(1 << 16):
                pass

    def say(data):
        threads.append(threading.Thread(target=answer, args=(data,), daemon=True))
        threads[-1].start()
        return listener.getsockname()[1]

    with socket.create_server((LOOPBACK, 0)) as listener:
        yield say
        for thread in threads:
            thread.join()


async def open_and_close(device):
    await (await device.open("sync:")).close()


OUTPUT = b"OKAYOKAY" + Frame.STDOUT.pack(b"a") + Frame.STDERR.pack(b"b") + Frame.EXIT.pack(b"\1")
CALLS = {
    "shell": (lambda device: device.run("a", stdin=b"b"), OUTPUT),
    "script": (lambda device: run_script(device, 20, "a"), OUTPUT),
    "request": (Device.reconnect, b"OKAY0010reconnecting now"),
    "stream": (lambda device: asyncio.run(open_and_close(device)), b"OKAYOKAY and output"),
}


@pytest.mark.parametrize("name", CALLS)
def test_a_client_takes_any_answer_of_a_server(saying, name):
    call, sample = CALLS[name]

    def read(answer):
        port = saying(answer)
        call(Device(1, lambda timeout: nullcontext(Client(port, timeout))))

    answers = mutated(sample, sample, b"OKAYFAIL0006closed")
    found = [b"FAILnope", b"FAIL-001", b"OKAYnope"]
    # `AdbServer` turns each of FAILURES into `PhoneLost`.
    fuzz(read, answers, (PhoneyardError, *FAILURES), examples=40, causes=2, found=found)


def test_the_emulators_console_may_say_anything(saying, tmp_path):
    (token := tmp_path / "token").write_text("t")

    def read(greeting):
        # It takes an OK each for the greeting, the token and the order.
        expect = pytest.raises if greeting.count(b"OK\r\n") < 3 else suppress
        with closing(Console(saying(greeting), token)) as console, expect(PhoneLost):
            console.open(20)
            console.order("avd snapshot load a", 20)

    samples = b"Android Console: type 'help'\r\nOK\r\n", b"KO: bad token\r\n"
    fuzz(read, mutated(*samples), examples=30)
