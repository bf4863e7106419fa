"""Sets of phones as integers, in which bit n stands for phone number n.

Intersecting or counting 10,000 phones then takes under a microsecond, so no selector needs a scan.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator

Bits = int


def bits_of(numbers: Iterable[int]) -> Bits:
    bits = 0
    for number in numbers:
        bits |= 1 << number
    return bits


def members(bits: Bits) -> Iterator[int]:
    """In falling order."""
    while bits:
        number = bits.bit_length() - 1
        yield number
        bits ^= 1 << number


def first(bits: Bits, count: int, start: int = 0) -> Bits:
    """Up to `count` members, from number `start` on, and then round from 0."""
    if count <= 0:
        return 0
    if bits.bit_count() <= count:
        return bits
    late = bits >> start << start
    if late.bit_count() < count:
        return late | first(bits ^ late, count - late.bit_count())
    if count == 1:
        return late & -late
    width = bisect_left(
        range(late.bit_length() + 1), count, key=lambda n: (late & ((1 << n) - 1)).bit_count()
    )
    return late & ((1 << width) - 1)
