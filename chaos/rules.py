"""What must hold, whatever the faults."""

from typing import NamedTuple

ONE_HOLDER = "one holder at a time"
SCRUB = "a completed scrub between holders"
ONCE = "each step is carried out once"
AUDITED = "every grant is audited"
NO_LEAK = "no lease is leaked"
NO_STRAY = "no pod is leaked"
NOT_LOST = "no acknowledged episode is lost"
NOT_TWICE = "no episode is duplicated"
WHOLE = "no half-written checkpoint is loaded"
FINISHES = "the run finishes"


class Violation(NamedTuple):
    rule: str
    detail: str
