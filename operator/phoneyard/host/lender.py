"""Makes, renews and ends a host's grants, on its own monotonic clock."""

import asyncio
import secrets
from collections.abc import Iterable, Mapping, Sequence

from phoneyard.host.grant import Ending, Grant
from phoneyard.host.slot import Listener, Slot
from phoneyard.proto import lease_pb2, phone_pb2
from phoneyard.proto.durations import to_seconds

_TOKEN_LENGTH = 32


class Lender:
    """Grants that come in one call share one timer, which is never cancelled: when it fires, it
    looks at what has become of them. That keeps a lease of thousands of phones cheap."""

    def __init__(
        self, slots: Mapping[str, Slot], listener: Listener, ttl: float, activation: float
    ) -> None:
        self.ttl = ttl
        self.draining = False
        self._slots = slots
        self._listener = listener
        self._activation = activation

    def grant(self, claim: lease_pb2.Claim, phone_ids: Sequence[str]) -> list[str]:
        """A token for each phone, or none. Granting a request again gives the same tokens.

        The broker's view may be stale. This check is what keeps a phone to one holder.
        """
        namespace, request_id, maintenance = claim.namespace, claim.request_id, claim.maintenance
        slots = [
            slot
            for id in phone_ids
            if (slot := self._slots.get(id))
            and (
                slot.grant.claim.request_id == request_id
                if slot.grant
                else slot.is_free_for(namespace, maintenance) and not self.draining
            )
        ]
        if len(slots) < len(phone_ids):
            return []
        secret = secrets.token_hex(_TOKEN_LENGTH // 2 * len(slots))
        tokens = (secret[at : at + _TOKEN_LENGTH] for at in range(0, len(secret), _TOKEN_LENGTH))
        longest = to_seconds(claim.longest_lease)
        limit = asyncio.get_running_loop().time() + longest if longest else None
        grants = [slot.grant or slot.lend(claim, next(tokens), limit) for slot in slots]
        self._keep([grant for grant in grants if not grant.active], self._activation)
        return [grant.token for grant in grants]

    def renew(self, tickets: Iterable[phone_pb2.Ticket]) -> list[phone_pb2.Notice]:
        renewed, notices = [], []
        for ticket in tickets:
            grant = self._find(ticket.phone_id, ticket.token)
            if grant is None:
                reason = "its host does not know the token"
                notices.append(
                    phone_pb2.Notice(phone_id=ticket.phone_id, reason=reason, ended=True)
                )
                continue
            if not (grant.active or grant.ended):
                self._slots[grant.phone_id].activate(grant)
            if notice := grant.notice():
                notices.append(notice)
            if not grant.ended:
                renewed.append(grant)
                if grant.limit:
                    self._watch_limit(grant, grant.limit)
        self._keep(renewed, self.ttl)
        return notices

    def release(self, tickets: Iterable[phone_pb2.Ticket]) -> None:
        ending = Ending("released")
        for ticket in tickets:
            if grant := self._find(ticket.phone_id, ticket.token):
                self._end([grant], ending)

    def take_back(
        self, request_id: str, phone_ids: Iterable[str], ending: Ending, grace: float
    ) -> None:
        grants = [
            grant
            for id in phone_ids
            if (slot := self._slots.get(id))
            and (grant := slot.grant)
            and grant.claim.request_id == request_id
            and not (grant.active and ending.cause == "withdrawn")
        ]
        if grace:
            self._give_notice(grants, ending, asyncio.get_running_loop().time() + grace)
        else:
            self._end(grants, ending)

    def _find(self, phone_id: str, token: str) -> Grant | None:
        slot = self._slots.get(phone_id)
        return slot.find(token) if slot else None

    def _keep(self, grants: list[Grant], seconds: float) -> None:
        if grants:
            loop = asyncio.get_running_loop()
            at = loop.time() + seconds
            for grant in grants:
                grant.expires_at = at
            loop.call_at(at, self._expire, grants, at)

    def _expire(self, grants: list[Grant], at: float) -> None:
        for grant in grants:
            if grant.expires_at == at and not grant.ended:
                self._end([grant], Ending("expired" if grant.active else "lapsed"))

    def _watch_limit(self, grant: Grant, limit: float) -> None:
        """Sets its timer only near the end, or every short lease would leave one for days."""
        loop, longest = asyncio.get_running_loop(), to_seconds(grant.claim.longest_lease)
        notice_at = limit - min(to_seconds(grant.claim.grace), longest / 2)
        if notice_at <= loop.time() + self.ttl:
            grant.limit = None
            ending = Ending("limited", f"of {longest:g} s")
            loop.call_at(notice_at, self._give_notice, [grant], ending, limit)

    def _give_notice(self, grants: list[Grant], ending: Ending, at: float) -> None:
        """Of several notices, the one that runs out first holds."""
        for grant in grants:
            if grant.doom is None or at < grant.doom[0]:
                grant.doom = at, ending
                self._listener.changed(grant.phone_id)
        asyncio.get_running_loop().call_at(at, self._end, grants, ending)

    def _end(self, grants: list[Grant], ending: Ending) -> None:
        for grant in grants:
            if not grant.ended:
                self._slots[grant.phone_id].end(grant, ending)
