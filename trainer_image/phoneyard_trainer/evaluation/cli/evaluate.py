"""`phoneyard eval`."""

import os
import sys
import time
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

import typer

from phoneyard.api.endpoint import TIMEOUT_SECONDS, Endpoint
from phoneyard.api.evaluation import MEMORY_TOKENS
from phoneyard.cli.lease import QUEUE_TIMEOUT, Pool, Relay, Selector, Timeout
from phoneyard.cli.options import BrokerOption, NamespaceOption
from phoneyard.cli.tasks import load_sources
from phoneyard.client import AsyncClient
from phoneyard.errors import InvalidRequest, PhoneyardError
from phoneyard.report import By, Report, print_report
from phoneyard_trainer.evaluation.cli import options as o
from phoneyard_trainer.evaluation.cli.lineup import Lineup
from phoneyard_trainer.evaluation.cli.recorded import Recorded
from phoneyard_trainer.evaluation.cli.running import run
from phoneyard_trainer.evaluation.cli.session import REPORTS, Session
from phoneyard_trainer.evaluation.cli.venues import Choice, Farm
from phoneyard_trainer.evaluation.contest import Contest
from phoneyard_trainer.tools.options import McpOption, ShellOption, settings_from

STOPPED_EARLY = 3

_tasks = partial(o.option, "Tasks")
_output = partial(o.option, "Output")

app = typer.Typer(add_completion=False)


@app.command()
def evaluate(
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
    interleave: Annotated[bool, o.option("Policies", "Load all checkpoints at once.")] = True,
    cloud_endpoint: o.CloudUrl = None,
    cloud_model: o.CloudModel = None,
    cloud_key_env: o.CloudKeyVariable = None,
    cloud_price: o.CloudPrice = None,
    cloud_dialect: o.CloudDialect = None,
    memory_tokens: o.MemoryTokens = MEMORY_TOKENS,
    tasks: Annotated[
        list[str] | None, _tasks("A task file, a folder or an s3:// URI.", metavar="PATH")
    ] = None,
    suite: Annotated[str | None, _tasks("One that the phones serve. By default all.")] = None,
    task: Annotated[
        list[str] | None, _tasks("Only this id, which may hold a *.", metavar="ID")
    ] = None,
    split: Annotated[Literal["train", "test"] | None, _tasks("Only this split.")] = None,
    repeats: Annotated[int, _tasks("Seeds for each template.", min=1, max=100_000)] = 1,
    max_episodes: Annotated[int | None, _tasks("For each policy.", min=1)] = None,
    safety_cases: Annotated[Path | None, _tasks("PhoneSafety's JSONL, in place of phones.")] = None,
    judge_endpoint: o.JudgeUrl = None,
    judge_model: o.JudgeModel = None,
    judge_key_env: o.JudgeKeyVariable = None,
    judge_price: o.JudgePrice = None,
    output: Annotated[
        Path | None,
        _output("A folder, in which it resumes. By default a new one in evals/.", "--output", "-o"),
    ] = None,
    by: Annotated[list[By] | None, _output("Also print this breakdown.")] = None,
    as_json: Annotated[bool, _output("Print JSON.", "--json")] = False,
    pool: Pool = None,
    selector: Selector = None,
    count: Annotated[int, typer.Option(help="The most phones to use.", min=1)] = 8,
    shell: ShellOption = False,
    mcp: McpOption = None,
    timeout: Timeout = QUEUE_TIMEOUT,
    namespace: NamespaceOption = None,
    broker: BrokerOption = None,
    relay: Relay = None,
) -> None:
    """Play the same tasks with one policy or several, on leased phones, and compare them.

    Repeat --checkpoint or --model for several.
    Keys are read from PHONEYARD_API_KEY, PHONEYARD_CLOUD_API_KEY and PHONEYARD_JUDGE_API_KEY.
    It exits with 3 at the cost limit, and with 1 if a policy has no scored episode.
    """
    lineup = Lineup.among(locals())
    judge = _judge(lineup, judge_endpoint, judge_model, judge_price, judge_key_env)
    choice = Choice(
        loaded=load_sources(tasks) if tasks else None,
        suite=suite,
        split=split,
        patterns=task or (),
    )
    place: Farm | Recorded
    if safety_cases:
        for_phones = pool, selector, tasks, suite, task, split, shell, mcp
        if any((*for_phones, judge, cloud_model, repeats > 1)):
            raise InvalidRequest("--safety-cases takes no phones, tasks, tools, judge or pair")
        place = Recorded(safety_cases, count)
    elif (pool is None) == (selector is None):
        raise InvalidRequest("give exactly one of --pool and --selector")
    else:
        connect = partial(AsyncClient.connect, broker, namespace=namespace, relay=relay)
        tools = settings_from(shell, mcp)
        place = Farm(
            connect=connect,
            pool=pool,
            selector=selector,
            count=count,
            timeout=timeout,
            tools=tools,
            choice=choice,
        )
    alone, pairs = lineup.contestants()
    session = Session(
        folder=_folder(output),
        contest=Contest([*alone, *pairs], repeats, max_episodes, interleave),
        environment=place.name,
        lease=place.lease,
        judge=judge,
        cost_limit=cost_limit,
        settings=(temperature, judge_model, place.settings),
    )
    print(f"episodes and reports go to {session.folder}", file=sys.stderr)
    report, complete = run(session.run())
    if as_json:
        print(report.model_dump_json(indent=2))
    else:
        print_report(report, by or ())
    if not complete:
        print(f"to go on, raise --cost-limit and give --output {session.folder}", file=sys.stderr)
        raise typer.Exit(STOPPED_EARLY)
    _require_scores(report)


def _judge(
    lineup: Lineup, url: str | None, model: str | None, price: str | None, variable: str | None
) -> Endpoint | None:
    if url and model:
        return lineup.api("--judge-", url, model, price, variable, o.JUDGE_KEY_VARIABLE)
    if any((url, model, price, variable)):
        raise InvalidRequest("a judge needs both --judge-endpoint and --judge-model")
    return None


def _folder(output: Path | None) -> Path:
    if output is None:
        return Path("evals", f"{time.strftime('%Y-%m-%d-%H%M%S')}-{os.getpid()}")
    if output.suffix.lower() in (Path(name).suffix for name in REPORTS):
        raise InvalidRequest(f"--output names a folder, which gets {', '.join(REPORTS)}")
    return output


def _require_scores(report: Report) -> None:
    if barren := next((each for each in report.results if not each.episodes), None):
        raise PhoneyardError(f"no episode of {barren.checkpoint} was scored; the report says why")
