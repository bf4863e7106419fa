"""Gives one episode the tools that both its task and its caller allow."""

import logging
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from typing import TYPE_CHECKING

from phoneyard.api.tools import McpServer, ToolSettings
from phoneyard.errors import InvalidTask
from phoneyard.phone import (
    Action,
    ActionLike,
    CallTool,
    Observation,
    Tool,
    ToolReport,
    parse_action,
)
from phoneyard.tasks import Task
from phoneyard.tasks.tools import server_of

if TYPE_CHECKING:
    from phoneyard_trainer.tools.session import Session

MAX_OFFERED = 128

log = logging.getLogger(__name__)


class Toolbox:
    """It holds no phone, so it goes with any: mock or leased, blocking or asynchronous."""

    def __init__(self, task: Task, sessions: Mapping[str, "Session"]) -> None:
        self.task = task
        """What to reset the phone with. It allows nothing that is switched off."""
        self._sessions = sessions
        self._offers = _offers(task, sessions)
        self._running = False

    def show(self, seen: Observation) -> Observation:
        """Add the MCP tools to those that the phone offers. Pass every observation through it."""
        self._running = not (seen.done or seen.truncated)
        return replace(seen, tools=seen.tools + self._offers) if self._offers else seen

    async def prepare(self, action: ActionLike) -> Action:
        """What to step the phone with. An MCP call is made here, and carries its outcome there."""
        if not isinstance(action := parse_action(action), CallTool):
            return action
        # Always replaced, so that an agent cannot write its own.
        return action.model_copy(update={"report": await self._call(action)})

    async def _call(self, call: CallTool) -> ToolReport | None:
        if not (self._running and self.task.tools.allows(call.tool)):
            return None
        if not any(offer.name == call.tool for offer in self._offers):
            return ToolReport(error=f"there is no tool {call.tool}")
        server, _, tool = call.tool.partition(".")
        return await self._sessions[server].call(tool, call.arguments)


@asynccontextmanager
async def open_toolbox(settings: ToolSettings, task: Task) -> AsyncIterator[Toolbox]:
    """Connect to the servers that the task names. Raises `ToolsLost`, as `prepare` does."""
    servers = [server for server in settings.mcp if server.name in task.tools.servers]
    tools = task.tools.within(shell=settings.shell, servers=[server.name for server in servers])
    async with _connected(servers) as sessions:
        yield Toolbox(task.model_copy(update={"tools": tools}), sessions)


async def check_tools(settings: ToolSettings, tasks: Sequence[Task]) -> None:
    """Raise now if a server that the tasks need does not start, or lacks a tool that they name."""
    named = {name for task in tasks for name in task.tools.servers}
    off = [f"the MCP server {name}" for name in sorted(named - {s.name for s in settings.mcp})]
    if not settings.shell and any(task.tools.shell for task in tasks):
        off.append("the shell")
    if off:
        log.warning("some tasks allow tools that are off, and play without: %s", ", ".join(off))
    async with _connected([s for s in settings.mcp if s.name in named]) as sessions:
        for task in tasks:
            _offers(task, sessions)


@asynccontextmanager
async def _connected(servers: Sequence[McpServer]) -> AsyncIterator[dict[str, "Session"]]:
    if not servers:
        yield {}
        return
    # Most runs have no server, and should not pay for importing the SDK.
    from phoneyard_trainer.tools.session import open_session

    async with AsyncExitStack() as stack:
        yield {s.name: await stack.enter_async_context(open_session(s)) for s in servers}


def _offers(task: Task, sessions: Mapping[str, "Session"]) -> tuple[Tool, ...]:
    tools = (tool for session in sessions.values() for tool in session.tools)
    offers = tuple(tool for tool in tools if task.tools.allows(tool.name))
    known = {*sessions, *(offer.name for offer in offers)}
    if lacking := [n for n in task.tools.mcp if server_of(n) in sessions and n not in known]:
        raise InvalidTask(f"{task.id} allows the tool {lacking[0]}, which its MCP server lacks")
    if len(offers) > MAX_OFFERED:
        raise InvalidTask(f"{task.id} allows over {MAX_OFFERED} tools; name those that it needs")
    return offers
