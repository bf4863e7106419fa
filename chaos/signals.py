"""Kills and pauses processes that `chaos.cluster` has found. Each says whether it hit any."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress

import psutil

from chaos.patience import PATIENCE
from phoneyard.local.processes import wait_for_exit


def kill(processes: list[psutil.Process]) -> bool:
    return _send(psutil.Process.kill, processes) and wait_for_exit(processes, PATIENCE)


def freeze(processes: Sequence[psutil.Process]) -> bool:
    return _send(psutil.Process.suspend, processes)


@contextmanager
def paused(processes: Sequence[psutil.Process]) -> Iterator[bool]:
    try:
        yield freeze(processes)
    finally:
        _send(psutil.Process.resume, processes)


def _send(signal: Callable[[psutil.Process], None], processes: Sequence[psutil.Process]) -> bool:
    hit = False
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            signal(process)
            hit = True
    return hit
