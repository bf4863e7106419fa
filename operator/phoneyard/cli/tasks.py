"""`phoneyard tasks`."""

import asyncio
import logging
from collections.abc import Mapping
from typing import Annotated

import typer

from phoneyard.cli.lease import QUEUE_TIMEOUT, Pool, Relay, Selector, Timeout, show_place
from phoneyard.cli.leasing import BrokerOption, NamespaceOption
from phoneyard.cli.trial import try_task
from phoneyard.client import AsyncClient
from phoneyard.errors import InvalidTask, PhoneyardError
from phoneyard.tasks import Task, load_tasks, read_files

_SOURCE = "A task file, a ConfigMap's manifest, a folder of them, or s3://BUCKET/PATH."

app = typer.Typer(add_completion=False, no_args_is_help=True, help="Check and try task files.")


@app.command()
def check(files: Annotated[list[str], typer.Argument(help=_SOURCE)]) -> None:
    """Validate task files together. It needs no cluster and no phone."""
    for task in (tasks := _load(files)):
        print(task.id)
    print(f"{len(tasks)} {'task is' if len(tasks) == 1 else 'tasks are'} valid")


@app.command("try")
def try_(
    file: Annotated[str, typer.Argument(help=_SOURCE)],
    task: Annotated[str | None, typer.Argument(help="Its id, if there are several.")] = None,
    *,
    pool: Pool = None,
    selector: Selector = None,
    seed: Annotated[int, typer.Option(help="Chooses the task's parameters.")] = 0,
    by_hand: Annotated[bool, typer.Option(help="Do not play the reference solution.")] = False,
    timeout: Timeout = QUEUE_TIMEOUT,
    namespace: NamespaceOption = None,
    broker: BrokerOption = None,
    relay: Relay = None,
) -> None:
    """Run one task on a leased phone. Exits with 0 if it starts unsolved and ends solved."""
    logging.basicConfig(format="phoneyard: %(message)s")
    chosen = _choose(_load([file]), task)

    async def run() -> bool:
        async with (
            AsyncClient.connect(broker, namespace=namespace, relay=relay) as farm,
            farm.lease(pool=pool, selector=selector, timeout=timeout, on_wait=show_place) as lease,
        ):
            return await try_task(lease.phones[0], chosen, seed, by_hand)

    raise typer.Exit(0 if asyncio.run(run()) else 1)


def _load(sources: list[str]) -> list[Task]:
    tasks = load_tasks({name: text for each in sources for name, text in _read(each).items()})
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
