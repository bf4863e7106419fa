"""The order of `Adbd`'s messages, with a phone whose every move the test makes."""

import asyncio

import pytest
from support.adb import Wire

from phoneyard.adb import endpoint, relay, serve_adb
from phoneyard.adb.adbd import MAX_STREAMS
from phoneyard.errors import LeaseLost, PhoneLost, Unsupported


class Stream:
    def __init__(self):
        self.output = asyncio.Queue()
        self.input = []
        self.reading = asyncio.Event()
        self.closed = asyncio.Event()

    async def read(self):
        data = await self.output.get()
        if isinstance(data, Exception):
            raise data
        return data

    async def write(self, data):
        await self.reading.wait()
        self.input.append(data)

    async def close(self):
        self.closed.set()


class Phone:
    def __init__(self):
        self.streams = {}
        self.idle = asyncio.Queue()
        self.failure = None
        self.failed = asyncio.Event()
        self.losses = asyncio.Queue()

    async def open_adb(self, service):
        if self.failure:
            self.failed.set()
            raise self.failure
        if service == "refused":
            raise Unsupported("not on this phone")
        if service == "hangs":
            await asyncio.Event().wait()
        self.streams[service] = Stream()
        if service == "sync:":
            self.idle.put_nowait(self.streams[service])
        return self.streams[service]


@pytest.fixture
def phone():
    return Phone()


@pytest.fixture
async def wire(phone):
    async with serve_adb(phone, phone.losses.put_nowait) as address, Wire.to(address) as wire:
        yield wire
    assert all(stream.closed.is_set() for stream in phone.streams.values())


async def assert_silent(wire):
    """Nothing is sent ahead of the answer to a later request."""
    for _ in range(2):
        assert not await wire.open(999, "refused")


async def test_input_is_acknowledged_only_once_the_phone_has_it(phone, wire):
    theirs = await wire.open(1, "a")
    wire.send(b"WRTE", 1, theirs, b"in")
    await assert_silent(wire)
    phone.streams["a"].reading.set()
    assert await wire.receive() == (b"OKAY", theirs, 1, b"")
    assert phone.streams["a"].input == [b"in"]


async def test_output_waits_for_each_acknowledgement_and_all_of_it_precedes_the_close(phone, wire):
    theirs = await wire.open(1, "a")
    for data in (b"x" * 5000, b"y", b""):
        phone.streams["a"].output.put_nowait(data)
    for expected, unread in ((b"x" * 4096, 2), (b"x" * 904, 2), (b"y", 1)):
        assert await wire.receive() == (b"WRTE", theirs, 1, expected)
        await assert_silent(wire)
        assert phone.streams["a"].output.qsize() == unread
        wire.send(b"OKAY", 1, theirs)
    assert await wire.receive() == (b"CLSE", theirs, 1, b"")


async def test_input_that_came_before_a_close_reaches_the_phone(phone, wire):
    theirs = await wire.open(1, "a")
    wire.send(b"WRTE", 1, theirs, b"first")
    wire.send(b"WRTE", 1, theirs, b"last")
    wire.send(b"CLSE", 1, theirs)
    await assert_silent(wire)
    phone.streams["a"].reading.set()
    await phone.streams["a"].closed.wait()
    assert phone.streams["a"].input == [b"first", b"last"]


async def test_a_phone_that_never_reads_does_not_keep_a_closed_stream(phone, wire, monkeypatch):
    monkeypatch.setattr(relay, "LINGER", 0)
    theirs = await wire.open(1, "a")
    wire.send(b"WRTE", 1, theirs, b"unread")
    wire.send(b"CLSE", 1, theirs)
    assert await wire.receive() == (b"CLSE", theirs, 1, b"")
    assert phone.streams["a"].closed.is_set()


async def test_a_server_that_floods_is_hung_up_on(wire, monkeypatch):
    monkeypatch.setattr(relay, "MAX_BACKLOG", 10)
    theirs = await wire.open(1, "a")
    for _ in range(2):
        wire.send(b"WRTE", 1, theirs, b"123456")
    with pytest.raises((EOFError, ConnectionError)):
        await wire.receive()


async def test_opens_that_hang_block_no_others_and_count_toward_the_limit(wire, caplog):
    for ours in range(2, MAX_STREAMS + 1):
        wire.send(b"OPEN", ours, 0, b"hangs\0")
    theirs = await wire.open(1, "a")
    assert not await wire.open(100, "b")
    assert "open already" in caplog.text
    wire.send(b"CLSE", 1, theirs)
    assert (await wire.receive())[0] == b"CLSE"
    assert await wire.open(101, "b")


async def test_a_phone_that_is_briefly_out_of_reach_is_not_lost(phone, wire):
    idle = await phone.idle.get()
    phone.failure = PhoneLost("the relay is restarting")
    idle.output.put_nowait(phone.failure)
    await phone.failed.wait()
    phone.failure = None
    await phone.idle.get()
    assert await wire.open(1, "a")
    assert phone.losses.empty()


@pytest.mark.parametrize(
    ("failure", "patience"), [(LeaseLost("revoked"), 3600), (PhoneLost("unplugged"), 0.1)]
)
async def test_a_loss_is_noticed_while_adb_is_idle(phone, wire, monkeypatch, failure, patience):
    monkeypatch.setattr(endpoint, "PATIENCE", patience)
    idle = await phone.idle.get()
    phone.failure = failure
    idle.output.put_nowait(failure)
    with pytest.raises((EOFError, ConnectionError)):
        await wire.receive()
    assert phone.losses.get_nowait() is failure
    assert phone.losses.empty()
