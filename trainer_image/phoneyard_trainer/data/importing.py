"""Makes a version of a data set from files, a shard at a time."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, fields, replace
from operator import attrgetter
from pathlib import Path

from phoneyard.phone import Episode, Step
from phoneyard.store import Dataset, Datasets
from phoneyard.store.shards import image_bytes
from phoneyard_trainer.data.importers import FORMATS, FormatName
from phoneyard_trainer.data.importers.records import Unreadable, located

SHARD_BYTES = 64 << 20
SHARD_STEPS = 2048
"""A shard ends with the episode that takes it to either of these."""

_all_but_images = attrgetter(*(f.name for f in fields(Step) if "image" not in f.name))


@dataclass
class Tally:
    share: float = 0
    """How much of the input has been read, from 0 to 1."""
    episodes: int = 0
    successes: int = 0
    steps: int = 0
    resumed: int = 0
    """Of the steps, those that an earlier attempt had stored."""
    skipped: int = 0


@dataclass(kw_only=True)
class Import:
    path: Path
    format: FormatName
    images: Path | None = None
    skip_bad: int = 0
    """How many unreadable records may be left out."""
    on_skip: Callable[[str], None] = lambda problem: None
    on_shard: Callable[[Tally], None] = lambda tally: None
    tally: Tally = field(default_factory=Tally, init=False)

    def run(self, datasets: Datasets, name: str) -> Dataset:
        """Run again after a failure or a correction, it uploads only the shards that differ."""
        tally, files = self.tally, self._files()
        draft = datasets.draft(name, source=f"{self.format} {self.path.resolve()}")
        stored, wanted = set(draft.shards()), set[str]()
        for shard in _shards(self._episodes(files)):
            shard_id = f"{len(wanted):06}-{_digest(shard)}"
            wanted.add(shard_id)
            steps = sum(len(episode.steps) for episode in shard)
            if shard_id in stored:
                tally.resumed += steps
            else:
                draft.write_shard(shard_id, shard)
            tally.episodes += len(shard)
            tally.successes += sum(episode.verdict.success for episode in shard)
            tally.steps += steps
            self.on_shard(tally)
        if not wanted:
            raise Unreadable(f"{self.path} has no records that can be imported")
        dataset = Dataset(
            name=name,
            version=draft.version,
            source_format=self.format,
            episodes=tally.episodes,
            successes=tally.successes,
            steps=tally.steps,
            skipped=tally.skipped,
        )
        draft.commit(dataset, wanted)
        return dataset

    def _files(self) -> list[Path]:
        if self.path.is_file():
            return [self.path]
        if not self.path.is_dir():
            raise Unreadable(f"there is no file or folder {self.path}")
        globs = FORMATS[self.format].globs
        found = (file for glob in globs for file in self.path.glob(_in_any_case(glob)))
        files = [f for f in found if f.is_file() and _is_data(f.relative_to(self.path))]
        if not files:
            raise Unreadable(f"{self.path} has no files that match {' or '.join(globs)}")
        return sorted(files)

    def _episodes(self, files: Sequence[Path]) -> Iterator[Episode]:
        for index, file in enumerate(files):
            records = enumerate(FORMATS[self.format].read(file, self.images))
            while found := located(str(file), lambda: next(records, None)):  # noqa: B023
                number, record = found
                self.tally.share = (index + record.share) / len(files)
                try:
                    episode = located(f"{file}: {record.place}".removesuffix(": "), record.convert)
                except Unreadable as error:
                    self._skip(error)
                else:
                    # A source's own ids may be missing or repeated.
                    id = f"{index}.{number}.{episode.id}".removesuffix(".")
                    yield replace(episode, id=id, group=episode.group or id)

    def _skip(self, error: Unreadable) -> None:
        self.tally.skipped += 1
        if self.tally.skipped > self.skip_bad:
            raise Unreadable(
                f"{error}. Correct it or raise --skip-bad, and the same command goes on from here"
            )
        self.on_skip(str(error))


def _in_any_case(glob: str) -> str:
    return "".join(f"[{c}{c.upper()}]" if c.isalpha() else c for c in glob)


def _is_data(relative: Path) -> bool:
    """Not LLaMA-Factory's catalogue, nor hidden: macOS and Jupyter keep copies under such names."""
    hidden = any(part.startswith(".") for part in relative.parts)
    return not hidden and relative.name != "dataset_info.json"


def _shards(episodes: Iterable[Episode]) -> Iterator[list[Episode]]:
    shard: list[Episode] = []
    steps = size = 0
    for episode in episodes:
        shard.append(episode)
        steps += len(episode.steps)
        size += image_bytes(episode)
        if steps >= SHARD_STEPS or size >= SHARD_BYTES:
            yield shard
            shard, steps, size = [], 0, 0
    if shard:
        yield shard


def _digest(episodes: Sequence[Episode]) -> str:
    digest = hashlib.sha256()
    for episode in episodes:
        digest.update(repr(replace(episode, steps=())).encode())
        for step in episode.steps:
            for image in (*step.more_images, step.image):
                digest.update(image)
            digest.update(repr(_all_but_images(step)).encode())
    return digest.hexdigest()[:16]
