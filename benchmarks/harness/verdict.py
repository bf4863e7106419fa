"""Compares the first and the last stretch of a soak."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from statistics import median
from typing import NamedTuple

from harness.census import Member
from harness.growth import DESCRIPTORS, MAX_GROWTH, MEMORY, STEP, Change, Reading, footprint, grown
from harness.report import Ratio, Report, table

STRETCHES = 6


class Sample(NamedTuple):
    readings: Mapping[Member, Reading]
    work: Counter[str]
    """All that has been done so far, by kind."""
    waits: Mapping[str, Sequence[float]]
    """The milliseconds of each call since the last sample, by kind."""
    yardstick_ms: float


Stretch = Sequence[Sample]


def judge(samples: Sequence[Sample], expected: Collection[str]) -> Report:
    """`samples` begin after the warm-up. `expected` names the processes that must be there."""
    length = max(len(samples) // STRETCHES, 1) + 1
    warm, last = samples[:length], samples[-length:]
    before, after = _lasting(warm), _lasting(last)
    members = sorted(before & after, key=lambda member: (not member.role.ours, member))
    failures = [f"{member.role.name} ended" for member in sorted(before - after)]
    failures += [f"{member.role.name} began late" for member in sorted(after - before)]
    names = {member.role.name for member in before | after}
    failures += [f"{name} did not run" for name in expected if name not in names]

    yardstick = Change(*(median(sample.yardstick_ms for sample in each) for each in (warm, last)))
    changes: dict[Member, dict[str, Change]] = {}
    for member in members:
        name, work, ours = member.role
        changes[member] = footprint(*([s.readings[member] for s in each] for each in (warm, last)))
        if work and all(steps := [_step_ms(member, each) for each in (warm, last)]):
            changes[member][STEP] = Change(steps[0], steps[1] / yardstick.ratio)
        elif work:
            failures.append(f"{name} did no work for a whole stretch")
        failures += grown(name, changes[member]) if ours else []

    waits = {
        kind: Change(*map(median, times))
        for kind in sorted({kind for sample in warm for kind in sample.waits})
        if all(
            times := [[ms for s in each for ms in s.waits.get(kind, ())] for each in (warm, last)]
        )
    }
    return _report(changes, yardstick, waits, samples[-1].work - samples[0].work, failures)


def _lasting(stretch: Stretch) -> set[Member]:
    return set.intersection(*(set(sample.readings) for sample in stretch))


def _step_ms(member: Member, stretch: Stretch) -> float:
    """Of CPU time, since the cores are shared. It is 0 if nothing was done."""
    first, last = stretch[0], stretch[-1]
    steps = last.work[member.role.work] - first.work[member.role.work]
    seconds = last.readings[member].cpu_seconds - first.readings[member].cpu_seconds
    return 1000 * seconds / steps if steps else 0


def _report(
    changes: Mapping[Member, Mapping[str, Change]],
    yardstick: Change,
    waits: Mapping[str, Change],
    work: Counter[str],
    failures: Sequence[str],
) -> Report:
    measures = MEMORY, DESCRIPTORS, STEP

    def processes(title: str, *, ours: bool) -> str:
        header = title, "Memory, MiB", "Descriptors", "CPU time, ms", "For each"
        rows = (
            (role.name, *(found.get(measure, "") for measure in measures), role.work)
            for (role, _), found in changes.items()
            if role.ours == ours
        )
        return table(header, rows)

    text = [
        processes("Phoneyard's processes", ours=True),
        processes("Others", ours=False),
        f"The yardstick's milliseconds went from {yardstick}. CPU times are corrected for that.",
        table(("By the clock", "Median, ms"), waits.items()),
        table(("After the warm-up, each", "Count"), sorted(work.items())),
    ]
    own = [found for member, found in changes.items() if member.role.ours]
    ratios = [
        Ratio(f"worst_{measure.replace(' ', '_')}_vs_warm", max(found), at_most=1 + MAX_GROWTH)
        for measure in measures
        if (found := [each[measure].ratio for each in own if measure in each])
    ]
    figures = {member.role.name: found for member, found in changes.items()}
    beside = {"yardstick": yardstick, "waits": waits, "work": work}
    return Report(ratios, {"processes": figures, **beside}, text, failures)
