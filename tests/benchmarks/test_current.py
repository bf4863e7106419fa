"""The benchmarks are too slow to run here. This checks the parts of them that mypy cannot."""

import ast
import re

import pytest
import typer
from support.benchmarks import BENCHMARKS, ROOT, load

from phoneyard import api
from phoneyard.cli.app import app


def commands():
    """Each call of `phoneyard` or `command`, with a 1 in place of whatever is worked out."""
    for file in sorted(BENCHMARKS.rglob("*.py")):
        for call in ast.walk(ast.parse(file.read_text())):
            named = isinstance(call, ast.Call) and getattr(call.func, "id", "")
            if named in ("phoneyard", "command") and isinstance(call.args[0], ast.Constant):
                yield pytest.param(
                    list(map(word, call.args)), id=f"{file.stem}-{word(call.args[0])}"
                )


def word(node):
    if isinstance(node, ast.JoinedStr):
        return "".join(map(word, node.values))
    return node.value if isinstance(node, ast.Constant) else "1"


def parse(words):
    command, words = typer.main.get_command(app), list(words)
    while hasattr(command, "get_command"):
        command = command.get_command(None, words.pop(0))
        assert command, "no such verb"
    _, extra, _ = command.make_parser(command.context_class(command)).parse_args(words)
    assert not extra


@pytest.mark.parametrize("words", list(commands()))
def test_a_command_has_the_options_that_a_benchmark_gives_it(words):
    parse(words)


def test_a_renamed_option_is_noticed():
    with pytest.raises(Exception, match="No such option"):
        parse(["world", "serve", "--telephones=1"])


@pytest.mark.parametrize(
    ("name", "objects"),
    [
        ("agent_soak", lambda it: [{"kind": "PhoneProfile", "spec": it.PROFILE}]),
        ("dashboard", lambda it: [it.suspended_run("run")]),
        ("device_cloud", lambda it: [it.POOL]),
        ("learning", lambda it: it.experiment("run", 0, 10)),
        ("leasing", lambda it: [it.POOL]),
        ("offline_rl", lambda it: it.imitation()),
        ("offline_rl", lambda it: [it.experiment(0, "run:demo/sft", "http://127.0.0.1:1/v1")]),
        ("operator_scale", lambda it: [{"kind": "RLRun", "spec": it.EXPERIMENT}]),
        ("soak", lambda it: it.experiment()[1:]),
    ],
)
def test_the_resources_of_a_benchmark_are_valid(name, objects):
    for body in objects(load(name)):
        named = {"apiVersion": api.API_VERSION, "metadata": {"name": "a"}}
        assert getattr(api, body["kind"]).model_validate(named | body).spec


def test_the_page_has_one_place_for_each_benchmark():
    marks = re.findall(r"<!-- (\S+) -->", (ROOT / "docs/benchmarks.md").read_text())
    assert marks[1::2] == [f"/{name}" for name in marks[::2]]
    assert sorted(marks[::2]) == sorted(file.stem for file in BENCHMARKS.glob("*.py"))
