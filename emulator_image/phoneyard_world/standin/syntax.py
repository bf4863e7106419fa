"""Enough of `sh`'s syntax for what is sent over adb: quoting, variables, lists, pipes, redirection.

Other syntax is refused rather than taken for text, so a quoting mistake shows here as it would on
a phone.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

_PART = r"""'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^ \t\n'"\\;&|<>()`]+"""
_WORD = rf"(?:{_PART})++"
_TOKEN = re.compile(
    rf"""[ \t]+ | \#[^\n]*
    | (?P<source>[12]?) (?P<arrow>>>|>&|>) [ \t]* (?P<target>{_WORD})
    | (?P<operator>&&|\|\||[;&|\n]) | (?P<word>{_WORD}) | (?P<other>.)""",
    re.DOTALL | re.VERBOSE,
)
_PARTS = re.compile(_PART, re.DOTALL)
_EXPANSION = re.compile(r"""\\([$`"\\\n])|\$(\?|[A-Za-z_]\w*|\d)|(`|\$[({$!#*@-])""")


class BadSyntax(Exception):
    pass


@dataclass
class Command:
    after: str
    """The operator that joins it to the command before."""
    words: list[str] = field(default_factory=list)
    redirections: list[tuple[str, str, str]] = field(default_factory=list)
    """Each is a descriptor, an arrow and a word, such as `2`, `>&` and `1`."""

    def __bool__(self) -> bool:
        return bool(self.words or self.redirections)


@lru_cache(maxsize=64)
def parse(script: str) -> list[list[Command]]:
    """The script's pipelines."""
    commands = [Command(";")]
    for token in _TOKEN.finditer(script):
        if token["other"]:
            raise BadSyntax(f"{token[0]!r} unexpected")
        if token["word"]:
            commands[-1].words.append(token[0])
        elif token["arrow"]:
            redirection = token["source"] or "1", token["arrow"], token["target"]
            commands[-1].redirections.append(redirection)
        elif token["operator"] and commands[-1]:
            commands.append(Command(token[0]))
        elif token["operator"] and token[0] != "\n":
            raise BadSyntax(f"{token[0]!r} unexpected")
    if not commands[-1] and commands.pop().after in ("&&", "||", "|"):
        raise BadSyntax("unexpected end of file")
    pipelines: list[list[Command]] = []
    for command in commands:
        if command.after != "|":
            pipelines.append([])
        pipelines[-1].append(command)
    return pipelines


def expand(words: list[str], status: int) -> Iterator[str]:
    """Remove the quotes. No variable but `$?` is set, and no pattern matches a file."""

    def substitute(match: re.Match[str]) -> str:
        escaped, variable, unsupported = match.groups()
        if unsupported:
            raise BadSyntax(f"a stand-in cannot expand {unsupported!r}")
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
