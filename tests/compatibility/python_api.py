"""The public Python names, and how each can be called."""

import contextlib
import dataclasses
import inspect
import io
import runpy
from importlib import import_module

from compatibility.promises import limits
from pydantic import BaseModel

PUBLIC = {
    "phoneyard": None,
    "phoneyard.api.evaluation": ["Review"],
    "phoneyard.phone": None,
    "phoneyard.report": ["build_report", "print_report", "write_report"],
    "phoneyard.store": [
        *("Storage", "Store", "RunFolder", "StageFolder", "Datasets", "stage_at", "stage_in"),
        *("Dataset", "Label", "Manifest", "Outcome"),
        *("StoreError", "StoreUnreachable", "NotStored", "NewerFormat", "CheckpointPruned"),
    ],
    "phoneyard.tasks": ["load_tasks", "read_files"],
    "phoneyard_trainer.dialects": [
        *("Dialect", "Message", "Prompt", "Reply", "Screen", "Unwritable", "get_dialect"),
    ],
    "phoneyard_world": None,
}
"""None stands for the module's `__all__`. docs/compatibility.md lists the same."""

FOR_HOSTS = ("AdbCapable", "HostedPhone", "Prepared", "Restorable")

_ONLY = {
    "Datasets": {"committed", "find", "episodes"},
    "MockPhone": {
        *("reset", "observe", "step", "verify", "reference", "snapshot", "restore", "tasks"),
        *("begin", "act", "pixels", "state", "packages", "clear", "scrub"),
    },
    "RunFolder": {"uri", "stage", "stages"},
    "StageFolder": {
        *("uri", "shards", "read_shard", "outcomes", "episode", "labels", "verdicts"),
        *("head", "manifests", "download", "metrics"),
    },
    "Task": set(),
}
"""The members of classes whose others are for Phoneyard's own use. Fields always count."""
_PLUMBING = {"decode", "encode", "of", "taking", "with_conduct_of", "with_steps"}
_MADE_BY_USERS = {"Store", "World", "Dialect"}
_PROTOCOLS = ("__enter__", "__aenter__", "__await__", "__iter__")


def names():
    found = {}
    for path, chosen in PUBLIC.items():
        module = import_module(path)
        public = chosen or [name for name in module.__all__ if name not in FOR_HOSTS]
        found[path] = {name: _describe(getattr(module, name)) for name in public}
    return found


def run_client(release):
    """What the release's client script prints."""
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        runpy.run_path(str(release.written / "client.py"))
    return printed.getvalue().splitlines()


def _describe(thing):
    if inspect.isfunction(thing):
        return _signature(thing)
    if not inspect.isclass(thing):
        return {"value": thing} if isinstance(thing, int | str) else {}
    ours = [each for each in thing.__mro__ if each.__module__.startswith("phoneyard")]
    if issubclass(thing, Exception):
        return {"caught as": dict.fromkeys(each.__name__ for each in ours)}
    members = _ONLY.get(thing.__name__)
    if members is None:
        own = {name for each in ours if each.__name__ != "Schema" for name in vars(each)}
        members = {n for n in own if n in _PROTOCOLS or not n.startswith(("_", "model_"))}
    described = {name: _member(thing, name) for name in sorted(members - _PLUMBING)}
    if issubclass(thing, BaseModel):
        required = [name for name, field in thing.model_fields.items() if field.is_required()]
        return {name: {} for name in thing.model_fields} | described | limits(required=required)
    if (
        dataclasses.is_dataclass(thing)
        or issubclass(thing, tuple)
        or thing.__name__ in _MADE_BY_USERS
    ):
        described["()"] = _signature(thing)
    # A subclass of the user's would no longer do if it had to define more.
    return described | limits(required=sorted(getattr(thing, "__abstractmethods__", ())))


def _member(kind, name):
    member = getattr(kind, name)
    return _signature(member) if inspect.isfunction(member) or inspect.ismethod(member) else {}


def _signature(function):
    """A parameter with a default may be added, but not before one that has a position."""
    given = [
        each for each in inspect.signature(function).parameters.values() if each.name != "self"
    ]
    named = [each for each in given if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)]
    found = {}
    for position, each in enumerate(named):
        facts = {} if each.kind == each.KEYWORD_ONLY else {"position": position}
        if isinstance(each.default, int | float | str | None):
            facts["default"] = each.default
        found[each.name] = facts
    required = [each.name for each in named if each.default is each.empty]
    return found | {"async": inspect.iscoroutinefunction(function)} | limits(required=required)
