"""`phoneyard world record` and `phoneyard world build`.

Each imports its parts when it runs, since a pool's pods start through this module and need none.
"""

import logging
import os
import re
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from phoneyard import Client
from phoneyard.cli.folders import new_folder
from phoneyard.cli.lease import QUEUE_TIMEOUT, Pool, Relay, Selector, Timeout, show_place
from phoneyard.cli.options import AsJson, BrokerOption, NamespaceOption
from phoneyard.cli.output import print_json
from phoneyard.errors import InvalidRequest
from phoneyard.report.tables import printable
from phoneyard_world.builder.recording import PACKAGE

KEY_VARIABLE = "PHONEYARD_API_KEY"

Force = Annotated[
    bool, typer.Option("--force", help="Replace what this command wrote there before.")
]
Secret = Annotated[str | None, typer.Option(help="The storage Secret that leads to data sets.")]


def record(
    package: Annotated[str, typer.Argument(help="The app, such as org.example.shop.")],
    *,
    output: Annotated[str, typer.Option("--output", "-o", help="A new folder, or dataset:NAME.")],
    pool: Pool = None,
    selector: Selector = None,
    max_steps: Annotated[int, typer.Option(min=3, max=1000, help="The most actions.")] = 300,
    max_minutes: Annotated[float, typer.Option(min=0, help="The most time on the phone.")] = 30,
    guards: Annotated[
        Path | None, typer.Option(help="A YAML file of `controls` that may not be touched.")
    ] = None,
    default_guards: Annotated[
        bool, typer.Option(help="Also keep off controls that pay, send, delete or sign out.")
    ] = True,
    force: Force = False,
    timeout: Timeout = QUEUE_TIMEOUT,
    namespace: NamespaceOption = None,
    broker: BrokerOption = None,
    relay: Relay = None,
    secret: Secret = None,
) -> None:
    """Explore one app on a leased phone, and store its screens, UI trees and actions."""
    from phoneyard_world.builder.explore import Session, load_guards
    from phoneyard_world.builder.output import episode_sink

    logging.basicConfig(format="phoneyard: %(message)s")
    _check_package(package)
    limits = load_guards(guards, default_guards)
    store = episode_sink(output, force, namespace, secret)
    with (
        Client.connect(broker, namespace=namespace, relay=relay) as farm,
        farm.lease(pool=pool, selector=selector, timeout=timeout, on_wait=show_place) as lease,
    ):
        session = Session(lease.phones[0], package, limits, max_steps)
        ending = session.run(max_minutes * 60)
        where = store(episode := session.episode())
    taken, blocked = len(episode.steps) - 1, sum(step.blocked for step in episode.steps)
    phone = episode.phone + " (a stand-in)" * episode.stand_in
    print(f"Recorded {taken} steps on {phone} in {where}. Guards blocked {blocked}.")
    print(printable(f"It stopped because {ending}."))
    if session.failed:
        raise typer.Exit(1)


def build(
    source: Annotated[
        str,
        typer.Argument(help="A folder from `record` or DroidBot, dataset:NAME or run:RUN/STAGE."),
    ],
    *,
    output: Annotated[Path, typer.Option("--output", "-o", help="The app's folder.")],
    package: Annotated[str | None, typer.Option(help="The app, if the source has several.")] = None,
    name: Annotated[str | None, typer.Option(help="By default, from the package.")] = None,
    endpoint: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            help=f"An OpenAI-compatible API, which gets screenshots. Its key is ${KEY_VARIABLE}.",
        ),
    ] = None,
    model: Annotated[str | None, typer.Option(help="The endpoint's vision model.")] = None,
    force: Force = False,
    as_json: AsJson = False,
    namespace: NamespaceOption = None,
    secret: Secret = None,
) -> None:
    """Turn a recording into a mock app with tasks, and report how true it is."""
    from phoneyard.endpoint import Api
    from phoneyard_world.builder.conversion import convert
    from phoneyard_world.builder.sources import read_recording
    from phoneyard_world.builder.vision import open_vision

    if package:
        _check_package(package)
    if bool(endpoint) != bool(model):
        raise InvalidRequest("give both --endpoint and --model, or neither")
    if Path(source).exists() and Path(source).resolve().is_relative_to(output.resolve()):
        raise InvalidRequest(f"{output} holds the recording; name another folder for the app")
    key = os.environ.get(KEY_VARIABLE, "").strip()
    with (
        new_folder(output, force, mark="app.yaml") as folder,
        open_vision(Api(endpoint, model, key)) if endpoint and model else nullcontext() as vision,
    ):
        recording = read_recording(source, package, namespace, secret)
        recording = replace(recording, name=(name or "").strip() or recording.name)
        done = convert(recording, folder, vision)
    if as_json:
        print_json(done.figures())
    else:
        print(done.text(output))


def _check_package(package: str) -> None:
    if len(package) > 255 or not re.fullmatch(PACKAGE, package, re.ASCII):
        raise InvalidRequest(f"{package!r} is not the name of a package, such as org.example.shop")
