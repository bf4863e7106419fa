"""A data set that grows as people record demonstrations.

A version never changes, so recordings are kept beside the versions, and publishing copies them all
into a new one. None is ever removed, so what one of two racing publishers misses is only late.
"""

from phoneyard.phone import Episode
from phoneyard.store.datasets import Dataset, Datasets
from phoneyard.store.errors import StoreError

FORMAT = "demonstrations"


class Demonstrations:
    def __init__(self, datasets: Datasets, name: str) -> None:
        self._datasets, self._name = datasets, name
        self._recorded = datasets.recorded(name)

    def add(self, episode: Episode) -> None:
        """Adding one again changes nothing."""
        self._published()
        self._recorded.write_shard(episode.id, [episode])

    def count(self) -> int:
        """Whether they are published or not."""
        return len(self._recorded.shards())

    def publish(self) -> Dataset:
        """The version that holds them all. After a failure, it goes on where it stopped."""
        newest, shards = self._published(), self._recorded.shards()
        if newest and newest.episodes >= len(shards):
            return newest
        if not shards:
            raise StoreError(f"no demonstration has been saved to {self._name}")
        draft = self._datasets.draft(self._name, source=" ".join((FORMAT, *shards)))
        for shard in sorted(set(shards).difference(draft.shards())):
            draft.write_shard(shard, self._recorded.read_shard(shard))
        outcomes = draft.outcomes(shards)
        dataset = Dataset(
            name=self._name,
            version=draft.version,
            format=FORMAT,
            episodes=len(outcomes),
            successes=sum(each.verdict.success for each in outcomes),
            steps=sum(each.step_count for each in outcomes),
            skipped=0,
        )
        draft.commit(dataset, set(shards))
        return dataset

    def _published(self) -> Dataset | None:
        newest = self._datasets.newest(self._name)
        if newest and newest.format != FORMAT:
            raise StoreError(
                f"{newest.reference} was not recorded here, and a new version would hide it: "
                "choose another name, and give both to the sft stage"
            )
        return newest
