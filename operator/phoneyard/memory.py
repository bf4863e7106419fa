"""Keeps the memory of Phoneyard's own processes flat."""

import os


def use_system_allocator() -> None:
    """Call it before pyarrow is imported: `set_memory_pool` does not reach Parquet's buffers.

    Arrow's own allocator keeps a heap of huge pages for each thread that has used it. A process
    that reads and writes shards on a pool of threads grows by tens of MiB as they take turns.
    """
    os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")
