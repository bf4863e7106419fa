"""Intervals and tests for rates of success. Every interval is at 95%."""

import math
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)


def wilson_interval(successes: int, trials: int) -> tuple[float, float]:
    """The score interval, which stays sound near 0 and 1 and for few trials."""
    center = successes + _Z**2 / 2
    margin = _Z * math.sqrt(successes * (trials - successes) / trials + _Z**2 / 4)
    scale = trials + _Z**2
    # Rounding must not leave a rate of exactly 0 or 1 outside its own interval.
    low = (center - margin) / scale if successes > 0 else 0.0
    high = (center + margin) / scale if successes < trials else 1.0
    return low, high


def paired_interval(both: int, wins: int, losses: int, neither: int) -> tuple[float, float]:
    """Newcombe's score interval for the difference of two rates on the same cases."""
    cases = both + wins + losses + neither
    ours, theirs = both + wins, both + losses
    excess: float = both * neither - wins * losses
    if excess > 0:
        # Without this correction, two policies that always agree get an interval of no width.
        excess = max(2 * excess - cases, 0) / 2
    spread = math.sqrt(ours * (cases - ours) * theirs * (cases - theirs))
    correlation = excess / spread if spread else 0.0

    def joined(one: float, other: float) -> float:
        return math.sqrt(one**2 - 2 * correlation * one * other + other**2)

    (our_down, our_up), (their_down, their_up) = _margins(ours, cases), _margins(theirs, cases)
    difference = (wins - losses) / cases
    low, high = difference - joined(our_down, their_up), difference + joined(our_up, their_down)
    return max(low, -1.0), min(high, 1.0)


def mcnemar(wins: int, losses: int) -> float:
    """The exact two-sided p-value: how often a fair coin splits these cases as unevenly."""
    cases = wins + losses
    ways = tail = 1
    for heads in range(min(wins, losses)):
        ways = ways * (cases - heads) // (heads + 1)
        tail += ways
    return min(2 * tail / (1 << cases), 1.0)


def _margins(successes: int, trials: int) -> tuple[float, float]:
    low, high = wilson_interval(successes, trials)
    return successes / trials - low, high - successes / trials
