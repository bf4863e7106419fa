"""How every typed error crosses the wire."""

from typing import Any

import grpc
from grpc import StatusCode

from phoneyard.errors import (
    AppUnavailable,
    InvalidAction,
    InvalidRequest,
    InvalidTask,
    LeaseLost,
    LeaseTimeout,
    NoEpisode,
    NoSuchLease,
    NotAuthenticated,
    Overloaded,
    PermissionDenied,
    PhoneLost,
    PhoneyardError,
    StateError,
    Unreachable,
    Unsatisfiable,
    Unsupported,
)

_KEY = "phoneyard-error"
_APP = "phoneyard-app"
_RETRY_AFTER = "phoneyard-retry-after"
# gRPC refuses trailers over 8 KiB, and its escaping can triple a message.
_MAX_MESSAGE_BYTES = 2000
_CODES: dict[type[PhoneyardError], StatusCode] = {
    AppUnavailable: StatusCode.FAILED_PRECONDITION,
    InvalidAction: StatusCode.INVALID_ARGUMENT,
    InvalidRequest: StatusCode.INVALID_ARGUMENT,
    InvalidTask: StatusCode.INVALID_ARGUMENT,
    LeaseLost: StatusCode.PERMISSION_DENIED,
    LeaseTimeout: StatusCode.RESOURCE_EXHAUSTED,
    NoEpisode: StatusCode.FAILED_PRECONDITION,
    NoSuchLease: StatusCode.NOT_FOUND,
    NotAuthenticated: StatusCode.UNAUTHENTICATED,
    Overloaded: StatusCode.RESOURCE_EXHAUSTED,
    PermissionDenied: StatusCode.PERMISSION_DENIED,
    PhoneLost: StatusCode.ABORTED,
    StateError: StatusCode.FAILED_PRECONDITION,
    Unreachable: StatusCode.UNAVAILABLE,
    Unsatisfiable: StatusCode.FAILED_PRECONDITION,
    Unsupported: StatusCode.UNIMPLEMENTED,
    PhoneyardError: StatusCode.INTERNAL,
}
_BY_NAME = {kind.__name__: kind for kind in _CODES}
_NO_ANSWER = (
    StatusCode.UNAVAILABLE,
    StatusCode.DEADLINE_EXCEEDED,
    StatusCode.CANCELLED,  # A server that is stopping cancels the calls that it has not finished.
    StatusCode.INTERNAL,  # Without our trailer it is gRPC's own, for a stream that was reset.
)


def to_status(error: PhoneyardError) -> tuple[StatusCode, str, tuple[tuple[str, str], ...]]:
    """The code, message and trailers with which a server fails a call."""
    kind = next(kind for kind in type(error).__mro__ if kind in _CODES)
    message = str(error).encode(errors="replace")[:_MAX_MESSAGE_BYTES].decode(errors="ignore")
    trailers = {_KEY: kind.__name__}
    if isinstance(error, AppUnavailable):
        trailers[_APP] = error.app
        if error.retry_after is not None:
            trailers[_RETRY_AFTER] = f"{error.retry_after:.3f}"
    return _CODES[kind], message, tuple(trailers.items())


def from_status(error: grpc.RpcError, address: str) -> PhoneyardError:
    """The error that the server raised, or `Unreachable` when no answer came."""
    metadata: Any = error.trailing_metadata() or ()
    trailers = dict(tuple(metadata))
    if trailers.get(_KEY) == AppUnavailable.__name__:
        retry_after = float(trailers[_RETRY_AFTER]) if _RETRY_AFTER in trailers else None
        return AppUnavailable(error.details() or "", trailers.get(_APP, ""), retry_after)
    if _KEY in trailers:
        return _BY_NAME.get(trailers[_KEY], PhoneyardError)(error.details())
    if error.code() in _NO_ANSWER:
        return Unreachable(f"{address} does not answer: {error.details()}")
    kind = InvalidRequest if error.code() == StatusCode.RESOURCE_EXHAUSTED else PhoneyardError
    return kind(f"{address} answered {error.code().name}: {error.details()}")
