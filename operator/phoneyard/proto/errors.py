"""How every typed error crosses the wire."""

import functools
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, NoReturn, TypeVar

import grpc
from grpc import StatusCode

from phoneyard.errors import (
    InvalidAction,
    InvalidRequest,
    InvalidTask,
    LeaseLost,
    LeaseTimeout,
    NoEpisode,
    Overloaded,
    PhoneLost,
    PhoneyardError,
    StateError,
    Unreachable,
    Unsupported,
)

Context = grpc.aio.ServicerContext[Any, Any]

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
    Overloaded: StatusCode.RESOURCE_EXHAUSTED,
    PhoneLost: StatusCode.ABORTED,
    StateError: StatusCode.FAILED_PRECONDITION,
    Unsupported: StatusCode.UNIMPLEMENTED,
    PhoneyardError: StatusCode.INTERNAL,
}
_BY_NAME = {kind.__name__: kind for kind in _CODES}
# A server that is stopping cancels the calls that it has not finished.
_NO_ANSWER = (StatusCode.UNAVAILABLE, StatusCode.DEADLINE_EXCEEDED, StatusCode.CANCELLED)

_Self = TypeVar("_Self")
_Request = TypeVar("_Request")
_Response = TypeVar("_Response")


async def abort(context: Context, error: PhoneyardError) -> NoReturn:
    kind = next(kind for kind in type(error).__mro__ if kind in _CODES)
    message = str(error).encode(errors="replace")[:_MAX_MESSAGE_BYTES].decode(errors="ignore")
    await context.abort(_CODES[kind], message, ((_KEY, kind.__name__),))


def rpc(
    handler: Callable[[_Self, _Request], Awaitable[_Response]],
) -> Callable[[_Self, _Request, Context], Coroutine[Any, Any, _Response]]:
    """Make a unary handler of a method that raises Phoneyard's errors."""

    @functools.wraps(handler)
    async def handle(self: _Self, request: _Request, context: Context) -> _Response:
        try:
            return await handler(self, request)
        except PhoneyardError as error:
            await abort(context, error)

    return handle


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
