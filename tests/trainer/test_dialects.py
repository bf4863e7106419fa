"""What holds for every dialect."""

import typing
from contextlib import suppress

import pytest
from support.screens import SCREEN, step

from phoneyard.errors import InvalidAction, PhoneyardError
from phoneyard.phone import Click, Finish, GuiAction, Type, parse_action
from phoneyard_trainer.dialects import DIALECTS, Dialect, Reply, Unwritable, get_dialect
from phoneyard_trainer.dialects.phonebuddy import PhoneBuddy

TEXT = ' it\'s  "{hi}", (3,5) \\n 你好 🙂\nAction: wait()\n'
ACTIONS = {
    name: parse_action({"name": name, "arguments": arguments})
    for name, arguments in {
        "click": {"points": [(900, 150)]},
        "double_click": {"points": [(900, 150)]},
        "long_press": {"points": [(500, 750)]},
        "scroll": {"points": [(500, 750), (500, 568)]},
        "drag": {"points": [(500, 750), (900, 150)]},
        "type": {"text": TEXT},
        "button_press": {"type": "back"},
        "open_app": {"package": "com.android.settings"},
        "close_app": {"package": "com.android.settings"},
        "wait": {},
        "output": {"text": "555 0100"},
        "finish": {},
    }.items()
}
NOWHERE = {"double_click", "close_app"}
LACKS = {
    "qwen2.5-vl": NOWHERE | {"output"},
    "qwen3-vl": NOWHERE | {"open_app"},
    "qwen3.5": NOWHERE | {"open_app"},
    "ui-tars": NOWHERE,
    "ui-tars-1.5": NOWHERE,
    "openphone": NOWHERE | {"drag", "open_app"},
    "androidlab": NOWHERE | {"drag"},
}
LARGE = [name for name in DIALECTS if name != "compact"]
SAME_EFFECT = {"drag": "scroll", "output": "finish"}


@pytest.fixture(params=DIALECTS)
def dialect(request):
    return get_dialect(request.param)


def written(dialect):
    for action in ACTIONS.values():
        with suppress(Unwritable):
            yield action, dialect.write(Reply(action), SCREEN)


def test_every_action_survives_being_written_and_read_or_is_refused(dialect):
    assert {type(action) for action in ACTIONS.values()} == set(typing.get_args(GuiAction))
    texts = dict(written(dialect))
    assert set(ACTIONS) - {action.name for action in texts} == LACKS.get(dialect.name, set())
    slack = 32 if dialect.name == "compact" else 1
    for action, text in texts.items():
        read = dialect.parse(text, SCREEN).action
        assert read.name in (action.name, SAME_EFFECT.get(action.name))
        for field in ("text", "type", "package", "time"):
            expected = getattr(action, field, None)
            if dialect.name == "compact" and expected == TEXT:
                expected = TEXT.rstrip()
            assert getattr(read, field, None) == expected
        points = getattr(action, "points", ())
        if action.name == "scroll" and dialect.name.startswith("ui-tars"):
            points = (points[0], (500, 350))  # Its scrolls have one length.
        for meant, point in zip(points, getattr(read, "points", ()), strict=True):
            assert point == pytest.approx(meant, abs=slack)


@pytest.mark.parametrize(
    "thought", ["", "Dark theme", "3,5", "the {odd} one", "Not tap(1), nor wait().\n\nIn short: go"]
)
def test_a_thought_is_kept_apart_from_its_action(dialect, thought):
    read = dialect.parse(dialect.write(Reply(ACTIONS["click"], thought), SCREEN), SCREEN)
    assert (read.action.name, read.thought) == ("click", thought)


@pytest.mark.parametrize("dialect", LARGE, indirect=True)
def test_a_reply_that_is_cut_off_never_becomes_another_action(dialect):
    for _, text in written(dialect):
        whole = dialect.parse(text, SCREEN).action
        for end in range(len(text)):
            with suppress(InvalidAction):
                assert dialect.parse(text[:end], SCREEN).action == whole, text[:end]


@pytest.mark.parametrize(
    "text",
    ["", "hello", '{"name":' * 3000, "finish(" + "[" * 3000, "\n" * 60_000, "finish()" * 9000],
    ids=["empty", "prose", "deep JSON", "deep call", "blank", "huge"],
)
def test_a_reply_without_a_call_is_an_invalid_action(dialect, text):
    with pytest.raises(InvalidAction):
        dialect.parse(text, SCREEN)


def test_no_reply_is_executed(dialect, tmp_path):
    code = f"open({str(tmp_path / 'ran')!r}, 'w')"
    for form in ("{}", "finish({})", "Action: finished(content={})", "do(action={})", "tap({})"):
        with pytest.raises(InvalidAction):
            dialect.parse(form.format(code), SCREEN)
    assert not any(tmp_path.iterdir())


def test_a_prompt_has_the_goal_and_what_any_agent_did(dialect):
    history = [step(ACTIONS["close_app"]), step(), step(Type(text="recent"))]
    prompt = dialect.prompt("the {goal}", history, SCREEN)
    assert prompt == dialect.prompt("the {goal}", history, SCREEN)
    messages = prompt.messages()
    text = "".join(part for m in messages for part in m.content if isinstance(part, str))
    assert messages[-1].role == "user"
    for expected in ("the {goal}", "com.android.settings", "recent"):
        assert expected in text


@pytest.mark.parametrize("name", LARGE)
def test_a_runs_prompt_replaces_the_instructions(name):
    messages = get_dialect(name, 'Use {"these"} words').prompt("g", [], SCREEN).messages()
    text = "".join(part for m in messages for part in m.content if isinstance(part, str))
    assert 'Use {"these"} words' in text
    assert "Android phone" not in text


def test_a_prompt_that_would_go_unused_is_refused():
    with pytest.raises(PhoneyardError, match="compact has no instructions"):
        get_dialect("compact", "words")


@pytest.mark.parametrize("point", [(0, 0), (1000, 1000), (499, 31), (500, 32)])
def test_a_compact_tap_lands_within_half_a_cell(point):
    compact = get_dialect("compact")
    text = compact.write(Reply(Click(points=(point,))), SCREEN)
    ((x, y),) = compact.parse(text, SCREEN).action.points
    assert abs(x - point[0]) <= 32
    assert abs(y - point[1]) <= 16


def test_compact_recalls_only_its_last_steps():
    history = [step(Type(text="ancient")), *[step()] * 4, step(Finish(text="recent"))]
    prompt = get_dialect("compact").prompt("goal", history, SCREEN)
    assert prompt.parts == (SCREEN.image, " goal\n?\n?\n?\n?\ndone recent")


class Terse(PhoneBuddy):
    max_reply_tokens = 32


class Unfinished(Dialect):
    pass


def test_a_dialect_is_found_by_import_path_and_known_by_it():
    dialect = get_dialect(f"{__name__}:Terse")
    assert (dialect.name, dialect.max_reply_tokens) == (f"{__name__}:Terse", 32)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("klingon", "'klingon'.*phonebuddy, .*module:Class"),
        ("no_such_module:Dialect", "no_such_module"),
        ("json:loads", "not a subclass"),
        (f"{__name__}:Unfinished", "does not define parse, prompt, write"),
    ],
)
def test_what_is_not_a_dialect_is_refused_with_the_cause(name, cause):
    with pytest.raises(PhoneyardError, match=cause):
        get_dialect(name)
