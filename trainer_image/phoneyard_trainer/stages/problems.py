"""Which errors a stage waits out, which it leaves to its Job, and which end it."""

from phoneyard import kube
from phoneyard.api.plan import Problem
from phoneyard.errors import InvalidTask, PhoneyardError, Unsupported
from phoneyard.store import CheckpointPruned, NewerFormat, StoreError, StoreUnreachable
from phoneyard_trainer.rollout.phones import NOT_THE_AGENTS_FAULT


class Blocked(PhoneyardError):
    """Something is missing that may yet appear. The message says what to do about it."""

    def __init__(self, reason: str, message: str) -> None:
        super().__init__(message)
        self.problem = Problem(reason=reason, message=message)


def can_wait_out(error: BaseException) -> bool:
    """The same process can succeed later, by starting its work again from what is stored."""
    passing = (Blocked, InvalidTask, Unsupported, StoreUnreachable, kube.KubeUnreachable)
    return isinstance(error, (*passing, *NOT_THE_AGENTS_FAULT))


def describe(error: BaseException) -> Problem:
    if isinstance(error, Blocked):
        return error.problem
    if isinstance(error, InvalidTask | Unsupported):
        advice = "Correct the task, and if the stage goes on waiting, run `phoneyard retry`"
        return Problem(reason="InvalidTasks", message=f"{error}. {advice}.")
    # A new pod reads its Secret and its token again, so it may do better than this one.
    refused = isinstance(error, StoreError | kube.KubeError)
    fatal = isinstance(error, CheckpointPruned | NewerFormat) or not (
        refused or can_wait_out(error)
    )
    reason = "StageError" if type(error) is PhoneyardError else type(error).__name__
    return Problem(reason=reason, message=str(error), fatal=fatal)
