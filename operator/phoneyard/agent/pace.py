"""How often the agent does things."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class Pace:
    """In seconds."""

    tick: float = 1.0
    """Between two looks at the leases, and in the long run between two writes to one device."""
    probe: float = 10.0
    """Between two probes of a phone that answers."""
    deadline: float = 10.0
    """For a probe's answer."""
    retry: float = 2.0
    """Before a probe or a dial that has failed is tried again."""
    stall: float = 120.0
    """Without a look at the phones, before the agent asks to be restarted."""
    patience: float = 15.0
    """Before a phone that cannot be read is reported, and before the first attempt to cure it."""
