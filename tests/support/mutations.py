"""Strategies that damage valid samples a little, so that most of a parser still runs."""

import copy
import re

from hypothesis import strategies as st

FLOOD = 60_000
"""A repeated piece grows to this length, at which quadratic work takes seconds."""

NUMBERS = (
    *("0", "1", "-1", "007", "1e5", "0.5", "1e999", "NaN", "0x1F", "٣", "²", "1_0"),
    *("255", "65536", "99999", "2147483648", "9" * 20, "9" * 400, "9" * 5000),
)
NOISE = (
    *"{}[]()<>\"'`\\,;:=&|*?!#$%@/~-. \t\r\n\0\x7f\x85\xa0\ufeff\u2028“”é字🙂",
    *("\r\n", "null", "true", "[]", "{}", "..", "\\u0000", "\\ud83d", "&#0;", "{x}", "%s"),
)
BYTES = (b"\0", b"\x01", b"\xff", b"\x80", bytes(4), b"\xff" * 4, b"\xff\xff\xff\x7f", b"\n")
VALUES = (
    *(None, True, False, 0, 1, -1, 0.5, 10**6, 2**31, 2**63, 10**400, 1e308, -1e308),
    *("", " ", "x", "1", "a.b", "a, b", "a\0b", "a\nb", "'", "字🙂", "\ud83d", "../..", "x" * 5000),
    *("{", "{x}", "{1/0}", "$it", "[" * 2000, [], [[]], [None], ["x"], [1, 2], {}, {"x": None}),
)
_TOKEN = re.compile(r"[0-9]+|[^\W\d]+|\s+|.", re.DOTALL)


def mutated(*samples, noise=(), floods=True):
    """A sample with up to three edits. Samples are all text, or all bytes."""
    if isinstance(samples[0], str):
        return _edited([_TOKEN.findall(each) for each in samples], (*NOISE, *noise), floods)
    # In Latin-1 each byte is a character.
    texts = [_TOKEN.findall(each.decode("latin-1")) for each in samples]
    pieces = [each.decode("latin-1") for each in (*BYTES, *map(str.encode, NOISE), *noise)]
    return _edited(texts, pieces, floods).map(lambda text: text.encode("latin-1", "replace"))


@st.composite
def _edited(draw, samples, noise, floods):
    def pick(choices):
        return draw(st.sampled_from(choices))

    def span(tokens):
        start = pick(range(len(tokens) + 1))
        return slice(start, start + pick((1, 1, 1, 2, 3, 5, 12, 40)))

    tokens = list(pick(samples))
    for _ in range(pick((1, 1, 2, 3))):
        at, other = span(tokens), pick(samples)
        numbers = [place for place, token in enumerate(tokens) if token.isdecimal()]
        match pick(range(24)):
            case 0 | 1 | 2:
                del tokens[at]
            case 3 | 4 | 5 | 6:
                tokens.insert(at.start, pick(noise))
            case 7 | 8 | 9:
                tokens[at] = [pick(noise)]
            case 10 | 11 | 12 | 13 | 14 | 15 if numbers:
                tokens[pick(numbers)] = pick(NUMBERS)
            case 16:
                del tokens[at.start :]
            case 17 if floods:
                piece = "".join(tokens[at]) or pick(noise)
                end = pick((at.stop, len(tokens)))
                tokens[at.start : end] = [piece * (FLOOD // len(piece) + 1)]
            case 18 | 19:
                tokens[at] *= 2
            case _:
                tokens[at] = other[span(other)]
    return "".join(tokens)


def reshaped(*documents, values=()):
    """A JSON document in which up to three values are dropped, moved, repeated or replaced."""
    parts = [holder[key] for each in documents for holder, key in _places([each])]
    fields = [field for part in parts if isinstance(part, dict) for field in part.items()]
    return _reshaped(documents, (*VALUES, *values), parts, fields)


@st.composite
def _reshaped(draw, documents, odd, parts, fields):
    def pick(choices):
        return copy.deepcopy(choices[draw(st.sampled_from(range(len(choices))))])

    root = [pick(documents)]
    for _ in range(pick((1, 1, 1, 2, 3))):
        places = list(_places(root))
        holder, key = places[-1 - pick(range(len(places)))]
        match pick(range(10)), holder[key]:
            case 0, _ if holder is not root:
                del holder[key]
            case 1, old:
                holder[key] = [old, copy.deepcopy(old)]
            case 2 | 3, dict(old):
                old.update([pick(fields)])
            case 2 | 3, list(old):
                old += copy.deepcopy(old)
            case 2 | 3, str(old):
                holder[key] = draw(mutated(old, floods=False))
            case 4 | 5, old:
                holder[key] = pick([part for part in parts if type(part) is type(old)] or odd)
            case _:
                holder[key] = pick(odd)
    return root[0]


def _places(holder):
    for key in holder if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from _places(holder[key])
