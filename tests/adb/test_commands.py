"""`phoneyard adb` and `phoneyard lease`, as processes."""

import os
import pty
import re
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest
from support.adb import BINARIES
from support.waiting import eventually

from phoneyard.adb.stock import AdbError, StockAdb

one_adb = pytest.mark.parametrize("adb", ["adbutils"], indirect=True)


@pytest.fixture
def start(adb, farm):
    """Starts a verb on the world pool. Afterwards nothing may be left leased or connected."""

    def start(verb, *arguments, under=(), **options):
        command = [*under, sys.executable, "-m", "phoneyard", verb, "--pool", "world", *arguments]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        settings = {"env": adb.env | farm.env, "text": True} | pipes | options
        process = cleanup.enter_context(subprocess.Popen(command, **settings))
        cleanup.callback(process.kill)
        cleanup.callback(process.wait, 30)
        cleanup.callback(process.terminate)
        return process

    with ExitStack() as cleanup:
        yield start
    eventually(lambda: not farm.client().leases(), timeout=10)
    eventually(lambda: not adb.devices(), timeout=10)


def finish(process, input=None):
    stdout, stderr = process.communicate(input, timeout=60)
    return process.returncode, stdout, stderr


def test_adb_has_our_input_and_output_and_gives_its_status(start):
    process = start("adb", "--", "shell", "cat; wm size; exit 9")
    assert finish(process, "typed\n") == (9, "typed\nPhysical size: 128x256\n", "")


@one_adb
def test_a_refusal_is_explained(start):
    status, _, stderr = finish(start("adb", "--relay", "reverse", "--list"))
    assert status
    assert "use a forward" in stderr


@one_adb
def test_a_command_finds_its_phones_in_the_environment(start):
    script = """
        for serial in "$ANDROID_SERIAL" $(echo "$PHONEYARD_SERIALS" | tr , ' '); do
            ANDROID_SERIAL=$serial "$ADB" shell getprop ro.serialno
        done
    """
    status, stdout, _ = finish(start("lease", "--count", "2", "--", "sh", "-c", script))
    default, *listed = stdout.split()
    assert (status, default, sorted(listed)) == (0, listed[0], ["world-0-0", "world-0-1"])


@one_adb
def test_without_a_command_the_phones_are_held_and_others_queue(start, adb, farm):
    holding = start("lease", "--count", "2", "--holder", "a person")
    serial, phone = holding.stdout.readline().split()
    assert adb.check("-s", serial, "shell", "getprop ro.serialno").decode() == f"{phone}\n"
    assert [lease.holder for lease in farm.client().leases()] == ["a person"]

    impatient = start("lease", "echo", "never")
    assert "number 1 in the queue" in impatient.stderr.readline()
    patient = start("lease", "echo", "at last")
    assert "number 2 in the queue" in patient.stderr.readline()
    impatient.terminate()
    assert finish(impatient)[:2] == (128 + signal.SIGTERM, "")
    holding.terminate()
    assert finish(holding)[0] == 128 + signal.SIGTERM
    assert finish(patient)[:2] == (0, "at last\n")


@one_adb
def test_a_signal_reaches_the_command_while_it_still_has_its_phone(start):
    script = """trap '"$ADB" shell echo tidied; exit 5' TERM; echo ready; read -r _"""
    process = start("lease", "sh", "-c", script)
    assert process.stdout.readline() == "ready\n"
    process.terminate()
    assert (process.stdout.read(), process.wait()) == ("tidied\n", 5)


@one_adb
def test_ctrl_c_reaches_the_command_once(start):
    script = """if True:
        import signal
        signals = {signal.SIGINT, signal.SIGTERM}
        signal.pthread_sigmask(signal.SIG_BLOCK, signals)
        print("ready", flush=True)
        while (got := signal.sigwaitinfo(signals)).si_signo == signal.SIGINT:
            print("from a process" if got.si_pid else "from the terminal", flush=True)
    """
    on_terminal = "setsid", "--ctty", "env", "--default-signal=INT"
    ours, theirs = pty.openpty()
    with os.fdopen(ours, "wb", 0) as terminal, os.fdopen(theirs) as stdin:
        process = start("lease", sys.executable, "-c", script, under=on_terminal, stdin=stdin)
        assert process.stdout.readline() == "ready\n"
        # Stopped, so that a second SIGINT could not merge with the first.
        process.send_signal(signal.SIGSTOP)
        os.waitpid(process.pid, os.WUNTRACED)
        terminal.write(b"\x03")
        heard = process.stdout.readline()
        process.send_signal(signal.SIGCONT)
        process.terminate()
        assert (heard, process.stdout.read(), process.wait()) == ("from the terminal\n", "", 0)


@one_adb
def test_a_command_is_given_notice_and_is_ended_once_its_phones_are_lost(start, farm):
    terms = "--count", "2", "--preemptible", "--grace", "600"
    process = start("lease", *terms, "sh", "-c", "echo running; read -r _")
    assert process.stdout.readline() == "running\n"
    [lease] = farm.client().leases()
    urgent = start("lease", "--priority", "1", "true")
    assert re.search(r"ends in \d+ s: preempted", process.stderr.readline())
    farm.client().revoke(lease.id, reason="for maintenance")
    assert process.wait(60) == 75
    assert process.stderr.read().count("for maintenance") == 2
    assert finish(urgent)[0] == 0


@one_adb
@pytest.mark.parametrize(
    ("arguments", "why"),
    [(["no-such-program"], "is not a program"), (["--count", "0", "true"], "count")],
)
def test_a_mistake_is_named(start, arguments, why):
    status, _, stderr = finish(start("lease", *arguments))
    assert (status, stderr.startswith("error: "), why in stderr) == (1, True, True)


async def test_a_failed_connect_is_an_error_although_adb_exits_with_0(adb, monkeypatch):
    for name, value in adb.env.items():
        monkeypatch.setenv(name, value)
    with socket.socket() as closed, pytest.raises(AdbError, match="refused"):
        closed.bind(("127.0.0.1", 0))
        await StockAdb().connect(f"127.0.0.1:{closed.getsockname()[1]}")


def test_adb_is_looked_for_in_order(tmp_path, monkeypatch):
    places = {"ADB": "chosen", "PATH": "bin/adb", "ANDROID_HOME": "sdk/platform-tools/adb"}
    for variable, place in places.items():
        (tmp_path / place).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / place).touch(0o755)
        monkeypatch.setenv(variable, str(tmp_path / place.split("/")[0]))
    for place in places.values():
        assert StockAdb().binary == tmp_path / place
        (tmp_path / place).unlink()
        if place == "chosen":
            with pytest.raises(AdbError, match="not a program"):
                StockAdb()
            monkeypatch.delenv("ADB")
    assert StockAdb().binary == BINARIES["adbutils"]
    monkeypatch.setitem(sys.modules, "adbutils", None)
    with pytest.raises(AdbError, match="there is no adb"):
        StockAdb()
