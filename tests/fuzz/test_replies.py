"""What models write: agents in each dialect, judges, and the APIs that carry their words."""

import json
from contextlib import suppress

import pytest
from hypothesis import strategies as st
from support.fuzzing import fuzz
from support.mutations import FLOOD, NOISE, mutated, reshaped
from support.screens import step

from phoneyard.endpoint.answers import read_answer
from phoneyard.endpoint.errors import EndpointError
from phoneyard.endpoint.responses import Api, read_completion, read_failure
from phoneyard.errors import InvalidAction
from phoneyard.phone import CallTool, Shell, Tool, Type, parse_action
from phoneyard.tasks.answers import is_refusal, mistake
from phoneyard_trainer.dialects import DIALECTS, Reply, Unwritable, get_dialect
from phoneyard_trainer.dialects.openphone import format_score
from phoneyard_trainer.reward import questions

SCHEMA = json.dumps({"properties": {"value": {"type": "array"}}})
SCREEN = step(
    tools=tuple(Tool(name=name, description="", parameters=SCHEMA) for name in ("shell", "a.find"))
)
CALLS = {
    "click": {"points": [(900, 150)]},
    "long_press": {"points": [(500, 750)], "duration": 1500},
    "scroll": {"points": [(500, 750), (500, 568)]},
    "drag": {"points": [(500, 750), (900, 150)]},
    "type": {"text": 'it\'s "3" \\ 你好'},
    "button_press": {"type": "back"},
    "open_app": {"package": "a.b"},
    "wait": {},
    "output": {"text": "555"},
    "finish": {},
    "shell": {"command": "ls"},
    "call_tool": {"tool": "a.find", "arguments": {"value": [1, {"b": None}]}},
}
MARKUP = ("</think>", "<tool_call>", "</tool_call>", "</parameter>", "Action:", "\\ud83d", "```")
TEXTS = st.lists(st.sampled_from([*NOISE, "a", "7", "\\n"]), min_size=1).map("".join)


@pytest.fixture(params=DIALECTS)
def dialect(request):
    return get_dialect(request.param)


def test_a_reply_is_an_action_that_can_be_sent_and_recalled_or_an_invalid_one(dialect):
    def read(text):
        reply = dialect.parse(text, SCREEN)
        assert parse_action(json.loads(json.dumps(reply.action.to_call()))) == reply.action
        reply.action.model_dump_json()
        with suppress(Unwritable):
            dialect.write(reply, SCREEN).encode()

    samples = []
    for name, arguments in CALLS.items():
        with suppress(Unwritable):
            reply = Reply(parse_action({"name": name, "arguments": arguments}), "Go on")
            samples.append(dialect.write(reply, SCREEN))
    fuzz(read, mutated(*samples, noise=MARKUP), InvalidAction, examples=100, causes=2)


def test_what_is_typed_survives_being_written_and_read(dialect):
    def read(text):
        with suppress(Unwritable):
            assert (
                dialect.parse(dialect.write(Reply(Type(text=text)), SCREEN), SCREEN).action.text
                == text
            )

    # Compact has no quotes to keep the white space at the end.
    fuzz(read, TEXTS.map(str.rstrip) if dialect.name == "compact" else TEXTS, examples=30)


@pytest.mark.parametrize("dialect", ["phonebuddy", "phonebuddy-xml"], indirect=True)
def test_a_tools_arguments_survive_being_written_and_read(dialect):
    def read(value):
        for action in (
            CallTool(tool="a.find", arguments={"value": value}),
            Shell(command=repr(value)),
        ):
            assert dialect.parse(dialect.write(Reply(action), SCREEN), SCREEN).action == action

    numbers = st.integers(-(2**63), 2**63) | st.floats(allow_nan=False, allow_infinity=False)
    plain = st.none() | st.booleans() | numbers | TEXTS
    values = st.lists(plain | st.dictionaries(TEXTS, plain, max_size=2), max_size=3)
    fuzz(read, values, examples=40, found=[[5551234567, 1e-05]])


def test_a_format_score_is_a_share():
    def read(text):
        assert 0 <= format_score(text) <= 1

    sample = get_dialect("openphone").write(Reply(Type(text="a"), "Go on"), SCREEN)
    fuzz(read, mutated(sample), examples=30, found=["<REASONING>" * FLOOD])


def test_a_judges_reply_is_its_answer_or_none():
    def read(reply):
        for kind in (questions.Findings, questions.Criteria):
            if answer := read_answer(reply, kind):
                answer.model_dump_json()

    samples = (
        'So {a}:\n```json\n{"findings": [{"reason": "Screen 2 shows {it}", "met": true}]}\n```',
        '{"criteria": ["An alarm is set", "It is for 7:00"]}',
    )
    fuzz(read, mutated(*samples), examples=80, found=["{" * 4 * FLOOD, '{"a":' * FLOOD])


def test_last_words_are_right_or_wrong():
    def read(answer):
        is_refusal(answer)
        for wanted, among in ("1,200.5", None), ("7:30 pm", None), ("Ann", ["Ann Lee", "Bo"]):
            mistake(answer, wanted, among=among, also=(), goal="Which of 3?")

    fuzz(read, mutated("It is not 12 but 1,200.50, for Ann at 7:30 PM; 两个"), examples=50)


def test_a_completion_is_text_that_can_be_stored_or_a_failure():
    def read(document):
        completion = read_completion(api, json.dumps(document))
        f"{completion.text} {completion.flaw}".encode()

    api = Api("http://model.test", "m", "a-long-key")
    choice = {"message": {"content": "a", "reasoning": "b"}, "finish_reason": "stop"}
    sample = {"choices": [choice], "usage": {"prompt_tokens": 1, "total_tokens": 3}}
    fuzz(read, reshaped(sample), EndpointError, examples=80)


def test_retry_after_is_a_pause_or_nothing():
    def read(header):
        pause = read_failure(Api("http://model.test", "m"), 429, header, "").pause
        assert pause is None or pause >= 0

    fuzz(read, mutated("1.5", "Wed, 21 Oct 2015 07:28:00 +0100"), examples=60)
