"""Reads an app's folder: `app.yaml`, and task templates in `tasks.yaml`."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from phoneyard.schema import Located, read_yaml
from phoneyard_world.spec.app import App, Table
from phoneyard_world.spec.components import Reader
from phoneyard_world.spec.mistakes import InvalidApp, Misplaced, first_mistake

BUILT_IN = Path(__file__).parent.parent / "apps"
FORMAT_VERSION = 1
MAX_FILE_BYTES = 1 << 20
MAX_IMAGES_BYTES = 64 << 20
_IMAGES = (".png", ".jpg", ".jpeg", ".webp")


@dataclass(frozen=True, slots=True)
class AppSource:
    file: Path
    app: App


def find_apps(folder: Path) -> list[Path]:
    """The folder itself if it is an app, or else the apps in it."""
    if (folder / "app.yaml").exists():
        return [folder]
    if folder.is_file():
        raise InvalidApp(f"{folder} is a file; give the app's folder")
    # Any YAML marks an app, so that one with a misnamed app.yaml is refused and not skipped.
    apps = sorted(inner for inner in folder.glob("[!.]*") if _yaml_files(inner))
    if not apps:
        raise InvalidApp(f"{folder}: there is no app.yaml in it or in its folders")
    return apps


def read_app(folder: Path) -> AppSource:
    file, tasks_file = folder / "app.yaml", folder / "tasks.yaml"
    if unread := _yaml_files(folder) - {file, tasks_file}:
        raise InvalidApp(f"{min(unread)}: an app's files are named app.yaml and tasks.yaml")
    documents = read_located(file)
    if len(documents) != 1 or not isinstance(data := documents[0], Located):
        raise InvalidApp(f"{file}: it holds {len(documents)} YAML documents, not one mapping")
    # Before the other keys, of which a newer format may have more.
    if isinstance(version := data.get("format"), int) and version > FORMAT_VERSION:
        raise InvalidApp(f"{file} has the newer format version {version}: upgrade Phoneyard")
    try:
        app = App.model_validate(data, context=Reader(data))
    except ValidationError as error:
        raise InvalidApp(f"{file}: {first_mistake(error, data, 1)}") from None
    except Misplaced as error:
        raise InvalidApp(f"{file}: {error}") from None
    return AppSource(file, app.model_copy(update={"images": _images(folder), "lines": data.lines}))


def read_located(file: Path) -> list[Any]:
    """A file's documents, in which each mapping knows its line."""
    try:
        return read_yaml(_read(file), located=True)
    except yaml.YAMLError as error:
        raise InvalidApp(f"{file}: {error}") from None


@cache
def shared_content() -> dict[str, Table]:
    """The tables that every app can read."""
    (tables,) = read_yaml(_read(BUILT_IN / "content.yaml"))
    return {name: Table.model_validate(table) for name, table in tables.items()}


def _images(folder: Path) -> dict[str, bytes]:
    images, total = {}, 0
    for file in sorted(file for file in folder.glob("[!.]*") if file.suffix.lower() in _IMAGES):
        images[file.name] = _read(file)
        if (total := total + len(images[file.name])) > MAX_IMAGES_BYTES:
            raise InvalidApp(f"{folder}: its images take more than {MAX_IMAGES_BYTES} bytes")
    return images


def _yaml_files(folder: Path) -> set[Path]:
    return {file for file in folder.glob("[!.]*") if file.suffix.lower() in (".yaml", ".yml")}


def _read(file: Path) -> bytes:
    try:
        if file.stat().st_size > MAX_FILE_BYTES:
            raise InvalidApp(f"{file}: it is larger than {MAX_FILE_BYTES} bytes")
        return file.read_bytes()
    except OSError as error:
        raise InvalidApp(f"{file}: {error.strerror}") from None
