"""Stores a recording, in a folder or as a version of a data set."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from phoneyard.cli.folders import new_folder, require_writable
from phoneyard.cli.stored import open_datasets
from phoneyard.phone import Episode
from phoneyard.store import Dataset, Datasets, stage_in
from phoneyard_world.builder.sources import DATASET

_EPISODES = "episodes"


def episode_sink(
    output: str, force: bool, namespace: str | None, secret: str | None
) -> Callable[[Episode], str]:
    """A function that stores an episode and says where. A bad place is refused now, not then."""
    if output.startswith(DATASET):
        datasets, name = open_datasets(namespace, secret), output.removeprefix(DATASET)
        datasets.folder(name, 1).describe()
        return partial(_add_version, datasets, name)
    require_writable(Path(output), force, _EPISODES)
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
