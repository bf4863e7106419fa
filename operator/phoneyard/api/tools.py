"""What a run or a command switches on beside the GUI."""

from typing import Annotated

from pydantic import Field

from phoneyard.api.names import Name, ObjectName, Unique
from phoneyard.schema import Rule, Schema

_Word = Annotated[str, Field(max_length=16384)]


class McpServer(Schema):
    """An MCP server. Each episode whose task names it has a session of its own."""

    exactly_one_of = ("command", "url")
    rules = (
        Rule(
            "env",
            "only a server with a command takes it",
            "has(self.command) || !has(self.env)",
            lambda server: bool(server.command) or server.env is None,
        ),
    )

    name: Name
    """What tasks call it. An agent knows its tools as NAME.TOOL."""
    command: Annotated[tuple[_Word, ...], Field(min_length=1, max_length=64)] | None = None
    """A program and its arguments, started for each episode. It speaks MCP over stdio."""
    env: Annotated[dict[str, _Word], Field(max_length=64)] | None = None
    """The program's variables. It inherits only a few others, such as PATH and HOME."""
    url: str | None = Field(
        default=None, pattern=r"^https?://[!-.0-?A-~]+(/[!-~]*)?$", max_length=2048
    )
    """A server that speaks streamable HTTP. It is shown in errors, so it may hold no password."""
    secret_name: ObjectName | None = None
    """A Secret whose key `apiKey` goes to a URL as a bearer token, or to a program as API_KEY."""
    timeout_seconds: int = Field(default=60, ge=1, le=3600)
    """For connecting, and for each call."""


class ToolSettings(Schema):
    """What agents may use beside the GUI, in tasks that allow it too."""

    shell: bool = False
    """Commands in the phone's shell."""
    mcp: Annotated[tuple[McpServer, ...], Unique("name")] = Field(default=(), max_length=16)
    """The MCP servers that tasks can name."""
