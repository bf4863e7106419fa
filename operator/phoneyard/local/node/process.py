"""How one command of a container is run."""

import asyncio
import os
import signal
import subprocess
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from phoneyard.local.node.environment import expand


@dataclass(frozen=True)
class Context:
    """What a container has in place of a root file system and an image's settings."""

    base: Mapping[str, str]
    variables: Mapping[str, str]
    """The container's own, which alone can be named in `$(NAME)`."""
    mounts: Mapping[str, Path]
    folder: Path

    async def spawn(
        self, command: Sequence[str], output: IO[bytes] | None = None
    ) -> asyncio.subprocess.Process:
        return await asyncio.create_subprocess_exec(
            *(expand(word, self.variables, self.mounts) for word in command),
            env={**self.base, **self.variables},
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            stdout=output or subprocess.DEVNULL,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )


def terminate(process: asyncio.subprocess.Process) -> None:
    # `Process.terminate` polls first, which can take the exit code from asyncio's own waiter.
    if process.returncode is None:
        with suppress(ProcessLookupError):
            os.kill(process.pid, signal.SIGTERM)


def kill_group(process: asyncio.subprocess.Process) -> None:
    """Only for a process that runs or has just ended: later, its number may be another's."""
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, signal.SIGKILL)
