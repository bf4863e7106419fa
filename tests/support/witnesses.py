"""Phones and holders that write down what they see, for `support.history`.

A phone is not told who calls it. So a holder signs what it sends: a step types its name and a
number, and an adb stream has its name in a comment.
"""

import itertools
import re
import threading
import time
from contextlib import contextmanager

from phoneyard import AsyncClient
from phoneyard.phone import Type, parse_action
from support.farm import on_loop

_SIGNATURE = re.compile(r"signed (?P<holder>[\w/-]+)(?: (?P<step>\d+))?")
_UNSIGNED = {"holder": None, "step": None}


class WitnessedPhone:
    """Wraps a `HostedPhone`, and can make its methods hang or fail."""

    def __init__(self, phone, journal):
        self.id, self.info = phone.id, phone.info
        self._phone, self._journal = phone, journal
        self._calls = itertools.count()
        self._hangs, self._failures = {}, set()
        journal.write("attached", self.id)

    def hang(self, method):
        self._hangs[method] = threading.Event()

    def fail(self, method):
        self._failures.add(method)

    def mend(self):
        self._failures.clear()
        while self._hangs:
            self._hangs.popitem()[1].set()

    def scrub(self):
        self._journal.write("scrubbing", self.id)
        try:
            self._run("scrub")
        except Exception:
            self._journal.write("scrub failed", self.id)
            raise
        self._journal.write("scrubbed", self.id)

    def step(self, action, **view):
        with self._call("step", parse_action(action).to_call()):
            return self._run("step", action, **view)

    async def open_adb(self, service):
        stream = await self._phone.open_adb(service)
        call, close = self._begin("open_adb", service), stream.close

        async def close_and_tell():
            await close()
            self._journal.write("returned", self.id, call=call)

        stream.close = close_and_tell
        return stream

    def __getattr__(self, method):
        getattr(self._phone, method)  # It has only the methods that the phone has.

        def unsigned(*arguments, **options):
            with self._call(method, None):
                return self._run(method, *arguments, **options)

        return unsigned

    def _begin(self, method, argument):
        call, signature = next(self._calls), _SIGNATURE.search(str(argument))
        signer = signature.groupdict() if signature else _UNSIGNED
        self._journal.write(
            "called", self.id, call=call, method=method, argument=argument, **signer
        )
        return call

    @contextmanager
    def _call(self, method, argument):
        call = self._begin(method, argument)
        try:
            yield
        finally:
            self._journal.write("returned", self.id, call=call)

    def _run(self, method, *arguments, **options):
        if hang := self._hangs.get(method):
            hang.wait()
        if method in self._failures:
            raise OSError(f"the {method} was made to fail")
        return getattr(self._phone, method)(*arguments, **options)


class Holder:
    """A client with connections of its own, and one lease at a time. Any thread may call it."""

    def __init__(self, name, journal, **connection):
        self._names = (f"{name}/{number}" for number in itertools.count(1))
        self._steps = map(str, itertools.count(1))
        self._journal = journal
        self._client = AsyncClient.connect(**connection)
        on_loop(self._client.leases())  # Dials, so that a test can tamper with the next call alone.

    def lease(self, **terms):
        """Return the phones' ids."""
        self._name = next(self._names)
        self._lease = on_loop(self._client.lease(holder=self._name, **terms).__aenter__())
        self._phones = {phone.id: phone for phone in self._lease.phones}
        for id in self._phones:
            self._journal.write("granted", id, holder=self._name, lease=self._lease.id)
        return list(self._phones)

    def step(self, id):
        """Return whether it was relayed."""
        holder, phone, step = self._name, self._phones[id], next(self._steps)
        sent = time.monotonic()
        on_loop(phone.step(Type(text=f"signed {holder} {step}")))
        self._journal.write("answered", id, holder=holder, step=step, sent=sent)
        return phone.relayed

    def open_stream(self, id):
        self._stream = on_loop(self._phones[id].open_adb(f"exec:cat # signed {self._name}"))

    def echo(self, data):
        on_loop(self._stream.write(data))
        return on_loop(self._stream.read())

    def release(self):
        on_loop(self._lease.release())
