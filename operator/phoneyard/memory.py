"""Keeps the memory of Phoneyard's own processes flat."""

import ctypes
import os
import platform

_M_ARENA_MAX = -8
_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def use_system_allocator() -> None:
    """Call it before pyarrow is imported: `set_memory_pool` does not reach Parquet's buffers.

    Arrow's own allocator keeps a heap of huge pages for each thread that has used it. A process
    that reads and writes shards on a pool of threads grows by tens of MiB as they take turns.
    """
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")


def use_one_heap() -> None:
    """For a process whose threads mostly wait. Call it before they start.

    glibc gives each thread a heap, which stays as large as the most that the thread has needed.
    """
    if _GLIBC:
        _GLIBC.mallopt(_M_ARENA_MAX, 1)


def release_free_memory() -> None:
    """glibc shrinks a heap only from its end, so one small object there keeps all of a batch's."""
    if _GLIBC:
        _GLIBC.malloc_trim(0)
