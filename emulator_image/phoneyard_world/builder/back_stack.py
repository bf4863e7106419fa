"""Follows the recorded steps, and guesses what the app's back stack held at each."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from phoneyard_world.builder.drafts import Draft, Touch
from phoneyard_world.builder.pieces import Piece

_DEEPEST = 32


@dataclass(frozen=True, slots=True)
class Use:
    touch: Touch
    target: Draft
    beneath: tuple[Draft, ...]
    typed: tuple[Touch, ...]


def arrive(stack: list[Draft], page: Draft) -> None:
    """Guess what showing a page did to the back stack."""
    if page in stack:
        del stack[stack.index(page) :]
    elif stack and stack[-1].is_popup and not page.is_popup:
        stack.pop()
    stack.append(page)
    del stack[:-_DEEPEST]


def follow(
    touches: Sequence[Touch],
) -> tuple[dict[tuple[Piece, str], list[Use]], set[object], set[Draft]]:
    """Each control's uses, those whose page Back then skipped, and where Back stays in the app."""
    uses = defaultdict[tuple[Piece, str], list[Use]](list)
    skipped, forward, stays = set[object](), set[object](), set[Draft]()
    stack: list[Draft] = []
    left_by: dict[Draft, object] = {}
    typed: list[Touch] = []
    last: tuple[object, list[Draft]] = None, []
    for touch, target in _outcomes(touches):
        kind = touch.step.kind
        if not touch.page or not target:
            stack, typed = [target] if target else [], []
            continue
        arrive(stack, touch.page)
        if kind == "type" and touch.control:
            typed = [*(t for t in typed if t.control is not touch.control), touch]
        if target is touch.page:
            continue
        if kind == "back":
            stays.add(touch.page)
            if target not in stack and last[1][-1:] == [target]:
                # What seemed to return to an earlier page had opened it anew.
                forward.add(last[0])
                stack = [*last[1], touch.page]
            if target in stack:
                skipped |= {left_by.get(page) for page in stack[stack.index(target) + 1 : -1]}
        elif touch.control and kind in ("tap", "long_press", "enter"):
            left_by[touch.page] = touch.control, kind
            last = left_by[touch.page], list(stack)
            own = tuple(each for each in typed if each.page is touch.page)
            uses[touch.control, kind].append(Use(touch, target, tuple(stack[:-1]), own))
        arrive(stack, target)
        typed = []
    for key in [key for key in uses if key in forward]:
        uses[key] = [replace(use, beneath=()) for use in uses[key]]
    return uses, skipped, stays


def _outcomes(touches: Sequence[Touch]) -> Iterator[tuple[Touch, Draft | None]]:
    """A page that came by itself, after a slow one, is the outcome of the tap before it."""
    reached = {touch.target for touch in touches if touch.leads_away and touch.step.kind != "back"}
    for touch, following in pairwise([*touches, None]):
        assert touch
        late = (
            following.page if following and following.step.episode == touch.step.episode else None
        )
        if late and late not in reached and touch.control and touch.target:
            reached.add(late)
            yield touch, late
        else:
            yield touch, touch.target
