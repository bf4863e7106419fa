"""Causes that cost the same episodes every time, and not the stage, which warns of them."""

from collections.abc import Iterable

from phoneyard.api.plan import Problem
from phoneyard.phone import Verdict

PROMPT_REFUSED, TASK_FAILED = "a prompt was refused", "the task failed"
"""How the reason of such an episode's verdict begins."""
_ADVICE = {
    PROMPT_REFUSED: "If it is too long, raise inference.vllm.maxModelLen, or lower model.imageSize",
    TASK_FAILED: "Correct the task, and raise the stage's `attempt` to have it read again",
}


def warning_of_left_out(verdicts: Iterable[Verdict]) -> Problem | None:
    """What goes missing is no random sample, which tilts both training and results."""
    for verdict in verdicts:
        if advice := _ADVICE.get(verdict.reason.partition(":")[0]):
            message = f"some episodes are unscored, since {verdict.reason}. {advice}."
            return Problem(reason="EpisodesLeftOut", message=message)
    return None
