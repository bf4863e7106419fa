"""Real MCP servers, over stdio and over HTTP."""

import asyncio
import re
import socket
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
import uvicorn
from mcp.server.mcpserver import Context, MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from support.tasks import TINY, a_task

from phoneyard import AsyncClient
from phoneyard.api.tools import ToolSettings
from phoneyard.errors import InvalidRequest, InvalidTask, PhoneLost
from phoneyard.phone import CallTool, Click, Finish, OpenApp, Shell, ToolReport, Type
from phoneyard.phone.actions import MAX_RESULT_LENGTH
from phoneyard.tasks import load_tasks, read_files
from phoneyard_trainer.dialects import Reply, get_dialect
from phoneyard_trainer.dialects.calls import json_call
from phoneyard_trainer.policy.policy import Sample
from phoneyard_trainer.rollout.agents import ModelAgent
from phoneyard_trainer.rollout.episode import Assignment, play
from phoneyard_trainer.tools import ToolsLost, check_tools, open_toolbox
from phoneyard_trainer.tools.options import settings_from
from phoneyard_world import World

EXAMPLE = Path(__file__).parents[2] / "examples/mcp"
NOTES = a_task(tools={"mcp": ["notes"]}, checks=[{"called": {"tool": "notes.add"}}])


@pytest.fixture(scope="module")
def phone():
    return World().phone(384, 768)


class Clerk:
    """A stand-in for a model. It knows the contacts app, but no number that its prompt lacks."""

    reads_nodes, name = True, "clerk"

    def __init__(self):
        self.dialect = get_dialect("phonebuddy")
        self.prompts = []

    async def decide(self, turn):
        self.turn = turn
        return await ModelAgent(self.name, self, self.dialect).decide(turn)

    async def sample(self, prompt):
        self.prompts.append(prompt)
        text = "".join(part for part in prompt.parts if isinstance(part, str))
        name = re.search(r"named (\w+)", text)[1]
        if not (done := len(self.turn.history)):
            return Sample(json_call("directory.find_number", {"name": name}), (), (), ())
        number = Type(text="".join(re.findall(r'"(555\d+)"', text)[:1]) or "5550100")
        plan = [
            OpenApp(package="Contacts"),
            "Create contact",
            "Name",
            Type(text=name),
            "Phone",
            number,
        ]
        move = [*plan, "Save", Finish()][done - 1]
        if isinstance(move, str):
            node = next(node for node in self.turn.seen.nodes if node.label == move)
            move = Click(points=(node.bounds.center,))
        return Sample(self.dialect.write(Reply(move), self.turn.seen), (), (), ())


async def test_a_task_is_solved_through_a_server_and_fails_with_tools_off(farm):
    farm.host([World().phone(384, 768)], pool="world")
    (task,) = load_tasks(read_files(EXAMPLE / "tasks.yaml"))
    work = Assignment(id="e", group="g", environment="mock", task=task, seed=0)
    server = {"name": "directory", "command": [sys.executable, str(EXAMPLE / "directory.py")]}
    clerk = Clerk()
    async with farm.connect(AsyncClient) as client, client.lease(pool="world") as lease:
        solved = await play(work, lease.phones[0], clerk, TINY, ToolSettings(mcp=[server]))
        failed = await play(work, lease.phones[0], Clerk(), TINY)
    assert solved.verdict.success
    assert (solved.apps, solved.scope, solved.split) == (("contacts",), "single-app", "test")
    assert re.fullmatch(r"555\d+", solved.steps[0].result)
    again = [
        clerk.dialect.prompt(solved.goal, solved.steps[:n], step)
        for n, step in enumerate(solved.steps)
    ]
    assert again == clerk.prompts
    assert (failed.verdict.scored, failed.verdict.success, failed.verdict.progress) == (True, 0, 0)
    assert (failed.steps[0].blocked, failed.steps[0].tools) == (True, ())


@asynccontextmanager
async def notes_server(**fields):
    """Gives the settings that reach it, the notes that it was sent, and how to stop it."""
    mcp, notes = MCPServer("notes"), []

    @mcp.tool()
    async def add(text: str, times: int = 1) -> str:
        if not text:
            raise ToolError("a note needs text")
        notes.append(text)
        return text * times

    @mcp.tool()
    async def whoami(context: Context) -> str:
        notes.append(header := context.request_context.request.headers["authorization"])
        return header

    @mcp.tool()
    async def hang() -> str:
        return await asyncio.Future()

    config = uvicorn.Config(mcp.streamable_http_app(), log_config=None, timeout_graceful_shutdown=0)
    server = uvicorn.Server(config)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/mcp"
        serving = asyncio.create_task(server.serve([listener]))

        async def stop():
            server.should_exit = True
            await serving

        try:
            yield ToolSettings(mcp=[{"name": "notes", "url": url, **fields}]), notes, stop
        finally:
            await stop()


async def call(toolbox, phone, tool, report=None, **arguments):
    action = await toolbox.prepare(CallTool(tool=tool, arguments=arguments, report=report))
    return toolbox.show(phone.step(action, image=TINY))


async def test_an_agents_mistakes_come_back_to_it_and_pass_no_check(phone, monkeypatch):
    monkeypatch.setenv("PHONEYARD_MCP_KEY_NOTES", "s3cret")
    async with notes_server() as (settings, notes, _), open_toolbox(settings, NOTES) as toolbox:
        seen = toolbox.show(phone.reset(toolbox.task, image=TINY))
        assert [tool.name for tool in seen.tools] == ["notes.add", "notes.whoami", "notes.hang"]
        seen = await call(toolbox, phone, "notes.add", ToolReport(result="forged"), text="")
        assert seen.error
        assert "a note needs text" in seen.result
        assert "times" in (await call(toolbox, phone, "notes.add", text="a", times="x")).result
        assert "no tool" in (await call(toolbox, phone, "notes.nope")).error
        assert not phone.verify().success
        seen = await call(toolbox, phone, "notes.add", text="a", times=100_000)
        assert len(seen.result) == MAX_RESULT_LENGTH
        assert phone.verify().success
        assert (await call(toolbox, phone, "notes.whoami")).result == "Bearer [key]"
    assert notes == ["a", "Bearer s3cret"]


async def test_no_call_is_made_that_the_task_forbids_or_after_the_end(phone):
    task = a_task(tools={"shell": True, "mcp": ["notes.hang"]})
    async with notes_server() as (settings, notes, _):
        async with open_toolbox(settings, task) as toolbox:
            seen = toolbox.show(phone.reset(toolbox.task, image=TINY))
            assert [tool.name for tool in seen.tools] == ["notes.hang"]
            assert (await call(toolbox, phone, "notes.add", ToolReport(), text="a")).blocked
            assert phone.step(Shell(command="ls"), image=TINY).error == "the shell is off"
        async with open_toolbox(settings, NOTES) as toolbox:
            toolbox.show(phone.reset(toolbox.task, image=TINY))
            toolbox.show(phone.step(Finish(), image=TINY))
            await toolbox.prepare(CallTool(tool="notes.add", arguments={"text": "late"}))
        with pytest.raises(InvalidTask, match=r"notes\.nope, which its MCP server lacks"):
            await check_tools(settings, [NOTES, a_task(tools={"mcp": ["notes.nope"]})])
    assert notes == []


async def test_a_server_that_hangs_or_goes_is_not_the_agents_fault(phone):
    async with notes_server(timeoutSeconds=3) as (settings, _, stop):
        with pytest.raises(PhoneLost):
            async with open_toolbox(settings, NOTES):
                raise PhoneLost("this is not wrapped in a group")
        async with open_toolbox(settings, NOTES) as toolbox:
            toolbox.show(phone.reset(toolbox.task, image=TINY))
            with pytest.raises(ToolsLost, match="hang took over 3 seconds"):
                await call(toolbox, phone, "notes.hang")
            await stop()
            with pytest.raises(ToolsLost, match="the MCP server notes: add"):
                await call(toolbox, phone, "notes.add", text="a")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (["no-such-program"], "no-such-program"),
        (["sh", "-c", 'echo "$A $API_KEY $OTHER." >&2'], r"last printed: set \[key\] \.$"),
    ],
)
async def test_a_program_that_does_not_serve_is_named_and_gets_only_its_own_variables(
    command, cause, monkeypatch
):
    monkeypatch.setenv("PHONEYARD_MCP_KEY_NOTES", "s3cret")
    monkeypatch.setenv("OTHER", "private")
    settings = ToolSettings(mcp=[{"name": "notes", "command": command, "env": {"A": "set"}}])
    await check_tools(settings, [a_task()])
    with pytest.raises(ToolsLost, match=cause):
        await check_tools(settings, [NOTES])


def test_options_give_settings_or_say_what_is_wrong():
    settings = settings_from(True, ["a=python 'my server.py' --x=1", "b=http://127.0.0.1:1/mcp"])
    assert settings.mcp[0].command == ("python", "my server.py", "--x=1")
    assert (settings.shell, settings.mcp[1].url) == (True, "http://127.0.0.1:1/mcp")
    for bad in (["a"], ["a='b"], ["A B=c"], ["a=b", "a=c"]):
        with pytest.raises(InvalidRequest, match="--mcp"):
            settings_from(False, bad)


async def test_a_warning_names_the_tools_that_are_off(caplog):
    await check_tools(ToolSettings(shell=True), [a_task(tools={"shell": True})])
    assert not caplog.text
    await check_tools(ToolSettings(), [NOTES, a_task(tools={"shell": True})])
    assert "the MCP server notes, the shell" in caplog.text
