"""Quoting, held against a real `sh`."""

import random
import subprocess

import pytest

from phoneyard.android import ShellResult
from phoneyard.android.scripts import script_for
from phoneyard.phone import Type
from phoneyard_world.standin import sh

SHOW = r"""show() { for word; do printf '<%s>' "$word"; done; }"""


def real_sh(script, folder):
    done = subprocess.run(["/bin/sh", "-c", script], capture_output=True, cwd=folder, env={})
    return ShellResult(done.stdout, done.stderr, done.returncode)


def execute(arguments, stdin):
    match arguments:
        case ["show", *words]:
            return ShellResult("".join(f"<{word}>" for word in words).encode())
        case ["cat"]:
            return ShellResult(stdin)
    assert arguments == ["false"]
    return ShellResult(status=1)


def test_typed_text_passes_through_sh_and_input_unchanged(tmp_path):
    rng = random.Random(0)
    texts = ["a$a", "#", "100%s", "% s", "%%ss", "it's"]
    texts += ["".join(rng.choices("%%ss '\"\\$#*~!{}=-\n\ta", k=12)) for _ in range(200)]
    scripts = [script_for(Type(text=text), 100, 100).text for text in texts]
    define = r"""input() { [ $# = 2 ] && printf '%s\1' "$2"; }"""
    output = real_sh("\n".join([define, *(rf"{s}; printf '\0'" for s in scripts)]), tmp_path).text
    assert output.replace("%s", " ").replace("\1", "").split("\0")[:-1] == texts


@pytest.mark.parametrize(
    "script",
    [
        r"""show a\ b 'c  d' "e \"f\" \x" '' g'h'"i" """,
        r"""show a$a "$b" $c '$d' \$e $ "\$f" """,
        "show a#b #c\nshow d\\\ne",
        "false && show no || show yes $?; show $?",
        "show a | cat >&2; show b; false",
        "show 'a;b' 'c|d' \"e&f\"\n\nshow g;",
    ],
)
def test_a_stand_in_reads_a_script_as_sh_does(script, tmp_path):
    assert sh.run(script, execute) == real_sh(f"{SHOW}\n{script}", tmp_path)


@pytest.mark.parametrize(
    "script", ["show 'a", "show `x`", 'show "$(x)"', "show (", "show > f", "show &&", "; show"]
)
def test_a_stand_in_refuses_syntax_that_it_does_not_know(script):
    result = sh.run(script, execute)
    assert (result.status, result.stdout) == (1, b"")
    assert b"syntax error" in result.stderr
