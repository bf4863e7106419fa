"""What a trial is told, and what it hands back."""

from pydantic import BaseModel

from chaos.rules import Violation


class Recovery(BaseModel):
    """Times are in seconds from the end of the fault, and None if the trial ended first."""

    fault: str
    own_work: float | None = None
    """Until the part that was hit did useful work again."""
    all_work: float | None = None


class Outcome(BaseModel):
    faults: list[Recovery] = []
    """Only those that hit something."""
    violations: list[Violation] = []
    noticed: dict[str, Violation] = {}
    """What the checks said of each guard that was broken on purpose."""


class Terms(BaseModel):
    seed: int
    faults: int = 0
    only: list[str] = []
    drill: bool = False
    """Break the guards instead."""

    @property
    def name(self) -> str:
        return "guards" if self.drill else f"seed-{self.seed}"

    @property
    def options(self) -> list[str]:
        """Those with which a campaign repeats it."""
        if self.drill:
            return ["--break-guards", "--faults=0"]
        only = (f"--only={kind}" for kind in self.only)
        return [f"--seed={self.seed}", f"--faults={self.faults}", *only]
