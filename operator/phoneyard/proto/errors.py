"""How every typed error crosses the wire."""

from typing import Any

import grpc
from grpc import StatusCode

from phoneyard.errors import (
    InvalidAction,
    InvalidRequest,
    InvalidTask,
    LeaseLost,
    LeaseTimeout,
    NoEpisode,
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
# gRPC refuses trailers over 8 KiB, and its escaping can triple a message.
_MAX_MESSAGE_BYTES = 2000
_CODES: dict[type[PhoneyardError], StatusCode] = {
    InvalidAction: StatusCode.INVALID_ARGUMENT,
    InvalidRequest: StatusCode.INVALID_ARGUMENT,
    InvalidTask: StatusCode.INVALID_ARGUMENT,
    LeaseLost: StatusCode.PERMISSION_DENIED,
    LeaseTimeout: StatusCode.RESOURCE_EXHAUSTED,
    NoEpisode: StatusCode.FAILED_PRECONDITION,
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
# A server that is stopping cancels the calls that it has not finished.
_NO_ANSWER = (StatusCode.UNAVAILABLE, StatusCode.DEADLINE_EXCEEDED, StatusCode.CANCELLED)


def to_status(error: PhoneyardError) -> tuple[StatusCode, str, tuple[tuple[str, str]]]:
    """The code, message and trailers with which a server fails a call."""
    kind = next(kind for kind in type(error).__mro__ if kind in _CODES)
    message = str(error).encode(errors="replace")[:_MAX_MESSAGE_BYTES].decode(errors="ignore")
    return _CODES[kind], message, ((_KEY, kind.__name__),)


def from_status(error: grpc.RpcError, address: str) -> PhoneyardError:
    """The error that the server raised, or `Unreachable` when no answer came."""
    trailers: Any = error.trailing_metadata() or ()
    for key, name in trailers:
        if key == _KEY:
            return _BY_NAME.get(name, PhoneyardError)(error.details())
    if error.code() in _NO_ANSWER:
        return Unreachable(f"{address} does not answer: {error.details()}")
    kind = InvalidRequest if error.code() == StatusCode.RESOURCE_EXHAUSTED else PhoneyardError
    return kind(f"{address} answered {error.code().name}: {error.details()}")
