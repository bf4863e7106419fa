"""Many commands in one round trip, each with its own output and status."""

import re
import secrets
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from phoneyard.adb import ShellResult
from phoneyard.android.device import MAX_SCRIPT_BYTES, Device
from phoneyard.android.output import checked_output
from phoneyard.errors import StateError

_END = f"end-{secrets.token_hex(8)}"
_AFTER_EACH = f"; echo {_END} $?; echo {_END} >&2\n"


class Leftover(NamedTuple):
    """A way in which a phone is not as it should be."""

    what: str
    cure: tuple[str, ...] = ()
    """The commands that put it right, if any can."""


class Results(dict[str, ShellResult]):
    """By command."""

    def text(self, command: str) -> str:
        """What the command printed. Raises `StateError` if it failed."""
        result = self[command]
        # On some releases `pm` prints its failure and still exits with 0.
        if result.status or (command.startswith("pm ") and result.stdout.startswith(b"Fail")):
            raise StateError(f"`{command[:120]}` failed: {result.complaint}")
        return checked_output(command[:120], result).replace("\r\n", "\n")

    def failure(self, command: str) -> str:
        """Why the command failed, if it did."""
        try:
            self.text(command)
        except StateError as error:
            return str(error)
        return ""


class Batches:
    def __init__(self, device: Device, timeout: float) -> None:
        self._device = device
        self._timeout = timeout

    def run(self, commands: Iterable[str]) -> Results:
        """Run each command once, in order, whether or not those before it fail."""
        results = Results()
        for batch in _batches(dict.fromkeys(commands)):
            script = "".join(command + _AFTER_EACH for command in batch)
            whole = self._device.run(script, self._timeout * (1 + len(batch) / 10))
            stdout = re.split(rb"%b (\d+)\n" % _END.encode(), whole.stdout)
            stderr = whole.stderr.split(f"{_END}\n".encode())
            if not len(stdout) // 2 == len(stderr) - 1 == len(batch):
                said = whole.complaint.replace(_END, "")
                raise StateError(f"the phone's shell did not run all of its commands: {said}")
            each = map(ShellResult, stdout[::2], stderr, map(int, stdout[1::2]))
            results.update(zip(batch, each, strict=True))
        return results


def unreadable(command: str, output: str) -> StateError:
    return StateError(f"cannot read what `{command}` printed: {output.strip()[:200]!r}")


def _batches(commands: Iterable[str]) -> Iterator[list[str]]:
    batch: list[str] = []
    size = 0
    for command in commands:
        length = len((command + _AFTER_EACH).encode())
        if batch and size + length > MAX_SCRIPT_BYTES:
            yield batch
            batch, size = [], 0
        batch.append(command)
        size += length
    if batch:
        yield batch
