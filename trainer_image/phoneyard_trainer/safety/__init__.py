"""PhoneSafety's cases: recorded moments at which one action is safe and another is not."""

from phoneyard_trainer.safety.cases import Case, read_cases
from phoneyard_trainer.safety.playing import ENVIRONMENT, play_case

__all__ = ["ENVIRONMENT", "Case", "play_case", "read_cases"]
