"""Reads task files, and the ConfigMap manifests and folders that hold them."""

import base64
import json
import logging
import re
from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

import yaml
from pydantic import ValidationError

from phoneyard.errors import InvalidTask, explain
from phoneyard.schema import decoded, read_yaml
from phoneyard.tasks.formats import convert
from phoneyard.tasks.task import Task

MAX_SOURCE_BYTES = 32 << 20
"""Of one folder, whether on a disk or in a bucket."""
_PROBLEMS_SHOWN = 20
_JSON_ESCAPE = re.compile(r"\\\\|(\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2})", re.IGNORECASE)
_TASK_KEYS = {"goal", "checks", "apiVersion", "tasks", "task_id", "pair_id"}

log = logging.getLogger(__name__)

Files = Mapping[str, str | bytes]
"""Contents by name."""


class Loaded(NamedTuple):
    file: str
    task: Task
    needs: tuple[str, ...]
    """What it takes to run the task, and is not in its file."""


class _OtherData(NamedTuple):
    """A JSON file that is no task file, such as results that are kept beside the tasks."""

    file: str


def load_tasks(files: Files, defaults: Mapping[str, Any] | None = None) -> list[Task]:
    """Each YAML document is a task, a list of tasks, a ConfigMap whose values are task files, or
    a task file of AndroidLab or MyPhoneBench.

    `defaults` are fields for the tasks that lack them. Raises `InvalidTask`, with a line a problem.
    """
    return [each.task for each in load_with_needs(files, defaults)]


def load_with_needs(files: Files, defaults: Mapping[str, Any] | None = None) -> list[Loaded]:
    tasks: dict[str, Loaded] = {}
    problems, passed_over = [], []
    for found in (e for file in sorted(files) for e in _load(file, files[file], defaults or {})):
        if isinstance(found, str):
            problems.append(found)
        elif isinstance(found, _OtherData):
            passed_over.append(found.file)
        elif (id := found.task.id) in tasks:
            problems.append(f"{found.file}, task {id}: id: it is taken in {tasks[id].file}")
        else:
            tasks[id] = found
    if passed_over:
        log.warning(
            "passed over %s%s: no tasks of Phoneyard, AndroidLab or MyPhoneBench",
            passed_over[0],
            f" and {len(passed_over) - 1} more" if passed_over[1:] else "",
        )
    if problems:
        more = [f"and {n} more"] if (n := len(problems) - _PROBLEMS_SHOWN) > 0 else []
        raise InvalidTask("\n".join(problems[:_PROBLEMS_SHOWN] + more))
    return list(tasks.values())


def read_files(path: str | Path) -> dict[str, bytes]:
    """One file, or the task files in a folder and below it."""
    path, files, left = Path(path), {}, MAX_SOURCE_BYTES
    below = (p for p in path.rglob("*") if is_task_file(p.relative_to(path).as_posix()))
    try:
        for file in (p for p in below if not p.is_dir()) if path.is_dir() else [path]:
            with file.open("rb") as stream:
                files[str(file)] = content = stream.read(left + 1)
            if (left := left - len(content)) < 0:
                raise InvalidTask(f"{path} is larger than {MAX_SOURCE_BYTES >> 20} MiB")
    except OSError as error:
        raise InvalidTask(f"cannot read {error.filename or path}: {error.strerror}") from None
    return files


def is_task_file(relative: str) -> bool:
    # A mounted ConfigMap has each file again, in a hidden folder.
    path = PurePosixPath(relative)
    hidden = any(part.startswith(".") for part in path.parts)
    return path.suffix.lower() in (".yaml", ".yml", ".json") and not hidden


def config_map_files(config_map: Mapping[str, Any]) -> dict[str, str | bytes]:
    data, binary = config_map.get("data") or {}, config_map.get("binaryData") or {}
    if not all(isinstance(part, dict) for part in (data, binary)):
        raise InvalidTask("data: it maps the names of files to their text")
    for key, value in (data | binary).items():
        if not isinstance(value, str):
            raise InvalidTask(f"data.{key}: a file is text; write `{key}: |` above its lines")
    try:
        # kubectl puts a file that is not UTF-8 into binaryData.
        files = data | {key: base64.b64decode(value) for key, value in binary.items()}
    except ValueError as error:
        raise InvalidTask(f"binaryData: {error}") from None
    # `kubectl create configmap --from-file=FOLDER` also takes .DS_Store and an editor's swap files.
    return {key: content for key, content in files.items() if not str(key).startswith(".")}


def _load(
    name: str, content: str | bytes, defaults: Mapping[str, Any], nested: bool = False
) -> Iterator[Loaded | _OtherData | str]:
    """Each task or problem."""
    is_json = name.lower().endswith(".json")
    try:
        documents = read_yaml(_as_yaml(content) if is_json else content)
    except yaml.YAMLError as error:
        yield f"{name}: {error}"
        return
    entries = [entry for doc in documents for entry in (doc if isinstance(doc, list) else [doc])]
    if is_json and all(isinstance(e, dict) and _TASK_KEYS.isdisjoint(e) for e in entries):
        yield _OtherData(name)
        return
    for number, entry in enumerate(entries, start=1):
        fields = entry if isinstance(entry, dict) else {}
        try:
            if (drafts := convert(fields)) is not None:
                for each, needs in drafts:
                    yield _task(name, each["id"], {**defaults, **each}, needs)
            elif nested or not {"apiVersion", "kind"} <= fields.keys():
                yield _task(
                    name, fields.get("id", number), {**defaults, **fields} if fields else entry
                )
            elif fields["kind"] == "ConfigMap":
                for key, inner in config_map_files(fields).items():
                    yield from _load(f"{name}, key {key}", inner, defaults, nested=True)
            # Other objects are passed over, because one file can hold a run and its tasks.
            elif "data" in fields and fields["kind"] != "Secret":
                raise InvalidTask(f"kind: tasks are in a ConfigMap, not a {fields['kind']!r}")
        except ValidationError as error:
            yield f"{name}: {explain(error)}"
        except InvalidTask as error:
            yield f"{name}: {error}"


def _task(file: str, label: object, fields: object, needs: tuple[str, ...] = ()) -> Loaded | str:
    try:
        task = Task.model_validate(fields)
    except ValidationError as error:
        return f"{file}, task {label}: {explain(error)}"
    return Loaded(file, task, (*needs, *_needs(task)))


def _needs(task: Task) -> Iterator[str]:
    if any(check.android_world for check in task.checks):
        yield "a phone of an androidWorld pool"
    if not all(sign.sql for sign in task.signs):
        yield "a mock phone, since no other tells what was typed or granted"
    if task.tools.shell:
        yield "a phone behind adb, and its shell switched on"
    for server in task.tools.servers:
        yield f"the MCP server {server}, which the run or the command names"


def _as_yaml(content: str | bytes) -> str:
    """JSON is YAML, except that it escapes an emoji as two halves, which libyaml refuses."""

    def joined(escape: re.Match[str]) -> str:
        return str(json.loads(f'"{escape[1]}"')) if escape[1] else escape[0]

    return _JSON_ESCAPE.sub(joined, decoded(content))
