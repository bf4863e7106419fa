"""The verbs, their options, and what they print with `--json`."""

import json
import os
import tempfile
from concurrent.futures import ThreadPoolExecutor
from enum import EnumType
from pathlib import Path
from typing import Literal, get_args, get_origin
from unittest import mock

import typer
from compatibility.promises import limits, shape
from support.waiting import eventually

from phoneyard import Client
from phoneyard.cli.app import app
from phoneyard.local import lifecycle
from phoneyard.local.home import Home, State


def verbs():
    return dict(_verbs("phoneyard", typer.main.get_command(app)))


def _verbs(path, command):
    found, required = {}, []
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    for each in (each for each in command.params if not getattr(each, "hidden", False)):
        is_argument = each in arguments
        names = [f"argument {arguments.index(each) + 1}"] if is_argument else each.opts
        facts = {"takes": "nothing" if getattr(each, "is_flag", False) else "a value"}
        if each.multiple or each.nargs == -1:
            facts["repeats"] = True
        if isinstance(each.default, int | float | str):
            facts["default"] = json.loads(json.dumps(each.default))
        choices = _choices(each.type_descriptor.annotation)
        facts |= limits(choices=choices, least=vars(each).get("min"), most=vars(each).get("max"))
        found |= {name: dict(facts) for name in (*names, *each.secondary_opts)}
        required += names[:1] * each.required
    yield path, found | limits(required=required)
    if hasattr(command, "list_commands"):
        for name in command.list_commands(None):
            yield from _verbs(f"{path} {name}", command.get_command(None, name))


def _choices(annotation):
    if get_origin(annotation) is Literal:
        return list(get_args(annotation))
    if isinstance(annotation, EnumType):
        return [each.value for each in annotation]
    return [choice for part in get_args(annotation) for choice in _choices(part)]


def figures(site):
    """Of the verbs whose output follows from the stored run, so that its values must stay too."""
    found = {
        "report": _json(site, "report", "frozen"),
        "checkpoints": _json(site, "checkpoints", "frozen"),
        "datasets": _json(site, "datasets"),
    }
    found["report"]["notes"] = shape(found["report"]["notes"])
    for each in found["checkpoints"]:
        each["uri"] = each["uri"].removeprefix(site.run.uri)
    return found


def keys(site):
    """Of all the other verbs."""
    apps, examples = site.release.written / "apps", site.release.folder / "examples"
    policy = "--checkpoint", "run:frozen/sft", "--pool", "world"
    status = {"state": "Free", "model": "Mock", "standIn": True}
    device = site.lab.create("PhoneDevice", site.lab.namespace, {}, status)["metadata"]
    site.lab.farm.installation.kubectl(
        "label", "phonedevice", device["name"], f"lab={device['uid']}"
    )
    with tempfile.TemporaryDirectory() as scratch:
        calls = {
            "agent": ["Add a note", *policy, "--max-steps", 1],
            "credentials": [],
            "devices": ["-l", f"lab={device['uid']}"],
            "doctor": ["run/frozen"],
            "eval": [*policy, "--task", "notes.sum", "-o", f"{scratch}/eval"],
            "tasks check": [examples / "real-tasks.yaml"],
            "world build": ["run:frozen/demos", "-o", f"{scratch}/app"],
            "world check": [apps / "notes", "--task", "notes.add", "--seeds", 1],
            "world list": [apps],
        }
        found = {verb: _json(site, *verb.split(), *more) for verb, more in calls.items()}
        found["world build"]["skipped"] = {}  # Its keys are sentences.
        found["env"] = _env(site, Path(scratch))
    site.lab.farm.installation.kubectl("delete", "phonedevice", device["name"])
    return shape(found | _leases(site))


def _leases(site):
    with ThreadPoolExecutor() as pool, Client.connect() as farm:
        with farm.lease(pool="world", count=2):
            waiting = pool.submit(farm.lease, pool="world")
            eventually(farm.queue)
            found = {
                "leases": _json(site, "leases"),
                "leases --queue": _json(site, "leases", "--queue"),
            }
        waiting.result().release()
    return found


def _env(site, folder):
    """Of a home that is only said to be running, since a whole cluster takes long to start."""
    Home(folder).save(State(ports={"minio": 9000}))
    with (
        mock.patch.dict(os.environ, PHONEYARD_HOME=str(folder)),
        mock.patch.object(lifecycle, "is_running", return_value=True),
    ):
        return _json(site, "env")


def _json(site, *arguments):
    return json.loads(site.phoneyard(*arguments, "--json"))
