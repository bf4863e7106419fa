"""The history checker passes a sound history, and names what is wrong with each broken one."""

import pytest
from chaos.journal import Journal, Reader
from chaos.leases import LeaseHistory
from chaos.rules import AUDITED, NO_LEAK, ONCE, ONE_HOLDER, SCRUB

# A script's lines are `event holder step`. A step is called, returned and answered.
SOUND = """
    attached; scrubbing; scrubbed
    granted a; step a 1; step a 2; scrubbing; scrub-failed; scrubbing; scrubbed
    granted b; step b 1; scrubbing; scrubbed
"""
AUDIT = "host-joined; granted a 1; released a 2; granted b 3; expired b 4"
START = "attached; scrubbing; scrubbed; granted a;"
CLEAN = "; scrubbing; scrubbed"


def lines(script):
    for line in filter(str.strip, script.replace("\n", ";").split(";")):
        yield (*line.split(), None, None)[:3]


def entries(script):
    for time, (word, holder, step) in enumerate(lines(script)):
        known = {"time": time, "phone": "p", "holder": holder, "lease": holder, "step": step}
        for event in ("called", "returned", "answered") if word == "step" else [word]:
            yield known | {"event": event.replace("-", " "), "call": (holder, step), "sent": time}


def audit_log(script):
    for event, lease, number in lines(script):
        grant = {"lease": lease, "phones": ["p"], "number": number} if lease else {}
        id = "another" if event == "successor-joined" else "h"
        yield {"audit": event.replace("successor", "host"), "host": "n", "hostId": id, **grant}


def violations(script=SOUND, audit=AUDIT, states=None, listed=()):
    states = {"p": "free"} if states is None else states
    return LeaseHistory(
        list(entries(script)), [list(audit_log(audit))], states, listed
    ).violations()


@pytest.mark.parametrize(
    "history",
    [
        {},
        # A host dies in a call, or in a scrub, and the next one scrubs.
        {"script": START + "called a 1; attached; scrubbing; scrubbed; granted b"},
        {"script": START + "step a 1; scrubbing; attached; scrubbing; scrubbed; granted b"},
        # A host dies for good.
        {
            "script": START + "step a 1",
            "states": {},
            "audit": "host-joined; granted a 1; host-left",
        },
        # A host dies together with the broker, and both start again.
        {"audit": AUDIT + "; granted c 5; successor-joined"},
        # A frozen client learns of a grant that has ended since.
        {"script": "attached" + CLEAN + "; granted b; step b 1; granted a; step b 2" + CLEAN},
        # A new broker is told again what the last one had written.
        {"audit": "granted a 1; host-joined; granted a 1; released a 2; granted b 3; lapsed b 4"},
    ],
)
def test_a_sound_history_passes(history):
    assert violations(**history) == []


@pytest.mark.parametrize(
    ("script", "rule", "detail"),
    [
        ("called a 1; called b 1; returned a 1; returned b 1", ONE_HOLDER, "during a call of a"),
        ("step a 1; scrubbing; scrubbed; step a 2", ONE_HOLDER, "a used p again after its turn"),
        ("granted b; step b 1; called a 1; returned a 1", SCRUB, "a got p unscrubbed from b"),
        ("step a 1; scrubbing; scrub-failed; step b 1", SCRUB, "b got p unscrubbed from a"),
        ("step a 1; scrubbing; step b 1; scrubbed", SCRUB, "b used p during a scrub"),
        ("step a 1; scrubbing; called; returned; scrubbed", SCRUB, "used p during a scrub"),
        ("called a 1; scrubbing; returned a 1; scrubbed", SCRUB, "began during a call"),
        ("step a 1; attached; step b 1", SCRUB, "b got p unscrubbed from whoever"),
        ("step a 1; step a 1", ONCE, "step 1 of a was carried out 2 times"),
        ("answered a 1", ONCE, "p never saw it"),
        ("granted c", AUDITED, "no audit log grants p to c"),
    ],
)
def test_a_broken_journal_is_noticed(script, rule, detail):
    [violation] = violations(START + script + CLEAN)
    assert violation.rule == rule and detail in violation.detail


def test_two_holders_are_noticed_even_when_the_phone_saw_them_in_turn():
    script = START + "granted b; step a 1" + CLEAN + "; step b 1" + CLEAN
    assert violations(script) == [(ONE_HOLDER, "a and b both held p")]


@pytest.mark.parametrize(
    ("history", "rule", "detail"),
    [
        ({"audit": "granted a 1; granted b 2; released b 3"}, ONE_HOLDER, "while a had it"),
        ({"audit": AUDIT + "; released c 5"}, AUDITED, "c ended on p"),
        ({"audit": AUDIT + "; granted c 5"}, NO_LEAK, "never ends the grant of p to c"),
        ({"audit": AUDIT + "; granted c 5; host-left; host-joined"}, NO_LEAK, "never ends"),
        ({"script": START + "step a 1"}, NO_LEAK, "not been scrubbed since a used it"),
        ({"states": {"p": "draining"}}, NO_LEAK, "p is still draining"),
        ({"listed": ["b"]}, NO_LEAK, "b is still listed"),
    ],
)
def test_a_broken_audit_log_or_end_is_noticed(history, rule, detail):
    [violation] = violations(**history)
    assert violation.rule == rule and detail in violation.detail


def test_journals_are_merged_in_order_without_a_line_that_is_half_written(tmp_path):
    journals = [Journal(tmp_path / f"{name}.journal") for name in "ab"]
    for number in range(4):
        journals[number % 2].write("called", "p", call=number)
    with (tmp_path / "a.journal").open("a") as file:
        file.write('{"time": ')
    assert [entry["call"] for entry in Reader(tmp_path).entries()] == [0, 1, 2, 3]
