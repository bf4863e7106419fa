"""What runs on a stand-in: its open apps, and what `nohup` has left behind."""

import itertools
import posixpath

from phoneyard.errors import StateError
from phoneyard_world.engine.phone import MockPhone
from phoneyard_world.standin.sh import Process

MAX_ORPHANS = 64

_SHELL = 2000
_ZYGOTE = 612
_SYSTEM = ((1, 0, 0, "init"), (_ZYGOTE, 1, 0, "zygote64"), (980, 1, _SHELL, "adbd"))


class Processes:
    def __init__(self, phone: MockPhone) -> None:
        self.orphans: dict[int, str] = {}
        """Names by process id. They do nothing, and stay until they are killed."""
        self._phone = phone
        self._ids = itertools.count(5000)

    def answer(self, process: Process) -> str | None:
        match process.arguments:
            case ["ps", "-A", "-w", "-o", "PID,PPID,UID,NAME"]:
                return self._list()
            case ["dumpsys", "activity", "recents"]:
                return "ACTIVITY MANAGER RECENT TASKS (dumpsys activity recents)\n" + "".join(
                    f"  * Recent #{i}: Task{{8f3a1c2 #{i} type=standard A={10100 + i}:{app}}}\n"
                    for i, app in enumerate(self._phone.open_apps())
                )
            case ["nohup", program, *_]:
                if len(self.orphans) == MAX_ORPHANS:
                    raise StateError("can't fork - try again")
                self.orphans[next(self._ids)] = posixpath.basename(program)[:80]
                return ""
            case ["kill", pid] | ["kill", "-9", pid] if pid.isdecimal() and len(pid) < 10:
                if self.orphans.pop(int(pid), None) is None:
                    raise StateError(f"{pid}: No such process")
                return ""
        return None

    def _list(self) -> str:
        rows = (
            ("PID", "PPID", "UID", "NAME"),
            *_SYSTEM,
            *((3000 + i, _ZYGOTE, 10100 + i, app) for i, app in enumerate(self._phone.open_apps())),
            *((pid, 1, _SHELL, name) for pid, name in self.orphans.items()),
        )
        return "".join("{:>6} {:>6} {:>5} {}\n".format(*row) for row in rows)
