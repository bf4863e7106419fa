"""A holder of phones that signs its calls and writes down the answers, for `chaos.leases`."""

import itertools
import time
from typing import Any

from chaos.journal import Journal
from chaos.loop import on_loop
from phoneyard.client import AsyncClient
from phoneyard.phone import Type
from phoneyard.proto.limits import CALL_TIMEOUT


class Holder:
    """A client with connections of its own, and one lease at a time. Any thread may call it."""

    def __init__(self, name: str, journal: Journal, **connection: Any) -> None:
        self._names = (f"{name}/{number}" for number in itertools.count(1))
        self._steps = map(str, itertools.count(1))
        self._journal = journal
        self._client = AsyncClient.connect(**connection)
        on_loop(self._client.leases())  # Dials, so that a test can tamper with the next call alone.

    def lease(self, **terms: Any) -> list[str]:
        """Return the phones' ids."""
        name = next(self._names)
        self._lease = on_loop(self._client.lease(holder=name, **terms).__aenter__(), CALL_TIMEOUT)
        self._name, self._phones = name, {phone.id: phone for phone in self._lease.phones}
        for id in self._phones:
            self._journal.write("granted", id, holder=self._name, lease=self._lease.id)
        return list(self._phones)

    def step(self, id: str) -> bool:
        """Return whether it was relayed."""
        holder, phone, step = self._name, self._phones[id], next(self._steps)
        sent = time.monotonic()
        on_loop(phone.step(Type(text=f"signed {holder} {step}")), 2 * CALL_TIMEOUT)
        self._journal.write("answered", id, holder=holder, step=step, sent=sent)
        return phone.relayed

    def open_stream(self, id: str) -> None:
        self._stream = on_loop(self._phones[id].open_adb(f"exec:cat # signed {self._name}"))

    def echo(self, data: bytes) -> bytes:
        on_loop(self._stream.write(data))
        return on_loop(self._stream.read())

    def release(self) -> None:
        on_loop(self._lease.release())
