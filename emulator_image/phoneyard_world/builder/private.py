"""Replaces email addresses, phone numbers and typed text, in the same way wherever they show."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from phoneyard_world.builder.recording import Element, Recording

_LETTERS = r"a-z0-9\u00c0-\u06ff"
"""Of the alphabets that part words by spaces, so that a Chinese sentence is no address."""
_EMAIL = re.compile(
    rf"[{_LETTERS}_.%+*'-]{{1,64}}@[{_LETTERS}-]{{1,63}}(\.[{_LETTERS}-]{{1,63}}){{1,8}}",
    re.IGNORECASE,
)
_DIGITS = re.compile(r"(?<![0-9A-Za-z$€£¥])\d(?:[^\S\n]?[-\u2010-\u2015./()]?[^\S\n]?\(?\d){6,}")
_NO_PHONE = re.compile(
    r"(\d{4}[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./]\d{4})(\s\d\d?)?"  # A date, and an hour.
    r"|\d+\.\d+"
    r"|(19|20)\d\d\s?\D\s?(19|20)\d\d"
    r"|\d\d?\.\d\d\s?[^\d.\s]\s?\d\d?\.\d\d"  # Opening hours.
)
_WORDS = ("maple", "harbor", "cedar", "meadow", "pebble", "willow", "lantern", "juniper", "orchard")
_SHORTEST = 3
"""Shorter typing is part of other text too, so it is replaced only in a field, or on its own."""


def without_private_text(recording: Recording) -> Recording:
    disguise = _Disguise(_typed(recording))
    screens = {
        screen: replace(
            screen, elements=screen.elements and tuple(map(disguise.element, screen.elements))
        )
        for screen in recording.screens
    }
    steps = tuple(
        replace(
            step,
            before=step.before and screens[step.before],
            after=step.after and screens[step.after],
            text=disguise.text(step.text, in_field=True),
        )
        for step in recording.steps
    )
    return replace(recording, screens=tuple(screens.values()), steps=steps, typed=())


def _typed(recording: Recording) -> Iterator[str]:
    """What steps typed, and what came into a focused field otherwise, as by taps on a keyboard."""
    yield from recording.typed
    hints: dict[object, str] = {}
    focused: dict[object, str] = {}
    for screen in recording.screens:
        fields = {
            (screen.activity, each.id or each.bounds): each
            for each in screen.elements or ()
            if each.editable
        }
        for key, field in fields.items():
            changed = field.focused and focused.get(key, field.text) != field.text
            masked = field.password and "•" in field.text
            if hints.setdefault(key, field.text) != field.text and changed and not masked:
                yield field.text
        focused = {key: field.text for key, field in fields.items() if field.focused}


class _Disguise:
    def __init__(self, typed: Iterable[str]) -> None:
        self._typed = dict.fromkeys(filter(None, (text.strip().lower() for text in typed)))
        self._numbers: dict[str, int] = {}
        longest_first = sorted(self._typed, key=len, reverse=True)
        patterns = [_EMAIL.pattern, *(_whole(t) for t in longest_first if len(t) >= _SHORTEST)]
        self._in_text = re.compile("|".join([*patterns, _DIGITS.pattern]), re.IGNORECASE)
        # In a field, typing runs on from what was there.
        patterns = [
            _EMAIL.pattern,
            *(re.escape(t) if len(t) >= _SHORTEST else _whole(t) for t in longest_first),
        ]
        self._in_field = re.compile("|".join([*patterns, _DIGITS.pattern]), re.IGNORECASE)

    def element(self, element: Element) -> Element:
        text, description = (
            self.text(element.text, element.editable),
            self.text(element.description),
        )
        if (text, description) == (element.text, element.description):
            return element
        return replace(element, text=text, description=description, private=True)

    def text(self, text: str, in_field: bool = False) -> str:
        if text.lower() in self._typed:
            return self._other(text)
        pattern = self._in_field if in_field else self._in_text
        return pattern.sub(lambda found: self._other(found[0]), text)

    def _other(self, found: str) -> str:
        if _EMAIL.fullmatch(found):
            return f"{self._word(found)}@example.com"
        digits, typed = re.sub(r"\D", "", found), found.lower() in self._typed
        if digits and not any(map(str.isalpha, found)):
            if not typed and _NO_PHONE.fullmatch(found):
                return found
            # The same number is written with and without its country and area.
            others = iter(_other_digits(digits, self._number(digits[-7:])))
            return re.sub(r"\d", lambda _: next(others), found)
        more = (word for word in found.split()[1:] if any(map(str.isalnum, word)))
        words = " ".join(map(self._word, [found, *more]))
        return words.capitalize() if found[0].isupper() else words

    def _word(self, original: str) -> str:
        rounds, at = divmod(self._number(original.lower()), len(_WORDS))
        word = f"{_WORDS[at]}{rounds or ''}"
        return f"{word}s" if word in self._typed else word

    def _number(self, original: str) -> int:
        return self._numbers.setdefault(original, len(self._numbers))


def _whole(text: str) -> str:
    """Not inside a longer word. Chinese and Japanese have no spaces to tell by."""
    return rf"(?<![a-z0-9]){re.escape(text)}(?![a-z0-9])"


def _other_digits(digits: str, number: int) -> str:
    """As many, and as far as they go one of the 555-01 numbers that are kept for fiction."""
    others = f"1202555{101 + number:04}".rjust(len(digits), "1")[-len(digits) :]
    return others if others != digits else _other_digits(digits, number + 1)
