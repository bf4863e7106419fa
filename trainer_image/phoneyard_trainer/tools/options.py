"""The options with which a command switches tools on."""

import shlex
from collections.abc import Sequence
from typing import Annotated, Any

import typer
from pydantic import ValidationError

from phoneyard.api.tools import ToolSettings
from phoneyard.errors import InvalidRequest, explain

ShellOption = Annotated[
    bool,
    typer.Option("--shell", help="Let the agent use the phone's shell, in tasks that allow it."),
]
McpOption = Annotated[
    list[str] | None,
    typer.Option(
        "--mcp",
        metavar="NAME=COMMAND|URL",
        help="An MCP server, for tasks that name it. Repeat it for several. Its key, if it needs "
        "one, is read from PHONEYARD_MCP_KEY_<NAME>.",
    ),
]


def settings_from(shell: bool, mcp: Sequence[str] | None) -> ToolSettings:
    try:
        return ToolSettings.model_validate({"shell": shell, "mcp": list(map(_server, mcp or ()))})
    except ValidationError as error:
        raise InvalidRequest(f"--{explain(error)}") from None
    except ValueError as error:
        raise InvalidRequest(f"--mcp: {error}") from None


def _server(option: str) -> dict[str, Any]:
    name, _, where = option.partition("=")
    if not where.strip():
        raise ValueError("write NAME=COMMAND or NAME=URL")
    if where.startswith(("http://", "https://")):
        return {"name": name, "url": where}
    return {"name": name, "command": shlex.split(where)}
