"""Readings of long-lived processes, and whether they have grown from one stretch to another."""

import json
import math
import time
from collections.abc import Mapping, Sequence
from statistics import median
from typing import NamedTuple

import psutil

from harness.report import number

MAX_GROWTH = 0.10
MEMORY, DESCRIPTORS, STEP = "memory", "descriptors", "step time"


class Reading(NamedTuple):
    mib: float
    descriptors: int
    cpu_seconds: float


class Change(NamedTuple):
    warm: float
    last: float

    @property
    def ratio(self) -> float:
        return self.last / self.warm if self.warm else math.inf

    def __str__(self) -> str:
        return f"{number(self.warm)} to {number(self.last)} ({self.ratio - 1:+.0%})"


def read(process: psutil.Process) -> Reading:
    memory = process.memory_info()
    # Without the pages of files, which the kernel can drop. That would hide a leak of their size.
    mib = (memory.rss - memory.shared) / 2**20
    return Reading(mib, process.num_fds(), sum(process.cpu_times()[:2]))


def yardstick_ms() -> float:
    """The CPU time of fixed work. On a virtual machine it can double when the host gets busy."""
    began = time.thread_time()
    rows = [{"id": f"row {number}", "values": [number] * 8} for number in range(200)]
    for _ in range(50):
        sorted(json.loads(json.dumps(rows)), key=lambda row: row["id"][::-1])
    return 1000 * (time.thread_time() - began)


def footprint(warm: Sequence[Reading], last: Sequence[Reading]) -> dict[str, Change]:
    """Descriptors are the fewest seen: probes hold sockets for a moment, and API calls for 30 s."""
    return {
        MEMORY: Change(*(median(each.mib for each in stretch) for stretch in (warm, last))),
        DESCRIPTORS: Change(*(min(each.descriptors for each in s) for s in (warm, last))),
    }


def grown(name: str, changes: Mapping[str, Change]) -> list[str]:
    return [
        f"{name}: {measure} grew by {change.ratio - 1:.0%}"
        for measure, change in changes.items()
        if change.ratio >= 1 + MAX_GROWTH
    ]
