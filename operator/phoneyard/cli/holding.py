"""Holds a lease for as long as a command runs, with its phones attached to the user's adb."""

import asyncio
import logging
import os
import shutil
import signal
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, suppress
from functools import partial
from pathlib import Path

from phoneyard.adb import serve_adb
from phoneyard.adb.stock import StockAdb
from phoneyard.client import AsyncClient, AsyncLease, AsyncLeasedPhone
from phoneyard.errors import PhoneyardError, Unsupported

LOST = 75
"""The exit status once every phone is lost. By convention it means "try again"."""

_SIGNALS = signal.SIGINT, signal.SIGTERM, signal.SIGHUP
_NOTICE_INTERVAL = 0.5
_TIME_TO_NOTICE = 2.0

Connect = Callable[[], AsyncClient]
Ask = Callable[[AsyncClient], AbstractAsyncContextManager[AsyncLease]]

_log = logging.getLogger(__name__)


class Holder:
    def __init__(self, command: Sequence[str]) -> None:
        """Without a command, the phones are held until a signal comes."""
        self._adb = StockAdb()
        self._command = command
        self._path = os.pathsep.join([*os.get_exec_path(), str(self._adb.binary.parent)])
        if command and not shutil.which(command[0], path=self._path):
            raise PhoneyardError(f"{command[0]!r} is not a program")
        self._held: set[AsyncLeasedPhone] = set()
        self._all_lost = asyncio.Event()
        self._child: asyncio.subprocess.Process | None = None
        self._stopped_by = 0

    async def run(self, connect: Connect, ask: Ask) -> int:
        """Return the status to exit with."""
        work = asyncio.create_task(self._hold(connect, ask))
        for number in _SIGNALS:
            if signal.getsignal(number) != signal.SIG_IGN:  # As under nohup.
                asyncio.get_running_loop().add_signal_handler(number, self._signalled, number, work)
        await asyncio.wait([work])
        return 128 + self._stopped_by if work.cancelled() else work.result()

    async def _hold(self, connect: Connect, ask: Ask) -> int:
        async with connect() as farm, ask(farm) as lease, AsyncExitStack() as attached:
            phones = lease.phones
            self._held.update(phones)
            serials = [await self._attach(phone, attached) for phone in phones]
            attached.callback(asyncio.create_task(self._show_notices()).cancel)
            if self._command:
                return await self._run_command(serials)
            for serial, phone in zip(serials, phones, strict=True):
                print(serial, phone.id, flush=True)
            _log.warning("press Ctrl-C to release")
            await self._all_lost.wait()
            return LOST

    async def _attach(self, phone: AsyncLeasedPhone, attached: AsyncExitStack) -> str:
        if "adb" not in phone.info.capabilities:
            raise Unsupported(f"{phone.id} does not speak adb")
        serial = await attached.enter_async_context(serve_adb(phone, partial(self._lose, phone)))
        # First, because a connect that is interrupted may have gone through.
        attached.push_async_callback(self._detach, serial)
        await self._adb.connect(serial)
        return serial

    async def _detach(self, serial: str) -> None:
        try:
            await self._adb.disconnect(serial)
        except PhoneyardError as error:
            _log.warning("%s", error)

    async def _run_command(self, serials: Sequence[str]) -> int:
        settings = {
            "ANDROID_SERIAL": serials[0],
            "PHONEYARD_SERIALS": ",".join(serials),
            "ADB": str(self._adb.binary),
            "PATH": self._path,
        }
        try:
            child = await asyncio.create_subprocess_exec(*self._command, env=os.environ | settings)
        except OSError as error:
            raise PhoneyardError(f"cannot run {self._command[0]!r}: {error.strerror}") from None
        self._child = child
        ending = asyncio.create_task(self._end_after_loss())
        status = await child.wait()
        ending.cancel()
        if self._all_lost.is_set():
            return LOST
        return status if status >= 0 else 128 - status

    async def _end_after_loss(self) -> None:
        await self._all_lost.wait()
        # Most commands end by themselves, and `adb shell` restores the terminal only if it does.
        await asyncio.sleep(_TIME_TO_NOTICE)
        self._send(signal.SIGTERM)

    async def _show_notices(self) -> None:
        shown = set()
        while True:
            for phone in self._held:
                notice = phone.notice
                if notice and not notice.ended and (phone, notice.reason) not in shown:
                    shown.add((phone, notice.reason))
                    _log.warning(
                        "the lease on %s ends in %.0f s: %s",
                        phone.id,
                        notice.seconds_left,
                        notice.reason,
                    )
            await asyncio.sleep(_NOTICE_INTERVAL)

    def _lose(self, phone: AsyncLeasedPhone, reason: PhoneyardError) -> None:
        _log.warning("%s", reason)
        self._held.remove(phone)
        if not self._held:
            self._all_lost.set()

    def _signalled(self, number: int, work: asyncio.Task[int]) -> None:
        if self._child:
            # A terminal sends Ctrl-C to the child too, and many tools take a second as "abort".
            if not (number == signal.SIGINT and _in_foreground()):
                self._send(number)
        elif not self._stopped_by:
            self._stopped_by = number
            work.cancel()

    def _send(self, number: int) -> None:
        if self._child and self._child.returncode is None:
            with suppress(ProcessLookupError):
                os.kill(self._child.pid, number)


def _in_foreground() -> bool:
    with suppress(OSError), Path("/dev/tty").open("rb", buffering=0) as terminal:
        return os.tcgetpgrp(terminal.fileno()) == os.getpgrp()
    return False
