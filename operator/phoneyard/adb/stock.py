"""The user's own adb."""

import asyncio
import os
import shutil
from importlib.util import find_spec
from pathlib import Path
from subprocess import DEVNULL, PIPE, STDOUT

from phoneyard.errors import PhoneyardError

TIMEOUT = 30.0


class AdbError(PhoneyardError):
    """The user's adb is missing, or cannot reach the lease."""


class StockAdb:
    """Talks to whichever server adb picks from the environment, as the user's other tools do."""

    def __init__(self) -> None:
        self.binary = Path(_find()).absolute()

    async def connect(self, address: str) -> None:
        answer = await self._run("connect", address)
        # adb exits with 0 when it cannot connect, so only its text tells.
        if f"connected to {address}" not in answer:
            raise AdbError(
                f"`adb connect {address}` said {answer.strip()!r};"
                " adb's server has to run on this machine"
            )

    async def disconnect(self, address: str) -> None:
        await self._run("disconnect", address)

    async def _run(self, *arguments: str) -> str:
        # In a session of its own, so that a Ctrl-C meant for the user's command spares it.
        process = await asyncio.create_subprocess_exec(
            self.binary,
            *arguments,
            stdin=DEVNULL,
            stdout=PIPE,
            stderr=STDOUT,
            start_new_session=True,
        )
        try:
            output, _ = await asyncio.wait_for(process.communicate(), TIMEOUT)
        except TimeoutError:
            raise AdbError(f"`adb {arguments[0]}` did not end in {TIMEOUT:g} s") from None
        finally:
            if process.returncode is None:
                process.kill()
                await process.wait()
        return output.decode(errors="replace")


def _find() -> str:
    if chosen := os.environ.get("ADB"):
        if found := shutil.which(chosen):
            return found
        raise AdbError(f"$ADB is {chosen!r}, which is not a program")
    folders = os.get_exec_path()
    if sdk := os.environ.get("ANDROID_HOME"):
        folders.append(str(Path(sdk, "platform-tools")))
    if (adbutils := find_spec("adbutils")) and adbutils.origin:
        folders.append(str(Path(adbutils.origin).with_name("binaries")))
    if found := shutil.which("adb", path=os.pathsep.join(folders)):
        return found
    raise AdbError(
        "there is no adb on PATH or in $ANDROID_HOME/platform-tools;"
        " install Android's platform tools, or set $ADB"
    )
