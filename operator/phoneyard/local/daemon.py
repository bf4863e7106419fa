"""A long-running program of the cluster, and its log."""

import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from phoneyard.local.errors import PartFailed
from phoneyard.local.files import last_lines

START_TIMEOUT = 300.0
"""In seconds. Long, because training may be using every core."""


@dataclass
class Daemon:
    name: str
    command: Sequence[str | Path]
    env: Mapping[str, str]
    folder: Path
    """Where it runs. Its log is `logs/NAME.log` there."""
    is_ready: Callable[[], bool] = lambda: True
    grace: float = 0
    """Seconds between SIGTERM and SIGKILL."""
    _process: subprocess.Popen[bytes] | None = field(default=None, init=False)

    @property
    def log(self) -> Path:
        return self.folder / "logs" / f"{self.name}.log"

    @property
    def running(self) -> bool:
        return self._process is not None and self._process.poll() is None

    def start(self) -> None:
        self.log.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if self.log.exists():
            self.log.replace(self.log.with_suffix(".previous.log"))
        with self.log.open("ab") as output:
            try:
                self._process = subprocess.Popen(
                    self.command,
                    env=self.env,
                    cwd=self.folder,
                    stdin=subprocess.DEVNULL,
                    stdout=output,
                    stderr=subprocess.STDOUT,
                    start_new_session=True,
                )
            except OSError as error:
                raise PartFailed(self.name, f"cannot be run ({error})", "") from None

    def wait_until_ready(self) -> None:
        deadline = time.monotonic() + START_TIMEOUT
        while self.running:
            if self.is_ready():
                return
            if time.monotonic() > deadline:
                problem = f"is not ready after {START_TIMEOUT:g} s"
                raise PartFailed(self.name, problem, last_lines(self.log))
            time.sleep(0.1)
        raise PartFailed(self.name, "has exited", last_lines(self.log))

    def stop(self) -> None:
        if self._process is None:
            return
        self._process.terminate()
        try:
            self._process.wait(self.grace)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()


def flags(options: Mapping[str, object]) -> list[str]:
    return [f"--{name}={value}" for name, value in options.items()]
