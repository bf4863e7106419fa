"""The way in: a store holds runs, and a run holds stages."""

from dataclasses import replace
from pathlib import Path

from phoneyard.api.evaluation import Review
from phoneyard.store.bucket import Bucket
from phoneyard.store.checkpoints import CheckpointFolder
from phoneyard.store.datasets import Datasets
from phoneyard.store.directory import Directory
from phoneyard.store.episodes import EpisodeFolder
from phoneyard.store.folder import Folder
from phoneyard.store.format import check_name
from phoneyard.store.labels import LabelFolder, reviewed
from phoneyard.store.metrics import MetricsFolder
from phoneyard.store.pins import PinFolder
from phoneyard.store.presence import PresenceFolder
from phoneyard.store.rubrics import RubricFolder
from phoneyard.store.shards import Outcome
from phoneyard.store.spending import SpendingFolder
from phoneyard.store.storage import Storage
from phoneyard.store.task_copies import TaskFolder


class StageFolder(
    EpisodeFolder,
    CheckpointFolder,
    LabelFolder,
    MetricsFolder,
    PinFolder,
    PresenceFolder,
    RubricFolder,
    SpendingFolder,
    TaskFolder,
):
    """All that one stage of a run has made."""

    def verdicts(self, review: Review | None) -> list[Outcome]:
        """An evaluation's outcomes, as people have judged them where `review` asks for that."""
        return reviewed(self.outcomes(), self.labels() if review else {}, review)


class RunFolder(Folder):
    def __init__(self, bucket: Bucket, path: str, datasets: Datasets) -> None:
        super().__init__(bucket, path)
        self.datasets = datasets
        """Those of the run's namespace."""

    def stages(self) -> list[str]:
        """The stages that have stored something, by name."""
        names = self._bucket.names(self._path)
        return sorted(name.removesuffix("/") for name in names if name.endswith("/"))

    def stage(self, name: str) -> StageFolder:
        return StageFolder(self._unchecked, f"{self._path}/{check_name('stage name', name)}")


class Store:
    def __init__(self, storage: Storage, *, timeout: float = 15) -> None:
        """A request is tried 4 times, and a try ends after `timeout` seconds of silence."""
        self._bucket = Bucket(storage, timeout)
        self.storage = storage
        self.uri = f"s3://{storage.bucket}"

    def create_bucket(self) -> None:
        """Create the bucket unless it exists."""
        self._bucket.create()

    def run(self, namespace: str, name: str, uid: str) -> RunFolder:
        return RunFolder(self._bucket, _run_path(namespace, name, uid), self.datasets(namespace))

    def datasets(self, namespace: str) -> Datasets:
        return Datasets(self._bucket, f"datasets/{check_name('namespace', namespace)}")


def stage_uri(bucket: str, namespace: str, run: str, uid: str, stage: str) -> str:
    return f"s3://{bucket}/{_run_path(namespace, run, uid)}/{stage}"


def stage_at(uri: str, storage: Storage, *, timeout: float = 15) -> StageFolder:
    """The URI names the bucket, and `storage` gives the endpoint and the keys."""
    name, _, path = uri.removeprefix("s3://").partition("/")
    return StageFolder(Bucket(replace(storage, bucket=name), timeout), path.rstrip("/"))


def stage_in(folder: Path) -> StageFolder:
    """The same layout on a local disk. The first write creates the folder."""
    return StageFolder(Directory(), str(folder.resolve()))


def _run_path(namespace: str, name: str, uid: str) -> str:
    parts = check_name("namespace", namespace), check_name("run name", name), check_name("uid", uid)
    return "/".join(("runs", *parts))
