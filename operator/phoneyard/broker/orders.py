"""Has hosts make and end grants. An order is sent at once, before its answer is awaited."""

from collections.abc import Coroutine, Mapping, Sequence
from typing import Any, TypeAlias

from phoneyard.broker.index import Entry
from phoneyard.broker.link import Answer, Link
from phoneyard.proto import lease_pb2, registry_pb2
from phoneyard.proto.durations import to_duration

Phones = Mapping[Link, Sequence[Entry[Link]]]
EndCause: TypeAlias = registry_pb2.EndCause.ValueType


def grant(
    claim: lease_pb2.Claim, phones: Phones
) -> Coroutine[Any, Any, lease_pb2.AcquireResponse | None]:
    """All the grants, or none. Any that are missed here lapse, since nobody activates them."""
    answers = []
    for link, entries in phones.items():
        order = registry_pb2.RegisterResponse()
        order.grant.claim.CopyFrom(claim)
        order.grant.phone_ids.extend([entry.id for entry in entries])
        answers.append(link.send(order))
    return _collect(claim, phones, answers)


def withdraw(claim: lease_pb2.Claim, phones: Phones) -> list[Answer]:
    return end(claim, phones, registry_pb2.END_CAUSE_WITHDRAWN, "", 0)


def end(
    claim: lease_pb2.Claim, phones: Phones, cause: EndCause, detail: str, grace: float
) -> list[Answer]:
    answers = []
    for link, entries in phones.items():
        order = registry_pb2.EndOrder(
            request_id=claim.request_id,
            phone_ids=[entry.id for entry in entries],
            cause=cause,
            detail=detail,
            grace=to_duration(grace),
        )
        answers.append(link.send(registry_pb2.RegisterResponse(end=order)))
    return answers


async def _collect(
    claim: lease_pb2.Claim, phones: Phones, answers: Sequence[Answer]
) -> lease_pb2.AcquireResponse | None:
    response = lease_pb2.AcquireResponse(lease_id=claim.lease_id)
    for (link, entries), awaited in zip(phones.items(), answers, strict=True):
        answer = await awaited
        if answer is None or len(answer.tokens) != len(entries):
            withdraw(claim, phones)
            return None
        response.hosts.append(link.host)
        for entry, token in zip(entries, answer.tokens, strict=True):
            ticket = response.grants.add(info=entry.offer.info).ticket
            ticket.host_id, ticket.phone_id, ticket.token = link.id, entry.id, token
    return response
