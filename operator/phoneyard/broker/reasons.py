"""Puts into words what a request waits for."""

from typing import Any

from phoneyard.broker.index import Index
from phoneyard.broker.ordering import Waiter
from phoneyard.broker.quotas import Limits
from phoneyard.proto import lease_pb2


def explain(waiter: Waiter, index: Index[Any], limits: Limits) -> lease_pb2.Waiting:
    assert waiter.place
    request, (position, cause) = waiter.request, waiter.place
    scope, phones = request.scope, index.offered(request.scope)
    where = f"{scope} in namespace {scope.namespace}"
    counts = {state: (phones & each).bit_count() for state, each in index.states.items()}
    supply = ", ".join(f"{n} {state}" for state, n in counts.items() if n or state == "free")
    reason = f"{where} has {supply}, and {request.minimum} wanted"
    if not phones:
        reason = f"no host offers a phone for {where} yet"
    elif cause == "quota":
        reason += f"; the namespace's quota of {limits.phones(scope)} is taken"
    elif cause == "quota held back":
        reason += f"; the namespace's quota of {limits.phones(scope)} is kept for earlier requests"
    elif cause == "preempting":
        reason += "; holders have been given notice"
    elif cause == "phones" and position > 1:
        reason += "; other requests come first"
    return lease_pb2.Waiting(
        claim=request.claim, position=position, reason=reason, minimum=request.minimum
    )
