"""Episodes, checkpoints and metrics in MinIO or any S3 store. Every object is thread-safe."""

from phoneyard.store.datasets import Dataset, DatasetFolder, Datasets
from phoneyard.store.episodes import EpisodeFolder
from phoneyard.store.errors import (
    CheckpointPruned,
    LearnerReplaced,
    NewerFormat,
    NotStored,
    StoreError,
    StoreFull,
    StoreUnreachable,
)
from phoneyard.store.index import Entry, Index
from phoneyard.store.labels import Label, Labels
from phoneyard.store.manifest import CheckpointFile, Manifest
from phoneyard.store.memo import Memo
from phoneyard.store.presence import Presence
from phoneyard.store.runs import RunFolder, StageFolder, Store, stage_at, stage_in, stage_uri
from phoneyard.store.shards import Outcome
from phoneyard.store.storage import Storage
from phoneyard.store.task_files import fetch_folder, fetch_task_files
from phoneyard.store.versions import FORMAT_VERSION

__all__ = [
    "FORMAT_VERSION",
    "CheckpointFile",
    "CheckpointPruned",
    "Dataset",
    "DatasetFolder",
    "Datasets",
    "Entry",
    "EpisodeFolder",
    "Index",
    "Label",
    "Labels",
    "LearnerReplaced",
    "Manifest",
    "Memo",
    "NewerFormat",
    "NotStored",
    "Outcome",
    "Presence",
    "RunFolder",
    "StageFolder",
    "Storage",
    "Store",
    "StoreError",
    "StoreFull",
    "StoreUnreachable",
    "fetch_folder",
    "fetch_task_files",
    "stage_at",
    "stage_in",
    "stage_uri",
]
