"""What can go wrong with the local cluster."""

from phoneyard.errors import PhoneyardError


class ClusterError(PhoneyardError):
    """The local cluster cannot do what was asked."""


class PartFailed(ClusterError):
    """One of its programs did not come up."""

    def __init__(self, part: str, problem: str, log: str) -> None:
        lines = ("".join(c if c.isprintable() else " " for c in line) for line in log.splitlines())
        ending = "".join(f"\n  {line}" for line in lines)
        super().__init__(f"{part} {problem}" + (f". Its log ends:{ending}" if ending else ""))
