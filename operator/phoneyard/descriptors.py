"""How many files and sockets a process may have open."""

import sys
from contextlib import suppress

WANTED = 65_536
"""Not all that are allowed, since some programs that inherit the limit close each up to it."""


def allow_many_descriptors() -> None:
    """containerd 2 and systemd start a process with 1,024, and leave it to ask for more."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        allowed = WANTED if hard == resource.RLIM_INFINITY else min(WANTED, hard)
        if soft != resource.RLIM_INFINITY and soft < allowed:
            # macOS has a lower ceiling than the one that it names.
            with suppress(ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
