"""What a task allows beside the GUI. It names things, and never starts a program on a host."""

import re
import shlex
from collections.abc import Collection, Mapping
from typing import Annotated, Self

from pydantic import Field, StrictBool

from phoneyard.phone import Tool
from phoneyard.schema import Schema
from phoneyard.tasks.text import Value, fill, plain

SERVER_NAME = "[a-z0-9][a-z0-9_-]*"

_Phrase = Annotated[str, Field(pattern=r"\S", max_length=256)]
_Reply = Annotated[str, Field(min_length=1, max_length=4096)]
_McpName = Annotated[str, Field(pattern=rf"^{SERVER_NAME}(\.[\w./-]+)?$", max_length=255)]

ASK_USER = Tool.taking("ask_user", "Asks the user a question, and gives the answer.", "text")


class Tools(Schema):
    shell: StrictBool | Annotated[tuple[_Phrase, ...], Field(max_length=64)] = False
    """True allows any script. A list allows single commands that start with one of its entries."""
    mcp: tuple[_McpName, ...] = Field(default=(), max_length=64)
    """Each is `server` for all of its tools, or `server.tool`. The caller runs the servers."""

    @property
    def servers(self) -> list[str]:
        return list(dict.fromkeys(map(server_of, self.mcp)))

    def allows(self, tool: str) -> bool:
        """Whether it allows an MCP tool, which is named `server.tool`."""
        return "." in tool and (tool in self.mcp or server_of(tool) in self.mcp)

    def within(self, *, shell: bool, servers: Collection[str]) -> Self:
        """What is left when the caller has switched on only these."""
        mcp = tuple(name for name in self.mcp if server_of(name) in servers)
        return self.model_copy(update={"shell": shell and self.shell, "mcp": mcp})

    def script(self, command: str) -> str | None:
        """What the phone's shell is to run for an agent's command. None if that is not allowed."""
        if isinstance(self.shell, bool):
            return command if self.shell else None
        try:
            words = shlex.split(command)
        except ValueError:
            return None
        starts = (start.split() for start in self.shell)
        # Quoted anew, so that `;` or `$(...)` is only an argument.
        return shlex.join(words) if any(words[: len(start)] == start for start in starts) else None

    def shell_tool(self) -> Tool:
        about = "Runs a command in the phone's shell, and gives its output."
        if not isinstance(self.shell, bool):
            about += f" One command without pipes, which starts with: {'; '.join(self.shell)}."
        return Tool.taking("shell", about, "command")


def server_of(tool: str) -> str:
    return tool.partition(".")[0]


class Answer(Schema):
    about: tuple[_Phrase, ...] = Field(min_length=1, max_length=32)
    """The question has a word that starts with one of these, ignoring case and spacing."""
    says: _Reply
    """The user's reply."""


class User(Schema):
    """What the phone's owner answers to `ask_user`."""

    answers: tuple[Answer, ...] = Field(default=(), max_length=32)
    """The first that fits the question is given."""
    otherwise: _Reply = "I have nothing to add."
    """The reply when no answer fits."""

    def answer_to(self, question: str, values: Mapping[str, Value]) -> Answer | None:
        for answer in self.answers:
            if any(_mentions(question, fill(phrase, values)) for phrase in answer.about):
                return answer
        return None


def _mentions(text: str, phrase: str) -> bool:
    """`pay` is in "payment" but not in "repay". Scripts without spaces match anywhere."""
    phrase = plain(phrase)
    start = r"(?<![a-z0-9])" if phrase[:1].isascii() else ""
    return re.search(start + re.escape(phrase), plain(text)) is not None
