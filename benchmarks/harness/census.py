"""The processes of a local cluster, by name, and the work that each is there to do."""

import os
import re
from contextlib import suppress
from functools import cache
from typing import NamedTuple

import psutil

from harness.growth import Reading, read
from phoneyard.local.home import Home
from phoneyard.local.processes import owned_by


class Role(NamedTuple):
    name: str
    work: str = ""
    """What counts as its step. Empty for one that only waits."""
    ours: bool = True


class Member(NamedTuple):
    role: Role
    pid: int


ROLES = {
    r"phoneyard operator": Role("operator", "update shown"),
    r"phoneyard broker": Role("broker", "lease"),
    r"phoneyard host": Role("agent", "stand-in step"),
    r"phoneyard stand-ins": Role("stand-ins", "stand-in step", ours=False),
    r"phoneyard world serve": Role("world host", "mock step"),
    r"torch\.distributed\.run": Role("torchrun"),
    r"stages rollout": Role(
        "worker {JOB_COMPLETION_INDEX}", "group of worker {JOB_COMPLETION_INDEX}"
    ),
    r"stages learn": Role("learner rank {RANK}", "update"),
    r"phoneyard dashboard": Role("dashboard", "round of pages"),
    r"phoneyard\.local\.node": Role("node", "second"),
    r"phoneyard\.local\.supervisor": Role("supervisor"),
    r"^\S*/adb ": Role("adb", "stand-in step", ours=False),
    r"^\S*/minio ": Role("MinIO", "update", ours=False),
    r"^\S*/etcd ": Role("etcd", "second", ours=False),
    r"^\S*/kube-apiserver ": Role("API server", "second", ours=False),
    r"^\S*/kube-controller-manager ": Role("controller manager", ours=False),
    r"^\S*/kube-scheduler ": Role("scheduler", ours=False),
}
"""By a pattern of the command line. The first that matches counts."""


def census() -> dict[Member, Reading]:
    """This process is among them, as the lease clients'."""
    found = {Member(Role("lease clients"), os.getpid()): read(psutil.Process())}
    for process in owned_by(Home.find().owner):
        with suppress(psutil.Error):  # It has just ended.
            found[_member(process)] = read(process)
    return found


@cache
def _member(process: psutil.Process) -> Member:
    """Samples share these, or they would show as growth of this process."""
    return Member(_role(process), process.pid)


def _role(process: psutil.Process) -> Role:
    line = " ".join(process.cmdline())
    for pattern, (name, work, ours) in ROLES.items():
        if re.search(pattern, line):
            variables = process.environ()
            return Role(name.format_map(variables), work.format_map(variables), ours)
    return Role(process.name())
