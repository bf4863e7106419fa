import json
from typing import get_args

import pytest

from phoneyard.errors import InvalidAction
from phoneyard.phone import Action, Bounds, ImageSpec, Node, parse_action, to_pixel

ARGUMENTS = {
    "click": {"points": [[0, 1000]]},
    "double_click": {"points": [[1, 2]], "interval": 50},
    "long_press": {"points": [[1, 2]], "duration": 700},
    "type": {"text": "héllo"},
    "scroll": {"points": [[1, 2], [3, 4]], "duration": 10},
    "drag": {"points": [[1, 2], [3, 4]], "duration": 10},
    "button_press": {"type": "back"},
    "open_app": {"package": "org.example"},
    "close_app": {"package": "org.example"},
    "wait": {"time": 5},
    "output": {"text": "42"},
    "finish": {"text": ""},
    "ask_user": {"text": "Which one?"},
    "shell": {"command": "ls"},
    "call_tool": {"tool": "notes.add", "arguments": {"tags": ["a", 1]}},
}


@pytest.mark.parametrize("kind", get_args(Action))
def test_every_action_survives_json(kind):
    name = kind.model_fields["name"].default
    call = {"name": name, "arguments": ARGUMENTS[name]}
    action = parse_action(call)
    assert type(action) is kind
    assert json.loads(json.dumps(action.to_call())) == call
    assert parse_action(action) is action


def test_arguments_that_have_defaults_can_be_left_out():
    assert parse_action({"name": "wait"}).time == 1000


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("click", "has the form"),
        ({"name": "click", "arguments": [1, 2]}, "has the form"),
        ({"name": "fly"}, "no action 'fly'; there are click, "),
        ({"name": "click", "arguments": {"points": [1, 2]}}, r"a list of \[x, y\]"),
        ({"name": "click"}, "points"),
        ({"name": "click", "arguments": {"points": [[1, 1001]]}}, "less than or equal to 1000"),
        ({"name": "click", "arguments": {"points": [[1, 2], [3, 4]]}}, "at most 1"),
        ({"name": "scroll", "arguments": {"points": [[1, 2]]}}, "points.1"),
        ({"name": "wait", "arguments": {"time": 10**6}}, "time"),
        ({"name": "wait", "arguments": {"seconds": 1}}, "seconds"),
        ({"name": "type", "arguments": {"text": "x" * 4097}}, "4096"),
        ({"name": "type", "arguments": {"text": "\ud800"}}, "text"),
        ({"name": "button_press", "arguments": {"type": "power"}}, "'back'"),
    ],
)
def test_a_malformed_action_is_refused_with_its_cause(call, cause):
    with pytest.raises(InvalidAction, match=cause):
        parse_action(call)


def test_every_coordinate_names_a_pixel_on_the_screen():
    assert [to_pixel(coordinate, 540) for coordinate in (0, 500, 999, 1000)] == [0, 270, 539, 539]


def test_neighbouring_bounds_share_no_point():
    upper, lower = Bounds(0, 0, 10, 20), Bounds(0, 20, 10, 40)
    assert (upper.center, upper.area) == ((5, 10), 200)
    assert (upper.contains((0, 20)), lower.contains((0, 20))) == (False, True)


def test_a_nodes_label_is_its_text_or_else_its_description():
    bounds = Bounds(0, 0, 1, 1)
    assert Node(bounds=bounds, text="Ana", description="Name").label == "Ana"
    assert Node(bounds=bounds, description="Name").label == "Name"


@pytest.mark.parametrize("spec", [{"size": (0, 10)}, {"size": (10, 4097)}, {"format": "gif"}])
def test_an_impossible_image_is_refused(spec):
    with pytest.raises(ValueError, match="an image's"):
        ImageSpec(**spec)
