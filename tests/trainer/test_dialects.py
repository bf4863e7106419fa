import typing

import pytest

from phoneyard.errors import InvalidAction, PhoneyardError
from phoneyard.phone import Action, Click, Finish, Step, Type, parse_action
from phoneyard_trainer.dialects import Reply, get_dialect
from phoneyard_trainer.dialects.compact import CELLS

A, B = CELLS["3,5"], CELLS["15,31"]
ACTIONS = [
    parse_action({"name": name, "arguments": arguments})
    for name, arguments in {
        "click": {"points": [A]},
        "double_click": {"points": [A]},
        "long_press": {"points": [B]},
        "scroll": {"points": [A, B]},
        "drag": {"points": [B, A]},
        "type": {"text": 'say  "{hi}" 3,5 你好'},
        "button_press": {"type": "back"},
        "open_app": {"package": "com.android.settings"},
        "close_app": {"package": "com.android.settings"},
        "wait": {},
        "output": {"text": "555 0100"},
        "finish": {},
    }.items()
]


@pytest.fixture(params=["compact", "json"])
def dialect(request):
    return get_dialect(request.param)


def test_every_action_survives_being_written_and_read(dialect):
    assert {type(action) for action in ACTIONS} == set(typing.get_args(Action))
    for action in ACTIONS:
        assert dialect.parse(dialect.write(Reply(action))).action == action


@pytest.mark.parametrize("thought", ["Alice", "Dark theme", "3,5", "the {odd} one"])
def test_a_thought_is_kept_apart_from_its_action(dialect, thought):
    reply = Reply(Click(points=(A,)), thought)
    assert dialect.parse(dialect.write(reply)) == reply


@pytest.mark.parametrize(
    "text",
    [
        *("", "hello", "tap", "tap Alice", "tap 16,0", "tap 0,32", "tap -1,2", "scroll 1,1"),
        *("press sideways", "open", '{"name": "click"}', '{"name": "fly"}', '{"name": "wait"'),
        '{"name": "click", "arguments": {"points": [[5, 1001]]}}',
        '{"name": "wait", "arguments": 3}',
        '{"a":' * 3000,
    ],
    ids=lambda text: text[:20],
)
def test_a_malformed_reply_is_an_invalid_action(dialect, text):
    with pytest.raises(InvalidAction):
        dialect.parse(text)


@pytest.mark.parametrize("point", [(0, 0), (1000, 1000), (499, 31), (500, 32)])
def test_a_compact_tap_lands_within_half_a_cell(point):
    compact = get_dialect("compact")
    ((x, y),) = compact.parse(compact.write(Reply(Click(points=(point,))))).action.points
    assert abs(x - point[0]) <= 32
    assert abs(y - point[1]) <= 16


def test_a_prompt_has_the_screen_the_goal_and_recent_history(dialect):
    def step(action):
        return Step(image=b"old", width=1, height=1, package="p", action=action)

    history = [step(Type(text="ancient")), *[step(None)] * 10, step(Finish(text="recent"))]
    image, text = dialect.prompt("the goal", history, b"now").parts
    assert image == b"now"
    assert "the goal" in text
    assert "recent" in text
    assert "ancient" not in text


def test_an_unknown_dialect_is_refused_with_the_known_ones():
    with pytest.raises(PhoneyardError, match=r"'klingon'.*compact, json"):
        get_dialect("klingon")
