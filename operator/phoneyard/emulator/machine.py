"""One running emulator: its boot, and the snapshot that it is taken back to."""

import logging
import secrets
import time
from collections.abc import Callable
from typing import TypeVar

from phoneyard.android import AdbServer, PhoneFacts
from phoneyard.android.device import TIMEOUT
from phoneyard.android.upkeep import ApkCache, Upkeep, home
from phoneyard.api.pool import EmulatorRuntime
from phoneyard.emulator.console import Console
from phoneyard.errors import PhoneLost, StateError
from phoneyard.proto.network import LOOPBACK

RESTORE_SECONDS = 120.0
"""For loading the snapshot and reaching Android again. A caller waits a minute longer."""
SAVE_SECONDS = 300.0

_PAUSE = 0.25
_SNAPSHOT = "phoneyard"
_SEAL = "/data/local/tmp/.phoneyard-snapshot"
"""A file that only the snapshot has, since it is removed after each save and load."""

T = TypeVar("T")
log = logging.getLogger(__name__)


class Machine:
    """Its calls block, and raise `PhoneyardError`."""

    facts: PhoneFacts
    """Once it has started."""

    def __init__(
        self,
        adb: AdbServer,
        adb_port: int,
        console: Console,
        restore_seconds: float = RESTORE_SECONDS,
    ) -> None:
        self._adb = adb
        self._address = f"{LOOPBACK}:{adb_port}"
        self._console = console
        self._restore_seconds = restore_seconds
        self._seal = secrets.token_hex(16)
        self._connected = False
        # No phone has this id. Each connection puts its own here, so the phone keeps one Device.
        self.device = adb.device(0)

    def start(self, runtime: EmulatorRuntime, apks: ApkCache) -> None:
        """Wait for the boot, set the phone up, and take a snapshot that is seen to load."""
        log.info("waiting for Android to boot")
        limit = runtime.boot_timeout_seconds
        self.facts = self._retry(f"boot in {limit} s", time.monotonic() + limit, self._booted)
        self._console.open(TIMEOUT)
        log.info("installing %d apps, and taking the snapshot", len(runtime.apps))
        upkeep = Upkeep(self.device, self.facts, apks)
        upkeep.provision(runtime.apps, runtime.preferences, upkeep.survey())
        for command in (*home.GO_HOME, f"echo {self._seal} > {_SEAL}"):
            self.device.must(command)
        self._snapshot("save", SAVE_SECONDS)
        self.restore()

    def restore(self) -> None:
        self._snapshot("load", self._restore_seconds)

    def check(self) -> None:
        """Raise if the emulator has died, or the adb server has."""
        if not self._adb.running:
            raise PhoneLost("the adb server has exited")
        self._console.order("ping", self._restore_seconds)

    def _snapshot(self, verb: str, seconds: float) -> None:
        deadline, what = time.monotonic() + seconds, f"answer after the snapshot's {verb}"
        # A snapshot holds the phone's half of a connection, which is stale when it is loaded.
        self._disconnect()
        self._console.order(f"avd snapshot {verb} {_SNAPSHOT}", seconds)
        found = self._retry(what, deadline, self._read_seal)
        if found != self._seal:
            raise StateError(f"the emulator said OK to the {verb}, but is not in the saved state")
        self._retry(what, deadline, lambda timeout: self.device.must(f"rm -f {_SEAL}", timeout))

    def _booted(self, timeout: float) -> PhoneFacts:
        facts = self.device.facts(timeout)
        if not facts.booted:
            raise StateError("sys.boot_completed is not set")
        self._ask_package_manager(timeout)
        return facts

    def _read_seal(self, timeout: float) -> str:
        self._ask_package_manager(timeout)
        return self.device.run(f"cat {_SEAL}", timeout).text.strip()

    def _ask_package_manager(self, timeout: float) -> None:
        """Android says that it has booted before this service can be found."""
        answer = self.device.run("pm path android", timeout)
        if not answer.text.startswith("package:"):
            raise StateError(f"the package manager says: {answer.complaint}")

    def _retry(self, what: str, deadline: float, attempt: Callable[[float], T]) -> T:
        while True:
            try:
                if not self._connected:
                    self.device.transport_id = self._adb.connect(self._address).transport_id
                    self._connected = True
                return attempt(min(TIMEOUT, max(deadline - time.monotonic(), 1)))
            except (PhoneLost, StateError) as error:
                if time.monotonic() >= deadline:
                    raise PhoneLost(f"Android did not {what}: {error}") from None
                if isinstance(error, PhoneLost):
                    self._disconnect()
            time.sleep(_PAUSE)

    def _disconnect(self) -> None:
        self._connected = False
        self._adb.disconnect(self._address)
