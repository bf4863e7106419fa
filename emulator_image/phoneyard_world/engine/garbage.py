"""Keeps Python's cycle collector out of the way of a process that does nothing but run phones."""

import gc

_OBJECTS = 50_000
"""Not more, because each gRPC call leaves a cycle, and that many of their objects pile up."""


def collect_rarely() -> None:
    """A screen is thousands of objects in no cycle, and each step makes a new one.

    By default the collector would walk those of every phone again and again, so that a step
    would cost more the more phones there are.
    """
    gc.freeze()
    gc.set_threshold(_OBJECTS)
