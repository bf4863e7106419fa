"""Checks what happened to phones, from evidence that the farm's own bookkeeping has no part in.

Phones and their holders write journals, and brokers their audit logs. A holder's name stands for
one lease, so it has each phone at most once.
"""

import itertools
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from operator import itemgetter

from chaos.journal import Entry
from chaos.rules import AUDITED, NO_LEAK, ONCE, ONE_HOLDER, SCRUB, Violation

_STRANGER = "whoever had it before its host started"

Findings = Iterator[tuple[str, str]]


def grant_lines(log: Iterable[Entry]) -> list[Entry]:
    """A host tells a new broker again what the last had not acknowledged, by the same numbers."""
    numbered = {(line["hostId"], line["number"]): line for line in log if "number" in line}
    return list(numbered.values())


@dataclass(frozen=True)
class LeaseHistory:
    entries: Sequence[Entry]
    """Of all journals, in order of time."""
    audit_logs: Sequence[Sequence[Entry]]
    """One for each replica of the broker, which its successors append to."""
    states: Mapping[str, str]
    """At the end, of the phones whose hosts are alive."""
    listed: Sequence[str] = ()
    """The leases and waiting requests that brokers list at the end."""

    def of(self, event: str) -> list[Entry]:
        return [entry for entry in self.entries if entry["event"] == event]

    def violations(self) -> list[Violation]:
        by_phone = defaultdict(list)
        for entry in self.entries:
            by_phone[entry["phone"]].append(entry)
        found: list[tuple[str, str]] = []
        for phone, entries in by_phone.items():
            found += _as_the_phone_saw_it(phone, entries, alive=phone in self.states)
            found += _as_its_holders_saw_it(phone, entries)
        for log in self.audit_logs:
            found += _as_it_was_audited(log)
        found += [*self._steps(), *self._unaudited(), *self._leftovers()]
        return list(itertools.starmap(Violation, found))

    def _steps(self) -> Findings:
        signed = [entry for entry in self.of("called") if entry["step"]]
        step = itemgetter("holder", "step")
        for (holder, number), times in Counter(map(step, signed)).items():
            if times > 1:
                yield ONCE, f"step {number} of {holder} was carried out {times} times"
        where = itemgetter("holder", "step", "phone")
        for holder, number, phone in set(map(where, self.of("answered"))) - set(map(where, signed)):
            yield ONCE, f"step {number} of {holder} was answered, and {phone} never saw it"

    def _unaudited(self) -> Findings:
        granted = [line for log in self.audit_logs for line in log if line["audit"] == "granted"]
        audited = {(line["lease"], phone) for line in granted for phone in line["phones"]}
        for entry in self.of("granted"):
            if (entry["lease"], entry["phone"]) not in audited:
                yield AUDITED, f"no audit log grants {entry['phone']} to {entry['holder']}"

    def _leftovers(self) -> Findings:
        for phone, state in self.states.items():
            if state != "free":
                yield NO_LEAK, f"{phone} is still {state}"
        for listed in self.listed:
            yield NO_LEAK, f"{listed} is still listed"


def _as_the_phone_saw_it(phone: str, entries: Sequence[Entry], alive: bool) -> Findings:
    running: dict[int, str | None] = {}
    former: set[str | None] = set()
    user: str | None = _STRANGER
    scrubbing = False
    for entry in entries:
        match entry["event"]:
            case "attached":
                # Whatever was running died with the last host.
                former.add(user)
                running, user, scrubbing = {}, _STRANGER, False
            case "called":
                # An unsigned call is taken to be by whoever used the phone last.
                holder = entry["holder"] or user
                if others := set(filter(None, running.values())) - {holder}:
                    yield ONE_HOLDER, f"{holder} used {phone} during a call of {min(others)}"
                elif entry["holder"] and holder in former:
                    yield ONE_HOLDER, f"{holder} used {phone} again after its turn"
                elif scrubbing:
                    yield SCRUB, f"{holder} used {phone} during a scrub"
                elif user not in (None, holder):
                    yield SCRUB, f"{holder} got {phone} unscrubbed from {user}"
                if user != holder:
                    former.add(user)
                running[entry["call"]] = user = holder
            case "returned":
                del running[entry["call"]]
            case "scrubbing":
                if running:
                    yield SCRUB, f"a scrub of {phone} began during a call"
                former.add(user)
                scrubbing = True
            case "scrubbed":
                user, scrubbing = None, False
            case "scrub failed":
                scrubbing = False
    if alive and user:
        yield NO_LEAK, f"{phone} has not been scrubbed since {user} used it"


def _as_its_holders_saw_it(phone: str, entries: Sequence[Entry]) -> Findings:
    """A holder that has lost its phone may not know yet. But it surely had the phone from when it
    learnt of the grant until it sent the last step that was answered."""
    sent = {entry["holder"]: entry["sent"] for entry in entries if entry["event"] == "answered"}
    until, latest = 0, ""
    for entry in entries:
        if entry["event"] == "granted" and (holder := entry["holder"]) in sent:
            if entry["time"] < until:
                yield ONE_HOLDER, f"{latest} and {holder} both held {phone}"
            until, latest = max((until, latest), (sent[holder], holder))


def _as_it_was_audited(log: Sequence[Entry]) -> Findings:
    leases: dict[tuple[str, str], str] = {}
    for line in grant_lines(log):
        for phone in line["phones"]:
            before = leases.pop((line["hostId"], phone), None)
            if line["audit"] == "granted":
                if before:
                    yield ONE_HOLDER, f"{line['lease']} was granted {phone} while {before} had it"
                leases[line["hostId"], phone] = line["lease"]
            elif before != line["lease"]:
                yield AUDITED, f"{line['lease']} ended on {phone}, which it was not granted"
    last = {line["hostId"]: line["audit"] for line in log if line["audit"].startswith("host-")}
    # No broker tells of a host that died along with the last one. Its successor has its name.
    latest = {line["host"]: line["hostId"] for line in log if line["audit"] == "host-joined"}
    gone = {host for host in last if last[host] == "host-left" or host not in latest.values()}
    for (host, phone), lease in leases.items():
        if host not in gone:
            yield NO_LEAK, f"the audit log never ends the grant of {phone} to {lease}"
