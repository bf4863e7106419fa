"""`phoneyard tasks`."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Mapping
from typing import Annotated

import typer

from phoneyard.cli.lease import QUEUE_TIMEOUT, Pool, Relay, Selector, Timeout, show_place
from phoneyard.cli.options import BrokerOption, NamespaceOption
from phoneyard.cli.output import print_json
from phoneyard.cli.trial import try_task
from phoneyard.client import AsyncClient
from phoneyard.errors import InvalidTask, PhoneyardError
from phoneyard.tasks import Task, read_files
from phoneyard.tasks.files import Loaded, load_with_needs

_SOURCE = "A task file, a ConfigMap's manifest, a folder of them, or s3://BUCKET/PATH."
_IDS_SHOWN = 5

app = typer.Typer(add_completion=False, no_args_is_help=True, help="Check and try task files.")


@app.command()
def check(
    files: Annotated[list[str], typer.Argument(help=_SOURCE)],
    as_json: Annotated[bool, typer.Option("--json", help="Each task's file and needs.")] = False,
) -> None:
    """Validate task files together, Phoneyard's, AndroidLab's or MyPhoneBench's, and say what
    else their tasks need. It needs no cluster and no phone."""
    loaded = _load(files)
    if as_json:
        listed = [{"id": task.id, "file": file, "needs": needs} for file, task, needs in loaded]
        print_json({"tasks": listed})
        return
    needy: defaultdict[str, list[str]] = defaultdict(list)
    for _, task, needs in loaded:
        print(task.id)
        for need in needs:
            needy[need].append(task.id)
    for need, ids in needy.items():
        more = f" and {n} more" if (n := len(ids) - _IDS_SHOWN) > 0 else ""
        who = "every task" if len(ids) == len(loaded) > 1 else ", ".join(ids[:_IDS_SHOWN]) + more
        print(f"needs {need}\n  for {who}")
    print(f"{len(loaded)} {'task is' if len(loaded) == 1 else 'tasks are'} valid")


@app.command("try")
def try_(
    file: Annotated[str, typer.Argument(help=_SOURCE)],
    task: Annotated[str | None, typer.Argument(help="Its id, if there are several.")] = None,
    *,
    pool: Pool = None,
    selector: Selector = None,
    seed: Annotated[int, typer.Option(help="Chooses the task's parameters.")] = 0,
    by_hand: Annotated[
        bool, typer.Option("--by-hand", help="Do not play the reference solution.")
    ] = False,
    timeout: Timeout = QUEUE_TIMEOUT,
    namespace: NamespaceOption = None,
    broker: BrokerOption = None,
    relay: Relay = None,
) -> None:
    """Run one task on a leased phone. Exits with 0 if it starts unsolved and ends solved."""
    logging.basicConfig(format="phoneyard: %(message)s")
    chosen = _choose(load_sources([file]), task)
    if servers := ", ".join(chosen.tools.servers):
        raise InvalidTask(
            f"{chosen.id} uses MCP servers ({servers}), and this command runs none. "
            "Play it with `phoneyard eval --mcp`."
        )

    async def run() -> bool:
        async with (
            AsyncClient.connect(broker, namespace=namespace, relay=relay) as farm,
            farm.lease(pool=pool, selector=selector, timeout=timeout, on_wait=show_place) as lease,
        ):
            return await try_task(lease.phones[0], chosen, seed, by_hand)

    raise typer.Exit(0 if asyncio.run(run()) else 1)


def load_sources(sources: list[str]) -> list[Task]:
    """The tasks of files, folders and s3:// addresses. Raises `InvalidTask` if there are none."""
    return [each.task for each in _load(sources)]


def _load(sources: list[str]) -> list[Loaded]:
    tasks = load_with_needs({name: text for each in sources for name, text in _read(each).items()})
    if not tasks:
        raise InvalidTask(f"there are no tasks in {', '.join(sources)}")
    return tasks


def _read(source: str) -> Mapping[str, bytes]:
    if not source.startswith("s3://"):
        return read_files(source)
    try:
        from phoneyard.store import Storage, fetch_task_files
    except ModuleNotFoundError as error:
        raise PhoneyardError(f"{source} needs Phoneyard's `store` extra ({error})") from None
    return fetch_task_files(source, Storage.from_env())


def _choose(tasks: list[Task], wanted: str | None) -> Task:
    matching = [task for task in tasks if wanted in (None, task.id)]
    if len(matching) != 1:
        problem = f"there is no task {wanted}" if wanted else "name the task to try"
        raise InvalidTask(f"{problem}; there are {', '.join(task.id for task in tasks[:50])}")
    return matching[0]
