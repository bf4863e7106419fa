"""A caller that is still sending when its stream ends loses nothing of the answer."""

from dataclasses import replace

import pytest
from support.farm import on_loop
from support.waiting import eventually

from phoneyard import AsyncClient, PhoneLost

OUTPUT = [f"line {number}\n".encode() for number in range(8)]


class Brief:
    """A stand-in for an adb service that prints, ignores its input, and then ends or fails."""

    def __init__(self, failure):
        self.closed = self.exhausted = False
        self._output, self._failure = list(OUTPUT), failure

    async def open(self, service):
        return self

    async def read(self):
        if not self._output and self._failure:
            raise self._failure
        self.exhausted = not self._output
        return self._output.pop(0) if self._output else b""

    async def write(self, data):
        pass

    async def close(self):
        self.closed = True


@pytest.mark.parametrize("relay", [False, True])
@pytest.mark.parametrize("failure", [None, PhoneLost("unplugged")], ids=["ends", "fails"])
def test_a_write_after_the_end_costs_neither_output_nor_the_reason(farm, phones, relay, failure):
    [phone], service = phones(1), Brief(failure)
    phone.info, phone.open_adb = replace(phone.info, capabilities={"adb"}), service.open
    farm.host([phone], pool="world")
    client = farm.connect(AsyncClient, relay=relay)
    lease = on_loop(client.lease(pool="world").__aenter__())
    stream = on_loop(lease.phones[0].open_adb("exec:brief"))
    eventually(lambda: service.closed if failure else service.exhausted)

    for _ in range(50):
        on_loop(stream.write(b"ignored"))
    assert [on_loop(stream.read()) for _ in OUTPUT] == OUTPUT
    if failure:
        with pytest.raises(PhoneLost, match="unplugged"):
            on_loop(stream.read())
    else:
        assert on_loop(stream.read()) == b""
    on_loop(stream.close())
    assert service.closed
    on_loop(client.close())
