"""The caller's side of a task's tools: the switches, and its own MCP servers. Needs no torch."""

from phoneyard_trainer.tools.errors import ToolsLost
from phoneyard_trainer.tools.toolbox import Toolbox, check_tools, open_toolbox

__all__ = ["Toolbox", "ToolsLost", "check_tools", "open_toolbox"]
