"""One session with an MCP server, through the official SDK."""

import asyncio
import json
import os
import tempfile
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from typing import IO, Any, TextIO, cast

from mcp import Client, MCPError, StdioServerParameters, stdio_client
from mcp.client.oauth import BearerAuth
from mcp.shared.exceptions import ConnectionClosedError, SessionNotFoundError
from mcp.types import INTERNAL_ERROR, CallToolResult, TextContent

from phoneyard.api.names import key_variable
from phoneyard.api.tools import McpServer
from phoneyard.phone import Tool, ToolReport
from phoneyard.phone.actions import shortened
from phoneyard_trainer.concurrency import cause_of
from phoneyard_trainer.tools.errors import ToolsLost

MAX_TOOLS = 512
MAX_DESCRIPTION = 1024
_SHOWN = 300


class Session:
    def __init__(self, server: McpServer, log: IO[bytes]) -> None:
        """`log` takes what a server's program prints to its standard error."""
        self.tools: list[Tool] = []
        self._server = server
        self._log = log
        self._key = _key_of(server)
        self._client = self._new_client()

    async def hold(self, ready: asyncio.Future[None]) -> None:
        """Connect, and stay so until cancelled."""
        async with self._client:
            cursor = None
            while True:
                page = await self._client.list_tools(cursor=cursor)
                self.tools += [
                    Tool(
                        f"{self._server.name}.{tool.name}",
                        shortened(tool.description or "", MAX_DESCRIPTION),
                        json.dumps(tool.input_schema, ensure_ascii=False),
                    )
                    for tool in page.tools
                ]
                if len(self.tools) > MAX_TOOLS:
                    raise ValueError(f"it has over {MAX_TOOLS} tools")
                if not (cursor := page.next_cursor):
                    break
            ready.set_result(None)
            await asyncio.Future()

    async def call(self, tool: str, arguments: Mapping[str, Any]) -> ToolReport:
        """A call that the server refuses is the agent's mistake, and is reported to it."""
        try:
            async with asyncio.timeout(self._server.timeout_seconds):
                answer = await self._client.call_tool(tool, dict(arguments))
        except TimeoutError:
            raise self.lost(f"{tool} took over {self._server.timeout_seconds} seconds") from None
        except MCPError as error:
            broken = isinstance(error, ConnectionClosedError | SessionNotFoundError)
            # The SDK reports a failed HTTP request as an internal error.
            if broken or (error.code == INTERNAL_ERROR and self._server.url):
                raise self.lost(f"{tool}: {error}") from None
            return ToolReport(error="the tool failed", result=shortened(self._clean(str(error))))
        except (RuntimeError, ValueError) as error:
            # So the SDK says that the session is over, or that a result breaks its own schema.
            raise self.lost(f"{tool}: {error}") from None
        result = shortened(self._clean(_text_of(answer)))
        return ToolReport(error="the tool failed" if answer.is_error else "", result=result)

    def lost(self, cause: str) -> ToolsLost:
        size = os.fstat(self._log.fileno()).st_size
        tail = os.pread(self._log.fileno(), 8192, max(size - 8192, 0)).decode(errors="replace")
        last = self._clean(tail).strip().rpartition("\n")[2].strip()[-_SHOWN:]
        said = f"; it last printed: {last}" if last else ""
        return ToolsLost(f"the MCP server {self._server.name}: {self._clean(cause)[:_SHOWN]}{said}")

    def _new_client(self) -> Client:
        server, key = self._server, self._key
        if server.url:
            auth = BearerAuth(key) if key else None
            return Client(server.url, auth=auth, keep_open_on_network_error=True)
        assert server.command
        program, *arguments = server.command
        env = (server.env or {}) | ({"API_KEY": key} if key else {})
        parameters = StdioServerParameters(command=program, args=arguments, env=env)
        return Client(stdio_client(parameters, cast(TextIO, self._log)))

    def _clean(self, text: str) -> str:
        """Without the key, which a server may echo, and without what UTF-8 cannot hold."""
        text = text.replace(self._key, "[key]") if self._key else text
        return text.encode(errors="replace").decode()


@asynccontextmanager
async def open_session(server: McpServer) -> AsyncIterator[Session]:
    with tempfile.TemporaryFile() as log:
        session = Session(server, log)
        ready: asyncio.Future[None] = asyncio.Future()
        # In a task of its own, or the SDK's task groups would wrap the episode's errors in theirs.
        holder = asyncio.create_task(session.hold(ready))
        try:
            await asyncio.wait(
                [ready, holder], timeout=server.timeout_seconds, return_when=asyncio.FIRST_COMPLETED
            )
            if holder.done() and (failure := holder.exception()):
                cause = cause_of(failure)
                raise session.lost(f"cannot connect: {str(cause) or type(cause).__name__}")
            if not ready.done():
                raise session.lost(f"no answer in {server.timeout_seconds} seconds")
            yield session
        finally:
            holder.cancel()
            await asyncio.shield(asyncio.gather(holder, return_exceptions=True))


def _key_of(server: McpServer) -> str:
    own = f"PHONEYARD_MCP_KEY_{server.name.upper().replace('-', '_')}"
    key = os.environ.get(key_variable(server.secret_name) or own, "").strip()
    if not (key.isascii() and key.isprintable()):
        raise ToolsLost(f"the key of the MCP server {server.name} is not one line of ASCII")
    return key


def _text_of(answer: CallToolResult) -> str:
    parts = [
        part.text if isinstance(part, TextContent) else f"[{part.type}, not shown]"
        for part in answer.content
    ]
    if not parts and answer.structured_content is not None:
        return json.dumps(answer.structured_content, ensure_ascii=False)
    return "\n".join(parts)
