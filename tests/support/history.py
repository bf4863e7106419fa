"""Checks what happened in a farm, from evidence that the farm's own bookkeeping has no part in.

Phones and their holders write journals (see `support.witnesses`), and brokers their audit logs.
A holder's name stands for one lease, so it has each phone at most once.
"""

import itertools
import json
import time
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import NamedTuple

ONE_HOLDER = "one holder at a time"
SCRUB = "a completed scrub between holders"
ONCE = "each step is carried out once"
AUDITED = "every grant is audited"
NO_LEAK = "nothing is leaked"

_STRANGER = "whoever had it before its host started"


class Violation(NamedTuple):
    rule: str
    detail: str


class Journal:
    """Each entry is one unbuffered write, which outlives SIGKILL.

    Linux has one monotonic clock for all processes, so entries of different journals can be sorted.
    """

    def __init__(self, path):
        self._path = path

    def write(self, event, phone, **fields):
        entry = {"time": time.monotonic(), "event": event, "phone": phone, **fields}
        with self._path.open("ab", buffering=0) as file:
            file.write(json.dumps(entry).encode() + b"\n")


def read_lines(path):
    """Without a last line that is still being written."""
    return [json.loads(line) for line in path.read_text().split("\n")[:-1]]


def read_journals(folder):
    entries = itertools.chain.from_iterable(map(read_lines, folder.glob("*.journal")))
    return sorted(entries, key=itemgetter("time"))


def grant_lines(log):
    """A host tells a new broker again what the last had not acknowledged, by the same numbers."""
    numbered = {(line["hostId"], line["number"]): line for line in log if "number" in line}
    return list(numbered.values())


@dataclass(frozen=True)
class History:
    entries: Sequence[dict]
    """Of all journals, in order of time."""
    audit_logs: Sequence[Sequence[dict]]
    """One for each replica of the broker, which its successors append to."""
    states: Mapping[str, str]
    """At the end, of the phones whose hosts are alive."""
    listed: Sequence[str] = ()
    """The leases and waiting requests that brokers list at the end."""

    def of(self, event):
        return [entry for entry in self.entries if entry["event"] == event]

    def violations(self):
        by_phone = defaultdict(list)
        for entry in self.entries:
            by_phone[entry["phone"]].append(entry)
        found = []
        for phone, entries in by_phone.items():
            found += _as_the_phone_saw_it(phone, entries, alive=phone in self.states)
            found += _as_its_holders_saw_it(phone, entries)
        for log in self.audit_logs:
            found += _as_it_was_audited(log)
        found += [*self._steps(), *self._unaudited(), *self._leftovers()]
        return list(itertools.starmap(Violation, found))

    def _steps(self):
        signed = [entry for entry in self.of("called") if entry["step"]]
        step = itemgetter("holder", "step")
        for (holder, number), times in Counter(map(step, signed)).items():
            if times > 1:
                yield ONCE, f"step {number} of {holder} was carried out {times} times"
        where = itemgetter("holder", "step", "phone")
        for holder, number, phone in set(map(where, self.of("answered"))) - set(map(where, signed)):
            yield ONCE, f"step {number} of {holder} was answered, and {phone} never saw it"

    def _unaudited(self):
        granted = [line for log in self.audit_logs for line in log if line["audit"] == "granted"]
        audited = {(line["lease"], phone) for line in granted for phone in line["phones"]}
        for entry in self.of("granted"):
            if (entry["lease"], entry["phone"]) not in audited:
                yield AUDITED, f"no audit log grants {entry['phone']} to {entry['holder']}"

    def _leftovers(self):
        for phone, state in self.states.items():
            if state != "free":
                yield NO_LEAK, f"{phone} is still {state}"
        for listed in self.listed:
            yield NO_LEAK, f"{listed} is still listed"


def _as_the_phone_saw_it(phone, entries, alive):
    running, former, user, scrubbing = {}, set(), _STRANGER, False
    for entry in entries:
        match entry["event"]:
            case "attached":
                # Whatever was running died with the last host.
                former.add(user)
                running, user, scrubbing = {}, _STRANGER, False
            case "called":
                # An unsigned call is taken to be by whoever used the phone last.
                holder = entry["holder"] or user
                if others := set(running.values()) - {holder, None}:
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


def _as_its_holders_saw_it(phone, entries):
    """A holder that has lost its phone may not know yet. But it surely had the phone from when it
    learnt of the grant until it sent the last step that was answered."""
    sent = {entry["holder"]: entry["sent"] for entry in entries if entry["event"] == "answered"}
    until, latest = 0, ""
    for entry in entries:
        if entry["event"] == "granted" and (holder := entry["holder"]) in sent:
            if entry["time"] < until:
                yield ONE_HOLDER, f"{latest} and {holder} both held {phone}"
            until, latest = max((until, latest), (sent[holder], holder))


def _as_it_was_audited(log):
    leases = {}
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
    for (host, phone), lease in leases.items():
        if last.get(host) != "host-left":
            yield NO_LEAK, f"the audit log never ends the grant of {phone} to {lease}"
