"""Finding, using and stopping a cluster that `up` started."""

import fcntl
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import psutil

from phoneyard.local.errors import ClusterError
from phoneyard.local.home import Home
from phoneyard.local.processes import kill_all, owned_by, wait_for_exit

_STOP_TIMEOUT = 40


@contextmanager
def exclusive(home: Home) -> Iterator[None]:
    """Keep any other `up` or `down` of this cluster waiting."""
    try:
        home.data.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = (home.data / "lock").open("w")
    except OSError as error:
        raise ClusterError(f"cannot keep a cluster in {home.path}: {error.strerror}") from None
    with lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            print("Waiting for another `phoneyard up` or `down` to finish.", file=sys.stderr)
            fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def is_running(home: Home) -> bool:
    return bool(owned_by(home.supervisor))


def down(home: Home) -> bool:
    """Stop the cluster, and say whether any of it was running."""
    if not home.data.is_dir():
        return stop(home)
    with exclusive(home):
        return stop(home)


def stop(home: Home) -> bool:
    found = bool(owned_by(home.owner))
    supervisor = owned_by(home.supervisor)
    for process in supervisor:
        with suppress(psutil.NoSuchProcess):
            process.terminate()
    wait_for_exit(supervisor, _STOP_TIMEOUT)
    kill_all(home.owner)
    return found


def environment(home: Home) -> dict[str, str]:
    """The variables that point kubectl, helm, the client and the store at this cluster."""
    if not is_running(home):
        raise ClusterError(f"no cluster is running in {home.path}; start it with `phoneyard up`")
    state = home.load()
    others = [folder for folder in os.get_exec_path() if folder != str(home.bin)]
    return {
        "KUBECONFIG": str(home.kubeconfig),
        "PATH": os.pathsep.join([str(home.bin), *others]),
        **state.storage.to_env(),
    }
