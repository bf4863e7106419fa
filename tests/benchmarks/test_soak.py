"""The soak's verdict, on made-up readings and on a process that really leaks."""

import subprocess
import sys
from collections import Counter

import psutil
import pytest
from support.benchmarks import load

verdict, census, growth = (load(f"harness/{name}") for name in ("verdict", "census", "growth"))
BROKER = census.Role("broker", "lease")
SAMPLES = 60
LEAKY = """
import os, sys
kept = []
for _ in sys.stdin:
    kept += b"x" * (8 << 20), os.pipe()
    print(flush=True)
"""


def judge(role=BROKER, **courses):
    """Each course gives a value from the share of the soak that has passed."""
    steady = {"mib": 100, "descriptors": 20, "step_ms": 2, "leases": 50, "pid": 1, "pace": 1}
    samples, leases, cpu = [], 0, 0
    for number in range(SAMPLES + 1):
        now = steady | {name: course(number / SAMPLES) for name, course in courses.items()}
        leases += now["leases"]
        cpu += now["leases"] * now["step_ms"] * now["pace"] / 1000
        reading = growth.Reading(now["mib"], now["descriptors"], cpu)
        readings = {census.Member(role, now["pid"]): reading} if now["pid"] else {}
        readings[census.Member(census.Role("a probe"), 100 + number)] = reading
        work, waits = Counter(lease=leases), {"A lease": [5.0]}
        samples.append(verdict.Sample(readings, work, waits, 20 * now["pace"]))
    return verdict.judge(samples, [role.name])


@pytest.mark.parametrize(
    "courses",
    [
        {},
        {"mib": lambda t: 100 + 9 * t},
        {"mib": lambda t: 300 if t == 1 else 100},
        {"descriptors": lambda t: 30 if 0.5 < t < 0.99 else 20},
        {"leases": lambda t: 50 + round(100 * t)},
        {"pace": lambda t: 1 + (t > 0.5)},
    ],
    ids=["steady", "within the limit", "a spike", "passing sockets", "more work", "a slower host"],
)
def test_it_passes(courses):
    assert judge(**courses).failures == []


@pytest.mark.parametrize(
    ("courses", "failures"),
    [
        ({"mib": lambda t: 100 + 15 * t}, ["broker: memory grew by 12%"]),
        ({"descriptors": lambda t: 20 + int(4 * t)}, ["broker: descriptors grew by 15%"]),
        ({"step_ms": lambda t: 2 + t}, ["broker: step time grew by 40%"]),
        (
            {"step_ms": lambda t: 2 + t, "pace": lambda t: 1 + (t < 0.5)},
            ["broker: step time grew by 40%"],
        ),
        ({"pid": lambda t: 1 + (t > 0.5)}, ["broker ended", "broker began late"]),
        ({"pid": lambda t: 1 + (t > 0.05)}, ["broker began late"]),
        ({"pid": lambda t: t < 1}, ["broker ended"]),
        ({"pid": lambda t: 0}, ["broker did not run"]),
        ({"leases": lambda t: 50 * (t < 0.5)}, ["broker did no work for a whole stretch"]),
    ],
)
def test_it_fails(courses, failures):
    report = judge(**courses)
    assert report.failures == failures
    assert f"**Failed:** {failures[0]}" in report.markdown()


def test_growth_in_another_program_is_only_shown():
    report = judge(census.Role("MinIO", "lease", ours=False), mib=lambda t: 100 * (1 + (t > 0.5)))
    assert report.failures == []
    assert "100 to 200 (+100%)" in report.markdown()


def test_a_real_leak_shows_in_the_readings():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen([sys.executable, "-c", LEAKY], **pipes) as process:
        stretches = []
        for _ in range(2):
            process.stdin.write(b"\n")
            process.stdout.readline()
            stretches.append([growth.read(psutil.Process(process.pid))])
    memory, descriptors = growth.footprint(*stretches).values()
    assert memory.last - memory.warm == pytest.approx(8, abs=2.5)
    assert descriptors.last - descriptors.warm == 2
    assert len(growth.grown("it", growth.footprint(*stretches))) == 2
