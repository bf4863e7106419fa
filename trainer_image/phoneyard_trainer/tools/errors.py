"""Kept apart from the sessions, whose SDK takes a second to import."""

from phoneyard.errors import PhoneyardError


class ToolsLost(PhoneyardError):
    """An MCP server did not start, ended, or missed its deadline. That is not the agent's fault."""
