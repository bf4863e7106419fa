"""An MCP server over stdio: a small office directory, with made-up numbers."""

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError

NUMBERS = {"Reception": "5550142", "Security": "5550177", "Mailroom": "5550193"}

server = MCPServer("directory")


@server.tool()
def find_number(name: str) -> str:
    """Gives the phone number of a desk in the office."""
    if (number := NUMBERS.get(name.title())) is None:
        raise ToolError(f"the desks are {', '.join(NUMBERS)}")
    return number


if __name__ == "__main__":
    server.run()
