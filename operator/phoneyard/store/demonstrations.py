"""A data set that grows as people record demonstrations.

Each recording is stored once, beside the versions, and is never changed or removed. A version only
names those that had been saved when it was published.
"""

from phoneyard.phone import Episode
from phoneyard.store.datasets import Dataset, Datasets
from phoneyard.store.errors import StoreError
from phoneyard.store.index import Index

FORMAT = "demonstrations"


class Demonstrations:
    def __init__(self, datasets: Datasets, name: str) -> None:
        self._datasets, self._name = datasets, name
        self._recorded = datasets.recorded(name)

    def add(self, episode: Episode) -> None:
        """Adding one again changes nothing."""
        self._published()
        if episode.id not in self._recorded.shards(prefix=episode.id):
            self._recorded.write_shard(episode.id, [episode])

    def count(self) -> int:
        """Whether they are published or not."""
        return len(self._recorded.shards())

    def publish(self) -> Dataset:
        """The version that holds them all, which is a new one only if it has to be."""
        # Of two who publish at once, the one who saw fewer may get the later version.
        while True:
            newest, saved = self._published(), self._recorded.index()
            if not len(saved):
                raise StoreError(f"no demonstration has been saved to {self._name}")
            if newest and newest.episodes >= len(saved):
                return newest
            self._add_version(saved)

    def _add_version(self, saved: Index) -> None:
        shards = tuple(sorted(saved.counts("shard")))
        draft = self._datasets.draft(self._name, source=" ".join((FORMAT, *shards)))
        dataset = Dataset(
            name=self._name,
            version=draft.version,
            source_format=FORMAT,
            episodes=len(saved),
            successes=len(saved.where(result="success")),
            steps=sum(saved.rows["step_count"].to_pylist()),
            skipped=0,
            recordings=shards,
        )
        draft.write_description(dataset)

    def _published(self) -> Dataset | None:
        newest = self._datasets.newest(self._name)
        if newest and newest.source_format != FORMAT:
            raise StoreError(
                f"{newest.reference} was not recorded here, and a new version would hide it: "
                "choose another name, and give both to the sft stage"
            )
        return newest
