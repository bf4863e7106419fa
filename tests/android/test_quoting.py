"""Quoting, held against a real `sh`."""

import random
import string
import subprocess
from functools import partial

import pytest

from phoneyard.android import ShellResult
from phoneyard.android.keyboard import key_script
from phoneyard_world.standin.files import Files
from phoneyard_world.standin.sh import Shell
from phoneyard_world.standin.stdio import Stdio
from phoneyard_world.standin.toybox import Toybox

SHOW = r"""show() { for word; do printf '<%s>' "$word"; done; }"""


def real_sh(script, folder):
    done = subprocess.run(["/bin/sh", "-c", script], capture_output=True, cwd=folder, env={})
    return ShellResult(done.stdout, done.stderr, done.returncode)


async def stand_in_sh(script):
    files, stdout, stderr = Files(), [], []

    async def execute(process):
        if process.arguments[0] == "show":
            return ShellResult("".join(f"<{word}>" for word in process.arguments[1:]).encode())
        return await Toybox(files, process).run()

    async def nothing():
        return b""

    async def keep(parts, data):
        parts.append(data)

    stdio = Stdio(nothing, partial(keep, stdout), partial(keep, stderr))
    status = await Shell(execute, files, "/sdcard/Download").run(script, stdio)
    return ShellResult(b"".join(stdout), b"".join(stderr), status)


def test_typed_text_passes_through_sh_and_input_unchanged(tmp_path):
    rng = random.Random(0)
    texts = ["a$a", "#", "100%s", "% s", "%%ss", "it's", "-n", "a" * 99 + "%s", "a" * 99 + "% s"]
    alphabet = string.punctuation + "%%%%ssss  \n\na"
    texts += ["".join(rng.choices(alphabet, k=rng.choice([1, 12, 250]))) for _ in range(300)]
    scripts = [key_script(text).text for text in texts]
    define = r"""input() { [ $# = 2 ] && printf '%s\1' "$2"; }"""
    output = real_sh("\n".join([define, *(rf"{s}; printf '\0'" for s in scripts)]), tmp_path).text
    assert output.replace("%s", " ").replace("\1", "").split("\0")[:-1] == texts
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "script",
    [
        r"""show a\ b 'c  d' "e \"f\" \x" '' g'h'"i" """,
        r"""show a$a "$b" $c '$d' \$e $ "\$f" """,
        "show a#b #c\nshow d\\\ne",
        "false && show no || show yes $?; show $?",
        "show a | cat >&2; show b; false",
        "show 'a;b' 'c|d' \"e&f\"\n\nshow g;",
        "show a > f; show b >>f; show 2 >'g h'; show c2>g; cat f 'g h' g; > f; cat f",
        "cat missing 2>/dev/null; show $?; show a 2>&1 >&2; show b >&2 2>/dev/null",
        "sh -c 'echo a; exit 3; echo no'; show $?; echo 'echo b' | sh; exit 4; show no",
        "mkdir -p a/b; cd a; touch c .d; ls; ls ../a/b; cd ..; rm -r a; rm -f a; ls",
        "echo ab > f; echo 'a|c' >> f; grep 'a|c' f; grep -E '^.b$|x' f; grep z f",
        "echo -n a | sha256sum",
    ],
)
async def test_a_stand_in_reads_a_script_as_sh_does(script, tmp_path):
    assert await stand_in_sh(script) == real_sh(f"{SHOW}\n{script}", tmp_path)


@pytest.mark.parametrize(
    "script",
    [
        "show 'a",
        "show `x`",
        'show "$(x)"',
        "show (",
        "show >",
        "show >&3",
        "show < f",
        "show &&",
        "; show",
    ],
)
async def test_a_stand_in_refuses_syntax_that_it_does_not_know(script):
    result = await stand_in_sh(script)
    assert (result.status, result.stdout) == (1, b"")
    assert b"syntax error" in result.stderr
