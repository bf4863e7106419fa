"""Runs an agent's script, which may never end or never stop printing."""

from adbutils import AdbTimeout

from phoneyard.adb.shell import FRAME, Frame
from phoneyard.android.client import Connection
from phoneyard.android.device import Device
from phoneyard.phone.actions import MAX_RESULT_LENGTH, shortened
from phoneyard.tasks import Outcome

SHELL_SECONDS = 15.0
_MAX_BYTES = 4 * MAX_RESULT_LENGTH


def run_script(device: Device, seconds: float, script: str) -> Outcome:
    """Closing the connection is what ends a script early: adbd then hangs up on it."""
    if "\0" in script:
        return Outcome("a command cannot hold a NUL")
    output = bytearray()
    with device.client(seconds) as client, client.make_connection() as connection:
        connection.request(f"host:transport-id:{device.transport_id}", f"shell,v2,raw:{script}")
        try:
            connection.feed(Frame.CLOSE_STDIN.pack())
            error = _read(connection, output)
        except (AdbTimeout, TimeoutError):
            # If it is the phone that hangs, the next screenshot finds that out.
            error = f"the command was stopped after {seconds:g} seconds"
    return Outcome(error, result=shortened(output.decode(errors="replace")))


def _read(connection: Connection, output: bytearray) -> str:
    """Add both streams to `output`, and say why the script failed, if it did."""
    while len(output) <= _MAX_BYTES:
        kind, length = FRAME.unpack(connection.read_exact(FRAME.size))
        data = connection.read_exact(min(length, _MAX_BYTES + 1))
        if kind == Frame.EXIT:
            return f"exit status {data[0]}" if any(data) else ""
        output += data
    return f"the command was stopped after printing {_MAX_BYTES >> 10} KiB"
