"""A prompt that no server will take costs its episode, and not the stage."""

from collections.abc import Iterable

from phoneyard.api.plan import Problem
from phoneyard.phone import Verdict
from phoneyard_trainer.policy.policy import PolicyLost

CAUSE = "a prompt was refused"
"""How the reason of such an episode's verdict begins."""


class PromptRefused(PolicyLost):
    """Most likely it is too long for the model."""


def warning_of_refusals(verdicts: Iterable[Verdict]) -> Problem | None:
    """It is the long episodes that go missing, which tilts both training and results."""
    reason = next((each.reason for each in verdicts if each.reason.startswith(CAUSE)), None)
    if reason is None:
        return None
    return Problem(
        reason="EpisodesLeftOut",
        message=f"some episodes are unscored, since {reason}. If it is too long, raise "
        "inference.vllm.maxModelLen, or lower model.imageSize.",
    )
