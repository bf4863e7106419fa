"""The folder in which one trial's processes leave their journals and logs.

Python imports `sitecustomize` as it starts, and the local node passes PYTHONPATH on to its pods.
That is how the witnesses get into a product that has no switch for them.
"""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from chaos.journal import Entry, Journal, Reader, read_audit_log

ROOT = Path(__file__).parents[1]

_STARTER = """\
import sys

sys.path.append({root!r})
from chaos.evidence import Evidence, Path

Evidence(Path({folder!r})).join()
"""


class Evidence:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._journals, self._logs = folder / "journals", folder / "logs"
        self._starter, self._broken = folder / "starter", folder / "broken"
        self.entries = Reader(self._journals).entries

    def prepare(self) -> None:
        """Every Python process that this one starts from now on will `join`."""
        for each in (self._journals, self._logs, self._starter, self._broken):
            each.mkdir(parents=True)
        code = _STARTER.format(root=str(ROOT), folder=str(self.folder))
        (self._starter / "sitecustomize.py").write_text(code)
        os.environ["PYTHONPATH"] = str(self._starter)

    def journal(self, name: str) -> Journal:
        return Journal(self._journals / f"{name}.journal")

    def audit_log(self) -> list[Entry]:
        """Of each start of the broker in turn."""
        logs = sorted(self._logs.glob("*-phoneyard-broker-*.log"))
        return [line for log in logs for line in read_audit_log(log)]

    @contextmanager
    def breaking(self, guard: str) -> Iterator[None]:
        """In every process, for as long as the block lasts."""
        (self._broken / guard).touch()
        yield
        (self._broken / guard).unlink()

    def join(self) -> None:
        """In a pod, keep the log and put the patches in place."""
        if "/pods/" not in os.environ.get("PHONEYARD_OWNER", ""):
            return
        from chaos import guards, witnesses

        name = f"{time.monotonic():012.3f}-{os.environ['HOSTNAME']}"
        match sys.orig_argv[sys.orig_argv.index("-m") + 1 :] if "-m" in sys.orig_argv else []:
            case ["phoneyard", "host", *_] | ["phoneyard", "world", "serve", *_]:
                breakable, watching = guards.IN_HOSTS, witnesses.in_hosts(self.journal(name))
            case ["phoneyard_trainer.stages", _]:
                breakable, watching = guards.IN_STAGES, witnesses.in_stages(self.journal(name))
            case ["phoneyard", "operator", *_]:
                breakable, watching = guards.IN_THE_OPERATOR, []
            case ["phoneyard", "broker", *_]:
                breakable, watching = {}, []
            case _:
                return
        # The node removes a log with its pod, and keeps only two of a container's.
        (self._logs / f"{name}.log").hardlink_to(Path("/proc/self/fd/1").resolve())
        for guard, patches in breakable.items():
            for patch in patches:
                patch.apply((self._broken / guard).exists)
        # These go on last, so that they see what a broken guard does.
        for patch in watching:
            patch.apply()
