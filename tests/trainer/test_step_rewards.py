import json
from dataclasses import replace

import pytest
from support.published import published
from support.screens import SCREEN

from phoneyard.phone import Bounds, Click, Finish, LongPress, Node, Output, Scroll, Type, Wait
from phoneyard_trainer.dialects import Reply, get_dialect
from phoneyard_trainer.reward.steps import step_reward

OPENPHONE, PHONEBUDDY = get_dialect("openphone"), get_dialect("phonebuddy")
NO_TREE = replace(SCREEN, nodes=None)
THINKING = "<REASONING>a</REASONING>\n<STATE_ASSESSMENT>b</STATE_ASSESSMENT>\n"


def called(call):
    return f"<CALLED_FUNCTION>\n{call}\n</CALLED_FUNCTION>"


def click(x, y):
    return Click(points=((x, y),))


def scroll(*path):
    return Scroll(points=(path[:2], path[2:]))


@pytest.mark.parametrize(
    ("reply", "reward"),
    [
        (THINKING + called("tap(3)"), (1, 1)),
        (THINKING + called("tap(4)"), (0, 1)),
        (THINKING + called("tap(index=3)") + " Done!", (1, 0.5)),
        (THINKING + called("tap(3)") + called("back()"), (1, 0.5)),
        (THINKING, (0, 0.6)),
        ("<REASONING>a</REASONING>" + called("fly()"), (0, 0.7)),
        (called("long_press(3)"), (0, 0.4)),
        ("tap(3)", (1, 0)),
        ("", (0, 0)),
    ],
)
@pytest.mark.parametrize("screen", [SCREEN, NO_TREE], ids=["tree", "marks already drawn"])
def test_openphones_rewards_match_cases_worked_out_by_hand(reply, reward, screen):
    assert step_reward(reply, THINKING + called("tap(3)"), screen, OPENPHONE) == reward


@pytest.mark.parametrize(
    ("taken", "recorded", "screen", "right"),
    [
        (click(10, 110), click(700, 190), SCREEN, True),
        (click(810, 190), click(790, 190), SCREEN, False),
        (click(500, 610), click(500, 690), SCREEN, True),
        (click(500, 710), click(500, 690), SCREEN, False),
        (click(500, 640), click(500, 500), NO_TREE, True),
        (click(500, 641), click(500, 500), NO_TREE, False),
        (LongPress(points=((5, 5),)), click(5, 5), SCREEN, False),
        (scroll(100, 900, 150, 700), scroll(500, 800, 500, 200), SCREEN, True),
        (scroll(500, 200, 500, 800), scroll(500, 800, 500, 200), SCREEN, False),
        (Type(text="alice"), Type(text="Alice"), SCREEN, False),
        (Wait(time=5), Wait(), SCREEN, True),
        (Output(text="All set"), Finish(), SCREEN, True),
        (Finish(), Finish(text="Tuesday"), SCREEN, False),
        (Finish(text="you have 3 alarms"), Output(text="You have 3 alarms set."), SCREEN, True),
        (
            Finish(text="You have 4 alarms set."),
            Finish(text="You have 3 alarms set."),
            SCREEN,
            False,
        ),
    ],
)
def test_an_action_is_right_if_it_does_what_the_recorded_one_did(taken, recorded, screen, right):
    texts = (PHONEBUDDY.write(Reply(action), screen) for action in (taken, recorded))
    assert step_reward(*texts, screen, PHONEBUDDY) == (right, 1)


def test_in_other_dialects_only_a_reply_that_is_understood_has_the_format():
    assert step_reward(
        "I give up", PHONEBUDDY.write(Reply(Finish()), SCREEN), SCREEN, PHONEBUDDY
    ) == (0, 0)


def test_every_published_reply_parses_to_its_action():
    nodes = [Node(bounds=Bounds(0, n, 1000, n + 20), clickable=True) for n in range(0, 1000, 20)]
    screen = replace(SCREEN, nodes=tuple(nodes))
    steps = json.loads(published("openphone-steps.json").read_text())
    assert steps
    for step in steps:
        reply = OPENPHONE.parse(step["reasoning"], screen)
        assert reply.action == OPENPHONE.parse(step["action"], screen).action
        assert "In short: " in reply.thought
        assert step_reward(step["reasoning"], step["action"], NO_TREE, OPENPHONE).accuracy == 1
