"""What a reply to one recorded step earns: up to 1 for its format, and 1 for the right action."""

import math
import re
from difflib import SequenceMatcher
from typing import NamedTuple

from phoneyard.errors import InvalidAction
from phoneyard.phone import (
    SCALE,
    Action,
    Click,
    DoubleClick,
    Drag,
    Finish,
    LongPress,
    Output,
    Point,
    Scroll,
    Wait,
)
from phoneyard.phone.controls import control_at
from phoneyard_trainer.dialects import Dialect, NeedsTree, Screen, openphone

RADIUS = 0.14 * SCALE
"""How near a touch must be to a recorded one that is on no known control."""
ANSWER_SIMILARITY = 0.7

_NO_ANSWER = ("", "The task has been finished.")
"""The second ends OpenPhone's episodes that ask no question."""


class StepReward(NamedTuple):
    accuracy: float
    format: float


def step_reward(reply: str, recorded: str, screen: Screen, dialect: Dialect) -> StepReward:
    accuracy = float(_is_right(reply, recorded, screen, dialect))
    if isinstance(dialect, openphone.OpenPhone):
        return StepReward(accuracy, openphone.format_score(reply))
    return StepReward(accuracy, float(is_readable(reply, screen, dialect)))


def is_readable(reply: str, screen: Screen, dialect: Dialect) -> bool:
    try:
        dialect.parse(reply, screen)
    except InvalidAction as error:
        return isinstance(error, NeedsTree)
    return True


def _is_right(reply: str, recorded: str, screen: Screen, dialect: Dialect) -> bool:
    try:
        taken, wanted = (dialect.parse(text, screen).action for text in (reply, recorded))
    except NeedsTree:
        # Its marks were drawn before the screenshot was imported, so only their numbers are known.
        return openphone.same_call(reply, recorded)
    except InvalidAction:
        return False
    return _does_the_same(taken, wanted, screen)


def _does_the_same(taken: Action, wanted: Action, screen: Screen) -> bool:
    match taken, wanted:
        case Finish() | Output(), Finish() | Output():
            return wanted.text in _NO_ANSWER or _says_the_same(taken.text, wanted.text)
        case _ if taken.name != wanted.name:
            return False
        case Scroll(), Scroll():
            return _direction(*taken.points) == _direction(*wanted.points)
        case Click() | DoubleClick() | LongPress(), Click() | DoubleClick() | LongPress():
            return _reaches(taken.points[0], wanted.points[0], screen)
        case Drag(), Drag():
            return all(d <= RADIUS for d in map(math.dist, taken.points, wanted.points))
    return isinstance(taken, Wait) or taken == wanted


def _reaches(point: Point, wanted: Point, screen: Screen) -> bool:
    nodes = screen.nodes or ()
    control = control_at(wanted, nodes)
    near = control is not None or math.dist(point, wanted) <= RADIUS
    return near and control_at(point, nodes) is control


def _direction(start: Point, end: Point) -> tuple[bool, bool]:
    across, down = end[0] - start[0], end[1] - start[1]
    return (True, across > 0) if abs(across) > abs(down) else (False, down > 0)


def _says_the_same(answer: str, wanted: str) -> bool:
    """In a long sentence, a wrong number would otherwise count for no more than any word."""
    numbers = [re.findall(r"\d+", text) for text in (answer, wanted)]
    words = [re.findall(r"\w+", text.casefold()) for text in (answer, wanted)]
    similarity = SequenceMatcher(None, words[0], words[1], autojunk=False).ratio()
    return numbers[0] == numbers[1] and similarity >= ANSWER_SIMILARITY
