"""What every parser owes any input: a result or its own error, in bounded time and memory."""

import os
import re
import resource
import signal
from contextlib import contextmanager

from hypothesis import HealthCheck, given, seed, settings

TIMES = int(os.environ.get("FUZZ_TIMES", 0))
"""Set by `make fuzz`: this many times as many inputs, from fresh seeds."""
CPU_SECONDS = 5
"""For one input. It takes a hang or quadratic work to get there, on any machine."""
MEMORY_KIB = 512 << 10


class Overrun(BaseException):
    """Not an `Exception`: no parser may catch it, and shrinking such an input would take hours."""


def fuzz(read, inputs, refusal=(), *, examples, causes=1, found=()):
    """Give `read` each of `found`, which once broke it, and then `examples` of `inputs`.

    So that the inputs are known to get past the first check, `read` must accept some of them, and
    must name at least this many `causes` in its refusals.
    """
    accepted, messages = [], set()

    def attempt(content):
        with _bounded(content):
            try:
                read(content)
            except refusal as error:
                assert str(error).strip().encode(), "a refusal has a message that can be sent"
                messages.add(re.sub(r"'.*|\".*|[0-9]+", "", str(error), flags=re.DOTALL))
            else:
                accepted.append(True)

    @settings(
        max_examples=examples * (TIMES or 1),
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(inputs)
    def generated(content):
        attempt(content)

    for content in found:
        attempt(content)
    (generated if TIMES else seed(0)(generated))()
    assert len(accepted) >= examples / 20, f"only {len(accepted)} inputs were accepted"
    assert not refusal or len(messages) >= causes, f"the only refusals were {messages}"


@contextmanager
def _bounded(content):
    def overrun(*_):
        raise Overrun(f"over {CPU_SECONDS} s of CPU for {_shown(content)}")

    before = _peak_memory()
    handler = signal.signal(signal.SIGPROF, overrun)
    signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS)
    try:
        yield
    finally:
        left, _ = signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, handler)
    # SQLite and asyncio swallow what the handler raises.
    if not left:
        overrun()
    if _peak_memory() - before > MEMORY_KIB:
        raise Overrun(f"over {MEMORY_KIB >> 10} MiB for {_shown(content)}")


def _peak_memory():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


def _shown(content):
    """With its floods cut short."""
    return re.sub(r"(.{1,200}?)\1{20,}", r"<many times \1>", ascii(content))[:4000]
