"""Reads recordings: DroidBot's folders, and episodes in a folder, a data set or a run's stage."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

from phoneyard.cli.stored import open_datasets, open_run, open_stage
from phoneyard.store import EpisodeFolder, stage_in
from phoneyard_world.builder.recording import BadRecording, Recording
from phoneyard_world.builder.sources import droidbot, episodes
from phoneyard_world.builder.sources.footage import nothing_usable

DATASET, RUN = "dataset:", "run:"


def read_recording(
    source: str | Path,
    package: str | None = None,
    namespace: str | None = None,
    secret: str | None = None,
) -> Recording:
    """As it was recorded: with its private text, and with screens that have no UI tree."""
    if isinstance(source, str) and source.startswith((DATASET, RUN)):
        return episodes.read(_stored(source, namespace, secret), package).recording(package)
    folder = Path(source)
    try:
        if droidbot.is_crawl(folder):
            return droidbot.read(folder).recording(package)
        if (folder / "episodes").is_dir():
            return episodes.read(stage_in(folder), package).recording(package)
        problem = (
            "has neither DroidBot's states/ nor episodes/" if folder.is_dir() else "is no folder"
        )
    except OSError as error:
        problem = f"cannot be read: {error.strerror}"
    raise BadRecording(f"{folder} {problem}. A source is a folder, {DATASET}NAME or {RUN}RUN/STAGE")


def with_trees_only(recording: Recording) -> Recording:
    """Without a tree, a screen could only be shown as a picture, private text and all."""
    screens = tuple(screen for screen in recording.screens if screen.elements)
    steps = tuple(
        step
        for step in recording.steps
        if all(screen.elements for screen in (step.before, step.after) if screen)
    )
    skipped = Counter(recording.skipped)
    skipped["screens with no UI tree"] += len(recording.screens) - len(screens)
    skipped["steps from or to a screen with no UI tree"] += len(recording.steps) - len(steps)
    if not screens:
        raise nothing_usable(
            "no screen has a UI tree; a model can read them: see --endpoint", skipped
        )
    return replace(recording, screens=screens, steps=steps, skipped=dict(+skipped))


def _stored(source: str, namespace: str | None, secret: str | None) -> EpisodeFolder:
    if source.startswith(DATASET):
        datasets = open_datasets(namespace, secret)
        return datasets.episodes(datasets.find(source.removeprefix(DATASET)))
    run, _, stage = source.removeprefix(RUN).partition("/")
    return open_stage(*open_run(run, namespace), stage)
