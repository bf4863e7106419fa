"""`phoneyard agent`."""

import json
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack
from functools import partial
from typing import Annotated

import typer
from rich.console import Console

from phoneyard.api.endpoint import TIMEOUT_SECONDS
from phoneyard.api.evaluation import MEMORY_TOKENS
from phoneyard.api.tools import ToolSettings
from phoneyard.cli.lease import QUEUE_TIMEOUT, Pool, Relay, Selector, Timeout, show_place
from phoneyard.cli.options import BrokerOption, NamespaceOption
from phoneyard.client import AsyncClient
from phoneyard.client.asynchronous import PendingLease
from phoneyard.endpoint import Budget
from phoneyard.errors import InvalidRequest
from phoneyard.phone import Episode, Finish, Output, Step
from phoneyard.report import plain
from phoneyard.tasks import Task
from phoneyard_trainer.dialects.calls import as_json as compact_json
from phoneyard_trainer.evaluation.cli import options as o
from phoneyard_trainer.evaluation.cli.lineup import Lineup
from phoneyard_trainer.evaluation.cli.running import run
from phoneyard_trainer.evaluation.contestants import Contestant
from phoneyard_trainer.rollout.agents import Agent, Turn
from phoneyard_trainer.rollout.episode import Assignment, play
from phoneyard_trainer.tools.options import McpOption, ShellOption, settings_from

MAX_GOAL_LENGTH = 10_000

app = typer.Typer(add_completion=False)


@app.command()
def agent(
    goal: Annotated[str, typer.Argument(help="What to do, in words.")],
    *,
    checkpoint: o.Checkpoints = None,
    endpoint: o.Urls = None,
    model: o.Models = None,
    key_env: o.KeyVariables = None,
    price: o.Prices = None,
    dialect: o.DialectName = None,
    prompt: o.PromptFile = None,
    image_size: o.Size = None,
    max_reply_tokens: o.ReplyTokens = None,
    temperature: o.Temperature = 0,
    call_timeout: o.CallTimeout = TIMEOUT_SECONDS,
    cost_limit: o.CostLimit = None,
    cloud_endpoint: o.CloudUrl = None,
    cloud_model: o.CloudModel = None,
    cloud_key_env: o.CloudKeyVariable = None,
    cloud_price: o.CloudPrice = None,
    cloud_dialect: o.CloudDialect = None,
    memory_tokens: o.MemoryTokens = MEMORY_TOKENS,
    pool: Pool = None,
    selector: Selector = None,
    max_steps: Annotated[int, typer.Option(help="Stop after so many.", min=1, max=1000)] = 30,
    shell: ShellOption = False,
    mcp: McpOption = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON at the end.")] = False,
    timeout: Timeout = QUEUE_TIMEOUT,
    namespace: NamespaceOption = None,
    broker: BrokerOption = None,
    relay: Relay = None,
) -> None:
    """Pursue one goal on one leased phone. Exits with 0 if the agent says that it has finished.

    Keys are read from PHONEYARD_API_KEY and PHONEYARD_CLOUD_API_KEY.
    """
    lineup = Lineup.among(locals())
    if not goal.strip() or len(goal) > MAX_GOAL_LENGTH:
        raise InvalidRequest(f"a goal has 1 to {MAX_GOAL_LENGTH} characters")
    if len(checkpoint or ()) + len(model or ()) > 1:
        raise InvalidRequest("name one policy; `phoneyard eval` compares several")
    if (pool is None) == (selector is None):
        raise InvalidRequest("give exactly one of --pool and --selector")
    tools = settings_from(shell, mcp)
    alone, pairs = lineup.contestants()
    connect = partial(AsyncClient.connect, broker, namespace=namespace, relay=relay)
    ask = partial(
        AsyncClient.lease, pool=pool, selector=selector, timeout=timeout, on_wait=show_place
    )
    console = Console(stderr=as_json, soft_wrap=True)
    task = _task(goal, max_steps, tools)
    episode = run(
        _pursue(task, (pairs or alone)[0], Budget(cost_limit), tools, connect, ask, console)
    )
    last = episode.steps[-1].action
    answer = last.text if isinstance(last, Finish | Output) else None
    if as_json:
        print(json.dumps(_summary(episode, answer), indent=2))
    else:
        ending = "not finished" if answer is None else f"finished: {answer}".removesuffix(": ")
        console.print(plain(ending))
    raise typer.Exit(1 if answer is None else 0)


def _task(goal: str, max_steps: int, tools: ToolSettings) -> Task:
    # As a parameter's value, so that braces in it stay text. No judge will read the rubric.
    return Task.model_validate(
        {
            "id": "goal",
            "goal": "{goal}",
            "parameters": {"goal": {"choice": [goal.encode(errors="replace").decode()]}},
            "rubric": {},
            "maxSteps": max_steps,
            "tools": {"shell": tools.shell, "mcp": [server.name for server in tools.mcp]},
        }
    )


async def _pursue(
    task: Task,
    contestant: Contestant,
    budget: Budget,
    tools: ToolSettings,
    connect: Callable[[], AsyncClient],
    ask: Callable[[AsyncClient], PendingLease],
    console: Console,
) -> Episode:
    """A failure is not tried again, since what was done to a real account stays done."""
    async with AsyncExitStack() as stack:
        enter = stack.enter_async_context
        opened = {model.name: await enter(model.open(budget)) for model in contestant.models}
        (phone,) = (await enter(ask(await enter(connect())))).phones
        console.print(plain(f"on {phone.id}{' (a stand-in)' if phone.info.stand_in else ''}"))
        assignment = Assignment(id=task.id, group=task.id, environment="", task=task, seed=0)
        narrated = _Narrated(contestant.agent(opened), console)
        return await play(assignment, phone, narrated, contestant.image, tools)


class _Narrated:
    def __init__(self, agent: Agent, console: Console) -> None:
        self.name, self.reads_nodes = agent.name, agent.reads_nodes
        self._agent = agent
        self._console = console

    async def decide(self, turn: Turn) -> Step:
        if turn.history and (outcome := turn.history[-1].error or turn.history[-1].result):
            self._console.print(plain(f"   {outcome}"))
        step = await self._agent.decide(turn)
        call = step.action.to_call() if step.action else {"name": "no action", "arguments": {}}
        action = f"{call['name']} {compact_json(call['arguments'])}"
        self._console.print(plain(f"{len(turn.history) + 1}. {step.calls[-1].model}: {action}"))
        return step


def _summary(episode: Episode, answer: str | None) -> dict[str, object]:
    return {
        "finished": answer is not None,
        "answer": answer,
        "phone": episode.phone,
        "standIn": episode.stand_in,
        "cost": episode.totals.cost,
        "steps": _steps(episode.steps),
    }


def _steps(steps: Sequence[Step]) -> list[dict[str, object]]:
    return [
        {
            "model": step.calls[-1].model,
            "thought": step.thought,
            "action": step.action and step.action.to_call(),
            "result": step.result,
            "error": step.error,
        }
        for step in steps
    ]
