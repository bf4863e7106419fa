"""Calls to one phone: their input, their limits, and what they leave behind."""

import asyncio
import hashlib
import io
import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import psutil
import pytest
from support.waiting import eventually

from phoneyard.android import AdbPhone, ShellResult
from phoneyard.errors import PhoneLost, PhoneyardError, StateError
from phoneyard.phone import ButtonPress
from phoneyard_world.standin.delays import Delays

DATA = random.Random(0).randbytes(20_000_000)


@pytest.mark.parametrize("wrap", [bytes, io.BytesIO])
@pytest.mark.parametrize("data", [b"", DATA[:200_000]], ids=["empty", "long"])
def test_a_command_reads_all_of_its_input(device, wrap, data):
    digest = device.must("sha256sum", stdin=wrap(data)).text
    assert digest.startswith(hashlib.sha256(data).hexdigest())


def test_a_command_that_echoes_more_than_the_buffers_hold_does_not_jam(device):
    assert device.must("cat", stdin=DATA).stdout == DATA


def test_a_command_that_leaves_its_input_unread_is_still_heard(device):
    assert device.run("echo full >&2; exit 3", stdin=DATA) == ShellResult(b"", b"full\n", 3)


@pytest.mark.parametrize("script", ["echo a\0b", "echo " + "a" * 70_000], ids=["nul", "long"])
def test_a_script_that_adb_would_cut_short_is_refused(device, script):
    with pytest.raises(StateError):
        device.run(script)


@pytest.mark.parametrize(("order", "same_boot"), [("reboot", False), ("reconnect", True)])
def test_a_phone_comes_back_as_itself(server, device, stand_in, order, same_boot):
    def dial():
        with suppress(PhoneyardError):
            server.disconnect(stand_in.address)
        with suppress(PhoneyardError):
            return server.connect(stand_in.address).facts()

    before = device.facts()
    getattr(device, order)()
    after = eventually(dial)
    assert (after.fingerprint, after.boot_id == before.boot_id) == (before.fingerprint, same_boot)
    with pytest.raises(PhoneLost):
        getattr(server.device(10**6), order)()


def test_delays_hold_back_taps_captures_and_bytes(device, stand_in):
    stand_in.delays = Delays(input=0.03, capture=0.05, png=0.1, bytes_a_second=10e6)
    least = {"input tap 1 1": 0.03, "screencap -p": 0.15, "screencap": 0.05 + 384 * 768 * 4 / 10e6}
    for script, seconds in least.items():
        started = time.monotonic()
        device.must(script)
        assert time.monotonic() - started >= seconds


def test_a_hung_phone_delays_no_other(rack, server, phone, stand_in):
    other = AdbPhone(server.connect(rack.add().address))
    thaw = asyncio.Event()

    async def hang():
        await thaw.wait()

    async def wake():
        thaw.set()

    stand_in.faults["screencap"] = [hang]
    with ThreadPoolExecutor() as threads:
        hung = threads.submit(phone.observe)
        eventually(lambda: not stand_in.faults["screencap"])
        assert other.step(ButtonPress(type="home")).image
        assert not hung.done()
        rack.run(wake())
        assert hung.result().image


async def test_ten_thousand_calls_that_end_in_every_way_leave_no_socket_open(server, device):
    rng = random.Random(0)
    gone = server.device(10**6)
    processes = psutil.Process(), psutil.Process(server._process.pid)
    before = [process.num_fds() for process in processes]
    # The errors are kept, with their frames, so that no socket is closed just by being collected.
    errors, answered, cancelled = [], 0, 0
    for number in range(10_000):
        # Deadlines and cancellations fall anywhere from before the connection to after the answer.
        timeout = 20 if number % 100 == 0 else rng.uniform(0, 0.0004)
        target = device if number % 5 == 0 else gone
        try:
            if number % 2:
                opening = asyncio.create_task(target.open("exec:true"))
                for _ in range(rng.randrange(12)):
                    await asyncio.sleep(0)
                opening.cancel()
                await (await opening).close()
            else:
                answered += target.run("echo a", timeout).stdout == b"a\n"
        except (PhoneyardError, asyncio.CancelledError) as error:
            errors.append(error)
            cancelled += isinstance(error, asyncio.CancelledError)
    assert answered >= 50 and cancelled >= 100 and any("time" in str(error) for error in errors)
    eventually(lambda: all(p.num_fds() <= n for p, n in zip(processes, before, strict=True)))
    assert device.must("echo a").text == "a\n"
