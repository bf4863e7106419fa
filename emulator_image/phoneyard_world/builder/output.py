"""Writes an app or a recording whole or not at all."""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from phoneyard.cli.stored import open_datasets
from phoneyard.errors import PhoneyardError
from phoneyard.phone import Episode
from phoneyard.store import Dataset, Datasets, stage_in
from phoneyard_world.builder.sources import DATASET

_EPISODES = "episodes"


@contextmanager
def new_folder(target: Path, force: bool, mark: str) -> Iterator[Path]:
    """Yields an empty folder, which becomes the target if the block ends without an error.

    `force` replaces only a folder that has the file `mark`, so a mistyped path costs nothing.
    """
    target = target.resolve()
    with _scratch(target, force, mark) as scratch:
        (folder := scratch / "new").mkdir()
        yield folder
        _check(target, force, mark)
        if target.exists():
            target.rename(scratch / "old")
        folder.rename(target)


def episode_sink(
    output: str, force: bool, namespace: str | None, secret: str | None
) -> Callable[[Episode], str]:
    """A function that stores an episode and says where. A bad place is refused now, not then."""
    if output.startswith(DATASET):
        datasets, name = open_datasets(namespace, secret), output.removeprefix(DATASET)
        datasets.folder(name, 1).describe()
        return partial(_add_version, datasets, name)
    with _scratch(Path(output).resolve(), force, _EPISODES):
        return partial(_write_folder, output, force)


def _write_folder(output: str, force: bool, episode: Episode) -> str:
    with new_folder(Path(output), force, _EPISODES) as folder:
        stage_in(folder).write_shard(episode.id, [episode])
    return output


def _add_version(datasets: Datasets, name: str, episode: Episode) -> str:
    draft = datasets.draft(name, source=episode.id)
    draft.write_shard(episode.id, [episode])
    dataset = Dataset(
        name=name,
        version=draft.version,
        source_format="recording",
        episodes=1,
        successes=0,
        steps=len(episode.steps),
        skipped=0,
    )
    draft.commit(dataset, {episode.id})
    return f"{DATASET}{dataset.reference}"


@contextmanager
def _scratch(target: Path, force: bool, mark: str) -> Iterator[Path]:
    """Beside the target, since a rename stays within one file system."""
    try:
        _check(target, force, mark)
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=f".{target.name}.", dir=target.parent) as scratch:
            yield Path(scratch)
    except OSError as error:
        raise PhoneyardError(f"cannot write {target}: {error.strerror or error}") from None


def _check(target: Path, force: bool, mark: str) -> None:
    if not target.exists() or not any(target.iterdir()):
        return
    if not (target / mark).exists():
        raise PhoneyardError(f"{target} is not empty, and has no {mark}; name another folder")
    if not force:
        raise PhoneyardError(f"{target} exists; name another folder, or replace it with --force")
