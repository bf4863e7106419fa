"""Enough of `sh` for what is sent over adb: quoting, variables, lists, pipes and `>&2`.

Other syntax is refused rather than taken for text, so a quoting mistake shows here as it would on
a phone.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache

from phoneyard.android import ShellResult

Execute = Callable[[list[str], bytes], ShellResult]
"""Runs one program, given its arguments and its input."""

_PART = r"""'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^ \t\n'"\\;&|<>()`]+"""
_TOKEN = re.compile(
    rf"[ \t]+|#[^\n]*|(?P<operator>&&|\|\||>&2|[;&|\n])|(?P<word>(?:{_PART})++)|(?P<other>.)",
    re.DOTALL,
)
_PARTS = re.compile(_PART, re.DOTALL)
_EXPANSION = re.compile(r"""\\([$`"\\\n])|\$(\?|[A-Za-z_]\w*|\d)|(`|\$[({$!#*@-])""")


class _SyntaxError(Exception):
    pass


@dataclass
class _Command:
    after: str
    """The operator that joins it to the command before."""
    words: list[str] = field(default_factory=list)
    to_stderr: bool = False


def run(script: str, execute: Execute) -> ShellResult:
    """Run a script. A command put in the background with `&` runs at once."""
    stdout: list[bytes] = []
    stderr: list[bytes] = []
    status = 0
    try:
        for pipeline in _parse(script):
            if pipeline[0].after == ("&&" if status else "||"):
                continue
            result = ShellResult()
            for command in pipeline:
                arguments = list(_expand(command.words, status))
                result = execute(arguments, result.stdout) if arguments else ShellResult()
                stderr.append(result.stderr)
                if command.to_stderr:
                    stderr.append(result.stdout)
                    result = replace(result, stdout=b"")
            stdout.append(result.stdout)
            status = result.status
    except _SyntaxError as error:
        stderr.append(f"/system/bin/sh: syntax error: {error}\n".encode())
        status = 1
    return ShellResult(b"".join(filter(None, stdout)), b"".join(stderr), status)


@lru_cache(maxsize=64)
def _parse(script: str) -> list[list[_Command]]:
    commands = [_Command(";")]
    for token in _TOKEN.finditer(script):
        if token["other"]:
            raise _SyntaxError(f"{token[0]!r} unexpected")
        if token["word"]:
            commands[-1].words.append(token[0])
        elif token[0] == ">&2":
            commands[-1].to_stderr = True
        elif token["operator"] and commands[-1].words:
            commands.append(_Command(token[0]))
        elif token["operator"] and token[0] != "\n":
            raise _SyntaxError(f"{token[0]!r} unexpected")
    if not commands[-1].words and commands.pop().after in ("&&", "||", "|"):
        raise _SyntaxError("unexpected end of file")
    pipelines: list[list[_Command]] = []
    for command in commands:
        if command.after != "|":
            pipelines.append([])
        pipelines[-1].append(command)
    return pipelines


def _expand(words: list[str], status: int) -> Iterator[str]:
    """Remove the quotes. No variable but `$?` is set, and no pattern matches a file."""

    def substitute(match: re.Match[str]) -> str:
        escaped, variable, unsupported = match.groups()
        if unsupported:
            raise _SyntaxError(f"a stand-in cannot expand {unsupported!r}")
        if variable:
            return str(status) if variable == "?" else ""
        return escaped.strip("\n")

    def unquote(part: str) -> str:
        if part[0] == "'":
            return part[1:-1]
        if part[0] == "\\":
            return part[1].strip("\n")
        return _EXPANSION.sub(substitute, part[1:-1] if part[0] == '"' else part)

    for word in words:
        text = "".join(map(unquote, _PARTS.findall(word)))
        if text or "'" in word or '"' in word:
            yield text
