"""The mark that a holder has the phone, and the processes that were started since."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from phoneyard.android.upkeep.batch import Leftover, Results, unreadable
from phoneyard.api.setup import TEMPORARY_FILES

MARK_NAME = ".phoneyard-dirty"
_MARK = f"{TEMPORARY_FILES}/{MARK_NAME}"
LIST = "ps -A -w -o PID,PPID,UID,NAME"
READ_MARK = f"cat {_MARK}"
UNMARK = f"rm -f {_MARK}"
READS = (LIST, READ_MARK)

_ROW = re.compile(r"^ *(\d{1,10}) +(\d{1,10}) +(\d{1,10}) +(.*)$", re.MULTILINE)
_INIT = 1
_SHELL_UID = 2000


class Process(NamedTuple):
    pid: int
    parent: int
    uid: int
    name: str


def mark(boot_id: str) -> str:
    """The boot id is written last, so a mark that has it is whole."""
    return f"{LIST} > {_MARK} && echo {boot_id} >> {_MARK}"


def parse_mark(results: Results, boot_id: str) -> str:
    """The mark's text, if there is one from this boot."""
    if b"No such file" in results[READ_MARK].stderr:
        return ""
    return text if boot_id in (text := results.text(READ_MARK)) else ""


def parse_processes(ps: str) -> list[Process]:
    return [
        Process(int(pid), int(parent), int(uid), name.rstrip())
        for pid, parent, uid, name in _ROW.findall(ps)
    ]


def leftovers(results: Results, boot_id: str) -> Iterator[Leftover]:
    if not (running := parse_processes(text := results.text(LIST))):
        raise unreadable(LIST, text)
    # Android runs services of its own as the shell user, and only the mark tells them apart.
    if before := set(parse_processes(parse_mark(results, boot_id))):
        for process in _strays(running, before):
            yield Leftover(f"{process.name} is running", (f"kill -9 {process.pid}",))


def _strays(running: list[Process], before: set[Process]) -> list[Process]:
    """The shell's new orphans, and their descendants.

    A holder's streams have ended by now, so what still hangs from adbd is the farm's own.
    """
    new = [each for each in running if each.uid == _SHELL_UID and each not in before]
    strays = [each for each in new if each.parent == _INIT and each.name != "adbd"]
    for stray in strays:
        strays.extend(each for each in new if each.parent == stray.pid and each not in strays)
    return strays
