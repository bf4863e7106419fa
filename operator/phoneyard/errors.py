"""The errors that callers can catch. Each message names the cause."""

from pydantic import ValidationError


class PhoneyardError(Exception):
    """The base of every error that Phoneyard raises on purpose."""


class InvalidAction(PhoneyardError):
    """The action is malformed. Nothing was done, and the episode goes on."""


class InvalidTask(PhoneyardError):
    """The task is malformed or unknown, or this phone cannot set it up."""


class AppUnavailable(PhoneyardError):
    """The task needs an app that is missing, withdrawn or rate-limited on this phone.

    No episode was started. The phone still serves tasks that do not need the app.
    """

    def __init__(self, message: str, app: str = "", retry_after: float | None = None) -> None:
        super().__init__(message)
        self.app = app
        self.retry_after = retry_after
        """Seconds until trying again can work. None when it takes a person."""


class NoEpisode(PhoneyardError):
    """The call needs a running episode: none was started, or it has ended."""


class Unsupported(PhoneyardError):
    """This phone lacks the capability that the call needs."""


class StateError(PhoneyardError):
    """The phone works, but this part of its state cannot be read or changed."""


class PhoneLost(PhoneyardError):
    """The phone stopped answering. An action in flight may or may not have happened."""


class LeaseLost(PhoneyardError):
    """The lease on this phone has expired, or was released, revoked or preempted."""


class InvalidRequest(PhoneyardError):
    """An argument is malformed or past a limit, so trying again will not help."""


class Unsatisfiable(InvalidRequest):
    """The farm has no such phones, or too few, or the namespace's quota does not allow them."""


class NoSuchLease(InvalidRequest):
    """The broker knows no lease with this id. It may have ended already."""


class NotAuthenticated(PhoneyardError):
    """There are no usable credentials, or the cluster does not recognise them."""


class PermissionDenied(PhoneyardError):
    """The caller is known, and RBAC does not allow the call."""


class LeaseTimeout(PhoneyardError):
    """The phones were not free in time. The message says what was."""


class Overloaded(PhoneyardError):
    """Too many requests are waiting already. Nothing was done."""


class Unreachable(PhoneyardError):
    """The broker or the API server does not answer."""


def explain(error: ValidationError) -> str:
    """Flatten pydantic's report to `field: problem` phrases."""
    phrases = []
    for problem in error.errors():
        field = ".".join(str(part) for part in problem["loc"])
        message = problem["msg"].removeprefix("Value error, ")
        phrases.append(f"{field}: {message}" if field else message)
    return "; ".join(phrases)
