"""A phone that writes down what is done to it, for `chaos.leases`.

A phone is not told who calls it. So a holder signs what it sends: a step types its name and a
number, and an adb stream has its name in a comment.
"""

import itertools
import re
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from chaos.journal import Journal
from phoneyard.phone import ActionLike, parse_action

_SIGNATURE = re.compile(r"signed (?P<holder>[\w/-]+)(?: (?P<step>\d+))?")


class WitnessedPhone:
    """Wraps a `HostedPhone`, and can make its methods hang or fail."""

    def __init__(self, phone: Any, journal: Journal) -> None:
        self.id, self.info = phone.id, phone.info
        self._phone, self._journal = phone, journal
        self._calls = itertools.count()
        self._caller: str | None = None
        self._hangs: dict[str, threading.Event] = {}
        self._failures: set[str] = set()
        journal.write("attached", self.id)

    def hang(self, method: str) -> None:
        self._hangs[method] = threading.Event()

    def fail(self, method: str) -> None:
        self._failures.add(method)

    def mend(self) -> None:
        self._failures.clear()
        while self._hangs:
            self._hangs.popitem()[1].set()

    @contextmanager
    def called_by(self, holder: str) -> Iterator[None]:
        """Name a holder that cannot sign, such as a rollout worker."""
        self._caller = holder
        try:
            yield
        finally:
            self._caller = None

    def scrub(self) -> None:
        self._journal.write("scrubbing", self.id)
        try:
            self._run("scrub")
        except Exception:
            self._journal.write("scrub failed", self.id)
            raise
        self._journal.write("scrubbed", self.id)

    def step(self, action: ActionLike, **view: object) -> Any:
        with self._call("step", parse_action(action).to_call()):
            return self._run("step", action, **view)

    async def open_adb(self, service: str) -> Any:
        stream = await self._phone.open_adb(service)
        call, close = self._begin("open_adb", service), stream.close

        async def close_and_tell() -> None:
            await close()
            self._journal.write("returned", self.id, call=call)

        stream.close = close_and_tell
        return stream

    def __getattr__(self, method: str) -> Callable[..., Any]:
        getattr(self._phone, method)  # It has only the methods that the phone has.

        def unsigned(*arguments: object, **options: object) -> Any:
            with self._call(method, None):
                return self._run(method, *arguments, **options)

        return unsigned

    def _begin(self, method: str, argument: object) -> int:
        call, signature = next(self._calls), _SIGNATURE.search(str(argument))
        signer = signature.groupdict() if signature else {"holder": self._caller, "step": None}
        self._journal.write(
            "called", self.id, call=call, method=method, argument=argument, **signer
        )
        return call

    @contextmanager
    def _call(self, method: str, argument: object) -> Iterator[None]:
        call = self._begin(method, argument)
        try:
            yield
        finally:
            self._journal.write("returned", self.id, call=call)

    def _run(self, method: str, *arguments: object, **options: object) -> Any:
        if hang := self._hangs.get(method):
            hang.wait()
        if method in self._failures:
            raise OSError(f"the {method} was made to fail")
        return getattr(self._phone, method)(*arguments, **options)
