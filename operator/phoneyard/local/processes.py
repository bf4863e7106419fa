"""Finds a cluster's processes by a mark in their environment, which their children inherit.

A recorded pid could be another program's by the time it is used. A mark cannot, and it also finds
the workers that torchrun puts in sessions of their own, and whatever a killed parent left behind.
"""

import os
import time
from contextlib import suppress

import psutil

from phoneyard.local.errors import ClusterError

MARK = "PHONEYARD_OWNER"
"""Its value is a path such as `CLUSTER/pods/UID/CONTAINER`, and any prefix of that is an owner."""
_KILL_TIMEOUT = 60


def owned_by(owner: str) -> list[psutil.Process]:
    """The living processes of this owner, those that look after others first."""
    found = []
    for pid in psutil.pids():
        with suppress(psutil.Error, OSError):
            # It remembers when the process began, and signals no later one with the same pid.
            process = psutil.Process(pid)
            mark = process.environ().get(MARK, "")
            if f"{mark}/".startswith(f"{owner}/") and pid != os.getpid():
                found.append((mark.count("/"), process))
    return [process for _, process in sorted(found, key=lambda entry: entry[0])]


def kill_all(owner: str) -> None:
    """Return when this owner has no process left."""
    deadline = time.monotonic() + _KILL_TIMEOUT
    while doomed := owned_by(owner):
        # A child that cleared its environment has lost the mark, but is still in the family.
        for process in list(doomed):
            with suppress(psutil.Error):
                doomed += process.children(recursive=True)
        for process in doomed:
            with suppress(psutil.Error):
                process.kill()
        if not wait_for_exit(doomed, deadline - time.monotonic()):
            pids = ", ".join(sorted({str(process.pid) for process in filter(is_alive, doomed)}))
            raise ClusterError(f"process {pids} is still there {_KILL_TIMEOUT} s after SIGKILL")


def wait_for_exit(processes: list[psutil.Process], timeout: float) -> bool:
    """Unlike psutil's, this reaps nothing, so it takes no exit code from another waiter."""
    deadline = time.monotonic() + timeout
    while any(map(is_alive, processes)):
        if time.monotonic() > deadline:
            return False
        time.sleep(0.05)
    return True


def is_alive(process: psutil.Process) -> bool:
    with suppress(psutil.Error):
        # The first thread shows as a zombie while the others still hold files and ports.
        ended = process.status() == psutil.STATUS_ZOMBIE and process.num_threads() <= 1
        return process.is_running() and not ended
    return False
